"""Outbox items put into messages."""
