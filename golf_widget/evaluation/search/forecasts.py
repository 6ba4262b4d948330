"""How the hole will go after a move: its columns, pairs, turns and final scores."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ...support.threads import one_thread
from ..batch.arrays import DOWN, NEXT, ONE_HOT, Floats, Ints, back_from
from ..batch.scores import expected_columns, pair_chances
from ..evaluator import FINAL_SCORES, Evaluator, Forecast
from .leaves import LeafEndings, Leaves
from .lines import Lines
from .tree import DRAW

_MOST_TURNS = 64
"""The evaluator is asked about this many of the next player's turns, picked by their odds."""
_GOLDEN = (5**0.5 - 1) / 2
"""Steps of this size spread the picks of successive turns evenly."""


@one_thread()
def forecast_after(lines: Lines, move: int, evaluator: Evaluator) -> Forecast:
    """Return the forecast for one move. It has no axis of rows, and seats and columns are as at the table.

    The turn in hand is not counted.
    """
    leaves, (canonical,) = lines.leaves(deep=False), lines.canonicals
    own = lines.move_lines.move == move
    odds = np.bincount(lines.move_lines.line[own], lines.move_lines.odds[own], leaves.lines).astype(float)
    seats = np.arange(leaves.turns.holes.seats)
    sums = []
    for forecast, level, weight in _parts(leaves, odds, evaluator):
        # Each part is counted from its own mover, so it is turned back to the root's, and gains the turns between.
        rows, order = np.arange(len(level))[:, None], (seats - level[:, None]) % len(seats)
        rooted = Forecast._make(part[rows, order] for part in forecast)
        between = 0 if canonical.position.is_opening else np.ceil((level[:, None] - seats) / len(seats)) - (seats == 0)
        rooted = rooted._replace(turns=rooted.turns + between)
        sums.append([np.tensordot(weight, part, 1) for part in rooted])
    mover = canonical.position.turn
    total = Forecast._make(back_from(mover, np.sum(parts, axis=0), axis=0) for parts in zip(*sums, strict=True))
    columns, pairs = (np.take_along_axis(part, canonical.columns, 1) for part in (total.columns, total.pairs))
    return total._replace(columns=columns, pairs=pairs)


def _parts(leaves: Leaves, odds: Floats, evaluator: Evaluator) -> Iterator[tuple[Forecast, Ints, Floats]]:
    """Yield forecasts for the leaves, with the turns played before each row and the row's weight."""
    for leaf in leaves.endings:
        if len(some := np.flatnonzero(odds[leaf.line])):
            yield _at_end(leaf, some), leaf.level[some], leaf.weight[some] * odds[leaf.line[some]]
    turns = leaves.turns
    weights = (odds[turns.line] * leaves.weights.sum(1))[:, None] * turns.tops
    if weights.any():
        rows, tops, weight = _picked(weights)
        holes = turns.holes.pick(rows)
        named = ONE_HOT[tops] * (holes.card == DOWN)[:, None]
        holes = holes._replace(card=tops.astype(np.uint8), unseen=holes.unseen - named)
        totals = None if leaves.totals is None else leaves.totals[rows]
        yield evaluator.forecast(holes, totals=totals), turns.level[rows], weight


def _picked(weights: Floats) -> tuple[Ints, Ints, Floats]:
    """Return turns, tops and weights from (turns, ranks) weights. Of too many, each turn keeps only a few tops."""
    rows, tops = np.nonzero(weights)
    if len(rows) <= _MOST_TURNS:
        return rows, tops, weights[rows, tops]
    turns = np.flatnonzero(weights.any(1))
    each, whole = max(_MOST_TURNS // len(turns), 1), weights[turns].sum(1)
    spots = (np.arange(each) + (np.arange(len(turns))[:, None] * _GOLDEN + 0.5) % 1) / each * whole[:, None]
    tops = (weights[turns].cumsum(1)[:, None, : DRAW - 1] < spots[..., None]).sum(2)
    return turns.repeat(each), tops.ravel(), whole.repeat(each) / each


def _at_end(leaf: LeafEndings, some: Ints) -> Forecast:
    """Return the forecast of some endings, for which no evaluator is needed."""
    held, rows, places, deals = leaf.endings
    ends = leaf.endings._replace(rows=rows[some], places=places[some], deals=np.broadcast_to(deals, rows.shape)[some])
    held = held.pick(ends.rows)
    after, seats = held.placing(ends.places), np.arange(held.seats)
    scores = np.zeros((len(some), held.seats, len(FINAL_SCORES)))
    for each in ends.showdowns():
        counted = each.scores.clip(FINAL_SCORES[0], FINAL_SCORES[-1]).astype(int) - FINAL_SCORES[0]
        np.add.at(scores, (each.endings[:, None], seats[:, None, None], counted), each.odds)
    return Forecast(
        columns=back_from(NEXT, expected_columns(after), axis=1),
        pairs=back_from(NEXT, pair_chances(after), axis=1),
        turns=np.tile(seats == 0, (len(some), 1)).astype(float),
        goes_out=(held.seat_out(ends.places)[:, None] == seats).astype(float),
        scores=scores,
    )
