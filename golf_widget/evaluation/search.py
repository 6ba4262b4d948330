"""Looking ahead: every draw and every reveal of this turn, and the hole's last turn when it comes next.

What lies beyond is left to the network. A value that never needed it is exact.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from .holes import Holes
from .network import DRAW, Network, calibrated_chances, stalling_toll
from .ranks import DOWN, FACES, Flags, Floats, Ints, margin_weights, weighted_sums
from .showdown import final_scores, final_wins

SCORE, HOLE_WIN, MATCH_WIN = range(3)
EXACT, SAMPLED, NETWORK = range(3)

POINT_OF_MATCH = 1e-6
"""On a match's last hole, margin only settles moves whose chances are the same."""
_SHOWDOWN_STEPS = {
    (False, False): 400_000,
    (False, True): 3_000_000,
    (True, False): 3_000_000,
    (True, True): 17_000_000,
}
"""By whether the match is at stake, and whether just one turn is in question: enough to enumerate four cards there."""


class Values(NamedTuple):
    values: Floats
    """(..., kinds, seats) expected scores and then, where asked for, chances of winning the hole and the match."""
    method: Ints
    """(...) the least exact way in which any part of the scores was found."""

    def at(self, *index: int | list[int] | Ints) -> Values:
        return Values(self.values[index], self.method[index])


@dataclass(frozen=True)
class Search:
    """Seats are counted from the mover throughout."""

    network: Network
    wins: bool = False
    """Whether to work out the chance of winning the hole."""
    totals: tuple[int, ...] | None = None
    """Given on a match's last hole, where everyone plays for the match and not for margin."""
    gifts: bool = True
    """Whether the next player may take the thrown card. The difference is what that card gives them."""

    @property
    def _head_starts(self) -> Ints:
        starts = [(0,) * self.network.seats] * (self.wins or bool(self.totals)) + [self.totals] * bool(self.totals)
        return np.array(starts, int).reshape(-1, self.network.seats)

    def _blank(self, *shape: int) -> Values:
        return Values(np.zeros((*shape, 1 + len(self._head_starts), self.network.seats)), np.full(shape, EXACT))

    def utility(self, values: Floats) -> Floats:
        """What the mover wants as much of as possible."""
        margin: Floats = values[..., SCORE, :] @ margin_weights(self.network.seats)
        return values[..., MATCH_WIN, 0] + POINT_OF_MATCH * margin if self.totals else margin

    def sources(self, holes: Holes) -> Values:
        """(rows, 2) drawing, then taking the pile's top."""
        odds = np.column_stack((holes.stock_odds(), np.ones(holes.rows)))
        places, (values, method) = self._replies(holes, odds > 0)
        draw = np.einsum("nr,nrks->nks", odds[:, :DOWN], values[:, :DOWN])
        covers_shown = holes.layouts[np.arange(holes.rows), 0, places[:, DOWN]] != DOWN
        take = self._tolled(values[:, DOWN], stalling_toll(holes) * (covers_shown & (method[:, DOWN] == NETWORK)))
        return Values(np.stack((draw, take), 1), np.column_stack((method[:, :DOWN].max(1), method[:, DOWN])))

    def choose(self, held: Holes, drew: Flags) -> tuple[Ints, Values]:
        """(rows,) the best place for the card in hand, and its values."""
        # Playing for margin, a last turn needs the chances of its chosen place alone.
        lazy = self.wins and not self.totals and (held.out == 1).all()
        search, legal = replace(self, wins=False) if lazy else self, held.legal(drew)
        places, rows = search.places(held, legal), np.arange(held.rows)
        chosen = np.where(legal, search.utility(places.values), -np.inf).argmax(1)
        values = places.values[rows, chosen]
        if lazy:
            values = np.concatenate((values, self._final_wins(held, rows, chosen)), axis=1)
        return chosen, Values(values, places.method.max(1))

    def _replies(self, holes: Holes, wanted: Flags) -> tuple[Ints, Values]:
        """The best place for each wanted rank from the stock, and then for the pile's top."""
        rows, cards = np.nonzero(wanted)
        places, best = np.zeros(wanted.shape, int), self._blank(*wanted.shape)
        places[rows, cards], found = self.choose(holes.pick(rows).drawing(cards), cards != DOWN)
        best.values[rows, cards], best.method[rows, cards] = found
        return places, best

    def places(self, held: Holes, legal: Flags) -> Values:
        """(rows, places) for the card in hand. Places that are not legal are left blank."""
        rows, places, tried = held.distinct_places(legal)
        found, ends = self._blank(len(rows) + 1), held.pick(rows).ends(places)
        if len(some := np.flatnonzero(ends)):
            steps = _SHOWDOWN_STEPS[False, held.rows <= FACES]
            found.values[some, SCORE], exact = final_scores(held, rows[some], places[some], steps)
            found.method[some] = np.where(exact, EXACT, SAMPLED)
            if len(self._head_starts):
                found.values[some, HOLE_WIN:] = self._final_wins(held, rows[some], places[some])
        if len(some := np.flatnonzero(~ends)):
            found.values[some], found.method[some] = self._over_reveals(held.pick(rows[some]), places[some])
        return found.at(tried)

    def turns(self, holes: Holes) -> Values:
        """(rows,) the start of a turn that is beyond the lookahead."""
        # Under a penalty, a last turn takes too long to solve for every position that could lead to it.
        found, solved = self._blank(holes.rows), (holes.out == 1) & (not holes.rules.going_out_penalty)
        if solved.any():
            both = self.sources(holes.pick(np.flatnonzero(solved)))
            choice = self.utility(both.values).argmax(1) if self.gifts else 0
            found.values[solved] = both.values[np.arange(solved.sum()), choice]
            found.method[solved] = both.method.max(1)
        if not solved.all():
            rest = holes.pick(np.flatnonzero(~solved))
            outlook = self.network.outlook(rest)
            scores = outlook.given(rest.card) if self.gifts else outlook.scores[:, DRAW]
            chances = [calibrated_chances(outlook.winning, scores, start) for start in self._head_starts]
            found.values[~solved], found.method[~solved] = np.stack([scores, *chances], 1), NETWORK
        return found

    def _over_reveals(self, held: Holes, places: Ints) -> Values:
        odds = held.odds_after(places)
        rows, cards = np.nonzero(odds)
        following = replace(self, totals=self.totals and self.totals[1:] + self.totals[:1])
        values, method = following.turns(held.pick(rows).placing(places[rows], cards))
        mean = weighted_sums(rows, odds[rows, cards], np.roll(values, 1, axis=-1))
        return Values(mean, np.maximum.reduceat(method, np.searchsorted(rows, np.arange(held.rows))))

    def _final_wins(self, held: Holes, rows: Ints, places: Ints) -> Floats:
        steps = _SHOWDOWN_STEPS[bool(self.totals), held.rows <= FACES]
        return final_wins(held, rows, places, steps, self._head_starts)

    def _tolled(self, values: Floats, toll: Floats) -> Floats:
        values[:, SCORE, 0] += toll
        if self.totals:
            values[:, MATCH_WIN, 0] *= np.exp(-toll / 10)
        return values
