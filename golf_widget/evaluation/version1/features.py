"""What the network is told about a turn: each layout, who is out, and the odds of each rank."""

from functools import cache
from typing import NamedTuple

import numpy as np

from ...game import RANKS, Rules
from ..expectation import expected_scores
from ..grid import column_codes
from ..holes import Holes
from ..ranks import DOWN, FACES, ONE, Flags, Floats, add_up, average, copies, shares, showing, values
from ..rule_of_thumb import likely

VALUE, AVERAGE = values(Rules()), average(Rules())

_POINT = 0.125
_NO_PLACE = -8.0


def _added(a: int, b: int) -> Floats:
    """What a column adds to its layout: lone ranks, unpaired ranks, then cards down and a few other counts."""
    down, up = (a == DOWN) + (b == DOWN), ONE[a] + ONE[b]
    nothing = np.zeros_like(up)
    lone = up if down == 1 else nothing
    unpaired = up if down == 0 and a != b else nothing
    counts = [down, down == 2, a == b != DOWN]
    points = [lone @ VALUE, unpaired @ VALUE, unpaired @ np.maximum(VALUE - 3, 0)]
    return np.concatenate([lone, unpaired, counts, np.array(points) * _POINT])


def _greatest(a: int, b: int, rules: Rules) -> Floats:
    """What a layout takes from its best column: each rank's gain over a shown and a face-down card, then extremes."""
    costs = likely(rules)
    over_shown, over_down = gains = np.full((2, DOWN), _NO_PLACE)
    for old, mate in ((a, b), (b, a)):
        best = over_down if old == DOWN else over_shown
        np.maximum(best, costs[a, b] - costs[:DOWN, mate], out=best)
    points, down = int(showing(rules)[a, b]), (a == DOWN) + (b == DOWN)
    highest_column = points if down == 0 else 0
    highest_lone, lowest_lone = (points, 10 - points) if down == 1 else (0, 0)
    facts: Floats = np.append(gains, [highest_column, highest_lone, lowest_lone])
    return facts * _POINT


@cache
def _greatest_table(paired_twos_count: bool) -> Floats:
    rules = Rules(paired_twos_count=paired_twos_count)
    return np.array([_greatest(a, b, rules) for a in range(FACES) for b in range(FACES)], np.float32)


_ADDED = np.array([_added(a, b) for a in range(FACES) for b in range(FACES)], np.float32)
_HOUSE_FACTS = 8
_BY_RANK = 2 * DOWN
_CARDS_DOWN = np.tri(7, 4, -1, np.float32)
_STOCK = np.array([[size / 20, *(size <= few for few in (1, 2, 3, 5, 8, 12))] for size in range(55)], np.float32)
_PER_SEAT = _ADDED.shape[1] + len(_greatest(0, 0, Rules())) - 2 * _BY_RANK + _CARDS_DOWN.shape[1] + 6


class Features(NamedTuple):
    ranks: Floats
    """(rows, ranks, …) the same facts about each rank. The first two are 1 and its odds, as a multiple of even odds."""
    summary: Floats
    """(rows, …) facts about each seat and the stock."""
    standing: Floats
    """(rows, seats) expected scores as the cards lie, which the network only has to correct."""
    gains: Floats
    """(rows, ranks) what each rank would gain the mover at once."""


def widths(seats: int, house: bool) -> tuple[int, int]:
    """Of `ranks` and of `summary`."""
    by_rank = 4 + 4 * seats
    summary = int(seats * _PER_SEAT + _STOCK.shape[1] + 3)
    return (by_rank + seats, summary + _HOUSE_FACTS) if house else (by_rank, summary)


class _Layouts(NamedTuple):
    """By (row, seat), what the tables above say of each layout."""

    added: Floats
    greatest: Floats
    gains: Floats
    """Each rank's gain in its best slot."""


def features(holes: Holes) -> Features:
    layouts, standing = _layouts(holes), expected_scores(holes)
    odds, down_odds = holes.stock_odds(), shares(holes.unseen)
    parts = [*_seat_facts(holes, layouts, standing, odds), *_stock_facts(holes, odds, down_odds)]
    if not holes.rules.is_standard:
        parts.append(_house_facts(holes))
    summary = np.concatenate([part.reshape(holes.rows, -1) for part in parts], axis=1, dtype=np.float32)
    return Features(_rank_facts(holes, layouts, odds, down_odds), summary, standing, layouts.gains[:, 0] / _POINT)


def _layouts(holes: Holes) -> _Layouts:
    first, second, third = column_codes(holes.layouts).transpose(2, 0, 1).astype(np.intp)
    added = _ADDED.take(first, axis=0)
    added += _ADDED.take(second, axis=0)
    added += _ADDED.take(third, axis=0)
    table = _greatest_table(holes.rules.paired_twos_count)
    greatest = table.take(first, axis=0)
    np.maximum(greatest, table.take(second, axis=0), out=greatest)
    np.maximum(greatest, table.take(third, axis=0), out=greatest)
    over_shown, over_down = greatest[..., :DOWN], greatest[..., DOWN:_BY_RANK]
    return _Layouts(added, greatest, np.maximum(over_shown, over_down))


def _rank_facts(holes: Holes, layouts: _Layouts, odds: Floats, down_odds: Floats) -> Floats:
    rows, seats, house = holes.rows, holes.seats, not holes.rules.is_standard
    width, _ = widths(seats, house)
    facts = np.empty((rows, width, DOWN), np.float32)
    facts[:, 0] = 1
    facts[:, 1] = odds * len(RANKS)
    facts[:, 2] = (VALUE - 5) / 4
    facts[:, 3] = (down_odds - odds) * 3
    by_seat = facts[:, 4 : 4 + 4 * seats].reshape(rows, seats, 2, _BY_RANK)
    by_seat[:, :, 0] = layouts.added[..., :_BY_RANK]
    by_seat[:, :, 1] = layouts.greatest[..., :_BY_RANK]
    if house:
        tops, bottoms = holes.layouts[..., :3], holes.layouts[..., 3:]
        pairs = ONE.take(np.where(tops == bottoms, tops, DOWN), axis=0).sum(2, dtype=np.int8)
        facts[:, 4 + 4 * seats :] = pairs * (holes.rules.four_of_a_kind / 20)
    # A rank that is not in the deck has no traits.
    facts[:, :, copies(holes.rules) == 0] = 0
    return np.ascontiguousarray(facts.swapaxes(1, 2))


def _seat_facts(holes: Holes, layouts: _Layouts, standing: Floats, odds: Floats) -> list[Floats | Flags]:
    mean = add_up(standing)[:, None] / holes.seats
    cards_down = layouts.added[..., _BY_RANK].astype(np.intp)
    chance_of_pairing = np.einsum("nsr,nr->ns", layouts.added[..., :DOWN], odds)
    gain_of_drawing = np.einsum("nsr,nr->ns", np.maximum(layouts.gains, 0), odds)
    out, seats = holes.out[:, None], np.arange(holes.seats)
    is_out = (out > 0) & (out == seats)
    has_no_turn_left = (out > 0) & (out <= seats)
    return [
        layouts.added[..., _BY_RANK:],
        layouts.greatest[..., _BY_RANK:],
        _CARDS_DOWN.take(cards_down, axis=0),
        (standing - 16) * _POINT,
        (standing - mean) * (2 * _POINT),
        chance_of_pairing * 8,
        gain_of_drawing * 3,
        is_out,
        has_no_turn_left,
    ]


def _stock_facts(holes: Holes, odds: Floats, down_odds: Floats) -> list[Floats | Flags]:
    return [
        _STOCK.take(holes.size, axis=0),
        holes.reshuffled,
        odds @ VALUE - AVERAGE,
        (down_odds @ VALUE - AVERAGE) / 2,
    ]


def _house_facts(holes: Holes) -> Floats:
    """Each is 0 under the standard rules."""
    rules = holes.rules
    facts = np.empty((holes.rows, _HOUSE_FACTS), np.float32)
    facts[:, :3] = not rules.last_turn, rules.flip_on_discard == "may", rules.flip_on_discard == "must"
    facts[:, 3:7] = rules.jokers / 2, rules.paired_twos_count, rules.four_of_a_kind / 20, rules.going_out_penalty / 20
    facts[:, 7] = holes.last_stock.astype(np.float32) - holes.reshuffled
    return facts
