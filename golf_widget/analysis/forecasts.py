"""`row.forecast`: how the hole is expected to go after a move."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import lru_cache

import numpy as np

from ..evaluation.default import evaluator_for
from ..evaluation.evaluator import FINAL_SCORES, Evaluator
from ..evaluation.lines import Lines, lines_of
from ..evaluation.prospects import forecast_after
from ..evaluation.ranks import Floats
from ..game import Move, Position
from ..runtime.threads import one_thread


@dataclass(frozen=True)
class MoveForecast:
    columns: tuple[float, ...]
    """Expected final points, from left to right. They add up to the score, less any house rule's bonus or penalty."""
    pairs: tuple[float, ...]
    """The chance that each column ends paired."""
    turns: float
    """Expected turns still to come, after the one in hand."""
    goes_out: float
    """The chance of being the one who goes out."""
    score: float
    """The expected final score."""
    spread: float
    """The standard deviation of the final score."""
    scores: dict[int, float] = field(repr=False, hash=False)
    """The chance of each final score."""
    by_seat: tuple[MoveForecast, ...] = field(default=(), repr=False)
    """The same for every seat at the table."""


@dataclass(frozen=True)
class Forecaster:
    """What it takes to forecast a move. The search is made again when that is asked for, as a kept one is large."""

    position: Position
    evaluator: Evaluator | None
    depth: int
    scores: tuple[float, ...]
    """Every seat's expected score after the move."""

    def forecast(self, move: Move) -> MoveForecast:
        position, evaluator = self.position, evaluator_for(self.position, self.evaluator)
        lines = _lines(position, _ByIdentity(evaluator), self.depth)
        found = forecast_after(lines, position.legal_moves().index(move), evaluator)
        extras = position.rules.four_of_a_kind or position.rules.going_out_penalty
        seats = []
        for score, (columns, pairs, turns, goes_out, chances) in zip(
            self.scores, zip(*found, strict=True), strict=True
        ):
            mean = chances @ FINAL_SCORES
            # The row has been searched deeper than the forecast. Open columns share the difference.
            shift, still_open = score - (mean if extras else columns.sum()), 1 - pairs + 1e-6
            seats.append(
                MoveForecast(
                    columns=_floats(columns + shift * still_open / still_open.sum()),
                    pairs=_floats(pairs.clip(0, 1)),
                    turns=max(float(turns), 0.0),
                    goes_out=float(np.clip(goes_out, 0, 1)),
                    score=score,
                    spread=float(np.sqrt(chances @ (FINAL_SCORES - mean) ** 2)),
                    scores={int(each): float(odds) for each, odds in zip(FINAL_SCORES, chances, strict=True) if odds},
                )
            )
        return replace(seats[position.turn], by_seat=tuple(seats))


def _floats(values: Floats) -> tuple[float, ...]:
    return tuple(values.tolist())


class _ByIdentity:
    """An evaluator need not be hashable."""

    def __init__(self, evaluator: Evaluator) -> None:
        self.evaluator = evaluator

    def __hash__(self) -> int:
        return id(self.evaluator)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _ByIdentity) and other.evaluator is self.evaluator


@lru_cache(maxsize=2)
def _lines(position: Position, judge: _ByIdentity, depth: int) -> Lines:
    with one_thread():
        return lines_of(position, judge.evaluator, depth)
