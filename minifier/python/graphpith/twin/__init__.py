"""Runs a program's call again, from the state that it started in, and leaves no trace."""
