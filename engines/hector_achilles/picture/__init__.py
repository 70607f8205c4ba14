"""The game as a PNG with its alt text."""
