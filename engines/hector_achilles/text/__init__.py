"""Views and events as phrases."""
