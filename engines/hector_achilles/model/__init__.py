"""What a game is made of: its ruleset, state, views and events."""
