"""The Python side of pith."""
