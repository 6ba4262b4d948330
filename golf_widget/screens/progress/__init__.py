"""Progress shows a player's handicap, statistics and past matches, and plans their practice."""
