"""A lesson's views, all worked out beforehand, for a page that steps through it with no Python."""
