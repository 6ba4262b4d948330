"""The holes of self-play: what each is played for, and how its hidden cards come to light.

Nothing is dealt in advance. Each card is picked at its odds at the moment when it is turned up.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from ...evaluation.batch.arrays import DOWN, NEXT, ONE_HOT, Flags, Floats, Ints, as_seen_by, margin_weights
from ...evaluation.batch.positions import PositionBatch
from ...evaluation.network.features import Features, features
from ...evaluation.network.forecast_layers import POINTS_A_MATCH

SCORE, CHANCE = range(2)
"""A value is a (2, seats) array: each seat's expected score, and its chance of ending lowest with the totals."""

_MARGIN_IN_A_MATCH = 0.02
"""In play for the match a point of margin counts this little, so that it only breaks ties."""
_SHUFFLES = 2048
"""This many shuffles are made once, and every random deal is one of them."""


class StakedHoles(NamedTuple):
    """Each row is a hole and what it is played for. Seats are counted from the mover."""

    holes: PositionBatch
    totals: Ints
    """The points carried into the hole are (rows, seats). They are 0 in play for margin."""
    for_match: Flags
    """These (rows,) flags say which holes are the last of a match."""

    @classmethod
    def for_margin(cls, holes: PositionBatch) -> StakedHoles:
        return cls(holes, np.zeros((holes.rows, holes.seats), int), np.zeros(holes.rows, bool))

    @classmethod
    def joined(cls, batches: Sequence[StakedHoles]) -> StakedHoles:
        holes, totals, for_match = zip(*batches, strict=True)
        arrays = zip(*(each[:-1] for each in holes), strict=True)
        all_holes = PositionBatch._make([*map(np.concatenate, arrays), holes[0].rules])
        return cls(all_holes, np.concatenate(totals), np.concatenate(for_match))

    @property
    def rows(self) -> int:
        return self.holes.rows

    def pick(self, rows: Ints) -> StakedHoles:
        return StakedHoles(self.holes.pick(rows), self.totals.take(rows, axis=0), self.for_match.take(rows))

    def features(self) -> Features:
        return features(self.holes, self.totals, self.for_match).in_detail(self.holes)

    def placing(self, places: Ints, shown: Ints | None = None) -> StakedHoles:
        """This gives the next seat's turn, as `PositionBatch.placing` does."""
        return StakedHoles(self.holes.placing(places, shown), as_seen_by(NEXT, self.totals), self.for_match)

    def utility(self, values: Floats) -> Floats:
        """Values of (rows, …, 2, seats) become (rows, …) figures that the mover plays for, on the scale of points."""
        seats = self.holes.seats
        # There is one aim for margin and one for the match, and each weighs a whole value. One product tries both.
        aims = np.zeros((2, 2, seats), np.float32)
        aims[:, SCORE] = np.outer([1, _MARGIN_IN_A_MATCH], margin_weights(seats))
        aims[1, CHANCE, 0] = POINTS_A_MATCH
        for_margin, for_match = aims.reshape(2, -1) @ values.reshape(-1, 2 * seats).T
        shape = values.shape[:-2]
        is_last_hole = self.for_match.reshape(-1, *[1] * (len(shape) - 1))
        utility: Floats = np.where(is_last_hole, for_match.reshape(shape), for_margin.reshape(shape))
        return utility


def sample(odds: Floats | Ints | Flags, rng: np.random.Generator) -> Ints:
    """This picks one index for each row of (rows, choices) odds, which need not add up to 1."""
    return quantile(odds, rng.random(len(odds)))


def quantile(odds: Floats | Ints | Flags, fractions: Floats) -> Ints:
    """This gives the index at which each row of (rows, choices) odds passes that fraction of its sum."""
    reached = odds.cumsum(1, dtype=float)
    passed: Ints = (reached <= fractions[:, None] * reached[:, -1:]).sum(1)
    return passed


def sample_cards(counts: Ints, wanted: Ints, rng: np.random.Generator) -> Ints:
    """This picks the (rows,) wanted numbers of cards from (rows, ranks) counts, and counts them in the same way."""
    cards = _listed(counts, int(counts.sum(1).max(initial=1)))
    # Sorting twice gives each card its place in a random order, in which the padding comes last.
    places = (rng.random(cards.shape) + (cards == DOWN)).argsort(1).argsort(1)
    picked: Ints = ONE_HOT[np.where(places < wanted[:, None], cards, DOWN)].sum(1, dtype=np.int8)
    return picked


def turned_up(holes: PositionBatch, deals: int, seeds: Ints) -> Ints:
    """This deals the face-down cards several times, and gives layouts of (rows, deals, seats, slots).

    Rows with the same number in `seeds` get the same shuffles, so that their moves are compared on equal terms.
    """
    deck, slots = len(holes.rules.deck), holes.layouts.reshape(holes.rows, -1)
    # From here on, the first axis has one entry for each face-down card.
    rows, down = np.nonzero(slots == DOWN)
    nth_down = (slots == DOWN).cumsum(1)[rows, down] - 1
    shuffles = (seeds[rows, None] * deals + np.arange(deals)) % _SHUFFLES
    # Both look-ups use flat indices, which are faster. The first finds a place among the unseen cards, for each deal.
    picks = _shuffles(deck).take((holes.unseen.sum(1)[rows, None] * _SHUFFLES + shuffles) * deck + nth_down[:, None])
    dealt = slots[..., None].repeat(deals, 2)
    dealt[rows, down] = _listed(holes.unseen, deck).take(rows[:, None] * deck + picks)
    return dealt.reshape(*holes.layouts.shape, deals).transpose(0, 3, 1, 2)


@cache
def _shuffles(deck: int) -> Ints:
    """The table is (deck + 1, shuffles, deck). Entry `n` shuffles the first `n` places, and puts the rest last."""
    keys = np.random.default_rng(0).random((deck + 1, _SHUFFLES, deck), np.float32)
    return (keys + (np.arange(deck) >= np.arange(deck + 1)[:, None, None])).argsort(-1).astype(np.uint8)


def _listed(counts: Ints, length: int) -> Ints:
    """Counts of (rows, ranks) become (rows, length) cards in order of rank, padded with DOWN."""
    with_padding = np.column_stack((counts, length - counts.sum(1)))
    ranks = np.tile(np.arange(DOWN + 1, dtype=np.uint8), len(counts))
    return ranks.repeat(with_padding.ravel()).reshape(-1, length)
