"""What lasts from one game to the next, and who may sit at a game or watch it."""
