"""Tools for building and checking Pifia."""
