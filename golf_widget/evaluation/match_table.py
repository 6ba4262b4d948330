"""The table of match chances: how often a lead holds, by the holes to come and who plays first in each."""

import numpy as np

from ..game import Position
from .match_chances import among_all, left_of_hole
from .ranks import Floats

WIDEST_SWING = 80
_WIDEST_LEAD = 600
LEADS = np.arange(-_WIDEST_LEAD, _WIDEST_LEAD + 1)
_SWINGS = np.arange(-WIDEST_SWING, WIDEST_SWING + 1)
_LUCKS, _WEIGHTS = np.polynomial.hermite_e.hermegauss(7)


class MatchTable:
    """`swings` are (seats, seats, swings): in order of play, how much more the second scores than the first."""

    def __init__(self, swings: Floats) -> None:
        self._swings = swings
        self._known: dict[tuple[int, int], Floats] = {}
        means = swings @ _SWINGS
        self._hole_spread = np.sqrt(swings @ _SWINGS**2 - means**2)[~np.eye(len(swings), dtype=bool)].mean()

    def ahead(self, first: int, holes: int) -> Floats:
        """(seats, rivals, leads) the chance of ending below the rival, when `first` leads the next of these holes."""
        if (first, holes) not in self._known:
            self._known[first, holes] = self._worked_out(first, holes)
        return self._known[first, holes]

    def _worked_out(self, first: int, holes: int) -> Floats:
        seats = len(self._swings)
        found = np.empty((seats, seats, len(LEADS)), np.float32)
        for seat, rival in np.ndindex(seats, seats):
            chances = (np.sign(LEADS) + 1) / 2
            for leader in range(first, first + holes):
                swings = self._swings[(seat - leader) % seats, (rival - leader) % seats]
                chances = np.correlate(np.pad(chances, WIDEST_SWING, mode="edge"), swings)
            found[seat, rival] = chances
        return found

    def chances(self, position: Position, scores: Floats) -> Floats:
        """(rows, seats) of the match, if this hole's expected scores were these. Its own luck is taken as normal."""
        assert position.totals is not None
        assert position.hole is not None
        assert position.holes is not None
        seats, totals = len(position.names), scores + position.totals
        table = self.ahead(position.hole % seats, position.holes - position.hole)
        luck = _LUCKS * self._hole_spread * np.sqrt(left_of_hole(position))
        pairs = np.empty((len(scores), seats, seats))
        for seat, rival in np.ndindex(seats, seats):
            leads = totals[:, rival, None] - totals[:, seat, None] + luck
            pairs[:, seat, rival] = np.interp(leads, LEADS, table[seat, rival]) @ _WEIGHTS / _WEIGHTS.sum()
        return among_all(pairs)
