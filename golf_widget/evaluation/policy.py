"""Expert's way of playing, for whole batches: the move that the network likes best, with the luck it meets."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from .expectation import scores_after_placing
from .holes import Holes
from .network import DRAW, HOLD, TAKE, Network, Outlook, stalling_toll
from .ranks import DOWN, MATE, ONE, THROW, Flags, Floats, Ints, margin_weights, shares

WORTH_A_LOOK = 1.0
"""The pile's top is tried in every slot if the network puts it within this many points of a draw."""


class Places(NamedTuple):
    """The ways to place a card. Seats are counted from the mover."""

    scores: Floats
    """(rows, 7, seats)"""
    by_top: Floats
    """(tried, 13, seats) for the places that were tried, by the card that lands on the pile."""
    tried: Ints
    """(rows, 7) each place's row in `by_top`, or -1."""

    def margins(self, may_throw: Flags) -> Floats:
        margins = self.scores @ margin_weights(self.scores.shape[2])
        margins[:, THROW][~may_throw] = -np.inf
        return margins

    def best(self, may_throw: Flags) -> Floats:
        """(rows, seats) the scores of the mover's choice."""
        scores: Floats = self.scores[np.arange(len(may_throw)), self.margins(may_throw).argmax(1)]
        return scores


def first_alike(holes: Holes) -> Ints:
    """(rows, 7) for each place, the first one with the same card and the same mate."""
    mine = holes.layouts[:, 0]
    kinds = mine * np.uint8(16) + mine[:, MATE]
    return np.column_stack(((kinds[:, :, None] == kinds[:, None]).argmax(2), np.full(holes.rows, THROW)))


def weigh_places(holes: Holes, network: Network, may_throw: Flags) -> Places:
    """What comes of each way to place the card in hand."""
    scores = np.zeros((holes.rows, THROW + 1, holes.seats), np.float32)
    last, alike = holes.last_placing(), first_alike(holes)
    if last.any():
        scores[last] = scores_after_placing(holes.pick(np.flatnonzero(last)))
    wanted = (alike == np.arange(THROW + 1)) & ~last[:, None]
    wanted[:, THROW] &= may_throw
    rows, places = np.nonzero(wanted)
    tried = np.full(alike.shape, -1)
    if not len(rows):
        return Places(scores, np.zeros((0, DOWN, holes.seats), np.float32), tried)
    after = holes.pick(rows).placing(places)
    by_top = np.roll(network.outlook(after).by_top(), 1, axis=2)
    odds = np.where((after.card == DOWN)[:, None], shares(after.unseen), ONE.take(after.card, axis=0))
    tried[rows, places] = np.arange(len(rows))
    tried = np.take_along_axis(tried, alike, 1)
    scores[tried >= 0] = (odds[:, None] @ by_top)[tried[tried >= 0], 0]
    return Places(scores, by_top, tried)


class Source(NamedTuple):
    """Stock or pile."""

    draws: Flags
    looked: Ints
    """The rows whose pile card was tried in every slot."""
    taking: Floats
    """(looked, seats) the scores of its best slot."""


def choose_source(holes: Holes, outlook: Outlook, network: Network, curious: Flags | None = None) -> Source:
    weights, draw = margin_weights(holes.seats), outlook.scores[:, DRAW]
    near = (outlook.along(TAKE + holes.card) - draw) @ weights > -WORTH_A_LOOK
    looked = np.flatnonzero(near if curious is None else near | curious)
    never = np.zeros(len(looked), bool)
    taking = weigh_places(holes.pick(looked), network, never).best(never)
    draws = np.ones(holes.rows, bool)
    draws[looked] = (taking - draw[looked]) @ weights <= stalling_toll(holes.turns[looked])
    return Source(draws, looked, taking)


def luck_of_draw(before: Holes, outlook: Outlook, drawn: Ints, draws: Flags) -> Floats:
    """(rows, seats) how the drawn card changed each expected score; its mean over the stock is exactly 0."""
    mean = (before.stock_odds()[:, None] @ outlook.scores[:, HOLD:])[:, 0]
    luck: Floats = (outlook.along(HOLD + drawn) - mean) * draws[:, None]
    return luck


def luck_of_throw(places: Places, chosen: Ints, tops: Ints) -> Floats:
    """(rows, seats) the same for the card that landed on the pile: 0 unless it was face down."""
    luck = np.zeros_like(places.scores[:, 0])
    tried = places.tried[np.arange(len(chosen)), chosen]
    rows = np.flatnonzero(tried >= 0)
    luck[rows] = places.by_top[tried[rows], tops[rows]] - places.scores[rows, chosen[rows]]
    return luck
