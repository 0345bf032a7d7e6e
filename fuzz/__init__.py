"""Random input for each parser of ours, outside the test suite: `python -m fuzz`."""
