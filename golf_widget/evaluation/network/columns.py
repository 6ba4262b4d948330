"""Look-up tables that describe every possible column to the network.

A column has few enough possible contents that all of them are described once. A batch then only indexes these tables
with `column_codes`.
"""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from ...game import Rules
from ..batch.arrays import DOWN, FACES, Floats, Ints, column_rules, point_scale, rank_points
from ..batch.rule_of_thumb import likely_points

# A rank has five relations to a column.
LONE = 0
"""This is 1 if the column shows the rank and has a card face down."""
UNPAIRED = 1
"""This is 1 if the column shows the rank beside another rank, and has no card face down."""
GAIN_OVER_SHOWN = 2
"""This is what the rank would gain in place of one of the column's face-up cards."""
GAIN_OVER_DOWN = 3
"""This is what the rank would gain in place of one of the column's face-down cards."""
PAIRED = 4
"""This is 1 if the column is a pair of the rank."""
RELATIONS = 5

QUARTERS = 4
"""The tables hold gains as whole numbers of quarter points, so that each fits in a byte."""
RELATION_SCALES = np.array([1, 1, 1 / (6 * QUARTERS), 1 / (6 * QUARTERS)], np.float32)
"""These bring the first four relations to about 1, as the network's inputs must be."""
OWN_FACTS = 10
"""A column's cards alone give this many of its facts."""
_LEAST_GAIN = -10
"""No gain counts as lower. It also stands for the gain where the column has no such card to replace."""


class ColumnTables(NamedTuple):
    """Each table has an entry for every code that `column_codes` can give."""

    relations: Ints
    """Each rank's relations to the column are (codes, relations, ranks), with gains in quarter points."""
    facts: Floats
    """The column's own facts are (facts, codes). The first four are 1, its cost, its cards down and its lone points."""
    cards_down: Ints
    """The counts of face-down cards are (codes,)."""
    pairing_ranks: Ints
    """The ranks that would help to pair the column are (cards, codes), with DOWN where there is none."""
    rank_bits: Ints
    """These (2, codes) masks have a bit for each rank that is lone in the column, and for each that is unpaired."""
    swap_gains: Floats
    """What each rank would gain in place of the column's first card is (ranks, codes), in points."""


@lru_cache
def column_tables(rules: Rules) -> ColumnTables:
    """All rules that score a column alike share one set of tables."""
    if rules != column_rules(rules):
        return column_tables(column_rules(rules))
    costs = column_costs(rules)
    # The order of a column's cards changes nothing, so each sorted column is described only once.
    columns = [tuple(sorted(cards)) for cards in product(range(FACES), repeat=costs.ndim)]
    relations_of = {cards: _in_quarters(rank_relations(cards, costs)) for cards in set(columns)}
    facts_of = {cards: _own_facts(cards, costs, network_points(rules)) for cards in set(columns)}
    relations = np.array([relations_of[cards] for cards in columns])
    by_first_card = costs.reshape(FACES, -1).astype(np.float32)
    return ColumnTables(
        relations=relations,
        facts=np.array([facts_of[cards] for cards in columns], np.float32).T.copy(),
        cards_down=np.array([cards.count(DOWN) for cards in columns]),
        pairing_ranks=np.array([cards if len(set(cards)) > 1 else [DOWN] * len(cards) for cards in columns]).T.copy(),
        rank_bits=(relations[:, [LONE, UNPAIRED]] @ (1 << np.arange(DOWN))).T.astype(np.uint16, order="C"),
        swap_gains=(by_first_card - by_first_card[:DOWN, None]).reshape(DOWN, -1),
    )


@lru_cache
def network_points(rules: Rules) -> Floats:
    """The network counts each rank's points in units of `point_scale`, as it does all points."""
    return rank_points(rules) / np.float32(point_scale(rules))


def column_costs(rules: Rules) -> Floats:
    """Hard's estimate of a column's final points is a table with one axis for each of the column's cards."""
    return likely_points(rules).reshape((FACES,) * rules.shape.rows) / np.float32(point_scale(rules))


def rank_relations(cards: tuple[int, ...], costs: Floats) -> Floats:
    """Every rank's relations to one column are (relations, ranks), with gains in points."""
    relations = np.zeros((RELATIONS, FACES))
    relations[[GAIN_OVER_SHOWN, GAIN_OVER_DOWN]] = _LEAST_GAIN
    for slot, card in enumerate(cards):
        # Indexing by the other cards leaves one axis free: the cost with each rank in this slot.
        gains = costs[cards] - costs[cards[:slot] + cards[slot + 1 :]]
        best = relations[GAIN_OVER_DOWN if card == DOWN else GAIN_OVER_SHOWN]
        np.maximum(best, gains, out=best)
        relations[PAIRED if len(set(cards)) == 1 else LONE if DOWN in cards else UNPAIRED, card] = 1
    return relations[:, :DOWN]


def _in_quarters(relations: Floats) -> Ints:
    scales = np.array([1, 1, QUARTERS, QUARTERS, 1])[:, None]
    rounded: Ints = np.rint(relations * scales).clip(max=np.iinfo(np.int8).max).astype(np.int8)
    return rounded


def _own_facts(cards: tuple[int, ...], costs: Floats, rank_points: Floats) -> list[float]:
    down = cards.count(DOWN)
    paired = len(set(cards)) == 1 and not down
    points = [rank_points[card] for card in cards if card != DOWN and not paired] or [0]
    lone = points if down else [0]
    unpaired = points if len(points) > 1 else [0]
    repeats = len(cards) - down - len(set(cards) - {DOWN})
    return [
        1,
        costs[cards] / 6,
        down,
        sum(lone) / 4,
        down == len(cards),
        repeats / (len(cards) - 1),
        not down and not paired,
        max(unpaired) / 5,
        min(unpaired) / 4,
        min(points) < 0,
    ]
