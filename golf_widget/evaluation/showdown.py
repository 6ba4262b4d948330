"""What happens when the last cards are turned up."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from itertools import combinations

import numpy as np

from ..game import Rules
from .expectation import scores_after_placing
from .holes import Holes
from .ranks import DOWN, FACES, Flags, Floats, Ints, column_codes, copies, showing
from .viewpoint import NEXT, back_from

_BY_COLUMN = [0, 3, 1, 4, 2, 5]
_FEWEST_DEALS, _MOST_DEALS = 8, 8192


def win_shares(totals: Floats | Ints, axis: int = -1) -> Floats:
    """1 for the lowest total, shared among ties, so that the seats add up to 1."""
    lowest = (totals == totals.min(axis, keepdims=True)).astype(np.float32)
    result: Floats = lowest / lowest.sum(axis, keepdims=True)
    return result


def with_penalty(scores: Floats, out: Ints, rules: Rules) -> Floats:
    """(seats, rows, deals) scores, with the penalty for each row's seat that went out and was beaten."""
    if not rules.going_out_penalty:
        return scores
    went_out = np.arange(len(scores))[:, None] == out
    beaten = went_out[..., None] & (scores > scores.min(0))
    return np.where(beaten, scores + rules.going_out_penalty, scores)


def final_scores(held: Holes, rows: Ints, places: Ints, budget: int) -> tuple[Floats, Flags]:
    """Expected scores where these places end the hole, and whether each is exact: a penalty may need sampling."""
    scores, exact = scores_after_placing(held, rows, places), np.ones(len(rows), bool)
    if held.rules.going_out_penalty:
        out = held.pick(rows).seat_out(places)
        for some, dealt, odds, enumerated in _showdowns(held, rows, places, budget):
            penalties = with_penalty(dealt, out[some], held.rules) - dealt
            scores[some] += _mean_over_deals(penalties, odds)
            exact[some] = enumerated | (out[some] < 0)
    return scores, exact


def final_wins(held: Holes, rows: Ints, places: Ints, budget: int, head_starts: Ints) -> Floats:
    """(rows, head starts, seats) chances of being lowest, where these places end the hole."""
    chances, out = np.zeros((len(rows), len(head_starts), held.seats)), held.pick(rows).seat_out(places)
    for some, dealt, odds, _ in _showdowns(held, rows, places, budget):
        scores = with_penalty(dealt, out[some], held.rules)
        for index, head_start in enumerate(head_starts.astype(np.float32)):
            wins = win_shares(scores + head_start[:, None, None], axis=0)
            chances[some, index] = _mean_over_deals(wins, odds)
    return chances


def _mean_over_deals(values: Floats, odds: Floats) -> Floats:
    """(rows, seats) from (seats, rows, deals)."""
    means: Floats = (values * odds).sum(2).T
    return means


def _showdowns(held: Holes, rows: Ints, places: Ints, budget: int) -> Iterator[tuple[Ints, Floats, Floats, bool]]:
    """Groups of the rows, their (seats, rows, deals) scores, each deal's odds, and whether every deal is there.

    The face-down cards are enumerated where that takes about `budget` steps in all, and sampled otherwise.
    The places of one row get the same sample.
    """
    after = held.pick(rows).placing(places)
    after = after._replace(layouts=back_from(NEXT, after.layouts, axis=1))
    cards_down = (after.layouts == DOWN).sum((1, 2))
    ranks = int(np.count_nonzero(copies(held.rules)))
    allowed = budget // int((cards_down + held.seats).sum())
    deals = min(max(allowed, _FEWEST_DEALS), _MOST_DEALS)
    for down in map(int, np.unique(cards_down)):
        some = np.flatnonzero(cards_down == down)
        group, enumerable = after.pick(some), ranks**down <= max(allowed, ranks)
        cards, odds = _every_deal(group, down, ranks) if enumerable else _some_deals(group, down, deals, rows[some])
        yield some, _scores(group, cards, odds.shape[1]), odds, enumerable


def _every_deal(holes: Holes, down: int, kinds: int) -> tuple[list[Ints], Floats]:
    """The rank of each face-down card in every deal, and (rows, deals) the odds of each."""
    ranks = np.indices((kinds,) * down, np.uint8).reshape(down, kinds**down)
    odds, unseen = np.ones((holes.rows, ranks.shape[1]), np.float32), holes.unseen.astype(np.float32)
    for index, rank in enumerate(ranks):
        dealt_already = (ranks[:index] == rank).sum(0, dtype=np.float32)
        left = unseen[:, rank] - dealt_already
        odds *= np.maximum(left, 0) / (unseen.sum(1, keepdims=True) - index)
    return list(ranks[:, None]), odds


@cache
def _shuffles(size: int) -> Ints:
    """(deals, size) the same random orders every time."""
    in_order = np.tile(np.arange(size, dtype=np.uint8), (_MOST_DEALS, 1))
    return np.random.default_rng(size).permuted(in_order, axis=1)


def _laid_out(counts: Ints) -> Ints:
    """(rows, cards) each row's counted cards, one by one in order of rank."""
    rank_ends = counts.cumsum(1, dtype=np.int8).T
    cards = np.arange(rank_ends.max(), dtype=np.int8)
    ranks_passed: Ints = (cards[:, None, None] >= rank_ends).sum(1, dtype=np.uint8)
    return ranks_passed.T


def _some_deals(holes: Holes, down: int, deals: int, kin: Ints) -> tuple[list[Ints], Floats]:
    """The same for a fixed sample of deals. Rows with one number in `kin` get the same sample."""
    pools, sizes = _laid_out(holes.unseen), holes.unseen.sum(1)
    cards = np.zeros((down, holes.rows, deals), np.uint8)
    for size in np.unique(sizes):
        rows = np.flatnonzero(sizes == size)
        sample = (kin[rows, None] * deals + np.arange(deals)) % _MOST_DEALS
        for index in range(down):
            picks = _shuffles(int(size))[:, index][sample]
            cards[index, rows] = np.take_along_axis(pools[rows], picks, 1)
    return list(cards), np.full((holes.rows, deals), 1 / deals, np.float32)


def _scores(holes: Holes, cards: list[Ints], deals: int) -> Floats:
    """(seats, rows, deals) with the face-down cards turned up one by one, column by column."""
    table = showing(holes.rules).astype(np.float32)
    adds = table - table[:, DOWN:]  # By (mate, card), what turning the card up adds to its column.
    shown = table.take(column_codes(holes.layouts)).sum(2)
    scores = np.repeat(shown.T[..., None], deals, axis=2)
    # All of a row's slots in one line, seat by seat, with each column's two side by side.
    slots = holes.layouts[:, :, _BY_COLUMN].reshape(holes.rows, -1)
    down_slots = np.nonzero(slots == DOWN)[1].reshape(holes.rows, len(cards))
    rows = np.arange(holes.rows)
    for index, card in enumerate(cards):
        slot = down_slots[:, index]
        seat, is_second = slot // 6, slot % 2 == 1
        mate = slots[rows, np.where(is_second, slot - 1, slot + 1)]
        just_turned = (mate == DOWN) & is_second
        mates = np.where(just_turned[:, None], cards[index - 1], mate[:, None])
        scores[seat, rows] += adds.take(mates * np.uint8(FACES) + card)
    if holes.rules.four_of_a_kind:
        dealt = np.repeat(slots.T[..., None], deals, axis=2)
        for slot, card in zip(down_slots.T, cards, strict=True):
            dealt[slot, rows] = card
        by_column = dealt.reshape(holes.seats, 3, 2, holes.rows, deals)
        scores += _has_four_of_a_kind(by_column) * np.float32(holes.rules.four_of_a_kind)
    return scores


def _has_four_of_a_kind(by_column: Ints) -> Flags:
    """(seats, rows, deals) from (seats, columns, 2, rows, deals) cards."""
    tops, bottoms = by_column[:, :, 0], by_column[:, :, 1]
    paired = tops == bottoms
    found: Flags = np.zeros_like(paired[:, 0])
    for one, other in combinations(range(3), 2):
        found |= paired[:, one] & paired[:, other] & (tops[:, one] == tops[:, other])
    return found
