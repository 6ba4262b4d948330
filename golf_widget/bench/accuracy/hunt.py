"""Looks for the positions in which an analysis is most wrong."""

from __future__ import annotations

from collections.abc import Sequence

from ...analysis import Analysis, analyze
from ...evaluation.default import evaluator_for
from ...evaluation.holes import Holes
from ...evaluation.search import DEEPEST, in_ending

NEAR = 3.0
"""A move that loses more than this is plainly bad, however much more."""


def long_look(analysis: Analysis, playouts: int, seed: int = 0) -> Analysis:
    """Play-outs, on one core. At the end of the last stock, which they play badly, the deepest search instead."""
    position, evaluator = analysis.position, evaluator_for(analysis.position, analysis.evaluator)
    if in_ending(Holes.of([position]))[0]:
        return analyze(position, depth=DEEPEST, evaluator=evaluator)
    return analyze(position, playouts, seed, evaluator=evaluator)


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
