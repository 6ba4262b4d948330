"""Expert's policy at the wheel of a simulator."""

from __future__ import annotations

import numpy as np

from .evaluator import Evaluator
from .policy import as_played, choose_source, kinds, luck_of_draw, luck_of_reveal, weigh_places, worth_trying
from .ranks import DOWN, Flags, Floats, Ints, shares
from .search import in_ending
from .simulator import Simulator
from .stalling import IDLE_TURNS
from .viewpoint import as_seen_by, back_from


class ExpertPlay:
    """Keeps each hole's result less its luck. Given (holes, seats) totals, everyone plays for the match."""

    def __init__(self, simulator: Simulator, evaluator: Evaluator, totals: Ints | None = None) -> None:
        self._simulator, self._evaluator, self._totals = simulator, evaluator, totals
        self.figures = np.zeros((1 if totals is None else 2, *simulator.scores.shape), np.float32)
        """(kinds, holes, seats) scores, and then any shares of the match."""
        self._idle = np.zeros(simulator.holes.rows, int)
        """Turns since each hole last showed a new card."""

    @property
    def scores(self) -> Floats:
        scores: Floats = self.figures[0]
        return scores

    def _live_totals(self) -> Ints | None:
        simulator = self._simulator
        return None if self._totals is None else as_seen_by(simulator.step, self._totals[simulator.live])

    def open(self, first: int, slots: Ints) -> None:
        simulator = self._simulator
        self._flip(first, slots)
        for seat in range(first, simulator.holes.seats):
            while simulator.holes.still_to_flip(seat):
                self._flip(seat, simulator.holes.fresh_column(seat))

    def _flip(self, seat: int, slots: Ints) -> None:
        holes = self._simulator.holes
        odds = shares(holes.unseen)
        rows, cards = np.nonzero(odds)
        after = holes.pick(rows).flipping(seat, slots[rows], cards)
        outlook = self._evaluator.outlook(after, totals=None if self._totals is None else self._totals[rows])
        worth = np.zeros((len(self.figures), holes.rows, DOWN, holes.seats), np.float32)
        worth[:, rows, cards] = as_played(outlook, after.card)
        mean = (odds[:, None] @ worth)[:, :, 0]
        self._simulator.flip(seat, slots)
        every = np.arange(holes.rows)
        shown = self._simulator.holes.layouts[every, seat, slots]
        self.figures -= worth[:, every, shown] - mean

    def turn(self, draws: Flags | None = None, knocks: Flags | None = None) -> None:
        """These force how it starts."""
        simulator, holes, totals = self._simulator, self._simulator.holes, self._live_totals()
        outlook = self._evaluator.outlook(holes, holding=True, totals=totals)
        ending = in_ending(holes)  # There a move that looks hopeless can win by changing who gets the last card.
        if draws is None:
            looping = self._idle[simulator.live] >= IDLE_TURNS
            draws = choose_source(holes, outlook, self._evaluator, ending, totals).draws | looping
        simulator.draw(draws)
        self._idle[simulator.live[draws]] = -1
        for figures, worths in zip(self.figures, kinds(outlook), strict=True):
            luck = luck_of_draw(holes, worths, simulator.holes.card, draws)
            figures[simulator.live] -= back_from(simulator.step, luck)
        allowed = worth_trying(simulator.holes, draws)
        if ending.any():
            allowed[ending] = simulator.holes.legal(draws)[ending]
        if knocks is not None and holes.rules.knock:
            allowed &= (np.arange(holes.places) == holes.grid.knock) == knocks[:, None]
        self.place(allowed)

    def place(self, allowed: Flags) -> None:
        simulator = self._simulator
        held, live, mover = simulator.holes, simulator.live, simulator.step
        places = weigh_places(held, self._evaluator, allowed, self._live_totals())
        chosen = places.worth.argmax(1)
        after, ends = simulator.place(chosen), held.ends(chosen)
        self._idle[live] = np.where(held.shows(chosen), 0, self._idle[live] + 1)
        for figures, each in zip(self.figures, filter(None, (places, places.match)), strict=True):
            # A hole that ends is given its expected result, which leaves out the luck of its last cards.
            result = np.where(ends[:, None], each.best(), 0)
            figures[live] += back_from(mover, result - luck_of_reveal(each, chosen, after))
