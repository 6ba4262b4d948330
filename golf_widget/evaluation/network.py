"""The value network: what every seat will score, seen from the start of a turn.

One small layer describes each rank, with the same weights for all. The descriptions are pooled and, with a summary of
the table, go through a trunk. The trunk gives the worth of drawing, and a recipe that turns any rank's description
into the worth of holding it. So the pile's top is not an input: one pass answers for every top.
"""

from __future__ import annotations

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from .features import Features, features, widths
from .holes import Holes
from .ranks import DOWN, Floats, Ints, margin_weights

HIDDEN = (128, 96, 64)
TRAITS = {2: 32, 3: 32, 4: 40}
"""By seats, the length of a rank's description."""
POOLING = 0.2
POINTS = 4.0
"""Points per unit of the output for drawing."""
DRAW, TAKE, HOLD = 0, 1, 1 + DOWN
"""Where the branches start: drawing; taking each rank from the pile; holding each rank from the stock."""
BRANCHES = HOLD + DOWN

_CHUNK = 512
_ZERO = np.float32(0)
_BOLDNESS = {2: (1.0, 1.0), 3: (1.05, 0.87), 4: (1.08, 0.82)}
_STALLING, _TOLL = 60, 0.2


def shapes(seats: int, house: bool = False) -> list[tuple[int, ...]]:
    """Of the ranks' weights, and then of each layer's weights and biases in turn."""
    (by_rank, summary), traits = widths(seats, house), TRAITS[seats]
    sizes = (2 * traits + summary, *HIDDEN, 2 * seats + 1 + 2 * seats * traits)
    trunk = [shape for inputs, outputs in pairwise(sizes) for shape in ((inputs, outputs), (outputs,))]
    return [(by_rank, traits), *trunk]


class Pass(NamedTuple):
    """All that the network works out on the way to its answer."""

    traits: Floats
    """(rows, ranks, traits)"""
    layers: list[Floats]
    """The trunk's inputs, and each hidden layer."""
    draw: Floats
    """(rows, seats)"""
    winning: Floats
    recipes: Floats
    """(rows, 1 or 2, traits, seats) for taking a rank, and for holding it from the stock."""


class Outlook(NamedTuple):
    scores: Floats
    """(rows, branches, seats) expected final scores."""
    winning: Floats
    """(rows, seats + 1) each seat's edge beyond its score, and the log of how much a point decides."""

    def branch(self, tops: Ints) -> Ints:
        """The mover's choice with these cards on the pile."""
        gain = (self.along(TAKE + tops) - self.scores[:, DRAW]) @ margin_weights(self.scores.shape[2])
        return np.where(gain > 0, TAKE + tops, DRAW)

    def along(self, branches: Ints) -> Floats:
        return self.scores[np.arange(len(branches)), branches]

    def given(self, tops: Ints) -> Floats:
        """(rows, seats) expected scores with these cards on the pile."""
        return self.along(self.branch(tops))

    def by_top(self) -> Floats:
        """(rows, ranks, seats) expected scores for every card that could be on the pile."""
        rows, _, seats = self.scores.shape
        # Flat arrays, as NumPy is slow to broadcast along a short last axis.
        scores = np.tile(self.scores[:, DRAW], DOWN)
        change = self.scores.reshape(rows, -1)[:, TAKE * seats : HOLD * seats] - scores
        scores += change * np.repeat(change.reshape(-1, seats) @ margin_weights(seats) > 0, seats).reshape(rows, -1)
        return scores.reshape(rows, DOWN, seats)


def sharpness(winning: Floats) -> Floats:
    return 0.25 * np.exp(np.clip(winning[:, -1:], -4, 4))


def win_chances(winning: Floats, totals: Floats) -> Floats:
    """(rows, seats) the chance of being lowest, for expected scores plus whatever is carried into the hole."""
    logits = winning[:, :-1].astype(np.float64) - sharpness(winning) * totals
    odds = np.exp(logits - logits.max(1, keepdims=True))
    chances: Floats = odds / odds.sum(1, keepdims=True)
    return chances


def calibrated_chances(winning: Floats, scores: Floats, head_start: Floats | Ints) -> Floats:
    """`win_chances`, corrected: a softmax is too timid among level players, and too bold among few contenders."""
    level, apart = _BOLDNESS[scores.shape[1]]
    chances = win_chances(winning, scores + head_start)
    chances **= apart + (level - apart) * np.exp(-head_start.std(-1, keepdims=True) / 6)
    chances /= chances.sum(1, keepdims=True)
    return chances


def stalling_toll(holes: Holes) -> Floats:
    """Points charged for taking the pile in a very long hole.

    Two players can pass cards for ever, each time expecting a gain that never comes. A rising toll sends them to
    the stock, which runs out. Once somebody is out there is no need.
    """
    return np.where(holes.out == 0, np.maximum(holes.turns - _STALLING, 0), 0) * np.float32(_TOLL)


class Network:
    def __init__(self, seats: int, parameters: list[Floats]) -> None:
        self.seats, self.parameters = seats, parameters
        # Once it has freed a block this large, glibc reuses its memory and stops mapping fresh pages for each batch.
        np.empty(30_000_000, np.uint8)

    @classmethod
    def untrained(cls, seats: int, rng: np.random.Generator) -> Network:
        parameters = [rng.normal(0, (len(shape) - 1) / shape[0] ** 0.5, shape).astype("f4") for shape in shapes(seats)]
        parameters[-2] *= 0.05
        return cls(seats, list(parameters))

    def for_house_rules(self) -> Network:
        """A copy that is told of the house rules too, and has yet to learn that they matter."""
        pairs = zip(self.parameters, shapes(self.seats, house=True), strict=True)
        return Network(self.seats, [np.pad(a, [(0, extra) for extra in np.subtract(s, a.shape)]) for a, s in pairs])

    def run(self, ranks: Floats, summary: Floats, branches: int = BRANCHES) -> Pass:
        (describe, *trunk, last, last_biases), rows, seats = self.parameters, len(ranks), self.seats
        traits = ranks.reshape(rows * DOWN, -1) @ describe
        traits = np.maximum(traits, _ZERO, out=traits).reshape(rows, DOWN, -1)
        pooled = (ranks[:, :, :2].swapaxes(1, 2) @ traits).reshape(rows, -1)
        layers = [np.concatenate((pooled * np.float32(POOLING), summary), axis=1)]
        for weights, biases in zip(trunk[::2], trunk[1::2], strict=True):
            layer = layers[-1] @ weights
            layer += biases
            layers.append(np.maximum(layer, _ZERO, out=layer))
        wanted = 2 * seats + 1 + branches // DOWN * seats * TRAITS[seats]
        outputs = layers[-1] @ last[:, :wanted]
        outputs += last_biases[:wanted]
        recipes = outputs[:, 2 * seats + 1 :].reshape(rows, -1, TRAITS[seats], seats)
        return Pass(traits, layers, outputs[:, :seats], outputs[:, seats : 2 * seats + 1], recipes)

    def read(self, seen: Features, branches: int = BRANCHES) -> Outlook:
        found, seats = self.run(seen.ranks, seen.summary, branches), self.seats
        scores = np.tile(seen.standing + found.draw * np.float32(POINTS), branches)
        scores[:, seats:] += (found.traits[:, None] @ found.recipes).reshape(len(scores), -1)
        scores[:, TAKE * seats : HOLD * seats : seats] -= seen.gains
        if branches > HOLD:
            scores[:, HOLD * seats :: seats] -= np.maximum(seen.gains, 0)
        return Outlook(scores.reshape(-1, branches, seats), found.winning)

    def outlook(self, holes: Holes, branches: int = HOLD) -> Outlook:
        if holes.rows <= _CHUNK:
            return self.read(features(holes), branches)
        # Pieces that fit the processor's cache run faster.
        pieces = np.array_split(np.arange(holes.rows), -(-holes.rows // _CHUNK))
        scores, winning = zip(*(self.read(features(holes.pick(rows)), branches) for rows in pieces), strict=True)
        return Outlook(np.concatenate(scores), np.concatenate(winning))
