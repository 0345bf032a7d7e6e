"""Squares, facing, sight and paths. Nothing here knows a game."""
