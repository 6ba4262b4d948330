"""The value network: what every seat will score, seen from the start of a turn.

One small layer describes each rank, with the same weights for all. The descriptions are pooled and, with a summary of
the table, go through a trunk. The trunk gives the worth of drawing, and a recipe that turns any rank's description
into the worth of holding it. So the pile's top is not an input: one pass answers for every top.
"""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ...game import Position
from ..evaluator import Forecast, MatchWorths, Outlook
from ..forecasts import played_forecast
from ..holes import Holes
from ..kinds import Kind, check_table
from ..match_chances import normal_match_chances
from ..ranks import DOWN, Flags, Floats, Ints
from .calibration import Calibration
from .features import Features, features, widths

HIDDEN = (128, 96, 64)
TRAITS = {2: 32, 3: 32, 4: 40}
"""By seats, the length of a rank's description."""
POOLING = 0.2
POINTS = 4.0
"""Points per unit of the output for drawing."""

_CHUNK = 512
_ZERO = np.float32(0)


def shapes(seats: int, house: bool = False) -> list[tuple[int, ...]]:
    """Of the ranks' weights, and then of each layer's weights and biases in turn."""
    by_rank, summary = widths(seats, house)
    traits = TRAITS[seats]
    sizes = (2 * traits + summary, *HIDDEN, _outputs(seats, recipes=2))
    found: list[tuple[int, ...]] = [(by_rank, traits)]
    for inputs, outputs in pairwise(sizes):
        found += [(inputs, outputs), (outputs,)]
    return found


def _outputs(seats: int, recipes: int) -> int:
    """A score and an edge for each seat, one sharpness, and then the recipes."""
    return 2 * seats + 1 + recipes * seats * TRAITS[seats]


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


@dataclass(frozen=True)
class NetworkOutlook(Outlook):
    winning: Floats
    """(rows, seats + 1) each seat's edge beyond its score, and the log of how much a point decides."""
    calibration: Calibration

    def win_chances(self, tops: Ints, takes: Flags) -> Floats:
        scores = self.scores(tops, takes)
        return self.calibration.corrected(raw_chances(self.winning, scores), np.zeros_like(scores))

    def for_match(self, totals: Ints) -> NetworkOutlook:
        """With chances made from the mean scores of play for margin."""

        def chances(scores: Floats) -> Floats:
            raw = raw_chances(self.winning[:, None], scores + totals[:, None])
            return self.calibration.corrected(raw, totals[:, None])

        drawing = chances(self.drawing[:, None])[:, 0]
        doubt = self.doubt * sharpness(self.winning)[:, 0] * drawing[:, 0] * (1 - drawing[:, 0])
        return replace(self, match=MatchWorths(drawing, chances(self.taking), chances(self.holding), doubt))


def sharpness(winning: Floats) -> Floats:
    return 0.25 * np.exp(np.clip(winning[..., -1:], -4, 4))


def raw_chances(winning: Floats, totals: Floats) -> Floats:
    """(rows, seats) the chance of being lowest, as it is trained: before any calibration."""
    logits = winning[..., :-1].astype(np.float64) - sharpness(winning) * totals
    odds = np.exp(logits - logits.max(-1, keepdims=True))
    chances: Floats = odds / odds.sum(-1, keepdims=True)
    return chances


class Network:
    """The `Evaluator` for one number of players, under either the standard rules or house rules."""

    def __init__(
        self, seats: int, parameters: list[Floats], calibration: Calibration, version: str = "unsaved"
    ) -> None:
        self.seats = seats
        self.parameters = parameters
        self.calibration = calibration
        self.version = version
        self.house = parameters[0].shape == shapes(seats, house=True)[0]
        # Once it has freed a block this large, glibc reuses its memory and stops mapping fresh pages for each batch.
        np.empty(30_000_000, np.uint8)

    @property
    def quick(self) -> Network:
        return self

    def outlook(self, holes: Holes, *, holding: bool = False, totals: Ints | None = None) -> NetworkOutlook:
        outlook = self._for_margin(holes, holding=holding)
        return outlook if totals is None else outlook.for_match(totals)

    def forecast(self, holes: Holes, *, totals: Ints | None = None) -> Forecast:
        check_table(Kind(self.seats, self.house), self.version, holes.rules, holes.seats)
        return played_forecast(holes)

    def _for_margin(self, holes: Holes, *, holding: bool) -> NetworkOutlook:
        check_table(Kind(self.seats, self.house), self.version, holes.rules, holes.seats)
        if holes.rows <= _CHUNK:
            return self.read(features(holes), holding=holding)
        # Pieces that fit the processor's cache run faster.
        pieces = np.array_split(np.arange(holes.rows), math.ceil(holes.rows / _CHUNK))
        parts = [self.read(features(holes.pick(rows)), holding=holding) for rows in pieces]
        return NetworkOutlook(
            drawing=np.concatenate([part.drawing for part in parts]),
            taking=np.concatenate([part.taking for part in parts]),
            holding=np.concatenate([part.holding for part in parts]),
            doubt=np.concatenate([part.doubt for part in parts]),
            match=None,
            winning=np.concatenate([part.winning for part in parts]),
            calibration=self.calibration,
        )

    def match_chances(self, position: Position, scores: Floats) -> Floats:
        return normal_match_chances(position, scores, self.calibration.hole_spread)

    def read(self, seen: Features, *, holding: bool = True) -> NetworkOutlook:
        """The outputs are corrections: to the cards as they lie, and to what a rank would gain at once."""
        found = self.run(seen.ranks, seen.summary, holding=holding)
        drawing = seen.standing + found.draw * np.float32(POINTS)
        rows, seats = drawing.shape
        # By (row, taking or holding, rank, seat), how far each score is from that of drawing.
        changes = found.traits[:, None] @ found.recipes
        # The sums are made flat, as NumPy is slow to broadcast along a short last axis.
        by_rank = np.tile(drawing, changes.shape[1] * DOWN) + changes.reshape(rows, -1)
        by_rank = by_rank.reshape(rows, -1, seats)
        taking, held = by_rank[:, :DOWN], by_rank[:, DOWN:]
        taking[:, :, 0] -= seen.gains
        if holding:
            held[:, :, 0] -= np.maximum(seen.gains, 0)  # A drawn card may be thrown away.
        doubt = np.full(rows, self.calibration.error_base, np.float32)
        return NetworkOutlook(drawing, taking, held, doubt, None, found.winning, self.calibration)

    def run(self, ranks: Floats, summary: Floats, *, holding: bool = True) -> Pass:
        describe, *trunk, last, last_biases = self.parameters
        rows, seats = len(ranks), self.seats
        traits = ranks.reshape(rows * DOWN, -1) @ describe
        traits = np.maximum(traits, _ZERO, out=traits).reshape(rows, DOWN, -1)
        # A rank's first two facts are 1 and its odds, so this pools the traits evenly and by the odds.
        pooled = (ranks[:, :, :2].swapaxes(1, 2) @ traits).reshape(rows, -1)
        layers = [np.concatenate((pooled * np.float32(POOLING), summary), axis=1)]
        for weights, biases in zip(trunk[::2], trunk[1::2], strict=True):
            layer = layers[-1] @ weights
            layer += biases
            layers.append(np.maximum(layer, _ZERO, out=layer))
        wanted = _outputs(seats, recipes=2 if holding else 1)
        outputs = layers[-1] @ last[:, :wanted]
        outputs += last_biases[:wanted]
        first_recipe = _outputs(seats, recipes=0)
        recipes = outputs[:, first_recipe:].reshape(rows, -1, TRAITS[seats], seats)
        return Pass(traits, layers, outputs[:, :seats], outputs[:, seats:first_recipe], recipes)
