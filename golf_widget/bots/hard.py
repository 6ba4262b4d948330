"""Hard, and Hard with play-outs."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ..evaluation.holes import Holes, best_places
from ..evaluation.ranks import MATE, margin_weights
from ..evaluation.rule_of_thumb import pile_gain, place_values, play_on
from ..evaluation.simulator import Simulator, imagine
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
        return self._scores_together([position])[0]

    def _scores_together(self, positions: Sequence[Position]) -> list[list[float]]:
        placing = [position for position in positions if position.held]
        played = iter(self._play_out(placing) if placing else [])
        return [next(played) if position.held else Hard._scores(self, position) for position in positions]

    def _play_out(self, positions: list[Position]) -> list[list[float]]:
        holes = Holes.of(positions)
        wanted = [best_places(*each) for each in zip(positions, place_values(holes), strict=True)]
        rows, places, tried = holes.distinct_places(holes.legal(np.array([bool(each.drawn) for each in positions])))
        deals = np.array([imagine(self._rng(position), self.DEALS) for position in positions])
        simulator = Simulator(holes.pick(np.repeat(rows, self.DEALS)), deals[rows].ravel())
        simulator.place(np.repeat(places, self.DEALS))
        margins = play_on(simulator).reshape(len(rows), self.DEALS, -1).mean(1) @ margin_weights(holes.seats)
        return [list(margins[tried[row, each]].round(4)) for row, each in enumerate(wanted)]
