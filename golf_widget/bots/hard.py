"""Hard, and Hard with play-outs."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ..evaluation.holes import Holes, best_places
from ..evaluation.last_chance import tolls
from ..evaluation.ranks import Floats, margin_weights
from ..evaluation.rule_of_thumb import GOOD_DRAW, knock_values, match_totals, place_values, play_on
from ..evaluation.showdown import win_shares
from ..evaluation.simulator import Simulator, imagine
from ..game import Phase, Position
from ..game.moves import PILE
from ..game.turns import step
from ..runtime.threads import one_thread
from .protocol import Level


class Hard(Level):
    level = "hard"

    def _scores(self, position: Position) -> list[float]:
        if position.phase is Phase.OPENING:
            layout, shape = position.layouts[position.turn], position.rules.shape
            fresh = [not any(layout[each] for each in shape.column_of(slot)) for slot in range(shape.slots)]
            return [float(fresh[slot]) for slot, card in enumerate(layout) if card is None]
        holes, totals = Holes.of([position]), match_totals(position)
        values = place_values(holes, totals)[0]
        if position.phase is Phase.DRAWING:
            taken, _ = step(position, PILE, None)
            knocking = knock_values(holes, totals) if "knock" in position.legal_moves() else ()
            scores = np.array([GOOD_DRAW, (values[: holes.throw] - tolls(taken)).max(), *knocking]) - GOOD_DRAW
        else:
            scores = values[best_places(position, values)]
        return list(scores - tolls(position))


class Playouts(Hard):
    level = "playouts"

    DEALS = 50
    MATCH_WORTH = 20.0
    """On a last hole, the points of margin that winning the match counts for."""

    def _scores(self, position: Position) -> list[float]:
        return self._scores_together([position])[0]

    def _scores_together(self, positions: Sequence[Position]) -> list[list[float]]:
        placing = [position for position in positions if position.phase is Phase.PLACING]
        played = iter(self._play_out(placing) if placing else [])
        return [next(played) if each.phase is Phase.PLACING else Hard._scores(self, each) for each in positions]

    @one_thread()
    def _play_out(self, positions: list[Position]) -> list[list[float]]:
        holes = Holes.of(positions)
        drew = np.array([bool(each.drawn) for each in positions])
        rows, places, tried = holes.distinct_places(holes.legal(drew))
        deals = np.array([imagine(self._rng(position), self.DEALS) for position in positions])
        simulator = Simulator(holes.pick(np.repeat(rows, self.DEALS)), deals[rows].ravel())
        simulator.place(np.repeat(places, self.DEALS))
        scores = play_on(simulator).reshape(len(rows), self.DEALS, holes.seats)
        margins = scores.mean(1) @ margin_weights(holes.seats)
        found = []
        for position, tries in zip(positions, tried, strict=True):
            totals = match_totals(position)
            chosen = tries[best_places(position, place_values(Holes.of([position]), totals)[0])]
            worth: Floats = margins[chosen]
            if totals is not None:
                worth += self.MATCH_WORTH * win_shares(scores[chosen] + totals)[..., 0].mean(1)
            found.append(list(worth.round(4) - tolls(position)))
        return found
