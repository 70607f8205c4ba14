"""The formats in which steps and notices are stored."""
