"""What a layout scores beyond its columns, as terms that arrays can add up.

A bonus is earned when certain slots all hold one rank. `_patterns` lists those sets of slots, and is the one place to
edit for a new bonus. What each set scores, and whether it counts under the rules in force, is asked of `bonus_score`.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import combinations, permutations, product
from typing import NamedTuple

import numpy as np

from ...game import Card, Rules
from ...game.scoring import bonus_score
from .arrays import RANK_CARDS, Floats, Grid, Ints, deck_counts, grid_of


def _patterns(grid: Grid) -> Iterator[Ints]:
    """Yield each set of slots that may earn a bonus, and each union of such sets whose bonuses do not simply add up."""
    # Four of a kind takes two columns, and further columns earn nothing more.
    for count in range(2, grid.width + 1):
        yield from map(np.concatenate, combinations(grid.columns, count))
    # A matched row cancels its cards, but not one that its column has cancelled already.
    rows = np.arange(grid.slots).reshape(grid.rows, grid.width)
    yield from rows
    yield from (np.union1d(row, column) for row, column in product(rows, grid.columns))


class BonusTerm(NamedTuple):
    """A layout scores these points for each of these sets of slots that is all of one rank."""

    sets: Ints
    """The slots have the shape (sets, slots in a set)."""
    points: Floats
    """The points are indexed by rank, and end with a 0 for DOWN and a 0 for MIXED."""


@lru_cache
def bonus_terms(rules: Rules) -> list[BonusTerm]:
    """Return the terms whose sum is the bonus of any layout with every card up."""
    scored: dict[frozenset[int], Floats] = {}
    for slots in _distinct_patterns(rules.shape.slots):
        if len(slots) <= deck_counts(rules).max():
            points = np.array([_bonus(dict.fromkeys(slots, card), rules) for card in RANK_CARDS], np.float32)
            # By inclusion and exclusion, a set scores only what the smaller sets inside it leave unexplained.
            scored[slots] = points - sum(known for inner, known in scored.items() if inner < slots)
    alike: dict[tuple[int, tuple[float, ...]], list[list[int]]] = {}
    for slots, points in scored.items():
        if points.any():
            alike.setdefault((len(slots), tuple(points)), []).append(sorted(slots))
    return [BonusTerm(np.array(sets), np.array([*by_rank, 0, 0], np.float32)) for (_, by_rank), sets in alike.items()]


@lru_cache
def half_terms(rules: Rules) -> list[tuple[Ints, int]]:
    """Return each way to part four columns into (2, slots) halves, with a correction for halves of two ranks.

    The terms count a bonus for each half, whereas two fours of a kind earn only one.
    """
    columns, terms = grid_of(rules.shape.slots).columns, []
    for order in ([0, 1, 2, 3], [0, 2, 1, 3], [0, 3, 1, 2]) if len(columns) == 4 else ():
        halves = columns[order].reshape(2, -1)
        first, second = (dict.fromkeys(half, card) for half, card in zip(halves.tolist(), RANK_CARDS, strict=False))
        if correction := _bonus(first | second, rules) - _bonus(first, rules) - _bonus(second, rules):
            terms.append((halves, correction))
    return terms


def has_bonus(rules: Rules) -> bool:
    return bool(bonus_terms(rules))


@lru_cache
def slots_matter(rules: Rules) -> bool:
    """Say whether a score can change when two columns, or two cards of one column, change places."""
    grid = grid_of(rules.shape.slots)
    swapped = list(range(grid.slots))
    swapped[0], swapped[grid.width] = grid.width, 0
    return not all(_keeps_bonuses(order, rules) for order in [swapped, *_line_orders(grid.slots)])


@lru_cache
def safe_orders(rules: Rules) -> list[list[int]]:
    """Return the orders of the slots that move only whole rows and whole columns, and change no score."""
    return [order for order in _line_orders(rules.shape.slots) if _keeps_bonuses(order, rules)]


@cache
def _distinct_patterns(slots: int) -> list[frozenset[int]]:
    return sorted(dict.fromkeys(frozenset(pattern.tolist()) for pattern in _patterns(grid_of(slots))), key=len)


def _bonus(cards: Mapping[int, Card], rules: Rules) -> int:
    """Return the plain rule's bonus for a layout with these cards up in these slots, and the rest face down."""
    return bonus_score([cards.get(slot) for slot in range(rules.shape.slots)], rules)


@cache
def _line_orders(slots: int) -> list[list[int]]:
    grid = grid_of(slots)
    return [
        [row * grid.width + column for row in rows for column in columns]
        for rows, columns in product(permutations(range(grid.rows)), permutations(range(grid.width)))
    ]


def _keeps_bonuses(order: Sequence[int], rules: Rules) -> bool:
    return all(
        set(map(frozenset, np.take(order, sets).tolist())) == set(map(frozenset, sets.tolist()))
        for sets, _ in bonus_terms(rules)
    )
