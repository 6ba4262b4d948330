"""Looking ahead: every draw and every reveal of this turn, and the hole's last turn when it comes next.

What lies beyond is left to the evaluator. A value that never needed it is exact.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from ..runtime.threads import one_thread
from .evaluator import Evaluator
from .holes import Holes
from .ranks import DOWN, FACES, Flags, Floats, Ints, margin_weights, weighted_sums
from .showdown import final_scores, final_wins
from .stalling import stalling_toll
from .viewpoint import NEXT, back_from

SCORE, HOLE_WIN, MATCH_WIN = range(3)
EXACT, SAMPLED, ESTIMATED = range(3)

POINT_OF_MATCH = 1e-6
"""On a match's last hole, margin only settles moves whose chances are the same."""


def _showdown_steps(held: Holes, *, for_match: bool) -> int:
    """How long the last cards may take. With just one turn in question, it is enough to enumerate four."""
    one_turn = held.rows <= FACES
    if for_match:
        return 17_000_000 if one_turn else 3_000_000
    return 3_000_000 if one_turn else 400_000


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

    evaluator: Evaluator
    seats: int
    wins: bool = False
    """Whether to work out the chance of winning the hole."""
    totals: tuple[int, ...] | None = None
    """Given on a match's last hole, where everyone plays for the match and not for margin."""
    gifts: bool = True
    """Whether the next player may take the thrown card. The difference is what that card gives them."""

    @property
    def _head_starts(self) -> Ints:
        """The points that each seat carries in, for each kind of win: none for the hole, the totals for the match."""
        starts = []
        if self.wins or self.totals:
            starts.append((0,) * self.seats)
        if self.totals:
            starts.append(self.totals)
        return np.array(starts, int).reshape(-1, self.seats)

    def _blank(self, *shape: int) -> Values:
        kinds = 1 + len(self._head_starts)
        return Values(np.zeros((*shape, kinds, self.seats)), np.full(shape, EXACT))

    def utility(self, values: Floats) -> Floats:
        """What the mover wants as much of as possible."""
        margin: Floats = values[..., SCORE, :] @ margin_weights(self.seats)
        return values[..., MATCH_WIN, 0] + POINT_OF_MATCH * margin if self.totals else margin

    def sources(self, holes: Holes) -> Values:
        """(rows, 2) drawing, then taking the pile's top."""
        odds = holes.stock_odds()
        wanted = np.column_stack((odds > 0, np.ones(holes.rows, bool)))
        places, (values, method) = self._replies(holes, wanted)
        draw = np.einsum("nr,nrks->nks", odds, values[:, :DOWN])
        draw_method, take_method = method[:, :DOWN].max(1), method[:, DOWN]
        covers_shown = holes.layouts[np.arange(holes.rows), 0, places[:, DOWN]] != DOWN
        stalls = covers_shown & (take_method == ESTIMATED)
        take = self._tolled(values[:, DOWN], np.where(stalls, stalling_toll(holes), 0))
        return Values(np.stack((draw, take), 1), np.column_stack((draw_method, take_method)))

    @one_thread()
    def choose(self, held: Holes, drew: Flags) -> tuple[Ints, Values]:
        """(rows,) the best place for the card in hand, and its values."""
        # Playing for margin, a last turn needs the chances of its chosen place alone.
        wins_later = self.wins and not self.totals and (held.out == 1).all()
        search = replace(self, wins=False) if wins_later else self
        rows, legal = np.arange(held.rows), held.legal(drew)
        places = search.places(held, legal)
        chosen = np.where(legal, search.utility(places.values), -np.inf).argmax(1)
        values = places.values[rows, chosen]
        if wins_later:
            values = np.concatenate((values, self._final_wins(held, rows, chosen)), axis=1)
        return chosen, Values(values, places.method.max(1))

    def _replies(self, holes: Holes, wanted: Flags) -> tuple[Ints, Values]:
        """The best place for each wanted rank from the stock, and then for the pile's top."""
        rows, cards = np.nonzero(wanted)
        places, best = np.zeros(wanted.shape, int), self._blank(*wanted.shape)
        places[rows, cards], found = self.choose(holes.pick(rows).drawing(cards), cards != DOWN)
        best.values[rows, cards], best.method[rows, cards] = found
        return places, best

    @one_thread()
    def places(self, held: Holes, legal: Flags) -> Values:
        """(rows, places) for the card in hand. Places that are not legal are left blank."""
        rows, places, tried = held.distinct_places(legal)
        found = self._blank(len(rows) + 1)  # A place that was not tried points to the last row, which stays blank.
        ends = held.pick(rows).ends(places)
        ending, going_on = np.flatnonzero(ends), np.flatnonzero(~ends)
        if len(ending):
            found.values[ending], found.method[ending] = self._endings(held, rows[ending], places[ending])
        if len(going_on):
            reveals = self._over_reveals(held.pick(rows[going_on]), places[going_on])
            found.values[going_on], found.method[going_on] = reveals
        return found.at(tried)

    def turns(self, holes: Holes) -> Values:
        """(rows,) the start of a turn that is beyond the lookahead."""
        found = self._blank(holes.rows)
        # Under a penalty, a last turn takes too long to solve for every position that could lead to it.
        solvable = (holes.out == 1) & (not holes.rules.going_out_penalty)
        last, rest = np.flatnonzero(solvable), np.flatnonzero(~solvable)
        if len(last):
            found.values[last], found.method[last] = self._solved(holes.pick(last))
        if len(rest):
            found.values[rest], found.method[rest] = self._estimated(holes.pick(rest)), ESTIMATED
        return found

    def _solved(self, holes: Holes) -> Values:
        both = self.sources(holes)
        choice = self.utility(both.values).argmax(1) if self.gifts else 0
        return Values(both.values[np.arange(holes.rows), choice], both.method.max(1))

    def _estimated(self, holes: Holes) -> Floats:
        totals = np.tile(self.totals, (holes.rows, 1)) if self.totals else None
        outlook, tops = self.evaluator.outlook(holes, totals=totals), holes.card
        takes = outlook.takes(tops) if self.gifts else np.zeros(holes.rows, bool)
        chances = [outlook.win_chances(tops, takes)] if len(self._head_starts) else []
        if outlook.match:
            chances.append(outlook.match.scores(tops, takes))
        return np.stack([outlook.scores(tops, takes), *chances], 1)

    def _over_reveals(self, held: Holes, places: Ints) -> Values:
        """The mean over the cards that each place could show, of the next seat's turn."""
        odds = held.odds_after(places)
        rows, cards = np.nonzero(odds)
        next_seats = replace(self, totals=self.totals[NEXT:] + self.totals[:NEXT]) if self.totals else self
        values, method = next_seats.turns(held.pick(rows).placing(places[rows], cards))
        mean = weighted_sums(rows, odds[rows, cards], back_from(NEXT, values))
        firsts = np.searchsorted(rows, np.arange(held.rows))
        return Values(mean, np.maximum.reduceat(method, firsts))

    def _endings(self, held: Holes, rows: Ints, places: Ints) -> Values:
        scores, exact = final_scores(held, rows, places, _showdown_steps(held, for_match=False))
        values = scores[:, None]
        if len(self._head_starts):
            values = np.concatenate((values, self._final_wins(held, rows, places)), axis=1)
        return Values(values, np.where(exact, EXACT, SAMPLED))

    def _final_wins(self, held: Holes, rows: Ints, places: Ints) -> Floats:
        steps = _showdown_steps(held, for_match=bool(self.totals))
        return final_wins(held, rows, places, steps, self._head_starts)

    def _tolled(self, values: Floats, toll: Floats) -> Floats:
        values[:, SCORE, 0] += toll
        if self.totals:
            values[:, MATCH_WIN, 0] *= np.exp(-toll / 10)
        return values
