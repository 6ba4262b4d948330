"""All that the network is told of a column which depends on its cards alone, worked out once for every column."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from ..game import Rules
from .ranks import DOWN, FACES, Floats, Ints, scoring, values
from .rule_of_thumb import likely

LONE, LOOSE, OVER_SHOWN, OVER_DOWN, PAIRED = range(5)
"""What a column is to a rank: it shows it beside a face-down card, or beside another rank; the rank's gain in place of
a shown card, and of a face-down one; and it is a pair of it."""
QUARTERS = 4
"""Gains are whole numbers of quarter points."""
_WORST_GAIN = -10


class ColumnTables(NamedTuple):
    """By a column's code, as in `column_codes`."""

    by_rank: Ints
    """(codes, kinds, ranks)"""
    facts: Floats
    """(facts, codes) which begin 1, its worth, its cards down and its lone card's points."""
    cards_down: Ints
    wanted: Ints
    """(cards, codes) the ranks that would pair it, and DOWN for none."""
    wants: Ints
    """(2, codes) a bit for each rank that is lone in it, and for each that is loose."""


def _by_rank(cards: tuple[int, ...], costs: Floats) -> Floats:
    found = np.zeros((PAIRED + 1, FACES))
    found[[OVER_SHOWN, OVER_DOWN]] = _WORST_GAIN * QUARTERS
    for slot, card in enumerate(cards):
        best = found[OVER_DOWN if card == DOWN else OVER_SHOWN]
        np.maximum(best, (costs[cards] - costs[cards[:slot] + cards[slot + 1 :]]) * QUARTERS, out=best)
        found[PAIRED if len(set(cards)) == 1 else LONE if DOWN in cards else LOOSE, card] = 1
    return found[:, :DOWN]


def _facts(cards: tuple[int, ...], costs: Floats, worth: Floats) -> list[float]:
    down, paired = cards.count(DOWN), len(set(cards)) == 1 and DOWN not in cards
    points = [worth[card] for card in cards if card != DOWN and not paired] or [0]
    lone, loose = points if down else [0], points if len(points) > 1 else [0]
    repeats = len(cards) - down - len(set(cards) - {DOWN})
    flags = [down == len(cards), repeats / (len(cards) - 1), not down and not paired]
    return [1, costs[cards] / 6, down, sum(lone) / 4, *flags, max(loose) / 5, min(loose) / 4, min(points) < 0]


@lru_cache
def column_tables(rules: Rules) -> ColumnTables:
    return _tables(scoring(rules))


@lru_cache
def _tables(rules: Rules) -> ColumnTables:
    costs = likely(rules).reshape((FACES,) * rules.shape.rows)
    columns = [tuple(sorted(cards)) for cards in product(range(FACES), repeat=costs.ndim)]
    found = {cards: (_by_rank(cards, costs), _facts(cards, costs, values(rules))) for cards in set(columns)}
    by_rank = np.rint([found[cards][0] for cards in columns]).clip(max=np.iinfo(np.int8).max).astype(np.int8)
    return ColumnTables(
        by_rank=by_rank,
        facts=np.array([found[cards][1] for cards in columns], np.float32).T.copy(),
        cards_down=np.array([cards.count(DOWN) for cards in columns]),
        wanted=np.array([cards if len(set(cards)) > 1 else [DOWN] * len(cards) for cards in columns]).T.copy(),
        wants=(by_rank[:, [LONE, LOOSE]] @ (1 << np.arange(DOWN))).T.astype(np.uint16, order="C"),
    )
