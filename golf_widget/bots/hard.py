"""Hard, and Hard with play-outs."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ..evaluation.batch.arrays import Floats, as_seen_by, margin_weights
from ..evaluation.batch.positions import PositionBatch, best_places
from ..evaluation.batch.rule_of_thumb import good_draw, knock_values, match_totals, place_values, play_on
from ..evaluation.batch.showdown import win_shares
from ..evaluation.batch.simulator import Simulator, deal_seeds
from ..evaluation.match.last_chance import forfeit_costs
from ..evaluation.match.race import Race
from ..game import Phase, Position
from ..game.moves import PILE
from ..game.turns import step
from ..support.threads import one_thread
from .protocol import Level


class Hard(Level):
    """Hard plays by the rule of thumb that the batched game uses."""

    level = "hard"

    def _scores(self, position: Position) -> list[float]:
        if position.phase is Phase.OPENING:
            layout, shape = position.layouts[position.turn], position.rules.shape
            fresh = [not any(layout[each] for each in shape.column_of(slot)) for slot in range(shape.slots)]
            return [float(fresh[slot]) for slot, card in enumerate(layout) if card is None]
        batch, totals = PositionBatch.of([position]), match_totals(position)
        values = place_values(batch, totals)[0]
        if position.phase is Phase.DRAWING:
            taken, _ = step(position, PILE, None)
            knocking = knock_values(batch, totals) if "knock" in position.legal_moves() else ()
            drawing = good_draw(position.rules)
            scores = np.array([drawing, (values[: batch.throw] - forfeit_costs(taken)).max(), *knocking]) - drawing
        else:
            scores = values[best_places(position, values)]
        return list(scores - forfeit_costs(position))


class Playouts(Hard):
    """This level plays as Hard does, but first tries each place for a card on some imagined deals."""

    level = "playouts"

    DEALS = 50
    MATCH_WORTH = 20.0
    """On a hole that can end it, winning the match counts for this many points of margin."""

    def _scores(self, position: Position) -> list[float]:
        return self._scores_together([position])[0]

    def _scores_together(self, positions: Sequence[Position]) -> list[list[float]]:
        placing = [position for position in positions if position.phase is Phase.PLACING]
        played = iter(self._play_out(placing) if placing else [])
        return [next(played) if each.phase is Phase.PLACING else Hard._scores(self, each) for each in positions]

    @one_thread()
    def _play_out(self, positions: list[Position]) -> list[list[float]]:
        """Play every distinct place of every position to the end, in one batch.

        A position's places all meet the same deals, so that luck cancels between them.
        """
        batch = PositionBatch.of(positions)
        drew = np.array([bool(each.drawn) for each in positions])
        rows, places, tried = batch.distinct_places(batch.legal(drew))
        deals = np.array([deal_seeds(self._rng(position), self.DEALS) for position in positions])
        simulator = Simulator(batch.pick(np.repeat(rows, self.DEALS)), deals[rows].ravel())
        simulator.place(np.repeat(places, self.DEALS))
        # The scores have the shape (places tried, deals, seats), with the mover in seat 0.
        scores = play_on(simulator).reshape(len(rows), self.DEALS, batch.seats)
        margins = scores.mean(1) @ margin_weights(batch.seats)
        found = []
        for position, tries in zip(positions, tried, strict=True):
            totals = match_totals(position)
            chosen = tries[best_places(position, place_values(PositionBatch.of([position]), totals)[0])]
            worth: Floats = margins[chosen]
            if race := Race.of(position):
                ends = scores[chosen] + as_seen_by(position.turn, np.array(position.totals))
                chances, _ = race.chances(ends.T, race.edges(np.array([position.turns]))[..., None])
                worth += self.MATCH_WORTH * chances[0].mean(0)
            elif totals is not None:
                worth += self.MATCH_WORTH * win_shares(scores[chosen] + totals)[..., 0].mean(1)
            found.append(list(worth.round(4) - forfeit_costs(position)))
        return found
