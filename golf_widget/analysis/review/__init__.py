"""A match looked back on: every decision graded, and the result split into luck and skill."""

from .advice import Advice, Leak, Praise, leaks
from .decisions import GradedDecision, graded_decisions
from .players import PlayerReport
from .report import Report, review

__all__ = [
    "Advice",
    "GradedDecision",
    "Leak",
    "PlayerReport",
    "Praise",
    "Report",
    "graded_decisions",
    "leaks",
    "review",
]
