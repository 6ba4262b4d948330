"""The table itself: the new-match form, and the match in play."""
