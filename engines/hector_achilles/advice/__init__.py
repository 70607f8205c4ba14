"""What helps a player to play: all of it is made from their own view."""
