"""Saving the match after every change, and taking a stored one up again."""
