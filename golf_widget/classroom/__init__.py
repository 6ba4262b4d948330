"""Assignments, the work that students hand in, and a class's results.

A table imports this, so the results are left in `results` until they are asked for.
"""

from .assignment import Assignment

__all__ = ["Assignment"]
