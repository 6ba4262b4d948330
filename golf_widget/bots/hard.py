"""Hard, and Hard with play-outs."""

from __future__ import annotations

import numpy as np

from ..evaluation.holes import Holes, places_of
from ..evaluation.policy import first_alike
from ..evaluation.ranks import MATE, margin_weights
from ..evaluation.rule_of_thumb import pile_gain, place_values, play_on
from ..evaluation.simulator import Simulator
from ..game import Position
from .protocol import Level


class Hard(Level):
    level = "hard"

    def _scores(self, position: Position) -> list[float]:
        if position.is_opening:
            layout = position.layouts[position.turn]
            return [layout[MATE[slot]] is None for slot in places_of(position)]
        holes = Holes.of([position])
        return list(place_values(holes)[0, places_of(position)]) if position.held else [0, pile_gain(holes)[0]]


class Playouts(Hard):
    level = "playouts"

    DEALS = 50

    def _scores(self, position: Position) -> list[float]:
        if not position.held:
            return super()._scores(position)
        holes = Holes.of([position])
        places, alike = np.unique(first_alike(holes)[0, places_of(position)], return_inverse=True)
        simulator = Simulator(holes.pick(np.zeros(len(places) * self.DEALS, int)), self._rng(position), self.DEALS)
        simulator.place(np.repeat(places, self.DEALS))
        margins = play_on(simulator) @ margin_weights(holes.seats)
        return list(margins.reshape(-1, self.DEALS).mean(1)[alike])
