"""Expert's way of playing a batch: the move that the evaluator likes best, and the luck that it meets."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ...game import Move, Position
from ...game.moves import PILE
from ...game.turns import shows_card, step
from ..batch.arrays import (
    DOWN,
    NEXT,
    Flags,
    Floats,
    Ints,
    as_seen_by,
    back_from,
    margin_weights,
    mate_codes,
    point_scale,
)
from ..batch.bonuses import slots_matter
from ..batch.positions import PositionBatch
from ..batch.rule_of_thumb import likely_points
from ..batch.scores import bonus_gains
from ..batch.showdown import Endings
from ..evaluator import Evaluator, Outlook, TurnValues
from ..match.aims import TIE_BREAK, chance_per_point, ending_chances

_NEAR_CHOICE, _NEAR_RATED_CHOICE = 0.6, 0.25
"""The pile's top is tried in its slots if the evaluator puts it within this many points of a draw.

One that rates places knows better what the top would gain, so it needs the look less often.
"""
_HOPELESS, _OUTCLASSED = 5.0, 8.0
"""A swap is skipped if it loses `_HOPELESS` points at once, or gains `_OUTCLASSED` less than another swap."""
RATED_WITHIN = 0.8
"""Where an evaluator rates the places, those within this many points of its best are tried."""
POOLED_FROM = 10
"""With this many cards unseen, one fewer hardly changes the odds, so one turn can stand for all that a swap shows."""
_DEALS = 170
"""This many deals are enough to enumerate two face-down cards."""
IDLE_TURNS = 12
"""This many turns in a row with no new card seen are a loop."""
_FREE_TURNS = 60
"""A loop costs a search for each of its turns to find, so none is looked for in a hole shorter than this."""


class PlaceValues(NamedTuple):
    """These are the values of every place for the card in hand. Seats are counted from the mover."""

    scores: Floats
    """The expected scores have the shape (rows, places, seats)."""
    equity: Floats
    """The mover ranks the (rows, places) by this. It is minus infinity where a place is not allowed."""
    luck: Floats
    """Each card that a placement could show changes the scores by this, as (placements, ranks, seats)."""
    tried: Ints
    """Each of the (rows, places) has this row in `luck`."""
    match: PlaceValues | None = None
    """If totals were given, this holds the same with chances of the match in place of the scores."""

    def best(self) -> Floats:
        """Return the (rows, seats) scores of the mover's choice."""
        scores: Floats = self.scores[np.arange(len(self.scores)), self.equity.argmax(1)]
        return scores


def weigh_places(
    holes: PositionBatch,
    evaluator: Evaluator,
    allowed: Flags,
    totals: Ints | None = None,
    *,
    only_to_choose: bool = False,
) -> PlaceValues:
    """Value each allowed place for the card in hand. With (rows, seats) totals, everyone plays for the match.

    `only_to_choose` is for a caller that needs just the best place and the luck. It saves work: a row with one
    allowed place is not valued, and is left at 0, unless that place shows a card or ends the hole.
    """
    rows, places, tried = holes.distinct_places(allowed)
    held = holes.pick(rows)
    odds, ends = held.odds_after(places), held.ends(places)
    # The shape is (measures, placements, ranks that the placement could show, seats).
    by_card = np.zeros((1 if totals is None else 2, len(rows), DOWN, holes.seats), np.float32)

    def outlook_after(placements: Ints, after: PositionBatch) -> Outlook:
        return evaluator.outlook(after, totals=None if totals is None else as_seen_by(NEXT, totals[rows[placements]]))

    ending = np.flatnonzero(ends)
    if len(ending):
        last = Endings(holes, rows[ending], places[ending], _DEALS)
        by_card[0, ending] = last.scores()[0][:, None]
        if totals is not None:
            by_card[1, ending] = ending_chances(last, totals, evaluator)[0][:, None]

    # A card that a swap shows goes on the pile, so one outlook stands for all that it could be.
    by_rank = ~ends & (held.flips(places) | (held.shows(places) & (held.unseen.sum(1) < POOLED_FROM)))
    wanted = held.shows(places) | (np.bincount(rows)[rows] > 1) if only_to_choose else True
    pooled = np.flatnonzero(~ends & ~by_rank & wanted)
    if len(pooled):
        by_card[:, pooled] = back_from(NEXT, _by_top(outlook_after(pooled, held.pick(pooled).placing(places[pooled]))))

    # Each rank needs an outlook of its own if it stays in the layout, or says much about the few cards left unseen.
    if by_rank.any():
        parents, cards = np.nonzero(odds * by_rank[:, None])
        after = held.pick(parents).placing(places[parents], cards)
        by_card[:, parents, cards] = back_from(NEXT, with_best_source(outlook_after(parents, after), after.card))

    means = odds[:, None] @ by_card
    figures, luck = means[:, tried, 0], by_card - means
    equity = np.where(allowed & (tried >= 0), _mover_equity(*figures), -np.inf)
    match = None if totals is None else PlaceValues(figures[1], equity, luck[1], tried)
    return PlaceValues(figures[0], equity, luck[0], tried, match)


def measures(outlook: Outlook) -> list[TurnValues]:
    """Return what an outlook measures: the scores, and then any chances of the match."""
    return [outlook, outlook.match] if outlook.match else [outlook]


def with_best_source(outlook: Outlook, tops: Ints) -> Floats:
    """Return the (measures, rows, seats) values with these cards on the pile, and the better choice made."""
    takes = _pile_gain(outlook, [each.on_taking(tops) for each in measures(outlook)]) > 0
    return np.stack([each.scores(tops, takes) for each in measures(outlook)])


def rated_near_best(legal: Flags, ratings: Floats, within: float = RATED_WITHIN) -> Flags:
    """Mark the legal (rows, places) whose ratings are within so many points of the best legal one.

    A flip or a knock has no rating, and is always marked if it is legal.
    """
    near, rated = legal.copy(), ratings.shape[1]
    ratings = np.where(legal[:, :rated], ratings, -np.inf)
    near[:, :rated] = ratings > ratings.max(1, keepdims=True) - within
    return near


def worth_trying(holes: PositionBatch, drew: Flags, ratings: Floats | None = None) -> Flags:
    """Mark the legal (rows, places) that could be the best, by an evaluator's (rows, places) ratings if it gave any.

    Without ratings, the swaps left out are those that throw away many points where another place does not.
    """
    if ratings is not None:
        return rated_near_best(holes.legal(drew), ratings)
    gains = gains_at_once(holes)
    best, scale = gains.max(1, keepdims=True), point_scale(holes.rules)
    hopeless = gains <= np.minimum(best, 0) - _HOPELESS * scale
    # With one card down, the swap that gains most may be ruled out by going out.
    outclassed = (gains < best - _OUTCLASSED * scale) & (holes.cards_down() > 1)[:, None]
    allowed = holes.legal(drew)
    allowed[:, : holes.throw] = ~(hopeless | outclassed) | joins_own_rank(holes)
    return allowed


def gains_at_once(holes: PositionBatch) -> Floats:
    """Return the likely points that the card in hand takes off in each of the (rows, slots)."""
    mine, costs = holes.layouts[:, 0], likely_points(holes.rules)
    mates = mate_codes(mine)
    gains: Floats = costs[mine, mates] - costs[holes.card[:, None], mates]
    return gains + bonus_gains(holes) if slots_matter(holes.rules) else gains


def joins_own_rank(holes: PositionBatch) -> Flags | bool:
    """Mark the (rows, slots) where the card in hand joins its rank in a column of three, which costs before it pays."""
    if holes.grid.rows == 2:
        return False
    mine = holes.layouts[:, 0]
    joins: Flags = (mine[:, holes.grid.others] == holes.card[:, None, None]).any(2) & (mine != holes.card[:, None])
    return joins


def chooses_stock(
    holes: PositionBatch, outlook: Outlook, evaluator: Evaluator, always_look: Flags, totals: Ints | None
) -> Flags:
    """Say which rows draw from the stock, and do not take the pile's top.

    The outlook decides, but the top is tried where the choice is near, and in every slot in the `always_look` rows.
    """
    gain = _pile_gain(outlook, [each.on_taking(holes.card) for each in measures(outlook)])
    draws = gain <= 0
    within = _NEAR_CHOICE if outlook.ratings is None else _NEAR_RATED_CHOICE
    near = abs(gain) < within * (chance_per_point(outlook.match.drawing[:, 0]) if outlook.match else 1)
    looked = np.flatnonzero(near | always_look)
    held = holes.pick(looked)
    allowed = held.legal(np.zeros(held.rows, bool))
    if outlook.ratings is not None:
        rated = rated_near_best(allowed, outlook.ratings[looked, held.card])
        allowed = np.where(always_look[looked, None], allowed, rated)
    places = weigh_places(held, evaluator, allowed, None if totals is None else totals[looked])
    taking = [each.best() for each in (places, places.match) if each]
    draws[looked] = _pile_gain(outlook, taking, looked) <= 0
    return draws


def luck_of_draw(before: PositionBatch, outlook: TurnValues, drawn: Ints, draws: Flags) -> Floats:
    """Return how the drawn card changed the (rows, seats) values. Its mean over the stock is exactly 0."""
    mean = (before.stock_odds()[:, None] @ outlook.holding)[:, 0]
    came = outlook.holding[np.arange(before.rows), drawn]
    return np.where(draws[:, None], came - mean, 0)


def luck_of_reveal(places: PlaceValues, chosen: Ints, after: PositionBatch) -> Floats:
    """Return how a face-down card that the chosen place showed changed the (rows, seats) values."""
    rows = np.arange(after.rows)
    cards = np.where(after.flips(chosen), after.layouts[rows, -1, after.grid.slot[chosen]], after.card)
    luck: Floats = places.luck[places.tried[rows, chosen], cards]
    return luck


def starts_loop(position: Position, move: Move, best: Callable[[Position], Move]) -> bool:
    """Say whether the move, and everyone's best moves after it, would only pass pile cards round the table."""
    if move != PILE or position.turns < _FREE_TURNS or position.out is not None:
        return False
    last = position.turns + IDLE_TURNS
    while not shows_card(position, move):
        position, ended = step(position, move, None)
        if ended or position.turns == last:
            return not ended
        move = best(position)
    return False


def _mover_equity(scores: Floats, chances: Floats | None = None) -> Floats:
    """Return the mover's equity but for a constant, from (..., seats) scores and any chances of the match."""
    margin = scores @ margin_weights(scores.shape[-1])
    return margin if chances is None else chances[..., 0].astype(np.float64) + TIE_BREAK * margin


def _by_top(outlook: Outlook) -> Floats:
    """Return the (measures, rows, ranks, seats) values for every top of the pile, with the better choice made."""
    if not outlook.match:
        return outlook.by_top()[None]
    both = measures(outlook)
    takes = _mover_equity(*(each.taking for each in both)) > _mover_equity(*(each.drawing[:, None] for each in both))
    return np.stack([np.where(takes[..., None], each.taking, each.drawing[:, None]) for each in both])


def _pile_gain(outlook: Outlook, taking: list[Floats], rows: Ints | slice = slice(None)) -> Floats:
    """Return how much more equity `taking`, which has an array for each measure, gives the mover than a draw."""
    return _mover_equity(*taking) - _mover_equity(*(each.drawing[rows] for each in measures(outlook)))
