"""Walking and marching, and the traps and locks on the way."""
