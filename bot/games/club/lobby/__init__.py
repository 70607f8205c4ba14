"""Who gets a seat: admission, the waiting list, the GM's settings and rematches."""
