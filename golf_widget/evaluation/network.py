"""The network as an `Evaluator`."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Generic, NamedTuple, TypeVar

import numpy as np

from ..game import Position
from . import forecast_layers, layers
from .evaluator import FINAL_SCORES, Evaluator, Forecast, MatchWorths, Outlook
from .features import LAYOUT_FACTS, TABLE_FACTS, Features, features
from .forecast_layers import Start, logistic
from .holes import Holes
from .kinds import Kind, check_table
from .layers import DRAW, HOLD, TAKE, Thoughts, Weights
from .match_table import MatchTable
from .ranks import DOWN, Flags, Floats, Ints

_Each = TypeVar("_Each")
_CHUNK = 512
"""Rows that fit the processor's cache."""


class Parts(NamedTuple, Generic[_Each]):
    network: _Each
    quick: _Each
    """A narrow copy of it, for play-outs."""
    forecast: _Each


def _shapes(table_facts: int) -> Parts[dict[str, tuple[int, int]]]:
    network, quick = (layers.shapes(widths, table_facts) for widths in (layers.FULL, layers.QUICK))
    return Parts(network, quick, forecast_layers.shapes(layers.FULL))


SHAPES, LAYOUT_SHAPES = _shapes(TABLE_FACTS), _shapes(TABLE_FACTS + LAYOUT_FACTS)


@dataclass(frozen=True)
class NetworkOutlook(Outlook):
    work_out_wins: Callable[[], Floats]
    """Gives (rows, options, seats) chances of the hole. It takes another pass, which few callers need."""

    @cached_property
    def _wins(self) -> Floats:
        return self.work_out_wins()

    def win_chances(self, tops: Ints, takes: Flags) -> Floats:
        return self._wins[np.arange(len(tops)), np.where(takes, TAKE + tops, DRAW)]


class Network:
    """For one kind of table."""

    def __init__(self, kind: Kind, parts: Parts[Weights], swings: Floats, version: str = "unsaved") -> None:
        self.kind, self.seats, self.parts, self.swings, self.version = kind, kind.seats, parts, swings, version
        self.match_table = MatchTable(swings)
        # Once it has freed a block this large, glibc reuses its memory and stops mapping fresh pages for each batch.
        np.empty(30_000_000, np.uint8)

    @property
    def quick(self) -> Evaluator:
        return _Quick(self)

    def outlook(self, holes: Holes, *, holding: bool = False, totals: Ints | None = None) -> NetworkOutlook:
        return self.outlook_by(self.parts.network, holes, totals)

    def outlook_by(self, weights: Weights, holes: Holes, totals: Ints | None) -> NetworkOutlook:
        scores, chances, doubts = [], [], []
        for _, seen, thoughts in self._passes(weights, holes, totals):
            scores.append(layers.scores(np, weights, seen, thoughts))
            doubts.append(layers.doubts(np, weights, thoughts))
            if totals is not None:
                chances.append(layers.chances(np, weights, seen, thoughts, scores[-1]))
        of_margin, of_chance = np.concatenate(doubts, axis=1)
        match = MatchWorths(*_by_option(_rows_first(chances)), of_chance) if chances else None
        wins = partial(self._hole_wins, weights, holes, scores)
        return NetworkOutlook(*_by_option(_rows_first(scores)), of_margin, match, wins)

    def _hole_wins(self, weights: Weights, holes: Holes, scores: list[Floats]) -> Floats:
        passes = zip(self._passes(weights, holes, None), scores, strict=True)
        return _rows_first([layers.chances(np, weights, seen, thoughts, each) for (_, seen, thoughts), each in passes])

    def forecast(self, holes: Holes, *, totals: Ints | None = None) -> Forecast:
        found = []
        for some, seen, thoughts in self._passes(self.parts.network, holes, totals):
            start = Start.of(some, np.full(some.rows, totals is not None))
            choice = forecast_layers.choice(np, self.parts.network, seen, thoughts, start)
            foreseen = forecast_layers.foresee(np, self.parts.forecast, seen, thoughts, start, *choice)
            found.append(_with_what_is_sure(some, seen, start, foreseen))
        return Forecast._make(map(np.concatenate, zip(*found, strict=True)))

    def match_chances(self, position: Position, scores: Floats) -> Floats:
        return self.match_table.chances(position, scores)

    def _passes(
        self, weights: Weights, holes: Holes, totals: Ints | None
    ) -> Iterator[tuple[Holes, Features, Thoughts]]:
        check_table(self.kind, self.version, holes.rules, holes.seats)
        size = math.ceil(holes.rows / math.ceil(holes.rows / _CHUNK))
        for start in range(0, holes.rows, size):
            rows = slice(start, start + size)
            some = Holes._make([*(part[rows] for part in holes[:-1]), holes.rules])
            seen = features(some, None if totals is None else totals[rows])
            yield some, seen, layers.think(np, weights, seen)


class _Quick:
    """A network whose outlooks come from its narrow copy."""

    def __init__(self, full: Network) -> None:
        self._full, self.version = full, f"{full.version}-quick"

    @property
    def quick(self) -> Evaluator:
        return self

    def outlook(self, holes: Holes, *, holding: bool = False, totals: Ints | None = None) -> NetworkOutlook:
        return self._full.outlook_by(self._full.parts.quick, holes, totals)

    def forecast(self, holes: Holes, *, totals: Ints | None = None) -> Forecast:
        return self._full.forecast(holes, totals=totals)

    def match_chances(self, position: Position, scores: Floats) -> Floats:
        return self._full.match_chances(position, scores)


def _rows_first(pieces: list[Floats]) -> Floats:
    return np.concatenate([piece.transpose(2, 0, 1) for piece in pieces])


def _by_option(figures: Floats) -> tuple[Floats, Floats, Floats]:
    return figures[:, DRAW], figures[:, TAKE:HOLD], figures[:, HOLD:]


def _with_what_is_sure(holes: Holes, seen: Features, start: Start, said: forecast_layers.Foreseen) -> Forecast:
    """Once somebody is out, the rules say who has a turn to come, and the cards say what the others will score."""
    seats = np.arange(holes.seats)[:, None]
    closing = holes.out > 0
    done = closing & (seats >= holes.out)
    has_a_turn = ~holes.last_stock | (seats < holes.size)
    turns = np.where(closing, ~done, np.maximum(said.turns, seats == 0))
    turns = np.where(closing & ~done & ~has_a_turn, np.minimum(said.turns, 1), turns)
    edges = FINAL_SCORES[1:, None, None] - np.float32(0.5)
    settled = done & (holes.layouts != DOWN).all(2).T & (not holes.rules.going_out_penalty)
    below = np.where(settled, seen.standing < edges, said.below(np, edges))
    parts = (
        np.where(done, start.columns, said.columns),
        np.where(done, start.pairs, logistic(np, said.pair_logits)),
        turns,
        np.where(closing, seats == holes.out, said.goes_out[:-1]),
        np.diff(below, axis=0, prepend=0, append=1).clip(0),
    )
    return Forecast._make(np.transpose(part) for part in parts)
