"""Kills the real bot at random moments of play, and checks that nothing is lost or repeated."""
