"""Questions answered by running the rules many ways."""
