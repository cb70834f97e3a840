"""Runs cases on the user's PyTorch. Needs only the standard library and torch 2.1 or later."""
