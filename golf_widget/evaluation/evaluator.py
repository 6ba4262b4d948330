"""What search, play-outs, luck and Expert ask of whatever judges a hole that is not solved exactly."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import NamedTuple, Protocol, runtime_checkable

import numpy as np

from ..game import Position
from .batch.arrays import DOWN, Flags, Floats, Ints, margin_weights
from .batch.positions import PositionBatch

FINAL_SCORES = np.arange(-20, 61)
"""A forecast tells these scores apart. The first and the last stand for all that lie beyond them."""


@runtime_checkable
class Evaluator(Protocol):
    """An evaluator is shown only what the table can see, and must always give a question the same answer.

    `totals` are the (rows, seats) points carried into a match's last hole, counted from the mover. With them every seat
    is taken to play for the match, and without them for margin.
    """

    @property
    def version(self) -> str:
        """This names the model. Stored grades carry it, so it changes whenever the answers do."""

    @property
    def quick(self) -> Evaluator:
        """This is a cheaper and rougher evaluator for play-outs, or the evaluator itself."""

    def outlook(self, holes: PositionBatch, *, holding: bool = False, totals: Ints | None = None) -> Outlook:
        """Judge the start of a turn for every card that could be on the pile.

        `holes.card` may be DOWN, and must not be read.
        """

    def forecast(self, holes: PositionBatch, *, totals: Ints | None = None) -> Forecast:
        """Forecast the hole from the start of a turn, with `holes.card` on the pile."""

    def match_chances(self, position: Position, scores: Floats) -> Floats:
        """Return the (rows, seats) chances of a match with holes to come, given this hole's expected scores."""


class Forecast(NamedTuple):
    """A forecast says how the hole will go for every seat, counted from the mover."""

    columns: Floats
    """The expected final points have the shape (rows, seats, columns)."""
    pairs: Floats
    """The chances of ending paired have the shape (rows, seats, columns)."""
    turns: Floats
    """The expected turns to come, with the one that is about to start, have the shape (rows, seats)."""
    goes_out: Floats
    """The chances of being the one who goes out have the shape (rows, seats)."""
    scores: Floats
    """The chances of each of `FINAL_SCORES` have the shape (rows, seats, scores)."""


@dataclass(frozen=True)
class TurnValues(ABC):
    """These are every seat's values, for each way to start a turn. Seats are counted from the mover."""

    drawing: Floats
    """The values on drawing from the stock have the shape (rows, seats)."""
    taking: Floats
    """The values on taking each rank from the pile have the shape (rows, ranks, seats)."""
    holding: Floats
    """The values once each rank has been drawn are (rows, ranks, seats). Unless asked for, they may have no ranks."""
    doubt: Floats
    """This is the evaluator's own standard error of what the mover plays for, in each row."""

    @property
    @abstractmethod
    def aim(self) -> Floats:
        """The values times these (seats,) weights give what the mover plays for."""

    def on_taking(self, tops: Ints) -> Floats:
        """Return the (rows, seats) values on taking these cards from the pile."""
        return self.taking[np.arange(len(tops)), tops]

    def pile_gain(self, tops: Ints) -> Floats:
        """Return how much more the mover gets from these cards on the pile than from a draw."""
        return (self.on_taking(tops) - self.drawing) @ self.aim

    def scores(self, tops: Ints, takes: Flags) -> Floats:
        """Return the (rows, seats) values if the mover takes the pile's top in some rows, and draws in the others."""
        return np.where(takes[:, None], self.on_taking(tops), self.drawing)

    def given(self, tops: Ints) -> Floats:
        """Return the (rows, seats) values with these cards on the pile, and the better choice made."""
        return self.scores(tops, self.pile_gain(tops) > 0)

    def by_top(self) -> Floats:
        """Return what `given` does for every card that could be on the pile, as (rows, ranks, seats)."""
        rows, seats = self.drawing.shape
        # The arrays are flat, because NumPy is slow to broadcast along a short last axis.
        scores = np.tile(self.drawing, DOWN)
        change = self.taking.reshape(rows, -1) - scores
        takes = change.reshape(-1, seats) @ self.aim > 0
        scores += change * np.repeat(takes, seats).reshape(rows, -1)
        return scores.reshape(rows, DOWN, seats)


@dataclass(frozen=True)
class MatchOutlook(TurnValues):
    """The values here are each seat's chance of winning the match."""

    @property
    def aim(self) -> Floats:
        mover: Floats = np.eye(self.drawing.shape[1], dtype=np.float32)[0]
        return mover


@dataclass(frozen=True)
class Outlook(TurnValues):
    """The values here are each seat's expected final score."""

    match: MatchOutlook | None
    """The chances of the match are here if totals were given."""

    @property
    def aim(self) -> Floats:
        return margin_weights(self.drawing.shape[1])

    @property
    def ratings(self) -> Floats | None:
        """An evaluator may rate each slot, and then a discard, for each rank in hand, as (rows, ranks, places) points.

        Ratings are rough, and only spare a look at the poor places. They are wanted only along with `holding`.
        """
        return None

    @abstractmethod
    def win_chances(self, tops: Ints, takes: Flags) -> Floats:
        """Return the (rows, seats) chances of the lowest score in this hole."""

    def takes(self, tops: Ints) -> Flags:
        """Say whether the mover takes these cards from the pile, playing for the match if there are totals."""
        return (self.match or self).pile_gain(tops) > 0
