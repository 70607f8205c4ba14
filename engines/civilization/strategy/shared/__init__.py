"""What every computer player needs to write a list."""
