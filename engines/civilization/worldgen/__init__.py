"""Making the map that a game begins on."""
