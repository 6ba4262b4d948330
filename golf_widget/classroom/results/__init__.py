"""A class's results: its files are found and read, its work is graded afresh, and a report is made of it."""

from .collecting import collect
from .report import ClassReport

__all__ = ["ClassReport", "collect"]
