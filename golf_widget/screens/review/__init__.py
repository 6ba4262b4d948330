"""A match's review, and the drills that open from it."""
