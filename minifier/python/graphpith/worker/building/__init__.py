"""Makes Inductor's calls of the C++ compiler fewer and safer."""
