"""Checks a running program's compiled calls against their twins in eager."""
