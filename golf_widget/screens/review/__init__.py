"""A review shows a match's graded decisions, and opens drills of its mistakes."""
