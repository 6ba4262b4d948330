"""The network as an `Evaluator`.

The layers keep the rows last, and an `Evaluator` answers with the rows first. This file turns the one into the other,
and the layers' units of `point_scale` into points.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Generic, NamedTuple, TypeVar

import numpy as np

from ...game import Position
from ..batch.arrays import DOWN, Flags, Floats, Ints, point_scale
from ..batch.positions import PositionBatch
from ..evaluator import FINAL_SCORES, Evaluator, Forecast, MatchOutlook, Outlook
from ..match.chances import MatchTable
from . import forecast_layers, layers
from .features import LAYOUT_FACTS, TABLE_FACTS, Features, features
from .forecast_layers import ForecastFeatures, RawForecast, logistic, raw_forecast
from .kinds import NetworkKind
from .layers import DRAW, HOLD, TAKE, Activations, Shapes, Weights

_CHUNK = 512
"""This many rows fit the processor's cache."""
_MOST_KEPT = 3 * _CHUNK
"""An outlook of up to this many rows keeps its activations, in case the chances of the hole are wanted."""

_T = TypeVar("_T")
_Pass = tuple[PositionBatch, Features, Activations]


class Subnetworks(NamedTuple, Generic[_T]):
    """A network has three sets of weights. This holds one thing for each, such as its weights or their shapes."""

    full: _T
    quick: _T
    """The quick copy is narrower than the full network, and plays the play-outs."""
    forecast: _T
    """The forecast's layers sit on the full network."""


def weight_shapes(*, for_layout: bool = False, large_for: int | None = None) -> Subnetworks[Shapes]:
    """A network is small, unless `large_for` gives the number of seats that it has grown for."""
    table_facts = TABLE_FACTS + LAYOUT_FACTS if for_layout else TABLE_FACTS
    full, quick = layers.SMALL, layers.QUICK
    if large_for:
        full, quick = layers.LARGE_FOR_TWO if large_for == 2 else layers.LARGE, layers.QUICK_OF_LARGE
    return Subnetworks(
        layers.shapes(full, table_facts), layers.shapes(quick, table_facts), forecast_layers.shapes(full)
    )


class Network:
    """A network judges one kind of table. Its `swings` are what `MatchTable` is made from."""

    def __init__(
        self, kind: NetworkKind, weights: Subnetworks[Weights], swings: Floats, version: str = "unsaved"
    ) -> None:
        self.kind, self.weights, self.swings, self.version = kind, weights, swings, version
        self._match_table = MatchTable(swings)
        keep_freed_memory()

    @property
    def quick(self) -> Evaluator:
        return _QuickCopy(self)

    def outlook(self, holes: PositionBatch, *, holding: bool = False, totals: Ints | None = None) -> Outlook:
        return self._outlook(self.weights.full, holes, totals, holding)

    def forecast(self, holes: PositionBatch, *, totals: Ints | None = None) -> Forecast:
        forecasts = []
        for chunk, inputs, hidden in self._passes(self.weights.full, holes, totals):
            more = ForecastFeatures.of(chunk, np.full(chunk.rows, totals is not None))
            raw = raw_forecast(np, self.weights.forecast, self.weights.full, inputs, more, hidden)
            forecasts.append(_finished_forecast(chunk, inputs, more, raw))
        return Forecast._make(map(np.concatenate, zip(*forecasts, strict=True)))

    def match_chances(self, position: Position, scores: Floats) -> Floats:
        return self._match_table.chances(position, scores)

    def _outlook(self, weights: Weights, holes: PositionBatch, totals: Ints | None, holding: bool) -> Outlook:
        scores, chances, errors, ratings, kept = [], [], [], [], []
        for chunk, inputs, hidden in self._passes(weights, holes, totals):
            scores.append(layers.scores(np, weights, inputs, hidden))
            errors.append(layers.standard_errors(np, weights, hidden))
            if totals is not None:
                chances.append(layers.chances(np, weights, inputs, hidden, scores[-1]))
            elif holding and layers.rates_places(weights):
                ratings.append(layers.place_ratings(np, weights, inputs, hidden))
            elif holes.rows <= _MOST_KEPT:
                kept.append((chunk, inputs, hidden))
        margin_errors, chance_errors = np.concatenate(errors, axis=1)
        match = MatchOutlook(*_split_options(_rows_first(chances)), chance_errors) if chances else None
        hole_chances = partial(self._hole_chances, weights, holes, scores, kept)
        points, scale = _rows_first(scores), point_scale(holes.rules)
        if scale != 1:
            points, margin_errors = points * scale, margin_errors * scale
        rated = _rows_first(ratings) if ratings else None
        return _NetworkOutlook(*_split_options(points), margin_errors, match, hole_chances, rated)

    def _hole_chances(self, weights: Weights, holes: PositionBatch, scores: list[Floats], kept: list[_Pass]) -> Floats:
        """The chances of winning the hole itself are (rows, options, seats). They come from a pass with no totals."""
        passes = zip(kept or self._passes(weights, holes, None), scores, strict=True)
        return _rows_first([layers.chances(np, weights, inputs, hidden, each) for (_, inputs, hidden), each in passes])

    def _passes(self, weights: Weights, holes: PositionBatch, totals: Ints | None) -> Iterator[_Pass]:
        self.kind.check_table(self.version, holes.rules, holes.seats)
        for rows, chunk in chunks(holes):
            inputs = features(chunk, None if totals is None else totals[rows])
            if layers.rates_places(weights):
                inputs = inputs.in_detail(chunk)
            yield chunk, inputs, layers.activations(np, weights, inputs)


class _QuickCopy:
    """This evaluator takes its outlooks from a network's quick copy, and all else from the network."""

    def __init__(self, network: Network) -> None:
        self._network, self.version = network, f"{network.version}-quick"

    @property
    def quick(self) -> Evaluator:
        return self

    def outlook(self, holes: PositionBatch, *, holding: bool = False, totals: Ints | None = None) -> Outlook:
        return self._network._outlook(self._network.weights.quick, holes, totals, holding)

    def forecast(self, holes: PositionBatch, *, totals: Ints | None = None) -> Forecast:
        return self._network.forecast(holes, totals=totals)

    def match_chances(self, position: Position, scores: Floats) -> Floats:
        return self._network.match_chances(position, scores)


@dataclass(frozen=True)
class _NetworkOutlook(Outlook):
    find_hole_chances: Callable[[], Floats]
    """Few callers need the chances of the hole, so that work is put off until they ask."""
    place_ratings: Floats | None

    @property
    def ratings(self) -> Floats | None:
        return self.place_ratings

    @cached_property
    def _hole_chances(self) -> Floats:
        return self.find_hole_chances()

    def win_chances(self, tops: Ints, takes: Flags) -> Floats:
        return self._hole_chances[np.arange(len(tops)), np.where(takes, TAKE + tops, DRAW)]


def chunks(holes: PositionBatch) -> Iterator[tuple[slice, PositionBatch]]:
    """A batch runs faster in even chunks that fit the processor's cache. Each comes with its rows, and is no copy."""
    size = math.ceil(holes.rows / math.ceil(holes.rows / _CHUNK))
    for start in range(0, holes.rows, size):
        rows = slice(start, start + size)
        yield rows, PositionBatch._make([*(array[rows] for array in holes[:-1]), holes.rules])


def keep_freed_memory() -> None:
    """Once it has freed a block this large, glibc reuses its memory and stops mapping fresh pages for each batch."""
    np.empty(30_000_000, np.uint8)


def _rows_first(by_chunk: list[Floats]) -> Floats:
    """Chunks of (options, seats, rows) become one array of (rows, options, seats)."""
    return np.concatenate([chunk.transpose(2, 0, 1) for chunk in by_chunk])


def _split_options(figures: Floats) -> tuple[Floats, Floats, Floats]:
    return figures[:, DRAW], figures[:, TAKE:HOLD], figures[:, HOLD:]


def _finished_forecast(holes: PositionBatch, inputs: Features, more: ForecastFeatures, raw: RawForecast) -> Forecast:
    """Once somebody is out, the rules say who has a turn to come, and the cards say what the others will score."""
    # Until the last step, these arrays end in (seats, rows).
    seats = np.arange(holes.seats)[:, None]
    somebody_is_out = holes.out > 0
    finished = somebody_is_out & (seats >= holes.out)
    turns = np.where(somebody_is_out, ~finished, np.maximum(raw.turns, seats == 0))
    # A last turn is not certain if the last stock may run out before it.
    stock_may_end = holes.last_stock & (seats >= holes.size)
    turns = np.where(somebody_is_out & ~finished & stock_may_end, np.minimum(raw.turns, 1), turns)

    # A score's chance is the difference between the chances of ending below the half points on either side of it.
    scale = np.float32(point_scale(holes.rules))
    edges = (FINAL_SCORES[1:, None, None] - np.float32(0.5)) / scale
    score_is_known = finished & (holes.layouts != DOWN).all(2).T & (not holes.rules.going_out_penalty)
    below = np.where(score_is_known, inputs.standing < edges, raw.chance_below(np, edges))
    rows_last = (
        np.where(finished, more.columns * scale, raw.columns * scale),
        np.where(finished, more.pairs, logistic(np, raw.pair_logits)),
        turns,
        np.where(somebody_is_out, seats == holes.out, raw.goes_out[:-1]),
        np.diff(below, axis=0, prepend=0, append=1).clip(0),
    )
    return Forecast._make(np.transpose(field) for field in rows_last)
