"""The turns that a search has looked at, for a batch of positions with one table and one aim.

Each option of a turn has the evaluator's worth until it is opened, and then the worth of its best play. It also has
bounds that hold whatever the evaluator says. Where they meet, the option is solved.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from .aims import end_worths, option_worths
from .evaluator import Evaluator
from .holes import Holes
from .ranks import FACES, ONE, Flags, Floats, Ints
from .steps import DRAW, Fan, Step, Turns
from .viewpoint import NEXT, back_from, back_from_each

_UNKNOWN = np.array([-1000.0, 1000.0])
"""No margin lies outside these."""
_MET = {False: 2e-5, True: 1e-8}
"""By whether the match is the aim, how near two bounds must be to have met."""

SOLVABLE_STOCK = 2
"""With two players and this many cards left to draw, a line can often be solved."""


@dataclass
class Layer:
    """A step with the worth of each of its ways."""

    step: Step
    lines: Ints
    reveals: Fan
    next_turns: slice
    worth: Floats
    """(ways, seats)"""
    bounds: Floats
    """(ways, 2) the least and the most that a way can be worth to its mover."""
    sampled: Flags
    guessed: Floats
    """(sources,) what the evaluator made of each option."""
    chosen: Ints = field(init=False)
    """(hands,) the best way."""


class Flow(NamedTuple):
    """How much of some weight reaches each part of the tree."""

    options: Floats
    """(turns, options)"""
    ways: list[Floats]
    """By layer."""


class Tree:
    def __init__(
        self, evaluator: Evaluator, roots: Holes, totals: Ints | None, legal: Flags | None, thorough: Flags
    ) -> None:
        """Opens the roots. `legal` gives their places if they hold a card, and is None if they are about to draw."""
        self.evaluator, self.roots, self.totals, self.thorough = evaluator, roots, totals, thorough
        self.placing, self.met = legal is not None, _MET[totals is not None]
        every, zeros = np.arange(roots.rows), np.zeros(roots.rows, int)
        tops = ONE.take(roots.card, axis=0).astype(np.float32)
        self.turns = Turns(roots, tops, every, zeros, zeros, np.ones(roots.rows), np.zeros(roots.rows, bool))
        self.worth: Floats = np.zeros((roots.rows, FACES, roots.seats))
        """(turns, options, seats)"""
        self.bounds: Floats = np.tile(_UNKNOWN, (roots.rows, FACES, 1))
        self.opened: Flags = np.zeros((roots.rows, FACES), bool)
        self.doubt: Floats = np.zeros(roots.rows)
        self.layers: list[Layer] = []
        if self.placing:
            self.open(every, roots.card, legal)
        else:
            self.open(np.repeat(every, 2), np.column_stack((zeros + DRAW, roots.card)).ravel())

    def totals_at(self, turns: Turns) -> Ints | None:
        return None if self.totals is None else back_from_each(-turns.level, self.totals[turns.root])

    def open(self, turns: Ints, options: Ints, legal: Flags | None = None) -> None:
        step = Step.of(self.turns, turns, options, legal, self.thorough)
        ways = len(step.hand)
        lines = step.held.line[step.hand] if self.layers else np.arange(ways)
        careful = step.held.careful[step.hand] if self.layers else self._solvable(step)
        worth, bounds, exact = np.zeros((ways, self.roots.seats)), np.zeros((ways, 2)), np.ones(ways, bool)
        if step.ends.any():
            ending = np.flatnonzero(step.ends)
            worth[ending], exact[ending] = end_worths(step.endings(ending), self.totals_at(step.held))
            bounds[ending] = worth[ending, :1]
        start, reveals = len(self.doubt), Fan(np.zeros(0, int), np.zeros(0))
        if not step.ends.all():
            reveals, following = step.following(careful, lines)
            self._add(following)
        guessed, added = self.worth[turns, options, 0], slice(start, len(self.doubt))
        self.layers.append(Layer(step, lines, reveals, added, worth, bounds, ~exact, guessed))
        self.opened[turns, options] = True
        for layer in reversed(self.layers):
            self._back_up(layer)

    def _solvable(self, first: Step) -> Flags:
        """By way of the first step."""
        held = first.held.holes.pick(first.hand)
        solvable = held.out == 2
        if held.seats == 2:
            short = self.roots.last_stock & (self.roots.size <= SOLVABLE_STOCK)
            solvable |= short[first.held.root[first.hand]] | (held.goes_out(first.place) & self.placing)
        flags: Flags = solvable
        return flags

    def _add(self, turns: Turns) -> None:
        outlook = self.evaluator.outlook(turns.holes, totals=self.totals_at(turns))
        self.turns = self.turns.joined(turns)
        self.worth = np.concatenate((self.worth, option_worths(outlook)))
        self.bounds = np.concatenate((self.bounds, np.tile(_UNKNOWN, (turns.holes.rows, FACES, 1))))
        self.opened = np.concatenate((self.opened, np.zeros((turns.holes.rows, FACES), bool)))
        self.doubt = np.concatenate((self.doubt, (outlook.match or outlook).doubt))

    def choices(self, turns: slice) -> Floats:
        """(turns, options) how often each is played."""
        own, tops = self.worth[turns, :, 0], self.turns.tops[turns]
        takes = own[:, :DRAW] > own[:, DRAW:]
        return np.column_stack((tops * takes, (tops * ~takes).sum(1)))

    def _back_up(self, layer: Layer) -> None:
        step, later = layer.step, layer.next_turns
        if len(layer.reveals.parent):
            worth = back_from(NEXT, (self.choices(later)[:, None] @ self.worth[later])[:, 0])
            layer.worth[~step.ends] = layer.reveals.mean(worth)
            layer.bounds[~step.ends] = layer.reveals.mean(self._bounds_for_last_mover(later, worth[:, :1]))
            if self.roots.rules.knock:
                layer.bounds[step.blind_knocks] = _UNKNOWN
        firsts, own = step.firsts, layer.worth[:, 0]
        is_best = own == np.maximum.reduceat(own, firsts)[step.hand]
        layer.chosen = np.minimum.reduceat(np.where(is_best, np.arange(len(own)), len(own)), firsts)
        self.worth[step.turns, step.options] = step.hands.mean(layer.worth[layer.chosen])
        self.bounds[step.turns, step.options] = step.hands.mean(np.maximum.reduceat(layer.bounds, firsts))

    def _bounds_for_last_mover(self, turns: slice, worth: Floats) -> Floats:
        """With two players one's gain is the other's loss. With more, nothing is known of a turn until all is."""
        tops, bounds = self.turns.holes.card[turns], self.bounds[turns]
        theirs = np.maximum(bounds[np.arange(len(tops)), tops], bounds[:, DRAW])
        theirs[tops == DRAW] = _UNKNOWN
        if self.roots.seats == 2:
            return -theirs[:, ::-1]
        return np.where(self.solved(theirs)[:, None], worth, _UNKNOWN)

    def solved(self, bounds: Floats) -> Flags:
        solved: Flags = bounds[..., 1] - bounds[..., 0] < self.met
        return solved

    def flow(self, lines: Floats, by_option: Callable[[slice], Floats], by_way: Callable[[Layer], Floats]) -> Flow:
        """Pours a weight for each line down the tree. The functions give the share that each option and way gets."""
        options = np.zeros(self.opened.shape)
        ways: list[Floats] = []
        for layer in self.layers:
            step, later = layer.step, layer.next_turns
            if ways:
                hands = options[step.turns, step.options][step.hands.parent] * step.hands.odds
                ways.append(hands[step.hand] * by_way(layer))
            else:
                ways.append(lines)
            arriving = ways[-1][~step.ends][layer.reveals.parent] * layer.reveals.odds
            options[later] = arriving[:, None] * by_option(later)
        return Flow(options, ways)
