"""A seat's list of orders, until it is resolved."""
