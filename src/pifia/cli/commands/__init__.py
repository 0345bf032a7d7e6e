"""A module for each command of `pifia`, holding it under its own name."""
