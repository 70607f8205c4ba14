"""Requests to Discord: their contents, their pace and their failures."""
