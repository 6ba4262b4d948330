"""Expert's way of playing, for whole batches: the move that the network likes best, with the luck it meets."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from .holes import Holes
from .network import DRAW, HOLD, TAKE, Network, Outlook, stalling_toll
from .ranks import DOWN, MATE, SLOT, THROW, Flags, Floats, Ints, margin_weights
from .rule_of_thumb import likely
from .showdown import final_scores

WORTH_A_LOOK = 0.6
"""The pile's top is tried in every slot if the network puts it within this many points of a draw."""
HOPELESS, OUTCLASSED = 5.0, 8.0
"""Play-outs skip a swap that loses the first of these at once, or gains the second less than another swap."""
_STEPS_A_PLACE = 400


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


def weigh_places(holes: Holes, network: Network, allowed: Flags) -> Places:
    """What comes of each allowed way to place the card in hand."""
    rows, places, tried = holes.distinct_places(allowed)
    held = holes.pick(rows)
    odds, ends = held.odds_after(places), held.ends(places)
    by_card = np.zeros((len(rows), DOWN, holes.seats), np.float32)
    if len(some := np.flatnonzero(ends)):
        by_card[some] = final_scores(holes, rows[some], places[some], _STEPS_A_PLACE * len(some))[0][:, None]
    if len(some := np.flatnonzero(~ends & (places <= THROW))):
        by_card[some] = np.roll(network.outlook(held.pick(some).placing(places[some])).by_top(), 1, axis=2)
    some, cards = np.nonzero(odds * (~ends & (places > THROW))[:, None])
    if len(some):
        after = held.pick(some).placing(places[some], cards)
        by_card[some, cards] = np.roll(network.outlook(after).given(after.card), 1, axis=1)
    means = odds[:, None] @ by_card
    scores = means[tried, 0]
    return Places(scores, np.where(allowed, scores @ margin_weights(holes.seats), -np.inf), by_card - means, tried)


def worth_trying(holes: Holes, drew: Flags) -> Flags:
    """The legal places, less the swaps that throw away many points where some other place does not."""
    allowed, mine, costs = holes.legal(drew), holes.layouts[:, 0], likely(holes.rules)
    gains = costs[mine, mine[:, MATE]] - costs[holes.card[:, None], mine[:, MATE]]
    best = gains.max(1, keepdims=True)
    # With one card down, the swap that gains most may be ruled out by going out.
    outclassed = (gains < best - OUTCLASSED) & (holes.cards_down() > 1)[:, None]
    allowed[:, :THROW] = (gains > np.minimum(best, 0) - HOPELESS) & ~outclassed
    return allowed


class Source(NamedTuple):
    """Stock or pile."""

    draws: Flags
    looked: Ints
    """The rows whose pile card was tried in every slot."""
    taking: Floats
    """(looked, seats) the scores of its best slot."""


def choose_source(holes: Holes, outlook: Outlook, network: Network, curious: Flags | None = None) -> Source:
    weights, draw = margin_weights(holes.seats), outlook.scores[:, DRAW]
    gain = (outlook.along(TAKE + holes.card) - draw) @ weights - stalling_toll(holes)
    near = abs(gain) < WORTH_A_LOOK
    looked = np.flatnonzero(near if curious is None else near | curious)
    held = holes.pick(looked)
    taking = weigh_places(held, network, held.legal(np.zeros(held.rows, bool))).best()
    draws = gain <= 0
    draws[looked] = (taking - draw[looked]) @ weights <= stalling_toll(held)
    return Source(draws, looked, taking)


def luck_of_draw(before: Holes, outlook: Outlook, drawn: Ints, draws: Flags) -> Floats:
    """(rows, seats) how the drawn card changed each expected score; its mean over the stock is exactly 0."""
    mean = (before.stock_odds()[:, None] @ outlook.scores[:, HOLD:])[:, 0]
    luck: Floats = (outlook.along(HOLD + drawn) - mean) * draws[:, None]
    return luck


def luck_of_reveal(places: Places, chosen: Ints, after: Holes) -> Floats:
    """(rows, seats) the same for a face-down card that the chosen place brought to light."""
    rows = np.arange(after.rows)
    cards = np.where(chosen > THROW, after.layouts[rows, -1, SLOT[chosen]], after.card)
    luck: Floats = places.luck[places.tried[rows, chosen], cards]
    return luck
