"""One row of figures for each legal move."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np

from ..evaluation.match_chances import match_chances
from ..evaluation.moves import MoveValues
from ..evaluation.playouts import Playouts, half_widths
from ..evaluation.ranks import Flags, Floats, margins
from ..evaluation.search import HOLE_WIN, MATCH_WIN, NETWORK, POINT_OF_MATCH, SCORE
from ..game import Move, Position
from .grades import MATCH_IN_POINTS, Grade, grade

Method = Literal["exact", "network", "playouts"]

NETWORK_ERROR = {2: (0.15, 0.27), 3: (0.2, 0.33), 4: (0.3, 0.55)}
"""By seats, `a` and `b` in the network's 95% error, a + b·√loss, fitted to long play-outs."""
HOUSE_ERROR = 2.0
"""How many times larger that is under house rules. A rule worth 50 points doubles it again."""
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
    """What is graded: the loss, or on a match's last hole the match chances given up, as points."""
    tied: bool
    """Whether it is the best move, or cannot be told from it."""

    @property
    def grade(self) -> Grade:
        return grade(self.cost)


class _Figures(NamedTuple):
    """In the order of the legal moves. `values` are (moves, kinds, seats)."""

    values: Floats
    utility: Floats
    exact: Flags


def quick_rows(found: MoveValues) -> tuple[Row, ...]:
    position, margin = found.position, found.margins
    stakes = max(position.rules.going_out_penalty, -position.rules.four_of_a_kind, 10)
    widening = 1 if position.rules.is_standard else HOUSE_ERROR * (30 + stakes) / 40
    base, slope = np.multiply(NETWORK_ERROR[len(position.names)], widening)
    method: Method = "network" if NETWORK in found.method else "playouts"
    if method == "playouts":
        base, slope = SAMPLING_ERROR * position.rules.going_out_penalty, 0
    cost = _costs(position, found.utility)
    errors, doubts = (base + slope * np.sqrt(gap) for gap in (margin.max() - margin, cost))
    if position.is_last_hole:
        # The nearer the match is to settled, the less a point of error matters to it.
        chance = found.values[:, MATCH_WIN, position.turn].max()
        doubts *= 4 * chance * (1 - chance)
    return _rows(position, _Figures(found.values, found.utility, found.exact), method, errors, doubts)


def deep_rows(found: MoveValues, played: Playouts) -> tuple[Row, ...]:
    """Play-outs take the place of the network, and exact figures stay."""
    position, seat = found.position, found.position.turn
    kinds = [played.scores, played.wins(), *([played.wins(position.totals or 0)] if position.is_last_hole else [])]
    samples = np.stack(kinds, 2).astype(np.float64)
    samples[found.exact] = found.values[found.exact, None]
    margin = margins(samples[:, :, SCORE])[..., seat]
    utility = samples[:, :, MATCH_WIN, seat] + POINT_OF_MATCH * margin if position.is_last_hole else margin
    values = samples.mean(1)
    errors, doubts = (half_widths(each, int(each.mean(1).argmax())) for each in (margin, utility))
    # The leader's own loss is as uncertain as its lead over the runner-up.
    behind = margin.mean(1).max() - margin.mean(1)
    errors[behind == 0] = errors[np.where(behind > 0, behind, np.inf).argmin()]
    doubts *= MATCH_IN_POINTS if position.is_last_hole else 1
    return _rows(position, _Figures(values, utility.mean(1), found.exact), "playouts", errors, doubts)


def _costs(position: Position, utility: Floats) -> Floats:
    costs: Floats = (utility.max() - utility) * (MATCH_IN_POINTS if position.is_last_hole else 1)
    return costs


def _rows(position: Position, figures: _Figures, method: Method, errors: Floats, doubts: Floats) -> tuple[Row, ...]:
    """`errors` are those of the losses and `doubts` those of the costs, were nothing exact."""
    values, utility, exact = figures
    seat, cost = position.turn, _costs(position, utility)
    # Without a match to play for, the order of the rows and of their margins must be one and the same.
    margin = margins(values[:, SCORE])[:, seat].round(5) if position.is_last_hole else utility
    match_win = values[:, MATCH_WIN] if position.is_last_hole else match_chances(position, values[:, SCORE])
    exact = exact & exact[margin.argmax()]
    moves = position.legal_moves()
    return tuple(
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
            tied=bool(cost[index] <= (0 if exact[index] else doubts[index])),
        )
        for index in np.argsort(-utility, kind="stable")
    )
