"""The review of a match: it grades every decision, and splits the result into luck and skill."""

from .decisions import GradedDecision, graded_decisions
from .players import Advice, Leak, PlayerReport, Praise, leaks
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
