"""Reads, changes and writes a program as a tree. None of this imports PyTorch or runs it."""
