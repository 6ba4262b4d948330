"""One row of figures for each legal move."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np

from ..evaluation.aims import POINT_OF_MATCH
from ..evaluation.evaluator import Evaluator
from ..evaluation.moves import ESTIMATED, HOLE_WIN, MATCH_WIN, SCORE, MoveValues, match_chances
from ..evaluation.playouts import PlayedOut, half_widths
from ..evaluation.ranks import Floats, margins
from ..game import GolfError, Move, Position
from .errors import Errors, searched_errors
from .forecasts import Forecaster, MoveForecast
from .grades import MATCH_IN_POINTS, SETTLED_WITHIN, THRESHOLDS, WIDEST_TIE, Grade, grade

Method = Literal["exact", "network", "playouts"]

_LEAST_ERROR = 0.001
"""A row that is not exact never claims an error of 0."""


@dataclass(frozen=True)
class Row:
    move: Move
    margin: float
    """Expected: the mean of the others' hole scores minus the mover's. Higher is better."""
    loss: float
    """The highest margin among the moves minus this one's."""
    score: float
    """The mover's own expected hole score."""
    hole_win: float
    """The mover's chance of winning the hole. A tie counts as a share."""
    match_win: float | None
    """The same for the match, where its totals are known."""
    method: Method
    """How the figure that is graded was found: the loss, or on a last hole the chance of the match."""
    error: float
    """The 95% half-width of the loss."""
    cost: float
    """For sorting and sums: the loss, or where the match is at stake the chance of it given up, as points."""
    tied: bool
    """Whether it is the best move, or cannot be told from it."""
    margin_error: float = 0.0
    """The 95% half-width of the margin."""
    exact_chances: bool = False
    """Whether the chance of the hole is exact. With many cards face down it is sampled, even in an exact row."""
    _forecaster: Forecaster | None = field(default=None, repr=False, compare=False)

    @cached_property
    def forecast(self) -> MoveForecast:
        """How the hole is expected to go for the mover. It is worked out when first asked for."""
        if self._forecaster is None:
            raise GolfError("only a row that comes from analyze has a forecast")
        return self._forecaster.forecast(self.move)

    @property
    def grade(self) -> Grade:
        return "best" if self.tied else grade(self.cost)


class Ranking(NamedTuple):
    rows: tuple[Row, ...]
    """Best first."""
    settled: bool


class _Figures(NamedTuple):
    """In the order of the legal moves. `values` are (moves, kinds, seats)."""

    values: Floats
    utility: Floats
    settled: bool
    method: Method
    """For the rows that are not exact."""
    errors: Errors


def out_of_reach(chances: Floats, within: float = SETTLED_WITHIN) -> bool:
    """Whether the mover, with these chances after each move, all but surely wins the match or all but surely loses."""
    return bool(chances.min() >= 1 - within or chances.max() <= within)


def quick_rows(found: MoveValues, given: Evaluator | None) -> Ranking:
    position, margin = found.position, found.margins
    # While Expert gives up points for a long shot, the match is still what is played for.
    loss = margin.max() - margin
    settled = _decided(position, found.values) and bool(loss[found.utility.argmax()] < THRESHOLDS["best"])
    method: Method = "network" if ESTIMATED in found.method else "playouts"
    return _rows(found, _Figures(found.values, found.utility, settled, method, searched_errors(found)), given)


def deep_rows(found: MoveValues, played: PlayedOut, given: Evaluator | None) -> Ranking:
    """Play-outs take the place of the network, and what was solved stays."""
    position, seat, solved = found.position, found.position.turn, found.method != ESTIMATED
    samples = np.repeat(found.values[:, None], played.count, axis=1)
    samples[:, :, SCORE], samples[:, :, HOLE_WIN] = played.scores, played.wins()
    if played.chances is not None:
        samples[:, :, MATCH_WIN] = played.chances
    samples[solved] = found.values[solved, None]
    margin = margins(samples[:, :, SCORE])[..., seat]
    values = samples.mean(1)
    # A few play-outs can all miss a real chance, so the network must agree.
    settled = _decided(position, values) and _decided(position, found.values)
    for_match = position.is_last_hole and not settled
    utility = samples[:, :, MATCH_WIN, seat] + POINT_OF_MATCH * margin if for_match else margin
    losses, costs = (half_widths(each[each.mean(1).argmax()] - each) for each in (margin, utility))
    # The leader's own loss is as uncertain as its lead over the runner-up.
    behind = margin.mean(1).max() - margin.mean(1)
    losses[behind == 0] = losses[np.where(behind > 0, behind, np.inf).argmin()]
    errors = Errors(half_widths(margin), losses, costs * MATCH_IN_POINTS)
    return _rows(found, _Figures(values, utility.mean(1), settled, "playouts", errors), given)


def _decided(position: Position, values: Floats) -> bool:
    return position.is_last_hole and out_of_reach(values[:, MATCH_WIN, position.turn])


def _margins(position: Position, figures: _Figures) -> Floats:
    # Without a match to play for, the order of the rows and of their margins must be one and the same.
    if not position.is_last_hole:
        return figures.utility
    return margins(figures.values[:, SCORE])[:, position.turn].round(5)


def _costs(position: Position, figures: _Figures) -> Floats:
    """How far each move falls short of the top one, as points."""
    top = figures.utility.argmax()
    if position.is_last_hole and not figures.settled:
        costs: Floats = (figures.utility[top] - figures.utility) * MATCH_IN_POINTS
    else:
        margin = _margins(position, figures)
        costs = (margin[top] - margin).clip(0)
    return costs


def _rows(found: MoveValues, figures: _Figures, given: Evaluator | None) -> Ranking:
    position = found.position
    values, utility, settled, method, errors = figures
    seat, margin, cost = position.turn, _margins(position, figures), _costs(position, figures)
    match_win = match_chances(position, found.evaluator, values)
    exact = found.exact & found.exact[margin.argmax()] & found.exact[utility.argmax()]
    doubts = errors.match if position.is_last_hole and not settled else errors.loss
    tied = (cost <= np.where(exact, 0, doubts)) & (cost < WIDEST_TIE)
    moves = position.legal_moves()
    rows = tuple(
        Row(
            move=moves[index],
            margin=float(margin[index]),
            loss=float(margin.max() - margin[index]),
            score=float(values[index, SCORE, seat]),
            hole_win=float(values[index, HOLE_WIN, seat].clip(0, 1)),
            match_win=None if match_win is None else float(match_win[index, seat].clip(0, 1)),
            method="exact" if exact[index] else method,
            error=0.0 if exact[index] else max(float(errors.loss[index]), _LEAST_ERROR),
            cost=float(cost[index]),
            tied=bool(tied[index]),
            margin_error=0.0 if found.exact[index] else max(float(errors.margin[index]), _LEAST_ERROR),
            exact_chances=bool(found.exact[index] and not found.figures.sampled_wins[index]),
            _forecaster=Forecaster(position, given, found.depth, tuple(values[index, SCORE].tolist())),
        )
        for index in sorted(range(len(moves)), key=lambda index: (cost[index], -utility[index]))
    )
    return Ranking(rows, settled)
