"""What the network is told of each column, seat and rank, and of the table. It is told no count of turns.

Every fact is a count or a sum of points, scaled to about 1, so the same lists serve any number of seats or columns.
The rows come last in each array, where NumPy's sums and products are fastest.
"""

from functools import cache, lru_cache
from typing import Any, NamedTuple

import numpy as np

from ..game import DECK, Rules
from .column_tables import LONE, LOOSE, OVER_DOWN, OVER_SHOWN, PAIRED, QUARTERS, ColumnTables, column_tables
from .expectation import expected_scores
from .grid import column_codes
from .holes import Holes
from .kinds import layout_for
from .ranks import DOWN, FACES, Flags, Floats, Ints, average, copies, values

Array = Any
"""NumPy's at run time, and JAX's in training."""
COLUMN_FACTS, SEAT_FACTS, RANK_FACTS, TABLE_FACTS = 18, 29, 16, 33
LAYOUT_FACTS = 7
"""A layout's network is told so many more about the rules."""

DOWN_ODDS, DRAW_ODDS, SOON_ODDS = range(3)
HORIZON = 8
"""Draws that count as coming soon."""
_FURTHEST_BEHIND = 120
_LONGEST_STOCK = 42
_FEW = (1, 2, 3, 4, 5, 6, 8, 12)
_GAIN = np.float32(1 / (6 * QUARTERS))
_RANK_SCALES = np.array([1, 1, _GAIN, _GAIN], np.float32)[:, None, None]


class Features(NamedTuple):
    """Seats are counted from the mover."""

    columns: Array
    """(facts, columns, seats, rows)"""
    seats: Array
    """(facts, seats, rows)"""
    ranks: Array
    """(facts, ranks, rows)"""
    table: Array
    """(facts, rows)"""
    odds: Array
    """(ranks, rows) of the next draw."""
    gains: Array
    """(ranks, rows) what each rank would gain the mover at once."""
    standing: Array
    """(seats, rows) expected scores as the cards lie."""
    behind: Array
    """(seats, rows) how far each seat's total is above the lowest; 0 in play for margin."""


class Looked(NamedTuple):
    """The facts that are only looked up."""

    seats: Floats
    """(facts, seats, rows)"""
    stock: Floats
    """(facts, rows)"""
    last: Floats
    """(facts, rows) whether the stock is known, whether the play is for the match, and the house rules."""
    behind: Floats


def looked_up(holes: Holes, totals: Ints | None, for_match: Flags) -> Looked:
    behind = np.zeros((holes.seats, holes.rows), np.float32)
    if totals is not None:
        behind[:] = totals.T
        np.minimum(behind - behind.min(0), _FURTHEST_BEHIND, out=behind)
    stock = np.minimum(holes.size, _LONGEST_STOCK) * np.intp(2) + holes.last_stock
    by_table, by_seat = _stock_facts(holes.seats)
    seats = np.concatenate((_place_facts(holes.seats).take(holes.out, axis=2), by_seat.take(stock, axis=2)))
    last = np.concatenate(((holes.reshuffled, for_match), _house_facts(holes.rules, holes.seats).repeat(holes.rows, 1)))
    return Looked(seats, by_table.take(stock, axis=1), last, behind)


def features(holes: Holes, totals: Ints | None = None, for_match: Flags | None = None) -> Features:
    """Given totals, every row is played for the match, unless `for_match` says which are."""
    tables, codes = column_tables(holes.rules), column_codes(holes.layouts).T.astype(np.intp, order="C")
    playing = np.full(holes.rows, totals is not None) if for_match is None else for_match
    looked, odds = looked_up(holes, totals, playing), _odds(holes)
    means = values(holes.rules) @ odds[:, :DOWN] - average(holes.rules)
    by_rank, draw = _by_rank(holes, tables, codes, means[DOWN_ODDS]), odds[DRAW_ODDS, :DOWN]
    standing = expected_scores(holes).T.astype(np.float32, order="C")
    seat_facts = (
        by_cards_down(holes.rules).take(tables.cards_down.take(codes).sum(0), axis=1),
        looked.seats,
        _score_facts(standing, looked.behind, playing),
        _draw_facts(by_rank, draw),
    )
    return Features(
        columns=_column_facts(holes, tables, codes, odds, means[DOWN_ODDS]),
        seats=np.concatenate(seat_facts),
        ranks=_rank_facts(by_rank, odds[:, :DOWN], values(holes.rules)),
        table=np.concatenate((looked.stock, means / 2, looked.last)),
        odds=draw,
        gains=np.maximum(by_rank[OVER_SHOWN, :, 0], by_rank[OVER_DOWN, :, 0]) * np.float32(1 / QUARTERS),
        standing=standing,
        behind=looked.behind,
    )


def _odds(holes: Holes) -> Floats:
    """(3, faces, rows) of a face-down card, of the next draw, and of those that come soon, from any stock."""
    odds = np.zeros((3, FACES, holes.rows), np.float32)
    down, draw, soon = odds[:, :DOWN]
    down[:] = holes.unseen.T
    draw[:] = np.where(holes.reshuffled, holes.stock.T, holes.unseen.T)
    cards = holes.layouts.reshape(holes.rows, -1).T.copy()
    shown = (cards[:, None] == np.arange(DOWN, dtype=np.uint8)[:, None]).view(np.int8).sum(0, dtype=np.int8)
    soon[:] = (copies(holes.rules) - holes.unseen - holes.stock).T - shown
    odds *= 1 / np.maximum(odds.sum(1, keepdims=True), 1)
    this_stock = np.minimum(holes.size * np.float32(1 / HORIZON), 1)
    soon *= (1 - this_stock) * ~holes.last_stock
    soon += draw * this_stock
    return odds


def _by_rank(holes: Holes, tables: ColumnTables, codes: Ints, down_excess: Floats) -> Ints:
    """(facts, ranks, seats, rows) the greatest that any column of the layout has."""
    found: Ints = tables.by_rank.take(codes, axis=0).max(0).transpose(2, 3, 0, 1).astype(np.int16, order="C")
    found[OVER_DOWN] += np.rint(down_excess * QUARTERS).astype(np.int16)
    if holes.rules.four_of_a_kind:
        bonus = found[PAIRED] * (-holes.rules.four_of_a_kind * QUARTERS)
        found[OVER_SHOWN] += bonus * found[LOOSE]
        found[OVER_DOWN] += bonus * found[LONE]
    return found


def _rank_facts(by_rank: Ints, odds: Floats, points: Floats) -> Floats:
    facts = np.empty((RANK_FACTS, *odds.shape[1:]), np.float32)
    facts[0] = 1
    facts[1] = points[:, None] / 4 - 1
    facts[2] = np.sqrt(odds[DRAW_ODDS]) * 5 - 1
    facts[3:5] = (odds[::2] - odds[DRAW_ODDS]) * 4
    np.multiply(by_rank[:PAIRED, :, 0], _RANK_SCALES, out=facts[5:9])
    np.multiply(by_rank[:PAIRED, :, 1], _RANK_SCALES, out=facts[9:13])
    facts[13:15] = by_rank[:OVER_SHOWN, :, -1]
    facts[15] = by_rank[:OVER_SHOWN, :, 2:-1].sum((0, 2), dtype=np.int16)
    return facts


def _column_facts(holes: Holes, tables: ColumnTables, codes: Ints, odds: Floats, down_excess: Floats) -> Floats:
    """The column's own, then where its pair might come from, and who else is after it."""
    facts = np.empty((COLUMN_FACTS, *codes.shape), np.float32)
    tables.facts.take(codes, axis=1, out=facts[:10], mode="clip")
    worth, cards_down, lone_points = facts[1:4]
    places = tables.wanted.take(codes, axis=1) * holes.rows + np.arange(holes.rows)
    down, draw, soon = odds.reshape(3, -1).take(places, axis=1).sum(1)
    facts[10] = down * lone_points * 4
    worth += cards_down * (down_excess / 6)
    facts[11], facts[12], facts[13] = draw * 8, draw * worth * 6, soon * worth * 6
    lone, loose = wants = tables.wants.take(codes, axis=1)
    held = np.bitwise_or.reduce(wants, axis=1)
    before, after, every = np.arange(holes.seats) - 1, np.arange(holes.seats) + 1 - holes.seats, held[0] | held[1]
    others = np.bitwise_or.reduce([every[before - step] for step in range(holes.seats - 1)])
    rivals = np.array([*held[:, before], every[after], others])
    facts[14:] = (rivals[:, None] & (lone | loose) != 0) * worth
    return facts


def _score_facts(standing: Floats, behind: Floats, for_match: Flags) -> Floats:
    count = len(standing)
    finals, facts = standing + behind, np.empty((7, *standing.shape), np.float32)
    lead = finals[(np.arange(count) - np.arange(1, count)[:, None])].min(0) - finals
    facts[0] = standing / 8 - 2
    facts[1] = (standing - standing.sum(0) / count) / 5
    facts[2:6] = lead / 3, lead / 12, lead / 8 * for_match, (behind - behind.sum(0) / count) / 20
    np.tanh(facts[2:6], out=facts[2:6])
    facts[6] = for_match
    return facts


def _draw_facts(by_rank: Ints, odds: Floats) -> Floats:
    """What a draw would gain each seat: with no card turned, beyond that by turning one, and if it must turn one."""
    staying, turning = by_rank[OVER_SHOWN], by_rank[OVER_DOWN]
    staying = staying * (staying > 0)
    gains = np.array([staying, np.maximum(turning, staying) - staying, turning], np.float32)
    facts: Floats = np.einsum("frsn,rn->fsn", gains, odds * np.float32(0.5 / QUARTERS))
    return facts


@cache
def _place_facts(seats: int) -> Floats:
    """(facts, seats, the seat that is out)"""
    seat, out = np.indices((seats, seats))
    order = [seat >= 0, seat == 0, seat == 1, seat == seats - 1, seat / seats]
    return np.array([*order, out > 0, (out > 0) & (out == seat), (out > 0) & (out <= seat)], np.float32)


@cache
def _stock_facts(seats: int) -> tuple[Floats, Floats]:
    """By twice the stock's size, and 1 more if it is the last: (facts, …) and (facts, seats, …)."""
    size, last = np.divmod(np.arange(2 * _LONGEST_STOCK + 2), 2)
    few, seat = np.array([size <= cards for cards in _FEW]), np.arange(seats)[:, None]
    table = [size >= 0, (size >= 0) * 2 / seats, size / 20, last, *few, *(few * last)]
    # If everyone draws from here on: who gets the last card, and how many turns each has left.
    gets_last = ((size - 1) % seats == seat) * 2 * np.exp(-size / 8)
    by_seat = [gets_last, *(size - seat <= turns * seats for turns in range(4))]
    return np.array(table, np.float32), (np.array(by_seat) * last).astype(np.float32)


@lru_cache
def by_cards_down(rules: Rules) -> Floats:
    """(facts, cards down) the last is the opening flips still to make."""
    slots = rules.shape.slots
    facts = [[n / 3, n > 0, n > 1, n > 2, n > 3, max(n + rules.flips - slots, 0)] for n in range(slots + 1)]
    return np.array(facts, np.float32).T


@lru_cache
def _house_facts(rules: Rules, seats: int) -> Floats:
    """Each is 0 under the standard rules."""
    flips = rules.flip_on_discard
    facts = [rules.four_of_a_kind / 20, rules.going_out_penalty / 20, rules.going_out_penalty > 0, not rules.last_turn]
    facts += [flips == "may", flips.startswith("must"), rules.jokers / 2, rules.paired_twos_count]
    if layout_for(rules, seats):
        facts += [flips == "must-unless-last", rules.knock, rules.rows_cancel, len(rules.deck) // len(DECK) == 1]
        facts += [rules.two_points > 0, (rules.joker_points + 2) / 3, (rules.flips - rules.shape.opening_flips) / 2]
    return np.array(facts, np.float32)[:, None]
