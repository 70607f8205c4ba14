"""How a submission is checked and resolved."""
