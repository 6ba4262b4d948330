"""Looking one move ahead, to find what the network should have said.

A value is a (2, seats) array: each seat's expected score, and its chance of ending lowest with the totals.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ...evaluation.batch.arrays import (
    DOWN,
    NEXT,
    ONE_HOT,
    Flags,
    Floats,
    Ints,
    back_from,
    column_codes,
    mate_codes,
    odds_from,
    shown_points,
)
from ...evaluation.batch.positions import PositionBatch
from ...evaluation.batch.rule_of_thumb import likely_points
from ...evaluation.batch.scores import bonus_scores, expected_scores
from ...evaluation.batch.showdown import win_shares, with_penalty
from ...evaluation.network.layers import DRAW, HOLD, TAKE
from ...evaluation.search.policy import gains_at_once, joins_own_rank, rated_near_best
from ...game import Rules
from .holes import CHANCE, SCORE, StakedHoles, turned_up

ValueFunction = Callable[[StakedHoles], Floats]
"""It gives the value of each way to start these turns, as (rows, options, 2, seats)."""

_POOR_PLACES_TRIED = 0.04
_FEW_UNSEEN = 7
"""With this few cards unseen, one that comes to light says much about the rest, so each is judged on its own."""
_DEALS, _DEALS_FOR_A_CHOICE = 12, 64
"""The end of a hole is dealt this many times. It takes more deals where the choice of a move rests on them."""


class Placement(NamedTuple):
    places: Ints
    """The best place for each card in hand is (rows,)."""
    utility: Floats
    """The (rows,) utility of that place is as it was judged in choosing."""
    values: Floats
    """Its (rows, 2, seats) value has no bias from judging a face-down card without turning it up."""
    by_place: Floats
    """The utilities of all the (rows, places) are minus infinity where a place was not tried."""


def best_placement(
    held: StakedHoles, allowed: Flags, shown: Ints, value_of: ValueFunction, rng: np.random.Generator
) -> Placement:
    """`allowed` is (rows, places). `shown` is a card from each row's unseen ones, for a place that turns one up."""
    # A move is one place for one row's card. Places that are alike share a move, which `move_at` finds.
    rows, places, move_at = held.holes.distinct_places(allowed)
    moves = held.pick(rows)
    ends, shows = moves.holes.ends(places), moves.holes.shows(places)
    values = np.zeros((len(rows), 2, held.holes.seats), np.float32)
    ending = np.flatnonzero(ends)
    if len(ending):
        values[ending] = _ending_values(moves.pick(ending), places[ending], rows[ending] + rng.integers(1 << 20))

    # A leaf is a turn that a move leads to. A card that a swap shows goes on the pile, so one leaf stands for all
    # that it could be. `odds` are (moves, faces), where DOWN is that one leaf.
    card_by_card = shows & (moves.holes.flips(places) | (moves.holes.unseen.sum(1) <= _FEW_UNSEEN))
    odds = np.column_stack((odds_from(moves.holes.unseen) * card_by_card[:, None], ~card_by_card)) * ~ends[:, None]
    parents, cards = np.nonzero(odds)
    leaves = moves.pick(parents).placing(places[parents], cards)
    options, unturned = value_of(leaves), leaves.holes.card == DOWN
    tops = np.where(unturned[:, None], odds_from(leaves.holes.unseen), ONE_HOT[leaves.holes.card])
    weighted = back_from(NEXT, _value_with_top(leaves, options, tops)) * odds[parents, cards, None, None]
    values[~ends] = _sums_by_parent(weighted, parents)

    utility = np.where(allowed, moves.utility(values)[move_at], -np.inf)
    best = utility.argmax(1)
    chosen = move_at[np.arange(held.rows), best]
    best_values = values[chosen]

    # That one leaf did not know that its card had left the unseen ones. Turning one up for real corrects it on average.
    biased = np.flatnonzero((shows & ~card_by_card & ~ends)[chosen])
    turned, top = held.pick(biased).placing(best[biased], shown[biased]), ONE_HOT[shown[biased]]
    guessed = options[np.searchsorted(parents, chosen[biased])]
    correction = _value_with_top(turned, value_of(turned), top) - _value_with_top(turned, guessed, top)
    best_values[biased] += back_from(NEXT, correction)
    return Placement(best, utility.max(1), best_values, utility)


def plausible_places(holes: PositionBatch, drew: Flags, reach: float) -> Flags:
    """These (rows, places) are legal, and seem within `reach` points of the best that turns up as many cards."""
    legal, costs, throw = holes.legal(drew), likely_points(holes.rules), holes.throw
    mine, theirs = holes.layouts[:, 0], holes.layouts[:, 1]
    # These arrays are (rows, slots + 1), for the swaps and then the discard.
    gains = np.pad(gains_at_once(holes), ((0, 0), (0, 1)))
    thrown = np.column_stack((mine, holes.card))
    turns_up = thrown == DOWN
    # A thrown card is a gift as far as it gains the next seat more than 2 points in its best slot.
    theirs, their_mates = theirs.T[..., None], mate_codes(theirs).T[..., None]
    gifts = np.maximum((costs[theirs, their_mates] - costs[thrown, their_mates]).max(0) - 2, 0)
    net_gains = np.where(legal[:, : throw + 1], gains - gifts, -np.inf)
    best_turning = np.where(turns_up, net_gains, -np.inf).max(1, keepdims=True)
    best_staying = np.where(turns_up, -np.inf, net_gains).max(1, keepdims=True)

    near = gains > np.where(turns_up, best_turning, best_staying) - reach
    near[:, :throw] |= joins_own_rank(holes)
    if holes.rules.four_of_a_kind:
        near |= (thrown != holes.card[:, None]) & (mine == holes.card[:, None]).any(1, keepdims=True)
    legal[:, : throw + 1] &= near
    # A flip takes a pass for each rank, and gains nothing on average.
    legal[:, throw + 1 : holes.grid.knock] &= best_turning < reach
    return legal


def promising_places(
    holes: PositionBatch, drew: Flags, ratings: Floats, rated_within: float, rng: np.random.Generator
) -> Flags:
    """These (rows, places) are legal, and the network rates them within so many points of the best.

    A few of the others are kept too, or it would never learn that it had rated one too low.
    """
    legal = holes.legal(drew)
    kept = rated_near_best(legal, ratings, rated_within) | (legal & (rng.random(legal.shape) < _POOR_PLACES_TRIED))
    # Places that are alike are tried as one, so they are kept or left together.
    return np.take_along_axis(kept, holes.first_alike(), 1)


def after_next_flip(opening: StakedHoles, value_of: ValueFunction) -> tuple[Floats, Floats]:
    """Holes in their opening are valued by the mean over the cards that the next flip could show.

    This gives (rows, options, 2, seats) for each option, and (rows, 2, seats) for the better choice at the pile's top.
    """
    cards_up = (opening.holes.layouts != DOWN).sum(2)
    seats = (cards_up < opening.holes.rules.flips).argmax(1)
    odds = odds_from(opening.holes.unseen)
    rows, cards = np.nonzero(odds)
    after = opening.pick(rows)
    after = after._replace(holes=after.holes.flipping(seats[rows], after.holes.fresh_column(seats[rows]), cards))
    options, chances = value_of(after), odds[rows, cards, None, None]
    with_top = _value_with_top(after, options, ONE_HOT[after.holes.card])
    return _sums_by_parent(options * chances[:, None], rows), _sums_by_parent(with_top * chances, rows)


def final_scores(layouts: Ints, out: Ints, rules: Rules) -> Floats:
    """Layouts of (rows, seats, slots) with every card up score (seats, rows), with any penalty for the seat `out`."""
    return with_penalty(_plain_scores(layouts[:, None], rules), out, rules)[..., 0]


def _plain_scores(layouts: Ints, rules: Rules) -> Floats:
    """Layouts of (rows, deals, seats, slots) with every card up score (seats, rows, deals), before any penalty."""
    # NumPy is slow to reduce a short last axis, so the columns, and then the seats, are moved to the front.
    columns = np.moveaxis(shown_points(rules).take(column_codes(layouts)), -1, 0)
    scores = sum(columns, bonus_scores(np.moveaxis(layouts, -1, 0), rules))
    return np.ascontiguousarray(np.moveaxis(scores, -1, 0))


def _ending_values(held: StakedHoles, places: Ints, seeds: Ints) -> Floats:
    """Moves that end the hole have (rows, 2, seats) values. Scores are exact; penalties and chances are sampled."""
    after, out = held.holes.placing(places), held.holes.seat_out(places)
    values = np.empty((held.rows, 2, after.seats), np.float32)
    values[:, SCORE] = back_from(NEXT, expected_scores(after))
    decides = held.for_match | (after.rules.going_out_penalty > 0)
    for rows, deals in ((np.flatnonzero(decides), _DEALS_FOR_A_CHOICE), (np.flatnonzero(~decides), _DEALS)):
        if len(rows):
            layouts = back_from(NEXT, turned_up(after.pick(rows), deals, seeds[rows]), axis=2)
            plain = _plain_scores(layouts, after.rules)
            scores = with_penalty(plain, out[rows], after.rules)
            values[rows, SCORE] += (scores - plain).mean(-1).T
            totals = held.totals[rows].T[..., None].astype(np.float32)
            values[rows, CHANCE] = win_shares(scores + totals, axis=0).mean(-1).T
    return values


def _value_with_top(turns: StakedHoles, options: Floats, tops: Floats | Ints) -> Floats:
    """This is the (rows, 2, seats) value with the better choice made, at (rows, ranks) odds of each top of the pile."""
    utility = turns.utility(options[:, :HOLD])
    taken = tops * (utility[:, TAKE:] > utility[:, :TAKE])
    # These are the (rows, 1 + ranks) chances of drawing, and of taking each rank.
    chances = np.column_stack((1 - taken.sum(1), taken)).astype(np.float32)
    flat: Floats = chances[:, None] @ options.reshape(*options.shape[:2], 2 * turns.holes.seats)[:, :HOLD]
    return flat.reshape(options[:, DRAW].shape)


def _sums_by_parent(values: Floats, parents: Ints) -> Floats:
    """Neighbouring values with the same parent are added up."""
    sums: Floats = np.add.reduceat(values, np.flatnonzero(np.diff(parents, prepend=-1)))
    return sums
