"""The report of a turn, and the result of a game."""
