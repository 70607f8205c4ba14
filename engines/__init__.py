"""The rules of the games: pure functions, one package a game."""
