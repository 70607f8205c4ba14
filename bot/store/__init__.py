"""Tables, transactions and migrations."""

from bot.store import club_tables, tables

__all__ = ["club_tables", "tables"]  # Whoever goes through all tables needs both loaded.
