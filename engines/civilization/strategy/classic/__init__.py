"""How `normal` and `hard` play the classic game: by growing as fast as they can."""
