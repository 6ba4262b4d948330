"""A hole that can end a match which is played to a total, and what each way of ending the hole is worth.

Where a total is reached the lowest wins, exactly. Where none is, the later holes are estimated from self-play.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from ...game import Position, Rules
from ...game.rules import KNOCK_WITH, MAX_HOLES, MAX_TURNS
from ..batch.arrays import Flags, Floats, Ints
from ..batch.positions import leader
from ..batch.rule_of_thumb import self_play
from ..batch.showdown import Endings, win_shares
from .score_ranges import highest_scores

_HOLES = 2000
"""This many holes of self-play stand for the later holes."""
_LEAST_SPREAD = 0.1
"""A hole has this much luck even where no card is worth anything."""
_BAD_HOLE = 0.99
"""While there is time to mend a layout, it is taken to end no higher than this share of those holes."""


@dataclass(frozen=True)
class Race:
    """A race is a match to a total, as one hole sees it. Positions with the same race can share a search."""

    rules: Rules
    seats: int
    holes_left: int
    """At most this many holes follow this one."""
    order: int
    """Add a hole's count of turns to this, and you have its mover's place in the next hole's order of play."""

    @classmethod
    def of(cls, position: Position) -> Race | None:
        """Return the race if a total that is reached on this hole could end the match before its last hole."""
        if not position.rules.play_to or position.totals is None or position.is_last_hole:
            return None
        if not _is_in_reach(position):
            return None
        seats, hole = len(position.names), position.hole or 1
        order = (leader(position) - hole - position.turns) % seats
        return cls(position.rules, seats, (position.holes or MAX_HOLES) - hole, order)

    @property
    def target(self) -> int:
        assert self.rules.play_to
        return self.rules.play_to

    @cached_property
    def hole_spread(self) -> float:
        """This is the standard deviation of one seat's luck in a hole."""
        return max(float(np.sqrt(_sample(self.rules, self.seats).var(1, ddof=1).mean())), _LEAST_SPREAD)

    @cached_property
    def _by_place(self) -> Floats:
        """A hole's mean score depends on the place in its order of play."""
        means: Floats = _sample(self.rules, self.seats).mean(0)
        return means

    def edges(self, turns: Ints) -> Floats:
        """Return (seats, rows) points that the next hole's order of play costs, with seats counted from each mover."""
        places = (np.arange(self.seats)[:, None] + self.order + turns) % self.seats
        edges: Floats = (self._by_place - self._by_place.mean())[places]
        return edges

    def going_on(self, ends: Floats, edges: Floats, variance: Floats | float = 0.0) -> Floats:
        """Return the chances of a match that goes on from these (seats, ...) totals, which are unsure by `variance`."""
        # The pace is fitted to simulated matches. The more seats there are, the sooner one reaches the total.
        pace = max(float(self._by_place.mean()), 1) / (1.3 - 0.09 * self.seats)
        holes = np.minimum(np.hypot(1, (self.target - ends.max(0)) / pace), self.holes_left)
        return lowest_of(ends + edges / holes, variance + holes * self.hole_spread**2)

    def chances(self, ends: Floats, edges: Floats) -> tuple[Floats, Flags]:
        """Return the chances after a hole that leaves these (seats, ...) totals, and whether the match is then over."""
        chances, over = win_shares(ends, axis=0), ends.max(0) >= self.target
        chances[:, ~over] = self.going_on(ends[:, ~over], np.broadcast_to(edges, ends.shape)[:, ~over])
        return chances, over

    def wins(self, endings: Endings, totals: Ints) -> tuple[Floats, Flags]:
        """Do as `Endings.wins` does. A chance is exact only if every deal is counted, and every deal ends the match."""
        chances, exact = np.zeros((len(endings.rows), self.seats)), np.ones(len(endings.rows), bool)
        for each in endings.showdowns():
            rows = endings.rows[each.endings]
            ends = each.scores + totals[rows].T[..., None].astype(np.float32)
            by_deal, over = self.chances(ends, self.edges(endings.held.turns[rows])[..., None])
            chances[each.endings] = each.mean(by_deal)
            exact[each.endings] = each.exact & (over | (each.odds == 0)).all(1)
        return chances / chances.sum(1, keepdims=True), exact


def lowest_of(ends: Floats, variance: Floats | float) -> Floats:
    """Return about how likely each of these (seats, ...) totals is to be lowest, once each has had this much luck."""
    sharpness = 1.8 - 1.4 / len(ends)  # This is fitted to simulated matches of two to six players.
    odds = np.exp((ends.min(0) - ends) * (sharpness / np.sqrt(variance)))
    chances: Floats = odds / odds.sum(0)
    return chances


@lru_cache(maxsize=1024)
def _is_in_reach(position: Position) -> bool:
    """Say whether somebody's total could reach the target on this hole."""
    assert position.totals is not None
    highest = highest_scores(position)
    if not _may_end_soon(position):
        bad = int(np.quantile(_sample(position.rules, len(position.names)), _BAD_HOLE))
        highest = [min(most, max(bad, shown)) for most, shown in zip(highest, position.showing, strict=True)]
    return bool(max(np.add(position.totals, highest)) >= position.rules.play_to)


def _may_end_soon(position: Position) -> bool:
    """Say whether this round, or the next, could be the hole's last."""
    seats, fewest_down = len(position.names), min(layout.count(None) for layout in position.layouts)
    runs_out = position.is_last_stock and position.stock_size <= 2 * seats
    may_go_out = position.out is not None or fewest_down <= (KNOCK_WITH if position.rules.knock else 1)
    return may_go_out or runs_out or position.turns + 2 * seats >= MAX_TURNS


@lru_cache(maxsize=8)
def _sample(rules: Rules, seats: int) -> Floats:
    return self_play(seats, _HOLES, 0, rules)
