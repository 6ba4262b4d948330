"""The game again as arrays, so that thousands of positions are played and scored at once."""
