"""The phases of a turn. `resolve.py` puts them in order."""
