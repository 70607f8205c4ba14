"""How `normal` and `hard` play once growth has limits: by weighing every order in points."""
