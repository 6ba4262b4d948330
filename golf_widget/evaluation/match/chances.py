"""The chance of winning a match that has holes still to come, between equal players."""

from functools import lru_cache

import numpy as np

from ...game import Position, Rules
from ...game.arrangement import count_face_down
from ..batch.arrays import Floats, back_from, point_scale
from ..batch.rule_of_thumb import self_play
from ..batch.showdown import win_shares

WIDEST_SWING = 80
"""A table allows for one hole to change a lead by this many points, either way."""
_WIDEST_LEAD = 600
LEADS = np.arange(-_WIDEST_LEAD, _WIDEST_LEAD + 1)
_SWINGS = np.arange(-WIDEST_SWING, WIDEST_SWING + 1)
_TABLE_NODES, _TABLE_WEIGHTS = np.polynomial.hermite_e.hermegauss(7)
_HOLES, _MATCHES = 500, 2000
"""A race to a total is run `_MATCHES` times, on scores picked from `_HOLES` holes of self-play."""

# These describe a standard normal: its chance of lying below each point of a fine grid, and nodes to average over.
_GRID = np.linspace(-6, 6, 1201)
_DENSITY = np.exp(-(_GRID**2) / 2)
_BELOW = (_DENSITY.cumsum() - _DENSITY / 2) / _DENSITY.sum()
_NODES, _WEIGHTS = np.polynomial.hermite_e.hermegauss(16)


class MatchTable:
    """A match table gives the chance of winning from any lead, with any number of holes left.

    `swings` has the shape (seats, seats, swings), with the seats in order of play. It holds the odds of how much more
    the second seat scores in a hole than the first.
    """

    def __init__(self, swings: Floats) -> None:
        self._swings = swings
        self._known: dict[tuple[int, int], Floats] = {}
        means = swings @ _SWINGS
        self._hole_spread = np.sqrt(swings @ _SWINGS**2 - means**2)[~np.eye(len(swings), dtype=bool)].mean()

    def ahead(self, first: int, holes: int) -> Floats:
        """Return the (seats, rivals, leads) chances of ending below the rival, if `first` leads the next hole."""
        if (first, holes) not in self._known:
            self._known[first, holes] = self._worked_out(first, holes)
        return self._known[first, holes]

    def _worked_out(self, first: int, holes: int) -> Floats:
        seats = len(self._swings)
        found = np.empty((seats, seats, len(LEADS)), np.float32)
        for seat, rival in np.ndindex(seats, seats):
            # With no hole left a lead wins and a tie is half. Each hole then blurs that by its swings.
            chances = (np.sign(LEADS) + 1) / 2
            for leader in range(first, first + holes):
                swings = self._swings[(seat - leader) % seats, (rival - leader) % seats]
                chances = np.correlate(np.pad(chances, WIDEST_SWING, mode="edge"), swings)
            found[seat, rival] = chances
        return found

    def chances(self, position: Position, scores: Floats) -> Floats:
        """Return the (rows, seats) chances of the match, given this hole's expected scores and normal luck."""
        assert position.totals is not None
        assert position.hole is not None
        assert position.holes is not None
        seats, totals = len(position.names), (scores + position.totals) / point_scale(position.rules)
        table = self.ahead(position.hole % seats, position.holes - position.hole)
        luck = _TABLE_NODES * self._hole_spread * np.sqrt(_luck_to_come(position))
        # These are (rows, seats, rivals, nodes of luck). Each lead lies between two whole ones of its pair's table.
        leads = (totals[:, None] - totals[:, :, None])[..., None] + luck
        below, beyond = np.divmod((leads + _WIDEST_LEAD).clip(0, len(LEADS) - 1.001), 1)
        at = below.astype(int) + np.arange(0, table.size, len(LEADS)).reshape(seats, seats, 1)
        ahead = table.take(at) * (1 - beyond) + table.take(at + 1) * beyond
        return _lowest_from_pairs(ahead @ _TABLE_WEIGHTS / _TABLE_WEIGHTS.sum())


def race_chances(position: Position, scores: Floats) -> Floats:
    """Return the (rows, seats) chances of a match that is played to a total, given this hole's expected scores.

    Every row meets the same later holes, so the differences between rows owe little to luck.
    """
    assert position.totals is not None
    assert position.hole is not None
    assert position.holes is not None
    played, rng = _sample_holes(position.rules, len(position.names)), np.random.default_rng(0)
    luck = (rng.choice(played, _MATCHES) - played.mean(0)) * np.sqrt(_luck_to_come(position))
    totals = np.rint(scores[:, None] + position.totals + luck)
    for hole in range(position.hole, position.holes):
        going_on = totals.max(2, keepdims=True) < position.rules.play_to
        if not going_on.any():
            break
        totals += going_on * back_from(hole, rng.choice(played, _MATCHES))
    chances: Floats = win_shares(totals).mean(1)
    return chances


def normal_match_chances(position: Position, scores: Floats, hole_spread: float) -> Floats:
    """Return the (rows, seats) chances for an evaluator with no table, by taking all luck to be normal."""
    assert position.totals is not None
    assert position.hole is not None
    assert position.holes is not None
    spread = hole_spread * np.sqrt(position.holes - position.hole + _luck_to_come(position))
    ends = (scores + position.totals) / spread
    return _lowest(ends[:, None] - ends[:, :, None])


def _luck_to_come(position: Position) -> float:
    """Return about what share of this hole's luck is still to come."""
    return min(count_face_down(position) / ((position.rules.shape.slots - 1) * len(position.names)), 1)


def _lowest(leads: Floats) -> Floats:
    """Return the (rows, seats) chances of being lowest, from (rows, seats, rivals) leads.

    The leads are in standard deviations of one seat's luck.
    """
    seats = np.arange(leads.shape[1])
    # The chance that the rival ends higher has the shape (rows, seats, rivals, nodes of the seat's own luck).
    higher = np.interp(leads[..., None] + _NODES, _GRID, _BELOW)
    higher[:, seats, seats] = 1
    chances: Floats = higher.prod(2) @ _WEIGHTS
    chances /= chances.sum(1, keepdims=True)
    return chances


def _lowest_from_pairs(pairs: Floats) -> Floats:
    """Return the (rows, seats) chances of being lowest, from (rows, seats, rivals) chances against each rival."""
    return _lowest(np.interp(pairs, _BELOW, _GRID) * np.sqrt(2))


@lru_cache(maxsize=8)
def _sample_holes(rules: Rules, seats: int) -> Floats:
    return self_play(seats, _HOLES, 0, rules)
