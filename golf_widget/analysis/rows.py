"""One row of figures for each legal move, with how wrong each figure may be."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np

from ..evaluation.batch.arrays import Flags, Floats, margins
from ..evaluation.evaluator import Evaluator
from ..evaluation.match.aims import TIE_BREAK, can_end_match
from ..evaluation.match.race import Race
from ..evaluation.match.racing import ending_chance
from ..evaluation.search.deepening import QUICK
from ..evaluation.search.playouts import PlayedOut, half_widths
from ..evaluation.search.values import ESTIMATED, HOLE_WIN, MATCH_WIN, SAMPLED, SCORE, MoveValues, match_chances
from ..game import GolfError, Move, Position
from ..game.same_moves import distinct_moves, plain_move
from .costs import Costs, Measure, margin_costs, match_costs
from .forecasts import Forecaster, MoveForecast
from .grades import MATCH_IN_POINTS, SETTLED_WITHIN, THRESHOLDS, Grade, grade

Method = Literal["exact", "network", "playouts"]

_LEAST_ERROR = 0.001
"""A row that is not exact never claims an error of 0."""
_SAMPLED_CHANCE = 0.005
"""A chance that comes from a sample of the last cards has this 95% error."""
_QUICK_WIDENING = 4.0
"""With no look ahead there is no surprise to go by, so errors are this many times as wide."""


@dataclass(frozen=True)
class Row:
    """A row holds the figures of one legal move. They assume strong play from here on, by everyone."""

    move: Move
    margin: float
    """The margin is the mean of the others' expected hole scores minus the mover's. Higher is better."""
    loss: float
    """The loss is the highest margin among the moves minus this one's."""
    score: float
    """The mover expects this score for the hole."""
    hole_win: float
    """The mover has this chance of winning the hole. A tie counts as a share."""
    match_win: float | None
    """The mover has this chance of winning the match. It is None unless the totals are known."""
    method: Method
    """This says how the graded figure was found: the loss, or the chance of a match that this hole can end."""
    error: float
    """This is the 95% half-width of the loss."""
    cost: float
    """Grades, sorting and sums use the cost. It is the loss, unless the match is at stake: see `costs`."""
    tied: bool
    """The move is the best, or cannot be told from it."""
    margin_error: float = 0.0
    """This is the 95% half-width of the margin."""
    exact_chances: bool = False
    """The chances are exact. Even in an exact row they may be sampled, or rest on the later holes of a race."""
    unsure: bool = False
    """The move costs as much as a mistake, but that is within its error, so it is graded doubtful."""
    in_points: bool = field(default=True, repr=False)
    """The cost comes from the points that the move gives up, and not from the chance of the match."""
    _forecaster: Forecaster | None = field(default=None, repr=False, compare=False)

    @cached_property
    def forecast(self) -> MoveForecast:
        """The forecast says how the hole is expected to go for the mover. It is worked out when first read."""
        if self._forecaster is None:
            raise GolfError("only a row that comes from analyze has a forecast")
        return self._forecaster.forecast(self.move)

    @property
    def grade(self) -> Grade:
        if self.unsure:
            return "doubtful"
        return "best" if self.tied else grade(self.cost)


class Ranking(NamedTuple):
    rows: tuple[Row, ...]
    """The best move comes first."""
    settled: bool
    """No move can change who wins the match, so the rows are ranked by points."""


def quick_rows(found: MoveValues, given: Evaluator | None) -> Ranking:
    """Rank the moves by a search alone. `given` is the caller's evaluator, if there was one."""
    position, margin = found.position, found.margins
    # While Expert gives up points for a long shot, the match is still what is played for.
    loss = margin.max() - margin
    settled = _is_decided(position, found.values) and bool(loss[found.utility.argmax()] < THRESHOLDS["best"])
    method: Method = "network" if ESTIMATED in found.method or Race.of(position) else "playouts"
    return _rows(found, _Figures(found.values, found.utility, settled, method, _search_errors(found)), given)


def deep_rows(found: MoveValues, played: PlayedOut, given: Evaluator | None) -> Ranking:
    """Rank the moves by play-outs, which take the place of the network. What the search solved stays."""
    position, seat, solved = found.position, found.position.turn, found.method != ESTIMATED
    # The samples have the shape (moves, deals, kinds, seats). Each move has the same deals, so gaps are paired by deal.
    samples = np.repeat(found.values[:, None], played.count, axis=1)
    samples[:, :, SCORE], samples[:, :, HOLE_WIN] = played.scores, played.wins()
    if played.chances is not None:
        samples[:, :, MATCH_WIN] = played.chances
    samples[solved] = found.values[solved, None]
    moves = position.legal_moves()
    samples = samples[[moves.index(plain_move(position, move)) for move in moves]]
    margin = margins(samples[:, :, SCORE])[..., seat]
    values = samples.mean(1)
    # A few play-outs can all miss a real chance, so the network must agree.
    settled = _is_decided(position, values) and _is_decided(position, found.values)
    for_match = can_end_match(position) and not settled
    utility = samples[:, :, MATCH_WIN, seat] + TIE_BREAK * margin if for_match else margin
    losses, costs = (half_widths(each[each.mean(1).argmax()] - each) for each in (margin, utility))
    # The leader's own loss is as uncertain as its lead over the runner-up.
    behind = margin.mean(1).max() - margin.mean(1)
    losses[behind == 0] = losses[np.where(behind > 0, behind, np.inf).argmin()]
    errors = _Errors(half_widths(margin), losses, costs)
    return _rows(found, _Figures(values, utility.mean(1), settled, "playouts", errors), given)


def out_of_reach(chances: Floats, within: float = SETTLED_WITHIN) -> bool:
    """Say whether the mover, with these chances after each move, all but surely wins the match or loses it."""
    return bool(chances.min() >= 1 - within or chances.max() <= within)


def _is_decided(position: Position, values: Floats) -> bool:
    return can_end_match(position) and out_of_reach(values[:, MATCH_WIN, position.turn])


# From figures to rows.


class _Errors(NamedTuple):
    """Each array holds a 95% half-width for each legal move."""

    margin: Floats
    loss: Floats
    match: Floats
    """This is the error of the chance of the match given up."""


class _Figures(NamedTuple):
    """These figures come from a search or from play-outs, in the order of the legal moves."""

    values: Floats
    """The shape is (moves, kinds, seats), where the kinds are `SCORE`, `HOLE_WIN` and `MATCH_WIN`."""
    utility: Floats
    """The moves are ranked by this: the margin, or mostly the chance of the match where that is at stake."""
    settled: bool
    method: Method
    """The rows that are not exact were found in this way."""
    errors: _Errors


def _rows(found: MoveValues, figures: _Figures, given: Evaluator | None) -> Ranking:
    position = found.position
    values, utility, settled, method, errors = figures
    seat, margin = position.turn, _margins(position, figures)
    match_win = match_chances(position, found.evaluator, values)
    exact = found.exact & found.exact[margin.argmax()] & found.exact[utility.argmax()]
    costs = _costs(position, figures, exact)
    cost, tied, unsure = costs.cost, costs.tied, costs.unsure
    # In a match to a total, the chance of the match is estimated unless it is what the search played for.
    estimated = position.rules.play_to and match_win is not None and not (found.for_match or position.is_last_hole)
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
            exact_chances=bool(found.exact[index] and not found.figures.sampled_wins[index] and not estimated),
            unsure=bool(unsure[index]),
            in_points=bool(costs.in_points[index]),
            _forecaster=Forecaster(position, given, found.depth, tuple(values[index, SCORE].tolist())),
        )
        for index in sorted(range(len(moves)), key=lambda index: (cost[index], -utility[index]))
    )
    return Ranking(_with_same_moves_together(position, rows), settled)


def _with_same_moves_together(position: Position, rows: tuple[Row, ...]) -> tuple[Row, ...]:
    """Give moves that are the same move the same figures, and put the plain one first."""
    group_of = {move: group for group in distinct_moves(position).values() for move in group}
    first: dict[tuple[Move, ...], Row] = {}
    for row in rows:
        first.setdefault(group_of[row.move], row)
    return tuple(row if move == row.move else replace(row, move=move) for group, row in first.items() for move in group)


def _margins(position: Position, figures: _Figures) -> Floats:
    # Without a match to play for, the order of the rows and of their margins must be one and the same.
    if not can_end_match(position):
        return figures.utility
    return margins(figures.values[:, SCORE])[:, position.turn].round(5)


def _costs(position: Position, figures: _Figures, exact: Flags) -> Costs:
    """Return how far each move falls short of the top one."""
    top, errors = int(figures.utility.argmax()), figures.errors
    points = Measure(_margins(position, figures), np.where(exact, 0, errors.loss))
    if figures.settled or not can_end_match(position):
        return margin_costs(top, points)
    ends_match = ending_chance(position, race, figures.values[top, SCORE]) if (race := Race.of(position)) else 1.0
    return match_costs(top, points, Measure(figures.utility, np.where(exact, 0, errors.match)), ends_match)


# The errors of a search.


class ErrorWeights(NamedTuple):
    """A 95% half-width is a weighted sum of the search's doubt, its surprise and the loss. These are the weights."""

    doubt: float
    surprise: float
    loss: float = 0
    power: int = 1
    """The doubt is first raised to this power."""

    def of(self, doubt: Floats, surprise: Floats, loss: Floats | float = 0) -> Floats:
        return self.doubt * doubt**self.power + self.surprise * surprise + self.loss * loss


# tools/measure/references.py fits these to long play-outs.
MARGIN = ErrorWeights(1.2, 3.0)
LOSS = ErrorWeights(0.3, 2.25)
RATED_LOSS = ErrorWeights(1.15, 1.0, 0.02, power=2)
"""The large networks, which rate places, are surer of a good move than of a bad one, and far surer of a usual
position than of an odd one."""


def doubt_and_surprise(found: MoveValues) -> tuple[Floats, Floats]:
    """Return two signs of each move's error, in points.

    The doubt is the evaluator's own. The surprise is how far looking deeper moved the evaluator's figure.
    """
    return found.figures.doubt, found.figures.surprise * (MATCH_IN_POINTS if found.for_match else 1)


def error_of_gap(best: int, by_move: Floats) -> Floats:
    """A gap between two moves is as unsure as both of them."""
    both: Floats = np.hypot(by_move, by_move[best])
    return both


def _search_errors(found: MoveValues) -> _Errors:
    (doubt, surprise), sampled = doubt_and_surprise(found), (found.method == SAMPLED) * _SAMPLED_CHANCE
    widening = _QUICK_WIDENING if found.depth == QUICK else 1
    penalty, top = sampled * found.position.rules.going_out_penalty, int(found.utility.argmax())

    weights = RATED_LOSS if found.rated else LOSS

    def of_gap(best: int, doubt: Floats, sampling: Floats) -> Floats:
        signs = error_of_gap(best, doubt), error_of_gap(best, surprise), abs(found.margins[best] - found.margins)
        return widening * weights.of(*signs) + error_of_gap(best, sampling)

    return _Errors(
        margin=widening * MARGIN.of(doubt, surprise) + penalty,
        loss=of_gap(int(found.margins.argmax()), doubt, penalty),
        match=of_gap(top, found.figures.aim_doubt * MATCH_IN_POINTS, sampled * MATCH_IN_POINTS) / MATCH_IN_POINTS,
    )
