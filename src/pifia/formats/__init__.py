"""Files that people bring: sheets and encounters."""
