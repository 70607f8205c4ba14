"""How a turn resolves, and what each viewer learns of it."""
