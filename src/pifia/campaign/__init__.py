"""A campaign: its file, its journal of facts, undo, and running commands. It is handed a game."""
