"""What both games share between the rolls."""
