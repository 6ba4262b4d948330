"""Hard, and Hard with play-outs."""

from __future__ import annotations

import numpy as np

from ..evaluation.holes import Holes, best_places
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
            return [layout[MATE[slot]] is None for slot in range(6) if layout[slot] is None]
        holes = Holes.of([position])
        if "stock" in position.legal_moves():
            return [0, pile_gain(holes)[0]]
        values = place_values(holes)[0]
        return list(values[best_places(position, values)])


class Playouts(Hard):
    level = "playouts"

    DEALS = 50

    def _scores(self, position: Position) -> list[float]:
        if not position.held:
            return super()._scores(position)
        holes = Holes.of([position])
        wanted = best_places(position, place_values(holes)[0])
        places, alike = np.unique(holes.first_alike()[0, wanted], return_inverse=True)
        simulator = Simulator(holes.pick(np.zeros(len(places) * self.DEALS, int)), self._rng(position), self.DEALS)
        simulator.place(np.repeat(places, self.DEALS))
        margins = play_on(simulator) @ margin_weights(holes.seats)
        return list(margins.reshape(-1, self.DEALS).mean(1)[alike])
