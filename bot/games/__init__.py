"""Running a game, whatever its engine. Nothing here knows Discord."""
