"""Assignments, the work that students hand in, and a class's results."""

from .assignment import Assignment

__all__ = ["Assignment"]
