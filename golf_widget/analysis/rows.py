"""One row of figures for each legal move."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np

from ..evaluation.moves import MoveValues, match_chances
from ..evaluation.playouts import PlayedOut, half_widths
from ..evaluation.ranks import Flags, Floats, margins
from ..evaluation.search import ESTIMATED, HOLE_WIN, MATCH_WIN, POINT_OF_MATCH, SCORE
from ..game import Move, Position
from .grades import MATCH_IN_POINTS, SETTLED_WITHIN, THRESHOLDS, WIDEST_TIE, Grade, grade

Method = Literal["exact", "network", "playouts"]

SAMPLING_ERROR = 0.02
"""The error of a last turn whose face-down cards had to be sampled, for each point of penalty."""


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
    """How the loss was found."""
    error: float
    """The 95% half-width of the loss."""
    cost: float
    """For sorting and sums: the loss, or where the match is at stake the chance of it given up, as points."""
    tied: bool
    """Whether it is the best move, or cannot be told from it."""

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
    exact: Flags
    settled: bool


def out_of_reach(chances: Floats) -> bool:
    """Whether the mover, with these chances after each move, all but surely wins the match or all but surely loses."""
    return bool(chances.min() >= 1 - SETTLED_WITHIN or chances.max() <= SETTLED_WITHIN)


def quick_rows(found: MoveValues) -> Ranking:
    position, margin = found.position, found.margins
    method: Method = "network" if ESTIMATED in found.method else "playouts"
    # While Expert gives up points for a long shot, the match is still what is played for.
    loss = margin.max() - margin
    settled = _decided(position, found.values) and bool(loss[found.utility.argmax()] < THRESHOLDS["best"])
    figures = _Figures(found.values, found.utility, found.exact, settled)
    errors, doubts = (_errors(found, gap) for gap in (loss, _costs(position, figures)))
    if position.is_last_hole and not settled:
        # The nearer the match is to settled, the less a point of error matters to it.
        chance = found.values[:, MATCH_WIN, position.turn].max().clip(0, 1)
        doubts = doubts * 4 * chance * (1 - chance)
    return _rows(found, figures, method, errors, doubts)


def _errors(found: MoveValues, losses: Floats) -> Floats:
    if ESTIMATED in found.method:
        return found.evaluator.loss_errors(found.position, losses)
    return np.full(len(losses), SAMPLING_ERROR * found.position.rules.going_out_penalty)


def deep_rows(found: MoveValues, played: PlayedOut) -> Ranking:
    """Play-outs take the place of the network, and exact figures stay."""
    position, seat = found.position, found.position.turn
    kinds = [played.scores, played.wins(), *([played.wins(position.totals or 0)] if position.is_last_hole else [])]
    samples = np.stack(kinds, 2).astype(np.float64)
    samples[found.exact] = found.values[found.exact, None]
    margin = margins(samples[:, :, SCORE])[..., seat]
    values = samples.mean(1)
    # A few play-outs can all miss a real chance, so the network must agree.
    settled = _decided(position, values) and _decided(position, found.values)
    for_match = position.is_last_hole and not settled
    utility = samples[:, :, MATCH_WIN, seat] + POINT_OF_MATCH * margin if for_match else margin
    errors, doubts = (half_widths(each, int(each.mean(1).argmax())) for each in (margin, utility))
    # The leader's own loss is as uncertain as its lead over the runner-up.
    behind = margin.mean(1).max() - margin.mean(1)
    errors[behind == 0] = errors[np.where(behind > 0, behind, np.inf).argmin()]
    doubts *= MATCH_IN_POINTS if for_match else 1
    return _rows(found, _Figures(values, utility.mean(1), found.exact, settled), "playouts", errors, doubts)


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


def _rows(found: MoveValues, figures: _Figures, method: Method, errors: Floats, doubts: Floats) -> Ranking:
    """`errors` are those of the losses and `doubts` those of the costs, were nothing exact."""
    position = found.position
    values, utility, exact, settled = figures
    seat, margin, cost = position.turn, _margins(position, figures), _costs(position, figures)
    match_win = match_chances(position, found.evaluator, values)
    exact = exact & exact[margin.argmax()]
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
            error=0.0 if exact[index] else float(errors[index]),
            cost=float(cost[index]),
            tied=bool(tied[index]),
        )
        for index in sorted(range(len(moves)), key=lambda index: (cost[index], -utility[index]))
    )
    return Ranking(rows, settled)
