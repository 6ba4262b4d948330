"""Looks for the positions in which an analysis is most wrong."""

from __future__ import annotations

from collections.abc import Sequence

from ...analysis import Analysis, analyze
from ...evaluation.search import DEEPEST

NEAR = 3.0
"""A move that loses more than this is plainly bad, however much more."""


def most_suspect(analyses: Sequence[Analysis], count: int) -> list[Analysis]:
    """Those that change most when looked at one turn deeper, the worst first."""
    return sorted(analyses, key=_change_with_depth, reverse=True)[:count]


def least_sure(analyses: Sequence[Analysis], count: int) -> list[Analysis]:
    """Those in which, by their own errors, another move could beat the top one by most."""
    return sorted(analyses, key=_room_for_doubt, reverse=True)[:count]


def _room_for_doubt(analysis: Analysis) -> float:
    return max((2 * row.error - row.cost for row in analysis.moves[1:] if row.cost), default=0)


def _change_with_depth(analysis: Analysis) -> float:
    """What the top move then costs, and half of the largest change among the moves that are near it."""
    deeper = analyze(analysis.position, depth=min(analysis.depth + 1, DEEPEST), evaluator=analysis.evaluator)
    changes = [abs(row.cost - analysis.row(row.move).cost) for row in deeper.moves if row.cost < NEAR]
    return deeper.row(analysis.best.move).cost + max(changes) / 2
