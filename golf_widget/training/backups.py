"""Looking one move ahead, for what the network should have said.

A value here is a (2, seats) array: each seat's expected score, and its chance of ending lowest with the totals.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ..evaluation.bonuses import bonus_scores
from ..evaluation.expectation import expected_scores
from ..evaluation.grid import column_codes, mate_codes
from ..evaluation.holes import Holes
from ..evaluation.layers import DRAW, HOLD, TAKE
from ..evaluation.policy import builds_up, gains_at_once
from ..evaluation.ranks import DOWN, ONE, Flags, Floats, Ints, shares, showing
from ..evaluation.rule_of_thumb import likely
from ..evaluation.viewpoint import NEXT, back_from
from ..game import Rules
from .cards import turned_up
from .tables import Tables

Judge = Callable[[Tables], Floats]
"""Gives (rows, options, 2, seats) the value of each way to start these turns."""

_SMALL_POOL = 7
"""With this few cards unseen, one that comes to light says much about the rest, so each is judged on its own."""
_DEALS, _DEALS_FOR_A_CHOICE = 12, 64


def given(tables: Tables, options: Floats, tops: Floats | Ints) -> Floats:
    """The value with the better choice made, at these (rows, ranks) odds of each card being on the pile."""
    worth = tables.utility(options[:, :HOLD])
    shares_taken = tops * (worth[:, TAKE:] > worth[:, :TAKE])
    weights = np.column_stack((1 - shares_taken.sum(1), shares_taken)).astype(np.float32)
    flat: Floats = weights[:, None] @ options.reshape(*options.shape[:2], 2 * tables.holes.seats)[:, :HOLD]
    return flat.reshape(options[:, DRAW].shape)


def final_scores(layouts: Ints, out: Ints, rules: Rules) -> Floats:
    """(rows, deals, seats) of layouts that are all up, before and after any penalty for each row's seat that is out."""
    columns = np.moveaxis(showing(rules).take(column_codes(layouts)), -1, 0)
    scores = sum(columns, bonus_scores(np.moveaxis(layouts, -1, 0), rules))
    beaten = (np.arange(scores.shape[-1]) == out[:, None, None]) & (scores > scores.min(-1, keepdims=True))
    return np.array([scores, scores + beaten * np.float32(rules.going_out_penalty)])


def _endings(held: Tables, places: Ints, kin: Ints) -> Floats:
    """Exact scores, but for a penalty. That and the chances come from some deals, more where a choice rests on them."""
    after, out = held.holes.placing(places), held.holes.seat_out(places)
    values = np.empty((held.rows, 2, after.seats), np.float32)
    values[:, 0] = back_from(NEXT, expected_scores(after))
    decides = held.for_match | (after.rules.going_out_penalty > 0)
    for rows, deals in ((np.flatnonzero(decides), _DEALS_FOR_A_CHOICE), (np.flatnonzero(~decides), _DEALS)):
        if len(rows):
            layouts = back_from(NEXT, turned_up(after.pick(rows), deals, kin[rows]), axis=2)
            plain, scores = final_scores(layouts, out[rows], after.rules)
            finals = np.moveaxis(scores + held.totals[rows, None], -1, 0).astype(np.float32, order="C")
            lowest = finals == finals.min(0)
            values[rows, 0] += (scores - plain).mean(1)
            values[rows, 1] = (lowest / lowest.sum(0)).mean(-1).T
    return values


def plausible(holes: Holes, drew: Flags, reach: float) -> Flags:
    """The legal places, less those that seem `reach` points behind another that turns up as many cards."""
    legal, costs, throw = holes.legal(drew), likely(holes.rules), holes.throw
    mine, theirs = holes.layouts[:, 0], holes.layouts[:, 1]
    gains, thrown = np.pad(gains_at_once(holes), ((0, 0), (0, 1))), np.column_stack((mine, holes.card))
    theirs, their_mates = theirs.T[..., None], mate_codes(theirs).T[..., None]
    gifts = np.maximum((costs[theirs, their_mates] - costs[thrown, their_mates]).max(0) - 2, 0)
    least, turns_up = np.where(legal[:, : throw + 1], gains - gifts, -np.inf), thrown == DOWN
    to_beat = [np.where(kind, least, -np.inf).max(1, keepdims=True) for kind in (turns_up, ~turns_up)]
    near = gains > np.where(turns_up, *to_beat) - reach
    near[:, :throw] |= builds_up(holes)
    if holes.rules.four_of_a_kind:
        near |= (thrown != holes.card[:, None]) & (mine == holes.card[:, None]).any(1, keepdims=True)
    legal[:, : throw + 1] &= near
    # A flip takes a pass for each rank, and gains nothing on average.
    legal[:, throw + 1 : holes.grid.knock] &= to_beat[0] < reach
    return legal


class Placed(NamedTuple):
    """The best place for each card in hand."""

    places: Ints
    worth: Floats
    """(rows,) its utility, as it was judged in choosing."""
    values: Floats
    """With no bias from judging a face-down card unturned."""


def best_places(held: Tables, allowed: Flags, shown: Ints, judge: Judge, rng: np.random.Generator) -> Placed:
    """`shown` is a card from each row's unseen ones, for a place that turns one up."""
    rows, places, tried = held.holes.distinct_places(allowed)
    each = held.pick(rows)
    ends, shows = each.holes.ends(places), each.holes.shows(places)
    values = np.zeros((len(rows), 2, held.holes.seats), np.float32)
    ending = np.flatnonzero(ends)
    if len(ending):
        values[ending] = _endings(each.pick(ending), places[ending], rows[ending] + rng.integers(1 << 20))

    # A card that a swap shows goes on the pile, so one pass stands for all that it could be.
    one_by_one = shows & (each.holes.flips(places) | (each.holes.unseen.sum(1) <= _SMALL_POOL))
    odds = np.column_stack((shares(each.holes.unseen) * one_by_one[:, None], ~one_by_one)) * ~ends[:, None]
    parents, cards = np.nonzero(odds)
    after = each.pick(parents).placing(places[parents], cards)
    options, unturned = judge(after), after.holes.card == DOWN
    tops = np.where(unturned[:, None], shares(after.holes.unseen), ONE[after.holes.card])
    leaves = back_from(NEXT, given(after, options, tops)) * odds[parents, cards, None, None]
    values[~ends] = np.add.reduceat(leaves, np.flatnonzero(np.diff(parents, prepend=-1)))

    worth = np.where(allowed, each.utility(values)[tried], -np.inf)
    best = worth.argmax(1)
    chosen = tried[np.arange(held.rows), best]
    found = values[chosen]

    # That pass did not know that the card had left the unseen ones. Turning one up for real puts it right on average.
    rough = np.flatnonzero((shows & ~one_by_one & ~ends)[chosen])
    turned, top = held.pick(rough).placing(best[rough], shown[rough]), ONE[shown[rough]]
    guessed = options[np.searchsorted(parents, chosen[rough])]
    found[rough] += back_from(NEXT, given(turned, judge(turned), top) - given(turned, guessed, top))
    return Placed(best, worth.max(1), found)


def after_next_flip(opening: Tables, judge: Judge) -> tuple[Floats, Floats]:
    """For holes in their opening: the mean value of each option, and of the pile's top with the better choice made."""
    cards_up = (opening.holes.layouts != DOWN).sum(2)
    seats = (cards_up < opening.holes.rules.flips).argmax(1)
    odds = shares(opening.holes.unseen)
    rows, cards = np.nonzero(odds)
    after = opening.pick(rows)
    after = after._replace(holes=after.holes.flipping(seats[rows], after.holes.fresh_column(seats[rows]), cards))
    options, firsts = judge(after), np.flatnonzero(np.diff(rows, prepend=-1))
    weights = odds[rows, cards, None, None]
    with_top = given(after, options, ONE[after.holes.card])
    return np.add.reduceat(options * weights[:, None], firsts), np.add.reduceat(with_top * weights, firsts)
