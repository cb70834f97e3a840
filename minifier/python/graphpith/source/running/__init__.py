"""Runs candidates, each in a confined fork of a warm process."""
