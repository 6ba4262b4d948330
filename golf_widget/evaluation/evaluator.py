"""What search, play-outs, luck and Expert ask of whatever judges a hole that is not solved exactly."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

import numpy as np

from ..game import Position
from .holes import Holes
from .ranks import DOWN, Flags, Floats, Ints, margin_weights


@runtime_checkable
class Evaluator(Protocol):
    """It is shown only what the table can see. The same question must always get the same answer."""

    @property
    def version(self) -> str:
        """Names the model. Stored grades carry it, so it changes whenever the answers do."""

    def outlook(self, holes: Holes, *, holding: bool = False) -> Outlook:
        """From the start of a turn, whatever is on the pile: `holes.card` may be DOWN, and is not to be read."""

    def loss_errors(self, position: Position, losses: Floats) -> Floats:
        """The 95% half-width of each move's loss, where this evaluator gave the values."""

    def match_chances(self, position: Position, scores: Floats) -> Floats:
        """(rows, seats) chances of a match with holes still to come, if this hole's expected scores were these."""


@dataclass(frozen=True)
class Outlook(ABC):
    """Every seat's expected final score, for each way to start the turn. Seats are counted from the mover."""

    drawing: Floats
    """(rows, seats) on drawing from the stock."""
    taking: Floats
    """(rows, ranks, seats) on taking each rank from the pile."""
    holding: Floats
    """(rows, ranks, seats) once each rank has come from the stock. It may have no ranks unless it was asked for."""

    @abstractmethod
    def win_chances(self, tops: Ints, takes: Flags, head_start: Floats | Ints) -> Floats:
        """(rows, seats) each seat's chance of ending lowest, counting the points that it carries into the hole."""

    def on_taking(self, tops: Ints) -> Floats:
        """(rows, seats)"""
        return self.taking[np.arange(len(tops)), tops]

    def pile_gain(self, tops: Ints) -> Floats:
        """How much more margin the mover gets from these cards on the pile than from a draw."""
        return (self.on_taking(tops) - self.drawing) @ margin_weights(self.drawing.shape[1])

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
        takes = change.reshape(-1, seats) @ margin_weights(seats) > 0
        scores += change * np.repeat(takes, seats).reshape(rows, -1)
        return scores.reshape(rows, DOWN, seats)
