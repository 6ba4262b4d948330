"""Statistics, past matches, and the drill of one's own mistakes."""
