"""What players do, from the lobby to the last turn."""
