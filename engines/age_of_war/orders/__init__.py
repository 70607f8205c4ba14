"""The orders, and the fields that they have."""
