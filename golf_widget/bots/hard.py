"""Hard, and Hard with play-outs."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ..evaluation.holes import Holes, best_places
from ..evaluation.ranks import MATE, margin_weights
from ..evaluation.rule_of_thumb import pile_gain, place_values, play_on
from ..evaluation.simulator import Simulator, imagine
from ..game import Phase, Position
from ..runtime.threads import one_thread
from .protocol import Level


class Hard(Level):
    level = "hard"

    def _scores(self, position: Position) -> list[float]:
        if position.phase is Phase.OPENING:
            layout = position.layouts[position.turn]
            return [layout[MATE[slot]] is None for slot in range(6) if layout[slot] is None]
        holes = Holes.of([position])
        if position.phase is Phase.DRAWING:
            return [0, pile_gain(holes)[0]]
        values = place_values(holes)[0]
        return list(values[best_places(position, values)])


class Playouts(Hard):
    level = "playouts"

    DEALS = 50

    def _scores(self, position: Position) -> list[float]:
        return self._scores_together([position])[0]

    def _scores_together(self, positions: Sequence[Position]) -> list[list[float]]:
        placing = [position for position in positions if position.phase is Phase.PLACING]
        played = iter(self._play_out(placing) if placing else [])
        return [next(played) if each.phase is Phase.PLACING else Hard._scores(self, each) for each in positions]

    @one_thread()
    def _play_out(self, positions: list[Position]) -> list[list[float]]:
        holes = Holes.of(positions)
        wanted = [best_places(*each) for each in zip(positions, place_values(holes), strict=True)]
        drew = np.array([bool(each.drawn) for each in positions])
        rows, places, tried = holes.distinct_places(holes.legal(drew))
        deals = np.array([imagine(self._rng(position), self.DEALS) for position in positions])
        simulator = Simulator(holes.pick(np.repeat(rows, self.DEALS)), deals[rows].ravel())
        simulator.place(np.repeat(places, self.DEALS))
        scores = play_on(simulator).reshape(len(rows), self.DEALS, holes.seats)
        margins = scores.mean(1) @ margin_weights(holes.seats)
        return [list(margins[tried[row, each]].round(4)) for row, each in enumerate(wanted)]
