"""Expert's way of playing, for whole batches: the move that the evaluator likes best, with the luck it meets."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from .evaluator import Evaluator, Outlook
from .holes import Holes
from .ranks import DOWN, MATE, SLOT, THROW, Flags, Floats, Ints, margin_weights
from .rule_of_thumb import likely
from .showdown import Ends
from .stalling import stalling_toll
from .viewpoint import NEXT, back_from

WORTH_A_LOOK = 0.6
"""The pile's top is tried in every slot if the evaluator puts it within this many points of a draw."""
HOPELESS, OUTCLASSED = 5.0, 8.0
"""Play-outs skip a swap that loses the first of these at once, or gains the second less than another swap."""
_DEALS = 48


class Places(NamedTuple):
    """The ways to place a card. Seats are counted from the mover."""

    scores: Floats
    """(rows, places, seats)"""
    margins: Floats
    """(rows, places) the mover's; minus infinity where the place is not allowed."""
    luck: Floats
    """(tried, ranks, seats) for the places that were tried, how each card that they could show changes the scores."""
    tried: Ints
    """(rows, places) each place's row in `luck`."""

    def best(self) -> Floats:
        """(rows, seats) the scores of the mover's choice."""
        scores: Floats = self.scores[np.arange(len(self.scores)), self.margins.argmax(1)]
        return scores


def weigh_places(holes: Holes, evaluator: Evaluator, allowed: Flags) -> Places:
    """What comes of each allowed way to place the card in hand."""
    rows, places, tried = holes.distinct_places(allowed)
    held = holes.pick(rows)
    odds, ends = held.odds_after(places), held.ends(places)
    by_card = np.zeros((len(rows), DOWN, holes.seats), np.float32)

    ending = np.flatnonzero(ends)
    if len(ending):
        final, _ = Ends(holes, rows[ending], places[ending], _DEALS).scores()
        by_card[ending] = final[:, None]

    # A card that a swap shows goes on the pile, so one outlook stands for all that it could be.
    plain = np.flatnonzero(~ends & (places <= THROW))
    if len(plain):
        after = held.pick(plain).placing(places[plain])
        by_card[plain] = back_from(NEXT, evaluator.outlook(after).by_top())

    # A card turned up after a discard stays in the layout, so each rank needs an outlook of its own.
    flips = ~ends & (places > THROW)
    flipping, cards = np.nonzero(odds * flips[:, None])
    if len(flipping):
        after = held.pick(flipping).placing(places[flipping], cards)
        by_card[flipping, cards] = back_from(NEXT, evaluator.outlook(after).given(after.card))

    means = odds[:, None] @ by_card
    scores = means[tried, 0]
    margins = np.where(allowed, scores @ margin_weights(holes.seats), -np.inf)
    return Places(scores, margins, by_card - means, tried)


def worth_trying(holes: Holes, drew: Flags) -> Flags:
    """The legal places, less the swaps that throw away many points where some other place does not."""
    mine, costs = holes.layouts[:, 0], likely(holes.rules)
    mates = mine[:, MATE]
    gains = costs[mine, mates] - costs[holes.card[:, None], mates]
    best = gains.max(1, keepdims=True)
    hopeless = gains <= np.minimum(best, 0) - HOPELESS
    # With one card down, the swap that gains most may be ruled out by going out.
    outclassed = (gains < best - OUTCLASSED) & (holes.cards_down() > 1)[:, None]
    allowed = holes.legal(drew)
    allowed[:, :THROW] = ~(hopeless | outclassed)
    return allowed


class Source(NamedTuple):
    """Stock or pile."""

    draws: Flags
    looked: Ints
    """The rows whose pile card was tried in every slot."""
    taking: Floats
    """(looked, seats) the scores of its best slot."""


def choose_source(holes: Holes, outlook: Outlook, evaluator: Evaluator, curious: Flags | None = None) -> Source:
    """By the outlook, but with a closer look at the pile's top where the choice is near, and in `curious` rows."""
    gain = outlook.pile_gain(holes.card) - stalling_toll(holes)
    draws = gain <= 0
    near = abs(gain) < WORTH_A_LOOK
    looked = np.flatnonzero(near if curious is None else near | curious)
    held = holes.pick(looked)
    taking = weigh_places(held, evaluator, held.legal(np.zeros(held.rows, bool))).best()
    closer_gain = (taking - outlook.drawing[looked]) @ margin_weights(holes.seats)
    draws[looked] = closer_gain <= stalling_toll(held)
    return Source(draws, looked, taking)


def luck_of_draw(before: Holes, outlook: Outlook, drawn: Ints, draws: Flags) -> Floats:
    """(rows, seats) how the drawn card changed each expected score; its mean over the stock is exactly 0."""
    mean = (before.stock_odds()[:, None] @ outlook.holding)[:, 0]
    came = outlook.holding[np.arange(before.rows), drawn]
    return np.where(draws[:, None], came - mean, 0)


def luck_of_reveal(places: Places, chosen: Ints, after: Holes) -> Floats:
    """(rows, seats) the same for a face-down card that the chosen place brought to light."""
    rows = np.arange(after.rows)
    cards = np.where(chosen > THROW, after.layouts[rows, -1, SLOT[chosen]], after.card)
    luck: Floats = places.luck[places.tried[rows, chosen], cards]
    return luck
