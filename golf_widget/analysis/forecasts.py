"""`row.forecast`: how the hole is expected to go after a move."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, Literal

import numpy as np

from ..evaluation.batch.arrays import Floats
from ..evaluation.evaluator import FINAL_SCORES, Evaluator
from ..evaluation.search.forecasts import forecast_after
from ..evaluation.search.lines import Lines, lines_of
from ..evaluation.weights import evaluator_for
from ..game import GolfError, Move, Position
from ..game.errors import brief
from ..support.threads import one_thread


@dataclass(frozen=True)
class MoveForecast:
    """A forecast says how the hole is expected to go for one player after a move."""

    columns: tuple[float, ...]
    """The columns, from the left, expect these final points. They add up to the score, less any bonus or penalty."""
    pairs: tuple[float, ...]
    """Each column has this chance of ending paired."""
    turns: float
    """The player expects this many turns after the one in hand."""
    goes_out: float
    """The player has this chance of being the one who goes out."""
    score: float
    """The player expects this final score."""
    spread: float
    """The spread is the standard deviation of the final score."""
    scores: dict[int, float] = field(repr=False, hash=False)
    """Each possible final score maps to its chance."""
    by_seat: tuple[MoveForecast, ...] = field(default=(), repr=False)
    """The mover's forecast holds one for every seat at the table."""

    def to_rows(self, by: Literal["score", "column", "seat"] = "score") -> list[dict[str, Any]]:
        """Return a plain dict for each possible final score, for each column, or for each seat."""
        if by == "score":
            return [{"score": score, "chance": chance} for score, chance in self.scores.items()]
        if by == "column":
            pairs = enumerate(zip(self.columns, self.pairs, strict=True), 1)
            return [{"column": column, "points": points, "pair": pair} for column, (points, pair) in pairs]
        if by != "seat":
            raise GolfError(f"by must be 'score', 'column' or 'seat', not {brief(by)}")
        if not self.by_seat:
            raise GolfError("this forecast is one seat's: ask the move's own, `row.forecast`, for every seat")
        return [
            {"seat": seat, "score": each.score, "spread": each.spread, "turns": each.turns, "goes_out": each.goes_out}
            for seat, each in enumerate(self.by_seat)
        ]


@dataclass(frozen=True)
class Forecaster:
    """A forecaster holds what it takes to forecast a move. It searches again when asked, as a kept search is large."""

    position: Position
    evaluator: Evaluator | None
    depth: int
    scores: tuple[float, ...]
    """The seats expect these scores after the move."""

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
    """This makes a cache's key of an evaluator, which need not be hashable."""

    def __init__(self, evaluator: Evaluator) -> None:
        self.evaluator = evaluator

    def __hash__(self) -> int:
        return id(self.evaluator)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _ByIdentity) and other.evaluator is self.evaluator


@lru_cache(maxsize=2)
def _lines(position: Position, judge: _ByIdentity, depth: int) -> Lines:
    """Search a position once for all of its rows."""
    with one_thread():
        return lines_of(position, judge.evaluator, depth)
