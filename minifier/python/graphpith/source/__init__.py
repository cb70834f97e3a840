"""Shrinks the Python of a program. minifier/source is the other end."""
