"""Facts and refusals as words, from the catalogue in `locale/`."""
