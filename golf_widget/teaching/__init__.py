"""Lessons, the course, drills and puzzles, assignments, and a class's results."""
