"""Position files and the GM's edits. `docs/positions.md` describes both."""
