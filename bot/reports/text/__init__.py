"""Phrases into words, in any language and markup."""
