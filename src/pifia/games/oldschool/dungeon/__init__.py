"""Where figures stand on the board, its doors, and light."""
