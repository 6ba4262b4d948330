"""The network's inputs, for play and for training alike: facts about each column, seat and rank, and the table.

Every fact is a count or a sum of points, scaled to about 1, so the same lists serve any number of seats or columns.
Points are counted in units of `point_scale`, so that a family's own card values look like those of training.
The count of turns is not among them. The order and the scale of the facts are part of every weights file.

A row is one hole of the batch. The rows come last in each array, where NumPy's sums and products are fastest.
"""

from __future__ import annotations

from functools import cache, lru_cache
from typing import Any, NamedTuple

import numpy as np

from ...game import DECK, JOKER, RANKS, SUITS, Rules
from ...game.cards import POINTS
from ..batch.arrays import (
    DOWN,
    FACES,
    Flags,
    Floats,
    Ints,
    average_points,
    beside,
    column_codes,
    deck_counts,
    mate_codes,
    point_scale,
)
from ..batch.positions import PositionBatch
from ..batch.scores import expected_scores
from .columns import (
    GAIN_OVER_DOWN,
    GAIN_OVER_SHOWN,
    LONE,
    OWN_FACTS,
    PAIRED,
    QUARTERS,
    RELATION_SCALES,
    UNPAIRED,
    ColumnTables,
    column_tables,
    network_points,
)
from .kinds import layout_for

Array = Any
"""An array is NumPy's in play, and JAX's in training."""

COLUMN_FACTS, SEAT_FACTS, RANK_FACTS, TABLE_FACTS = 18, 29, 16, 33
SLOT_FACTS, OVERLAP_FACTS = 10, 4
LAYOUT_FACTS = 7
"""A layout's network is told this many more facts about the rules."""

_DOWN_ODDS, _DRAW_ODDS, _SOON_ODDS = range(3)
"""A rank has odds of being a face-down card, of being the next draw, and of being a draw that comes soon."""
_SOON = 8
"""The next eight draws count as coming soon."""
_FURTHEST_BEHIND, _LONGEST_STOCK = 120, 42
"""A greater deficit, or a longer stock, looks the same to the network."""
_SHOWN_EXCESS = 0.75
"""The network is told this share of how far a family's mean card lies from the usual. That fits play-outs best."""
_GREATEST_BONUS = 50
_SHORT_STOCKS = (1, 2, 3, 4, 5, 6, 8, 12)
_GAIN_FROM_PAIRING = 12
"""This fact of a column is its cost, times the odds that the next draw would pair it."""
_OF_A_THROWN_CARD = [1, 2, *range(9, RANK_FACTS)]
"""These facts of a rank matter when it is thrown away: its points, its odds, and what it is to the other seats."""


class Features(NamedTuple):
    """The first four arrays feed the layers, and the outputs are corrections to the rest. Seat 0 is the mover."""

    columns: Array
    """The facts about each column are (facts, columns, seats, rows)."""
    seats: Array
    """The facts about each seat are (facts, seats, rows)."""
    ranks: Array
    """The facts about each rank are (facts, ranks, rows)."""
    table: Array
    """The facts about the stock and the rules are (facts, rows)."""
    odds: Array
    """The odds of the next draw are (ranks, rows)."""
    gains: Array
    """The points that each rank would gain the mover at once are (ranks, rows)."""
    standing: Array
    """The expected scores as the cards lie are (seats, rows)."""
    behind: Array
    """The points by which each total is above the lowest are (seats, rows). They are 0 in play for margin."""
    slots: Array = None
    """The facts about the mover's slots are (facts, slots, rows). This and the rest come from `in_detail`."""
    swap_gains: Array = None
    """The points that each rank would gain at once in each of the mover's slots are (ranks, slots, rows)."""
    overlaps: Array = None
    """These (facts, columns, seats, rows) say whether a column waits for the same rank as another of its layout."""

    def in_detail(self, holes: PositionBatch) -> Features:
        """Add what only a large network is told."""
        mine = holes.layouts[:, 0]
        codes = beside(mine, mate_codes(mine), holes.grid).T.astype(np.intp, order="C")
        cards = mine.T.astype(np.intp, order="C")
        # A slot has the facts of the card that it shows. A face-down card has only one, which says that it is down.
        by_face = np.zeros((SLOT_FACTS, FACES, holes.rows), np.float32)
        by_face[0, DOWN], by_face[1:, :DOWN] = 1, self.ranks[_OF_A_THROWN_CARD]
        slots = by_face.reshape(SLOT_FACTS, -1).take(cards * holes.rows + np.arange(holes.rows), axis=1)
        tables = column_tables(holes.rules)
        overlaps = _overlap_facts(holes, tables, self.columns)
        return self._replace(slots=slots, swap_gains=tables.swap_gains.take(codes, axis=1), overlaps=overlaps)


def features(holes: PositionBatch, totals: Ints | None = None, for_match: Flags | None = None) -> Features:
    """Given (rows, seats) totals, every row is played for the match, unless `for_match` says which are."""
    if for_match is None:
        for_match = np.full(holes.rows, totals is not None)
    rules, tables = holes.rules, column_tables(holes.rules)
    points, scale = network_points(rules), np.float32(point_scale(rules))
    codes = column_codes(holes.layouts).T.astype(np.intp, order="C")  # The shape is (columns, seats, rows).
    odds = _odds(holes)
    draw_odds = odds[_DRAW_ODDS, :DOWN]
    # This is (3, rows): how far a card's mean points, at each kind of odds, lie above those of a full deck.
    excess = points @ odds[:, :DOWN] - average_points(rules) / scale
    relations = _layout_relations(rules, tables, codes, excess[_DOWN_ODDS])
    standing = expected_scores(holes).T.astype(np.float32, order="C") / scale
    behind = _points_behind(holes, totals, scale)

    stock = np.minimum(holes.size, _LONGEST_STOCK) * np.intp(2) + holes.last_stock
    seat_facts = (
        _cards_down_facts(rules).take(tables.cards_down.take(codes).sum(0), axis=1),
        _turn_order_facts(holes.seats).take(holes.out, axis=2),
        _last_stock_facts(holes.seats).take(stock, axis=2),
        _score_facts(standing, behind, for_match),
        _draw_facts(relations, draw_odds),
    )
    table_facts = (
        _stock_facts(holes.seats).take(stock, axis=1),
        (excess + _deck_excess(rules)) / 2,
        (holes.reshuffled, for_match),
        _rule_facts(rules, holes.seats).repeat(holes.rows, 1),
    )
    best_gains = np.maximum(relations[GAIN_OVER_SHOWN, :, 0], relations[GAIN_OVER_DOWN, :, 0])
    return Features(
        columns=_column_facts(holes, tables, codes, odds, excess[_DOWN_ODDS]),
        seats=np.concatenate(seat_facts),
        ranks=_rank_facts(relations, odds[:, :DOWN], points),
        table=np.concatenate(table_facts),
        odds=draw_odds,
        gains=best_gains * np.float32(1 / QUARTERS),
        standing=standing,
        behind=behind,
    )


# Several groups of facts are made from these three arrays.


def _odds(holes: PositionBatch) -> Floats:
    """The three kinds of odds are (3, faces, rows). DOWN has odds of 0, so that it can be looked up like a rank."""
    odds = np.zeros((3, FACES, holes.rows), np.float32)
    down, draw, soon = odds[:, :DOWN]
    down[:] = holes.unseen.T
    draw[:] = np.where(holes.reshuffled, holes.stock.T, holes.unseen.T)
    cards = holes.layouts.reshape(holes.rows, -1).T.copy()
    shown = (cards[:, None] == np.arange(DOWN, dtype=np.uint8)[:, None]).view(np.int8).sum(0, dtype=np.int8)
    # The pile becomes the next stock, so it supplies the draws that this stock is too short for.
    soon[:] = (deck_counts(holes.rules) - holes.unseen - holes.stock).T - shown
    odds *= 1 / np.maximum(odds.sum(1, keepdims=True), 1)
    from_this_stock = np.minimum(holes.size * np.float32(1 / _SOON), 1)
    soon *= (1 - from_this_stock) * ~holes.last_stock
    soon += draw * from_this_stock
    return odds


def _layout_relations(rules: Rules, tables: ColumnTables, codes: Ints, down_excess: Floats) -> Ints:
    """A rank's relations to a layout are (relations, ranks, seats, rows). Each is the greatest among its columns."""
    relations: Ints = tables.relations.take(codes, axis=0).max(0).transpose(2, 3, 0, 1).astype(np.int16, order="C")
    # The tables take a face-down card to be an average one.
    relations[GAIN_OVER_DOWN] += np.rint(down_excess * QUARTERS).astype(np.int16)
    if rules.four_of_a_kind:
        # A rank that is paired in one column earns the bonus by pairing another.
        bonus = relations[PAIRED] * round(-rules.four_of_a_kind * QUARTERS / point_scale(rules))
        relations[GAIN_OVER_SHOWN] += bonus * relations[UNPAIRED]
        relations[GAIN_OVER_DOWN] += bonus * relations[LONE]
    return relations


def _points_behind(holes: PositionBatch, totals: Ints | None, scale: np.float32) -> Floats:
    behind = np.zeros((holes.seats, holes.rows), np.float32)
    if totals is not None:
        behind[:] = totals.T
        np.minimum((behind - behind.min(0)) / scale, _FURTHEST_BEHIND, out=behind)
    return behind


# These facts are worked out for each batch.


def _column_facts(holes: PositionBatch, tables: ColumnTables, codes: Ints, odds: Floats, down_excess: Floats) -> Floats:
    """A column's facts are its own, then the odds of its pair, and then which rivals want the same rank."""
    facts = np.empty((COLUMN_FACTS, *codes.shape), np.float32)
    # The mode "clip" lets NumPy write straight into `facts`, with no buffer.
    tables.facts.take(codes, axis=1, out=facts[:OWN_FACTS], mode="clip")
    cost, cards_down, lone_points = facts[1:4]
    cost += cards_down * (down_excess / 6)

    # One flat index finds each pairing rank in its own row. The three sums are (columns, seats, rows).
    flat_index = tables.pairing_ranks.take(codes, axis=1) * holes.rows + np.arange(holes.rows)
    down, draw, soon = odds.reshape(3, -1).take(flat_index, axis=1).sum(1)
    facts[10] = down * lone_points * 4
    facts[11] = draw * 8
    facts[_GAIN_FROM_PAIRING] = draw * cost * 6
    facts[13] = soon * cost * 6

    # Sets of ranks are bit masks. Those of a column are (columns, seats, rows), and those of a seat are (seats, rows).
    lone, unpaired = column_bits = tables.rank_bits.take(codes, axis=1)
    seat_lone, seat_unpaired = np.bitwise_or.reduce(column_bits, axis=1)
    wanted = seat_lone | seat_unpaired
    previous, following = np.arange(holes.seats) - 1, np.arange(holes.seats) + 1 - holes.seats
    by_any_rival = np.bitwise_or.reduce([wanted[previous - step] for step in range(holes.seats - 1)])
    rivals = np.array([seat_lone[previous], seat_unpaired[previous], wanted[following], by_any_rival])
    facts[14:] = (rivals[:, None] & (lone | unpaired) != 0) * cost
    return facts


def _overlap_facts(holes: PositionBatch, tables: ColumnTables, column_facts: Floats) -> Floats:
    """One card pairs only one column, so two that wait for the same rank are worse off than each looks alone."""
    # These masks of ranks are (2, columns, seats, rows), for those that are lone and those that are unpaired.
    bits = tables.rank_bits.take(column_codes(holes.layouts).T, axis=1)
    columns = np.arange(bits.shape[1])
    elsewhere = np.bitwise_or.reduce([bits[:, columns - step] for step in columns[1:]])
    overlaps = (elsewhere & (bits[0] | bits[1]) != 0).astype(np.float32)
    return np.concatenate((overlaps, overlaps * column_facts[_GAIN_FROM_PAIRING]))


def _rank_facts(relations: Ints, odds: Floats, points: Floats) -> Floats:
    """A rank's facts are its points, its odds, and its relations to each seat's layout."""
    facts = np.empty((RANK_FACTS, *odds.shape[1:]), np.float32)
    facts[0] = 1
    facts[1] = points[:, None] / 4 - 1
    facts[2] = np.sqrt(odds[_DRAW_ODDS]) * 5 - 1
    facts[3] = (odds[_DOWN_ODDS] - odds[_DRAW_ODDS]) * 4
    facts[4] = (odds[_SOON_ODDS] - odds[_DRAW_ODDS]) * 4
    # The mover and the next seat have four relations each.
    np.multiply(relations[:PAIRED, :, 0], RELATION_SCALES[:, None, None], out=facts[5:9])
    np.multiply(relations[:PAIRED, :, 1], RELATION_SCALES[:, None, None], out=facts[9:13])
    # The last seat has only LONE and UNPAIRED, and the seats between have one count of both.
    facts[13:15] = relations[:GAIN_OVER_SHOWN, :, -1]
    facts[15] = relations[:GAIN_OVER_SHOWN, :, 2:-1].sum((0, 2), dtype=np.int16)
    return facts


def _score_facts(standing: Floats, behind: Floats, for_match: Flags) -> Floats:
    """These (7, seats, rows) facts say how each seat stands against the others, in the hole and in the match."""
    seats = len(standing)
    finals = standing + behind
    rivals = np.arange(seats) - np.arange(1, seats)[:, None]  # Each seat's rivals are (seats - 1, seats).
    lead = finals[rivals].min(0) - finals
    facts = np.empty((7, *standing.shape), np.float32)
    facts[0] = standing / 8 - 2
    facts[1] = (standing - standing.sum(0) / seats) / 5
    # A lead is squashed at several scales, since a point matters more in a close finish.
    facts[2:6] = lead / 3, lead / 12, lead / 8 * for_match, (behind - behind.sum(0) / seats) / 20
    np.tanh(facts[2:6], out=facts[2:6])
    facts[6] = for_match
    return facts


def _draw_facts(relations: Ints, odds: Floats) -> Floats:
    """These (3, seats, rows) facts are a draw's mean gain to each seat.

    The first is the gain with no card turned up. The second is what the choice of turning one up adds to that, and the
    third is the gain if one must be turned up.
    """
    staying, turning = relations[GAIN_OVER_SHOWN], relations[GAIN_OVER_DOWN]
    staying = staying * (staying > 0)
    gains = np.array([staying, np.maximum(turning, staying) - staying, turning], np.float32)
    facts: Floats = np.einsum("frsn,rn->fsn", gains, odds * np.float32(0.5 / QUARTERS))
    return facts


# These facts are worked out once, as tables that a batch indexes.


@lru_cache
def _cards_down_facts(rules: Rules) -> Floats:
    """The table is (facts, cards down). Its last fact is the number of opening flips still to make."""
    slots = rules.shape.slots
    facts = [[n / 3, n > 0, n > 1, n > 2, n > 3, max(n + rules.flips - slots, 0)] for n in range(slots + 1)]
    return np.array(facts, np.float32).T


@cache
def _turn_order_facts(seats: int) -> Floats:
    """The table is (facts, seats, the seat that is out), where seat 0 being out means that nobody is."""
    seat, out = np.indices((seats, seats))
    order = [np.ones_like(seat), seat == 0, seat == 1, seat == seats - 1, seat / seats]
    return np.array([*order, out > 0, *going_out_facts(seat, out)], np.float32)


def going_out_facts(seat: Ints, out: Ints) -> tuple[Flags, Flags]:
    """The two facts say whether the seat is the one that went out, and whether it has no turn left."""
    return (out > 0) & (out == seat), (out > 0) & (out <= seat)


def _every_stock() -> tuple[Ints, Ints]:
    """The tables of stocks are indexed by `2 * size + is_last`. This gives `size` and `is_last` for each index."""
    return np.divmod(np.arange(2 * _LONGEST_STOCK + 2), 2)


@cache
def _stock_facts(seats: int) -> Floats:
    """The table is (facts, stocks). It begins with a constant and the size of the table."""
    size, is_last = _every_stock()
    ones, short = np.ones_like(size), np.array([size <= cards for cards in _SHORT_STOCKS])
    return np.array([ones, ones * 2 / seats, size / 20, is_last, *short, *(short * is_last)], np.float32)


@cache
def _last_stock_facts(seats: int) -> Floats:
    """The table is (facts, seats, stocks), and is 0 but for a last stock.

    It says who gets the last card, and how many turns each seat has left, if everyone draws from here on.
    """
    size, is_last = _every_stock()
    seat = np.arange(seats)[:, None]
    gets_last_card = ((size - 1) % seats == seat) * 2 * np.exp(-size / 8)
    facts = np.array([gets_last_card, *(size - seat <= turns * seats for turns in range(4))])
    return np.array(facts * is_last, np.float32)


@lru_cache
def _deck_excess(rules: Rules) -> np.float32:
    """A family's own deck is shown as a usual one that has lost some of its high cards, or of its low ones."""
    if not rules.has_own_points:
        return np.float32(0)
    return np.float32(_SHOWN_EXCESS * (average_points(rules) / point_scale(rules) - average_points(Rules())))


@lru_cache
def _rule_facts(rules: Rules, seats: int) -> Floats:
    """These facts are (facts, 1), and each is 0 under the standard rules."""
    flips, scale, (jokers, joker_points) = rules.flip_on_discard, point_scale(rules), _as_jokers(rules)
    facts = [
        max(rules.four_of_a_kind / scale, -_GREATEST_BONUS) / 20,
        min(rules.going_out_penalty / scale, _GREATEST_BONUS) / 20,
        rules.going_out_penalty > 0,
        not rules.last_turn,
        flips == "may",
        flips.startswith("must"),
        jokers / 2,
        rules.paired_twos_count,
    ]
    if layout_for(rules, seats):
        facts += [
            flips == "must-unless-last",
            rules.knock,
            rules.rows_cancel,
            len(rules.deck) // len(DECK) == 1,
            min(rules.points[rank] for rank in RANKS) >= 0,
            (joker_points + 2) / 3,
            (rules.flips - rules.shape.opening_flips) / 2,
        ]
    return np.array(facts, np.float32)[:, None]


def _as_jokers(rules: Rules) -> tuple[int, int]:
    """Return a deck's count of jokers, and their points.

    In training only a joker was worth less than a 2, so any such rank is told as jokers. None was worth more than 0.
    """
    lowest = min(rules.points[rank] for rank in RANKS)
    if lowest < POINTS["2"]:
        return len(SUITS), lowest
    return rules.jokers, min(rules.points[JOKER], 0)
