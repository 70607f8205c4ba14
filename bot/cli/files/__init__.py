"""The commands that work on rules, positions and exports."""
