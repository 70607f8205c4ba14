"""Civilization: nations write secret lists of orders, which resolve together."""
