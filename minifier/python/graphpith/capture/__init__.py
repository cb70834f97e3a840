"""Saves the graphs that a running program has PyTorch compile."""
