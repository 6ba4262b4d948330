"""A match looked back on: every decision graded, and the result split into luck and skill."""

from .decisions import GradedDecision, graded_decisions
from .players import PlayerReport
from .report import Report, review

__all__ = ["GradedDecision", "PlayerReport", "Report", "graded_decisions", "review"]
