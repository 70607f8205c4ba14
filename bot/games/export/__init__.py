"""A game as one file, and checking that file."""
