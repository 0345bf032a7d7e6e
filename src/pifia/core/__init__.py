"""Tables, facts, commands and refusals. Nothing here knows a game."""
