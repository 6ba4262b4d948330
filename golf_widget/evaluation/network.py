"""The value network: what every seat will score, seen from the start of a turn.

The pile's top is not an input. One pass answers for all thirteen tops, so a move that turns up a card costs one pass,
not thirteen.
"""

from __future__ import annotations

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from .features import Features, features, width
from .holes import Holes
from .ranks import DOWN, Floats, Ints, margin_weights

HIDDEN = (192, 96, 64)
POINTS = 4.0
"""Points per unit of output."""
DRAW, TAKE, HOLD = 0, 1, 1 + DOWN
"""Where the branches start: drawing; taking each rank from the pile; holding each rank from the stock."""
BRANCHES = HOLD + DOWN

_CHUNK = 1024
_STALLING, _TOLL = 60, 0.2


def shapes(seats: int) -> list[tuple[int, ...]]:
    """Of each layer's weights and biases, in turn."""
    sizes = (width(seats), *HIDDEN, BRANCHES * seats + seats + 1)
    return [shape for inputs, outputs in pairwise(sizes) for shape in ((inputs, outputs), (outputs,))]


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
        """(rows, 13, seats) expected scores for every card that could be on the pile."""
        draw = self.scores[:, DRAW, None]
        change = self.scores[:, TAKE:HOLD] - draw
        seats = change.shape[2]
        takes = (change.reshape(-1, seats) @ margin_weights(seats) > 0).reshape(-1, DOWN, 1)
        scores: Floats = draw + change * takes
        return scores


def sharpness(winning: Floats) -> Floats:
    return 0.25 * np.exp(np.clip(winning[:, -1:], -4, 4))


def win_chances(winning: Floats, totals: Floats) -> Floats:
    """(rows, seats) the chance of being lowest, for expected scores plus whatever is carried into the hole."""
    logits = winning[:, :-1].astype(np.float64) - sharpness(winning) * totals
    odds = np.exp(logits - logits.max(1, keepdims=True))
    chances: Floats = odds / odds.sum(1, keepdims=True)
    return chances


def stalling_toll(turns: Ints) -> Floats:
    """Points charged for taking the pile in a very long hole.

    Two players can pass cards for ever, each time expecting a gain that never comes. A rising toll sends them to
    the stock, which runs out.
    """
    return np.maximum(turns - _STALLING, 0) * np.float32(_TOLL)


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

    def layers(self, inputs: Floats) -> list[Floats]:
        """The inputs, each hidden layer, and the raw outputs."""
        layers = [inputs]
        for weights, biases in zip(self.parameters[::2], self.parameters[1::2], strict=True):
            layer = layers[-1] @ weights
            layer += biases
            layers.append(np.maximum(layer, 0, out=layer) if len(layers) <= len(HIDDEN) else layer)
        return layers

    def read(self, seen: Features, branches: int = BRANCHES) -> Outlook:
        outputs, seats = self.layers(seen.inputs)[-1], self.seats
        scores = outputs[:, : branches * seats] * np.float32(POINTS)
        scores += np.tile(seen.standing, branches)
        scores[:, TAKE * seats : HOLD * seats : seats] -= seen.gains
        if branches > HOLD:
            scores[:, HOLD * seats :: seats] -= np.maximum(seen.gains, 0)
        return Outlook(scores.reshape(-1, branches, seats), outputs[:, BRANCHES * seats :])

    def outlook(self, holes: Holes, branches: int = HOLD) -> Outlook:
        if holes.rows <= _CHUNK:
            return self.read(features(holes), branches)
        # Pieces that fit the processor's cache run faster.
        pieces = np.array_split(np.arange(holes.rows), -(-holes.rows // _CHUNK))
        scores, winning = zip(*(self.read(features(holes.pick(rows)), branches) for rows in pieces), strict=True)
        return Outlook(np.concatenate(scores), np.concatenate(winning))
