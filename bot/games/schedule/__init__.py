"""Deadlines: reading them, and keeping them."""
