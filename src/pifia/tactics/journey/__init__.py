"""Between fights: travel, checks for the whole party, and spoils."""
