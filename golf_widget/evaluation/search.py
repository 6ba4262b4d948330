"""Looking ahead: every draw and every reveal of this turn, and the hole's last turn when it comes next.

What lies beyond is left to the network. A value that never needed it is exact.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from .expectation import scores_after_placing
from .holes import Holes
from .network import DRAW, Network, stalling_toll, win_chances
from .policy import first_alike
from .ranks import DOWN, ONE, THROW, Flags, Floats, Ints, margin_weights, shares, weighted_sums
from .showdown import showdown

SCORE, HOLE_WIN, MATCH_WIN = range(3)

POINT_OF_MATCH = 1e-6
"""On a match's last hole, margin only settles moves whose chances are the same."""
_ONE_TURN = (DOWN + 1) * (THROW + 1)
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
    exact: Flags
    """(...) whether the scores are exact."""

    def at(self, *index: int | list[int] | Ints) -> Values:
        return Values(self.values[index], self.exact[index])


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
        return Values(np.zeros((*shape, 1 + len(self._head_starts), self.network.seats)), np.ones(shape, bool))

    def utility(self, values: Floats) -> Floats:
        """What the mover wants as much of as possible."""
        margin: Floats = values[..., SCORE, :] @ margin_weights(self.network.seats)
        return values[..., MATCH_WIN, 0] + POINT_OF_MATCH * margin if self.totals else margin

    def sources(self, holes: Holes) -> Values:
        """(rows, 2) drawing, then taking the pile's top."""
        odds = np.column_stack((holes.stock_odds(), np.ones(holes.rows)))
        best = self.replies(holes, odds > 0)
        draw = np.einsum("nr,nrks->nks", odds[:, :DOWN], best.values[:, :DOWN])
        take = self._tolled(best.values[:, DOWN], holes.turns)
        return Values(np.stack((draw, take), 1), np.column_stack((best.exact[:, :DOWN].all(1), best.exact[:, DOWN])))

    def replies(self, holes: Holes, wanted: Flags) -> Values:
        """(rows, 14) the best place for each wanted rank from the stock, and then for the pile's top."""
        rows, cards = np.nonzero(wanted)
        held = holes.pick(rows).drawing(cards)
        last = held.last_placing()
        # Playing for margin, a last turn needs the chances of its chosen place alone.
        lazy = self.wins and not self.totals and last.all()
        search = replace(self, wins=False) if lazy else self
        places = search.places(held)
        utility = search.utility(places.values)
        utility[cards == DOWN, THROW] = -np.inf
        at = (np.arange(held.rows), utility.argmax(1))
        best = self._blank(*wanted.shape)
        best.values[rows, cards, : places.values.shape[2]] = places.values[at]
        best.exact[rows, cards] = places.exact.all(1)
        if lazy:
            best.values[rows, cards, HOLE_WIN:] = self._showdown(held, *at)
        return best

    def places(self, held: Holes) -> Values:
        """(rows, 7) each slot for the card in hand, then a discard."""
        found, last, alike = self._blank(held.rows, THROW + 1), held.last_placing(), first_alike(held)
        rows, places = np.nonzero(alike == np.arange(THROW + 1))
        ends = last[rows]
        if last.any():
            found.values[last, :, SCORE] = scores_after_placing(held.pick(np.flatnonzero(last)))
            if len(self._head_starts):
                at = (rows[ends], places[ends])
                found.values[(*at, slice(HOLE_WIN, None))] = self._showdown(held, *at)
        if not last.all():
            at = (rows[~ends], places[~ends])
            found.values[at], found.exact[at] = self._over_reveals(held.pick(at[0]), at[1])
        return found.at(np.arange(held.rows)[:, None], alike)

    def turns(self, holes: Holes) -> Values:
        """(rows,) the start of a turn that is beyond the lookahead."""
        found, solved = self._blank(holes.rows), holes.out == 1
        if solved.any():
            both = self.sources(holes.pick(np.flatnonzero(solved)))
            choice = self.utility(both.values).argmax(1) if self.gifts else 0
            found.values[solved] = both.values[np.arange(solved.sum()), choice]
            found.exact[solved] = both.exact.all(1)
        if not solved.all():
            rest = holes.pick(np.flatnonzero(~solved))
            outlook = self.network.outlook(rest)
            scores = outlook.given(rest.card) if self.gifts else outlook.scores[:, DRAW]
            chances = [win_chances(outlook.winning, scores + start) for start in self._head_starts]
            found.values[~solved], found.exact[~solved] = np.stack([scores, *chances], 1), False
        return found

    def next_turns(self, after: Holes) -> Values:
        """`turns` for the next seat, with seats still counted from the mover."""
        following = replace(self, totals=self.totals and self.totals[1:] + self.totals[:1]).turns(after)
        return Values(np.roll(following.values, 1, axis=-1), following.exact)

    def _over_reveals(self, held: Holes, places: Ints) -> Values:
        thrown = held.thrown(places)
        odds = np.where((thrown == DOWN)[:, None], shares(held.unseen), ONE[thrown])
        rows, tops = np.nonzero(odds)
        values, exact = self.next_turns(held.pick(rows).placing(places[rows], tops))
        return Values(weighted_sums(rows, odds[rows, tops], values), np.bincount(rows, ~exact) == 0)

    def _showdown(self, held: Holes, rows: Ints, places: Ints) -> Floats:
        starts = np.roll(self._head_starts, -1, axis=1)
        steps = _SHOWDOWN_STEPS[bool(self.totals), len(rows) <= _ONE_TURN]
        return np.roll(showdown(held.pick(rows).placing(places), starts, rows, steps), 1, axis=-1)

    def _tolled(self, values: Floats, turns: Ints) -> Floats:
        toll = stalling_toll(turns)
        values[:, SCORE, 0] += toll
        if self.totals:
            values[:, MATCH_WIN, 0] *= np.exp(-toll / 10)
        return values
