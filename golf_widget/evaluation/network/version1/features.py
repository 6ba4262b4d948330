"""The inputs of the first design, for six-card Golf only.

Old files fix the order and the scale of these facts, so they must never change. Unlike today's, the rows come first.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from ....game import RANKS, Rules
from ...batch.arrays import (
    DOWN,
    FACES,
    Flags,
    Floats,
    average_points,
    column_codes,
    deck_counts,
    odds_from,
    rank_points,
    shown_points,
)
from ...batch.positions import PositionBatch
from ...batch.scores import expected_scores
from ..columns import GAIN_OVER_DOWN, GAIN_OVER_SHOWN, LONE, PAIRED, UNPAIRED, column_costs, rank_relations
from ..features import going_out_facts
from ..kinds import NetworkKind

_RANK_POINTS, _AVERAGE = rank_points(Rules()), average_points(Rules())
_POINT = 0.125
"""A fact that counts points is scaled by this."""
_LEAST_GAIN = -8.0
_SEAT_FACTS, _TABLE_FACTS, _HOUSE_FACTS = 19, 10, 8
_SHORT_STOCKS = np.array([1, 2, 3, 5, 8, 12])


class Features(NamedTuple):
    ranks: Floats
    """The facts about each rank are (rows, ranks, facts). The first two are 1, and its odds over even odds."""
    summary: Floats
    """The facts about the seats, the stock and the rules are (rows, facts)."""
    standing: Floats
    """The expected scores as the cards lie are (rows, seats)."""
    gains: Floats
    """The points that each rank would gain the mover at once are (rows, ranks)."""


class _Description(NamedTuple):
    """A table describes every column, with its code as the first axis. A batch's layouts have (rows, seats) there."""

    relations: Floats
    """Each rank's relations are (…, relations, ranks), with gains scaled by `_POINT`."""
    sums: Floats
    """These (…, 6) facts add up over a layout's columns. The first is the count of cards down."""
    extremes: Floats
    """A layout has the greatest of each of these (…, 3) facts among its columns."""


def widths(kind: NetworkKind) -> tuple[int, int]:
    """This counts the facts in `Features.ranks`, and those in `Features.summary`."""
    by_rank, summary = 4 + 4 * kind.seats, _SEAT_FACTS * kind.seats + _TABLE_FACTS
    return (by_rank + kind.seats, summary + _HOUSE_FACTS) if kind.house else (by_rank, summary)


def features(holes: PositionBatch) -> Features:
    layouts, standing = _describe_layouts(holes), expected_scores(holes)
    odds, down_odds = holes.stock_odds(), odds_from(holes.unseen)
    gains = np.maximum(layouts.relations[:, :, GAIN_OVER_SHOWN], layouts.relations[:, :, GAIN_OVER_DOWN])
    groups = _seat_facts(holes, layouts, standing, gains, odds) + _stock_facts(holes, odds, down_odds)
    if not holes.rules.is_standard:
        groups.append(_house_facts(holes))
    summary = np.concatenate([group.reshape(holes.rows, -1) for group in groups], axis=1, dtype=np.float32)
    return Features(_rank_facts(holes, layouts, odds, down_odds), summary, standing, gains[:, 0] / _POINT)


def _describe_layouts(holes: PositionBatch) -> _Description:
    codes = column_codes(holes.layouts).transpose(2, 0, 1).astype(np.intp)  # The shape is (columns, rows, seats).
    relations, sums, extremes = (table.take(codes, axis=0) for table in _column_tables(holes.rules.paired_twos_count))
    # A layout counts the columns in which a rank is lone, unpaired or paired, and has the gains of its best column.
    combined, gains = relations.sum(0), slice(GAIN_OVER_SHOWN, GAIN_OVER_DOWN + 1)
    combined[:, :, gains] = relations[:, :, :, gains].max(0)
    return _Description(combined, sums.sum(0), extremes.max(0))


@cache
def _column_tables(paired_twos_count: bool) -> _Description:
    rules = Rules(paired_twos_count=paired_twos_count)
    columns = [_describe_column(top, bottom, rules) for top in range(FACES) for bottom in range(FACES)]
    return _Description._make(np.array(table, np.float32) for table in zip(*columns, strict=True))


def _describe_column(top: int, bottom: int, rules: Rules) -> _Description:
    relations, gains = rank_relations((top, bottom), column_costs(rules)), [GAIN_OVER_SHOWN, GAIN_OVER_DOWN]
    relations[gains] = np.maximum(relations[gains], _LEAST_GAIN) * _POINT
    lone, unpaired, down = relations[LONE], relations[UNPAIRED], (top, bottom).count(DOWN)
    counts = [down, down == 2, relations[PAIRED].any()]
    points = np.array([lone @ _RANK_POINTS, unpaired @ _RANK_POINTS, unpaired @ np.maximum(_RANK_POINTS - 3, 0)])
    # The extremes find the highest column that is all up, and the highest and the lowest lone card.
    shown = int(shown_points(rules)[top, bottom])
    extremes = np.array([shown * (down == 0), shown * (down == 1), (10 - shown) * (down == 1)])
    return _Description(relations, np.append(counts, points * _POINT), extremes * _POINT)


def _rank_facts(holes: PositionBatch, layouts: _Description, odds: Floats, down_odds: Floats) -> Floats:
    # Each group is (rows, facts, ranks) until the last step.
    own = np.broadcast_arrays(1, odds * len(RANKS), (_RANK_POINTS - 5) / 4, (down_odds - odds) * 3)
    groups = [np.stack(own, axis=1), layouts.relations[:, :, :PAIRED].reshape(holes.rows, -1, DOWN)]
    if not holes.rules.is_standard:
        groups.append(layouts.relations[:, :, PAIRED] * (holes.rules.four_of_a_kind / 20))
    facts: Floats = np.concatenate(groups, axis=1, dtype=np.float32)
    facts[:, :, deck_counts(holes.rules) == 0] = 0  # A rank that is not in the deck has no facts.
    return np.ascontiguousarray(facts.swapaxes(1, 2))


def _seat_facts(
    holes: PositionBatch, layouts: _Description, standing: Floats, gains: Floats, odds: Floats
) -> list[Floats | Flags]:
    """Each group is (rows, seats) or (rows, seats, facts). `gains` are (rows, seats, ranks)."""
    chance_of_pairing = np.einsum("nsr,nr->ns", layouts.relations[:, :, LONE], odds)
    gain_of_drawing = np.einsum("nsr,nr->ns", np.maximum(gains, 0), odds)
    return [
        layouts.sums,
        layouts.extremes,
        layouts.sums[..., :1] > np.arange(4),
        (standing - 16) * _POINT,
        (standing - standing.mean(1, keepdims=True)) * (2 * _POINT),
        chance_of_pairing * 8,
        gain_of_drawing * 3,
        *going_out_facts(np.arange(holes.seats), holes.out[:, None]),
    ]


def _stock_facts(holes: PositionBatch, odds: Floats, down_odds: Floats) -> list[Floats | Flags]:
    """Each group is (rows,) or (rows, facts)."""
    return [
        holes.size / 20,
        holes.size[:, None] <= _SHORT_STOCKS,
        holes.reshuffled,
        odds @ _RANK_POINTS - _AVERAGE,
        (down_odds @ _RANK_POINTS - _AVERAGE) / 2,
    ]


def _house_facts(holes: PositionBatch) -> Floats:
    """These facts are (rows, facts), and each is 0 under the standard rules."""
    rules = holes.rules
    facts = np.empty((holes.rows, _HOUSE_FACTS), np.float32)
    facts[:, :3] = not rules.last_turn, rules.flip_on_discard == "may", rules.flip_on_discard == "must"
    facts[:, 3:7] = rules.jokers / 2, rules.paired_twos_count, rules.four_of_a_kind / 20, rules.going_out_penalty / 20
    facts[:, 7] = holes.last_stock.astype(np.float32) - holes.reshuffled
    return facts
