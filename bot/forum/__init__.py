"""A game in a folder, with no Discord: posts in, files to paste out."""
