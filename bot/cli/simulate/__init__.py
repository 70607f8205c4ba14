"""`turnkeeper simulate`: computer games on every core, and what they say of the rules."""
