"""The real bot on simcord, an offline Discord. Nothing else in the package imports simcord."""
