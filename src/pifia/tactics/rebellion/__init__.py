"""The rebellion: four pillars, the levies' weekly orders, quests and the goal."""
