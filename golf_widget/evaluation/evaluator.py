"""What search, play-outs, luck and Expert ask of whatever judges a hole that is not solved exactly."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import NamedTuple, Protocol, runtime_checkable

import numpy as np

from ..game import Position
from .holes import Holes
from .ranks import DOWN, Flags, Floats, Ints, margin_weights

FINAL_SCORES = np.arange(-20, 61)
"""The scores that a forecast tells apart. The first and the last stand for all that lie beyond them."""


@runtime_checkable
class Evaluator(Protocol):
    """It is shown only what the table can see. The same question must always get the same answer.

    `totals` are the (rows, seats) points carried into a match's last hole, counted from the mover. With them every
    seat is taken to play for the match, and without them for margin.
    """

    @property
    def version(self) -> str:
        """Names the model. Stored grades carry it, so it changes whenever the answers do."""

    @property
    def quick(self) -> Evaluator:
        """A cheaper and rougher one for play-outs, or itself."""

    def outlook(self, holes: Holes, *, holding: bool = False, totals: Ints | None = None) -> Outlook:
        """From the start of a turn, whatever is on the pile: `holes.card` may be DOWN, and is not to be read."""

    def forecast(self, holes: Holes, *, totals: Ints | None = None) -> Forecast:
        """From the start of a turn, with `holes.card` on the pile."""

    def match_chances(self, position: Position, scores: Floats) -> Floats:
        """(rows, seats) chances of a match with holes still to come, if this hole's expected scores were these."""


class Forecast(NamedTuple):
    """How the hole will go for every seat, counted from the mover."""

    columns: Floats
    """(rows, seats, columns) expected final points."""
    pairs: Floats
    """(rows, seats, columns) the chance of ending paired."""
    turns: Floats
    """(rows, seats) expected turns still to come, with the one that is about to start."""
    goes_out: Floats
    """(rows, seats) the chance of being the one who went out."""
    scores: Floats
    """(rows, seats, scores) the chance of each of `FINAL_SCORES`."""


@dataclass(frozen=True)
class Worths(ABC):
    """A figure for every seat, for each way to start the turn. Seats are counted from the mover."""

    drawing: Floats
    """(rows, seats) on drawing from the stock."""
    taking: Floats
    """(rows, ranks, seats) on taking each rank from the pile."""
    holding: Floats
    """(rows, ranks, seats) once each rank has come from the stock. It may have no ranks unless it was asked for."""
    doubt: Floats
    """(rows,) the evaluator's own standard error of what the mover plays for."""

    @property
    @abstractmethod
    def aim(self) -> Floats:
        """(seats,) the figures times these give what the mover plays for."""

    def on_taking(self, tops: Ints) -> Floats:
        """(rows, seats)"""
        return self.taking[np.arange(len(tops)), tops]

    def pile_gain(self, tops: Ints) -> Floats:
        """How much more the mover gets from these cards on the pile than from a draw."""
        return (self.on_taking(tops) - self.drawing) @ self.aim

    def scores(self, tops: Ints, takes: Flags) -> Floats:
        """(rows, seats) where the mover takes the pile's top in some rows, and draws in the others."""
        return np.where(takes[:, None], self.on_taking(tops), self.drawing)

    def given(self, tops: Ints) -> Floats:
        """(rows, seats) with these cards on the pile, and the better choice made."""
        return self.scores(tops, self.pile_gain(tops) > 0)

    def by_top(self) -> Floats:
        """(rows, ranks, seats) the same for every card that could be on the pile."""
        rows, seats = self.drawing.shape
        # Flat arrays, as NumPy is slow to broadcast along a short last axis.
        scores = np.tile(self.drawing, DOWN)
        change = self.taking.reshape(rows, -1) - scores
        takes = change.reshape(-1, seats) @ self.aim > 0
        scores += change * np.repeat(takes, seats).reshape(rows, -1)
        return scores.reshape(rows, DOWN, seats)


@dataclass(frozen=True)
class MatchWorths(Worths):
    """Each seat's chance of winning the match."""

    @property
    def aim(self) -> Floats:
        mover: Floats = np.eye(self.drawing.shape[1], dtype=np.float32)[0]
        return mover


@dataclass(frozen=True)
class Outlook(Worths):
    """Each seat's expected final score."""

    match: MatchWorths | None
    """Where totals were given."""

    @property
    def aim(self) -> Floats:
        return margin_weights(self.drawing.shape[1])

    @abstractmethod
    def win_chances(self, tops: Ints, takes: Flags) -> Floats:
        """(rows, seats) each seat's chance of the lowest score in this hole."""

    def takes(self, tops: Ints) -> Flags:
        """Whether the mover takes these cards from the pile, playing for the match if there are totals."""
        return (self.match or self).pile_gain(tops) > 0
