"""Assignments, the work that students do on them, and the tally of a class's answers.

Every table imports this package, so the grading and the report are kept apart, in `results`.
"""

from .assignment import Assignment

__all__ = ["Assignment"]
