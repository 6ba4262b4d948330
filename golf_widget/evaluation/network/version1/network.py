"""The first design as an `Evaluator`, and the reader of its files. It predicts mean scores alone.

One small layer gives each rank some traits, with the same weights for all. The traits are pooled and, with a summary of
the table, go through a trunk. The trunk gives the scores on drawing, and matrices that turn any rank's traits into the
scores on taking or holding it.
"""

from __future__ import annotations

from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ....game import Position
from ...batch.arrays import DOWN, Flags, Floats, Ints
from ...batch.positions import PositionBatch
from ...evaluator import Forecast, MatchOutlook, Outlook
from ...match.chances import normal_match_chances
from ...played_forecast import played_forecast
from ..archives import Archive, model_name, read_arrays, read_model_name
from ..kinds import NetworkKind
from ..layers import softmax
from ..network import chunks, keep_freed_memory
from .features import Features, features, widths

_HIDDEN_UNITS = (128, 96, 64)
_TRAITS = {2: 32, 3: 32, 4: 40}
"""A rank has this many traits, at each table size."""
_POOLING_SCALE, _DRAWING_SCALE = np.float32(0.2), np.float32(4)


class _Calibration(NamedTuple):
    """A version 2 file stores these figures under these names."""

    boldness_level: float
    """Win chances are raised to this power among level players, where a softmax is too timid."""
    boldness_apart: float
    """They are raised to this power among players whose totals are far apart, where it is too bold."""
    boldness_reach: float
    """The one power gives way to the other over this spread of the totals, in points."""
    error_base: float
    error_slope: float
    """The 95% error of a move's loss was fitted as base + slope·√loss. Only the base is still used."""
    hole_spread: float
    """This is the standard deviation of one player's hole score against the others', in self-play."""


_VERSION_1_CALIBRATIONS = {
    2: _Calibration(1.0, 1.0, 6.0, 0.15, 0.27, 6.8),
    3: _Calibration(1.05, 0.87, 6.0, 0.2, 0.33, 7.4),
    4: _Calibration(1.08, 0.82, 6.0, 0.3, 0.55, 7.6),
}
"""A version 1 file stores no calibration, and has always been used with the one for its table size."""


def read_network(stored: Archive, kind: NetworkKind) -> Version1Network:
    layers = read_arrays(stored, layer_shapes(kind))
    if stored["version"] == 2:
        return Version1Network(kind, layers, _read_calibration(stored), read_model_name(stored))
    calibration = _VERSION_1_CALIBRATIONS[kind.seats]
    if kind.house:
        calibration = calibration._replace(
            error_base=2 * calibration.error_base, error_slope=2 * calibration.error_slope
        )
    # The name is worked out as a version 2 file's was, since stored grades carry it.
    name = model_name(kind, [np.array(calibration, "<f8"), *(layer.astype("<f2") for layer in layers)])
    return Version1Network(kind, layers, calibration, name)


def layer_shapes(kind: NetworkKind) -> list[tuple[int, ...]]:
    """A file holds the ranks' weights, and then each layer's (inputs, outputs) weights and its biases."""
    (rank_facts, summary_facts), seats, traits = widths(kind), kind.seats, _TRAITS[kind.seats]
    # The outputs are each seat's score and edge, one sharpness, and two matrices of (traits, seats).
    sizes = (2 * traits + summary_facts, *_HIDDEN_UNITS, 2 * seats + 1 + 2 * traits * seats)
    shapes: list[tuple[int, ...]] = [(rank_facts, traits)]
    for inputs, outputs in pairwise(sizes):
        shapes += [(inputs, outputs), (outputs,)]
    return shapes


def _read_calibration(stored: Archive) -> _Calibration:
    figures = {name: stored[name].item() for name in _Calibration._fields}
    for name, figure in figures.items():
        if not isinstance(figure, int | float) or not 0 < figure < np.inf:
            raise ValueError(f"its {name} is not a number above 0")
    return _Calibration(**figures)


class Version1Network:
    """It judges one table size, under either the standard rules or house rules."""

    def __init__(self, kind: NetworkKind, layers: list[Floats], calibration: _Calibration, version: str) -> None:
        self.kind, self.layers, self.version = kind, layers, version
        self._calibration = calibration
        keep_freed_memory()

    @property
    def quick(self) -> Version1Network:
        return self

    def outlook(self, holes: PositionBatch, *, holding: bool = False, totals: Ints | None = None) -> Outlook:
        self.kind.check_table(self.version, holes.rules, holes.seats)
        outputs = [self._forward(features(chunk), holding=holding) for _, chunk in chunks(holes)]
        drawing, taking, held, edges, sharpness = map(np.concatenate, zip(*outputs, strict=True))
        win_model = _WinModel(edges, sharpness, self._calibration)
        errors = np.full(holes.rows, self._calibration.error_base, np.float32)
        match = None
        if totals is not None:
            # The chances of the match are made from the mean scores of play for margin.
            on_drawing = win_model.chances(drawing[:, None], totals)[:, 0]
            chance_errors = errors * sharpness[:, 0] * on_drawing[:, 0] * (1 - on_drawing[:, 0])
            match = MatchOutlook(
                on_drawing, win_model.chances(taking, totals), win_model.chances(held, totals), chance_errors
            )
        return _Version1Outlook(drawing, taking, held, errors, match, win_model)

    def forecast(self, holes: PositionBatch, *, totals: Ints | None = None) -> Forecast:
        self.kind.check_table(self.version, holes.rules, holes.seats)
        return played_forecast(holes)

    def match_chances(self, position: Position, scores: Floats) -> Floats:
        return normal_match_chances(position, scores, self._calibration.hole_spread)

    def _forward(self, inputs: Features, *, holding: bool) -> tuple[Floats, ...]:
        """This gives the scores on drawing, on taking and on holding, and then the edges and the sharpness."""
        rank_weights, *trunk, last_weights, last_biases = self.layers
        rows, seats = inputs.standing.shape
        traits = np.maximum(inputs.ranks.reshape(rows * DOWN, -1) @ rank_weights, 0).reshape(rows, DOWN, -1)
        # A rank's first two facts are 1 and its odds, so this pools the traits both evenly and by the odds.
        pooled = (inputs.ranks[:, :, :2].swapaxes(1, 2) @ traits).reshape(rows, -1)
        units = np.concatenate((pooled * _POOLING_SCALE, inputs.summary), axis=1)
        for weights, biases in zip(trunk[::2], trunk[1::2], strict=True):
            units = np.maximum(units @ weights + biases, 0)
        outputs = units @ last_weights + last_biases
        on_drawing, edges, sharpness, matrices = np.split(outputs, [seats, 2 * seats, 2 * seats + 1], axis=1)

        # The outputs are corrections: to the cards as they lie, and to what a rank would gain at once.
        drawing = inputs.standing + on_drawing * _DRAWING_SCALE
        for_taking, for_holding = matrices.reshape(rows, 2, -1, seats).swapaxes(0, 1)
        taking = drawing[:, None] + traits @ for_taking  # The shape is (rows, ranks, seats).
        taking[:, :, 0] -= inputs.gains
        held = taking[:, :0]
        if holding:
            held = drawing[:, None] + traits @ for_holding
            held[:, :, 0] -= np.maximum(inputs.gains, 0)  # A drawn card may be thrown away.
        return drawing, taking, held, edges, 0.25 * np.exp(sharpness.clip(-4, 4))


class _WinModel(NamedTuple):
    """It turns mean scores into chances of ending lowest."""

    edges: Floats
    """What each seat has in its favour beyond its score is (rows, seats)."""
    sharpness: Floats
    """How much a point decides is (rows, 1)."""
    calibration: _Calibration

    def chances(self, scores: Floats, totals: Floats | Ints) -> Floats:
        """The scores and the chances are (rows, options, seats), and the totals are (rows, seats)."""
        level, apart, reach, *_ = self.calibration
        boldness = apart + (level - apart) * np.exp(-totals.std(1) / reach)
        logits = self.edges[:, None].astype(np.float64) - self.sharpness[:, None] * (scores + totals[:, None])
        # Scaling the logits is the same as raising the chances to that power.
        chances: Floats = softmax(np, logits * boldness[:, None, None], axis=2)
        return chances


@dataclass(frozen=True)
class _Version1Outlook(Outlook):
    win_model: _WinModel

    def win_chances(self, tops: Ints, takes: Flags) -> Floats:
        scores = self.scores(tops, takes)
        return self.win_model.chances(scores[:, None], np.zeros_like(scores))[:, 0]
