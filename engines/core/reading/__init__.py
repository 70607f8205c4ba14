"""Reads orders as people type them, and gives their strict text. Nothing stored is read here.

Every word of a sentence must be accounted for, or none of it is an order. The way in is
`reader.Reader`, or `posts.read_post` for a whole post.
"""
