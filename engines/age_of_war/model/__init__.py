"""What a game is made of: its ruleset, state and events."""
