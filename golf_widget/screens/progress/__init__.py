"""Progress and practice, the handicap after a match, statistics and past matches."""
