"""`turnkeeper forum`."""
