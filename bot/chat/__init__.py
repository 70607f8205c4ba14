"""Discord: commands, buttons and delivery."""
