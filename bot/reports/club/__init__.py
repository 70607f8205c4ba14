"""A person's games, the archive and the league, in words and pictures."""
