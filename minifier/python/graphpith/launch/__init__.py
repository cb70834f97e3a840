"""How PyTorch is entered, by the worker and by written scripts alike.

A script gets a copy of a module's functions, up to a comment that keeps the rest for the worker.
So those functions import what they need themselves, and use no type of `typing` but `Any`.
"""
