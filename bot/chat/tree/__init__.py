"""Turning handlers into slash commands, with their autocomplete and text boxes."""
