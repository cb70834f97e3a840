"""The processes in which tests run."""
