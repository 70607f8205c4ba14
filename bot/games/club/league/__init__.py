"""A server's league: who played what, and the ratings that follow from it."""
