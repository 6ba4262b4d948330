"""Exact expected scores, were every card turned up now."""

from functools import cache, lru_cache

import numpy as np

from ..game import Rules
from .bonuses import MIXED, cancelled, expected_bonuses, has_bonus, one_rank
from .grid import beside, column_codes, mate_codes
from .holes import Holes
from .ranks import DOWN, FACES, Floats, Ints, add_up, showing, values
from .viewpoint import NEXT, back_from


@cache
def _kinds(rows: int) -> Ints:
    """By a column's code, its place in a row of `_by_kind`."""
    cards = np.indices((FACES,) * rows).reshape(rows, -1)
    rank, down = one_rank(cards, 0).astype(int), (cards == DOWN).sum(0)
    places: Ints = np.where(down > 0, 2 + (down - 1) * FACES + np.minimum(rank, DOWN) * (down < rows), rank != MIXED)
    return places


def _by_kind(holes: Holes, worth: Floats, a_card_down: Floats | float, matched: float) -> Floats:
    """By row, for each kind of column: the `worth` of a match that may come, and so much for each card down.

    The kinds are: all up and mixed; all up and matched; by cards down, each rank alone and then mixed; all down.
    """
    rows, ways = holes.grid.rows, holes.unseen.astype(np.float32)
    counts, total = ways, add_up(ways)[:, None]
    all_ways, found = np.maximum(total, 1), np.zeros((holes.rows, 3 + (rows - 1) * FACES), np.float32)
    found[:, 1] = matched
    for down in range(1, rows):
        first = 2 + (down - 1) * FACES
        found[:, first : first + DOWN] += ways * worth / all_ways
        found[:, first:] += a_card_down
        ways, all_ways = ways * (counts - down), all_ways * np.maximum(total - down, 1)
    found[:, -1:] += (ways @ worth)[:, None] / all_ways + a_card_down
    return found


@lru_cache
def _by_matching(rules: Rules) -> Floats:
    return -rules.shape.rows * cancelled(rules)


def _to_come(holes: Holes) -> Floats:
    """What each kind of column is expected to add to the points that it shows."""
    counts = holes.unseen.astype(np.float32)
    mean = counts @ values(holes.rules) / np.maximum(add_up(counts), 1)
    return _by_kind(holes, _by_matching(holes.rules), mean[:, None], 0)


def _looked_up(codes: Ints, by_kind: Floats, holes: Holes) -> Floats:
    row_starts = np.arange(0, by_kind.size, by_kind.shape[1]).reshape(-1, *[1] * (codes.ndim - 1))
    found: Floats = by_kind.take(_kinds(holes.grid.rows).take(codes) + row_starts)
    return found


def _columns(codes: Ints, to_come: Floats, holes: Holes) -> Floats:
    return showing(holes.rules).take(codes) + _looked_up(codes, to_come, holes)


def expected_columns(holes: Holes) -> Floats:
    """(rows, seats, columns)"""
    return _columns(column_codes(holes.layouts), _to_come(holes), holes)


def pair_chances(holes: Holes) -> Floats:
    """(rows, seats, columns) of being matched."""
    return _looked_up(column_codes(holes.layouts), _by_kind(holes, np.ones(DOWN, np.float32), 0, 1), holes)


def expected_scores(holes: Holes) -> Floats:
    """(rows, seats) before any penalty for going out."""
    scores = add_up(expected_columns(holes))
    return scores + expected_bonuses(holes) if has_bonus(holes.rules) else scores


def scores_after_placing(holes: Holes, rows: Ints, places: Ints) -> Floats:
    """The same after some rows place the card in hand, with seats still counted from the mover.

    A card that is covered or turned up tells nothing about the others on average, so it need not be enumerated.
    """
    if has_bonus(holes.rules):
        return back_from(NEXT, expected_scores(holes.pick(rows).placing(places)))
    to_come, grid = _to_come(holes), holes.grid
    columns = _columns(column_codes(holes.layouts), to_come, holes)
    placed = _columns(beside(holes.card[:, None], mate_codes(holes.layouts[:, 0]), grid), to_come, holes)
    change_by_slot = placed - np.tile(columns[:, 0], grid.rows)
    scores: Floats = add_up(columns)[rows]
    scores[:, 0] += np.where(places < grid.throw, change_by_slot[rows, grid.slot[places]], 0)
    return scores
