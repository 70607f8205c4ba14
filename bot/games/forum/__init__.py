"""Seats whose players are on a forum, and games that move between a forum and Discord."""
