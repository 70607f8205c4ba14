"""How a turn is played, and the chances in it."""
