"""The 2d6 tactics game: a module for each heading of its rulebook."""
