"""Position files and the GM's edits."""
