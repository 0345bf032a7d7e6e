"""The old-school house rules: a module for each heading of the rulebook."""
