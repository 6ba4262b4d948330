"""`evaluation.features` again as compiled loops, which are several times faster. A test holds the two equal."""

import numpy as np
from numba import njit

from ..evaluation.column_tables import LONE, LOOSE, OVER_DOWN, OVER_SHOWN, PAIRED, QUARTERS, column_tables
from ..evaluation.expectation import expected_scores
from ..evaluation.features import (
    COLUMN_FACTS,
    DOWN_ODDS,
    DRAW_ODDS,
    HORIZON,
    RANK_FACTS,
    SEAT_FACTS,
    SOON_ODDS,
    Array,
    Features,
    by_cards_down,
    looked_up,
)
from ..evaluation.grid import column_codes
from ..evaluation.holes import Holes
from ..evaluation.ranks import DOWN, FACES, Flags, Ints, average, copies, values

_loops = njit(error_model="numpy", fastmath={"contract", "nsz", "nnan"})
_SCORE_FACTS, _DRAW_FACTS = SEAT_FACTS - 10, SEAT_FACTS - 3
"""Where each group begins among a seat's facts."""
_ONE = np.float32(1)


def features(holes: Holes, totals: Ints, for_match: Flags) -> Features:
    rules, tables, looked = holes.rules, column_tables(holes.rules), looked_up(holes, totals, for_match)
    codes = column_codes(holes.layouts).T.astype(np.int16, order="C")
    points, by_down = values(rules), by_cards_down(rules)
    odds, means = _odds(holes.layouts, holes.unseen, holes.stock, holes.size, holes.last_stock, copies(rules), points)
    means -= average(rules)
    by_rank = _by_rank(tables.by_rank, codes, means[DOWN_ODDS], -rules.four_of_a_kind * QUARTERS)
    standing = expected_scores(holes).T.astype(np.float32, order="C")
    seats = _seat_facts(by_rank, odds[DRAW_ODDS], standing, looked.behind, for_match)
    seats[: len(by_down)] = by_down.take(tables.cards_down.take(codes).sum(0), axis=1)
    seats[len(by_down) : _SCORE_FACTS] = looked.seats
    np.tanh(seats[_SCORE_FACTS + 2 : _SCORE_FACTS + 6], out=seats[_SCORE_FACTS + 2 : _SCORE_FACTS + 6])
    return Features(
        columns=_column_facts(codes, tables.facts, tables.wanted, tables.wants, odds, means[DOWN_ODDS]),
        seats=seats,
        ranks=_rank_facts(by_rank, odds, points),
        table=np.concatenate((looked.stock, means / 2, looked.last)),
        odds=odds[DRAW_ODDS, :DOWN],
        gains=np.maximum(by_rank[OVER_SHOWN, :, 0], by_rank[OVER_DOWN, :, 0]) * np.float32(1 / QUARTERS),
        standing=standing,
        behind=looked.behind,
    )


@_loops
def _odds(
    layouts: Array, unseen: Array, stock: Array, size: Array, last: Array, deck: Array, points: Array
) -> tuple[Array, Array]:
    rows = len(size)
    odds, means = np.zeros((3, FACES, rows), np.float32), np.zeros((3, rows), np.float32)
    shown = np.zeros(FACES, np.int64)
    for row in range(rows):
        shown[:] = 0
        for seat in range(layouts.shape[1]):
            for slot in range(layouts.shape[2]):
                shown[layouts[row, seat, slot]] += 1
        hidden = known = pile = 0
        for rank in range(DOWN):
            hidden, known, pile = hidden + unseen[row, rank], known + stock[row, rank], pile + deck[rank] - shown[rank]
        this_stock = min(size[row] / HORIZON, 1.0)
        a_card_down, a_card_known = 1 / max(hidden, 1), 1 / max(known, 1)
        a_card_later = 0.0 if last[row] else (1 - this_stock) / max(pile - hidden - known, 1)
        for rank in range(DOWN):
            down = unseen[row, rank] * a_card_down
            draw = stock[row, rank] * a_card_known if known else down
            later = (deck[rank] - shown[rank] - unseen[row, rank] - stock[row, rank]) * a_card_later
            odds[DOWN_ODDS, rank, row], odds[DRAW_ODDS, rank, row] = down, draw
            odds[SOON_ODDS, rank, row] = draw * this_stock + later
    for kind, rank in np.ndindex(3, DOWN):
        for row in range(rows):
            means[kind, row] += odds[kind, rank, row] * points[rank]
    return odds, means


@_loops
def _by_rank(table: Array, codes: Array, down_excess: Array, bonus: int) -> Array:
    columns, seats, rows = codes.shape
    flat = table.reshape(len(table), -1)
    best = np.full((seats, rows, flat.shape[1]), -128, np.int8)
    for column, seat, row in np.ndindex(columns, seats, rows):
        own, greatest = flat[codes[column, seat, row]], best[seat, row]
        for fact in range(len(own)):
            greatest[fact] = max(greatest[fact], own[fact])
    found, excess = np.empty((PAIRED + 1, DOWN, seats, rows), np.int16), np.rint(down_excess * np.float32(QUARTERS))
    for seat, kind, rank in np.ndindex(seats, PAIRED + 1, DOWN):
        for row in range(rows):
            found[kind, rank, seat, row] = best[seat, row, kind * DOWN + rank]
    for rank, seat in np.ndindex(DOWN, seats):
        for row in range(rows):
            four = found[PAIRED, rank, seat, row] * bonus
            found[OVER_SHOWN, rank, seat, row] += four * found[LOOSE, rank, seat, row]
            found[OVER_DOWN, rank, seat, row] += four * found[LONE, rank, seat, row] + np.int16(excess[row])
    return found


@_loops
def _rank_facts(by_rank: Array, odds: Array, points: Array) -> Array:
    _, _, seats, rows = by_rank.shape
    facts = np.zeros((RANK_FACTS, DOWN, rows), np.float32)
    for rank in range(DOWN):
        facts[0, rank], facts[1, rank] = 1, points[rank] / 4 - 1
        for row in range(rows):
            draw = odds[DRAW_ODDS, rank, row]
            facts[2, rank, row] = np.sqrt(draw) * np.float32(5) - _ONE
            facts[3, rank, row] = (odds[DOWN_ODDS, rank, row] - draw) * np.float32(4)
            facts[4, rank, row] = (odds[SOON_ODDS, rank, row] - draw) * np.float32(4)
        for fact in range(10):
            seat, kind = fact // PAIRED if fact < 2 * PAIRED else seats - 1, fact % PAIRED
            scale = np.float32(1 if kind < OVER_SHOWN else 1 / (6 * QUARTERS))
            for row in range(rows):
                facts[5 + fact, rank, row] = by_rank[kind, rank, seat, row] * scale
        for seat in range(2, seats - 1):
            for row in range(rows):
                facts[15, rank, row] += by_rank[LONE, rank, seat, row] + by_rank[LOOSE, rank, seat, row]
    return facts


@_loops
def _column_facts(codes: Array, own: Array, wanted: Array, wants: Array, odds: Array, down_excess: Array) -> Array:
    columns, seats, rows = codes.shape
    facts, held = np.empty((COLUMN_FACTS, columns, seats, rows), np.float32), np.zeros((2, seats, rows), np.uint16)
    for kind, column, seat, row in np.ndindex(2, columns, seats, rows):
        held[kind, seat, row] |= wants[kind, codes[column, seat, row]]
    for fact, column, seat in np.ndindex(len(own), columns, seats):
        for row in range(rows):
            facts[fact, column, seat, row] = own[fact, codes[column, seat, row]]
    for column, seat in np.ndindex(columns, seats):
        before, after = (seat - 1) % seats, (seat + 1) % seats
        for row in range(rows):
            code = codes[column, seat, row]
            bits, down, draw, soon = wants[0, code] | wants[1, code], 0.0, 0.0, 0.0
            for card in range(len(wanted)):
                down += odds[DOWN_ODDS, wanted[card, code], row]
                draw += odds[DRAW_ODDS, wanted[card, code], row]
                soon += odds[SOON_ODDS, wanted[card, code], row]
            worth = own[1, code] + own[2, code] * down_excess[row] / 6
            others = 0
            for rival in range(seats):
                others |= (held[0, rival, row] | held[1, rival, row]) * (rival != seat)
            facts[1, column, seat, row] = worth
            facts[10, column, seat, row] = down * own[3, code] * 4
            facts[11, column, seat, row] = draw * 8
            facts[12, column, seat, row] = draw * worth * 6
            facts[13, column, seat, row] = soon * worth * 6
            facts[14, column, seat, row] = (held[0, before, row] & bits != 0) * worth
            facts[15, column, seat, row] = (held[1, before, row] & bits != 0) * worth
            facts[16, column, seat, row] = ((held[0, after, row] | held[1, after, row]) & bits != 0) * worth
            facts[17, column, seat, row] = (others & bits != 0) * worth
    return facts


@_loops
def _seat_facts(by_rank: Array, odds: Array, standing: Array, behind: Array, for_match: Array) -> Array:
    """Without those that are looked up, and before any is squashed."""
    seats, rows = standing.shape
    facts = np.zeros((SEAT_FACTS, seats, rows), np.float32)
    by_score, by_draw = facts[_SCORE_FACTS:], facts[_DRAW_FACTS:]
    mean_standing, mean_behind = standing.sum(0) / seats, behind.sum(0) / seats
    for seat, row in np.ndindex(seats, rows):
        lowest = 1e9
        for rival in range(seats):
            if rival != seat:
                lowest = min(lowest, standing[rival, row] + behind[rival, row])
        lead = lowest - standing[seat, row] - behind[seat, row]
        by_score[0, seat, row] = standing[seat, row] / 8 - 2
        by_score[1, seat, row] = (standing[seat, row] - mean_standing[row]) / 5
        by_score[2, seat, row], by_score[3, seat, row] = lead / 3, lead / 12
        by_score[4, seat, row] = lead / 8 * for_match[row]
        by_score[5, seat, row] = (behind[seat, row] - mean_behind[row]) / 20
        by_score[6, seat, row] = for_match[row]
    for rank, seat in np.ndindex(DOWN, seats):
        for row in range(rows):
            staying = max(np.float32(by_rank[OVER_SHOWN, rank, seat, row]), np.float32(0))
            turning, share = (
                np.float32(by_rank[OVER_DOWN, rank, seat, row]),
                odds[rank, row] * np.float32(0.5 / QUARTERS),
            )
            by_draw[0, seat, row] += staying * share
            by_draw[1, seat, row] += (max(turning, staying) - staying) * share
            by_draw[2, seat, row] += turning * share
    return facts
