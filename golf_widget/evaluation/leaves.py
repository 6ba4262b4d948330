"""Where best play leads: the turns at which a search stopped, and the ends of the hole. Every figure is their mean."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from .aims import by_option
from .evaluator import Evaluator
from .ranks import Flags, Floats, Ints
from .showdown import Ends
from .steps import DRAW, Turns
from .tree import Layer, Tree
from .viewpoint import back_from_each


class Finish(NamedTuple):
    """Some ends of the hole."""

    ends: Ends
    line: Ints
    level: Ints
    weight: Floats


class Figures(NamedTuple):
    """By line, with seats counted from the root's mover."""

    scores: Floats
    wins: Floats
    """Chances of the hole."""
    sampled_wins: Floats
    """The share of the line whose chances come from a sample of deals."""
    doubt: Floats
    """The evaluator's own, of margin. It counts as 0 where the hole has ended."""
    aim_doubt: Floats
    """The same, of what is played for."""
    surprise: Floats
    """How far looking deeper moved the evaluator's worths, times the share of the line that still rests on them."""


@dataclass(frozen=True)
class Leaves:
    lines: int
    turns: Turns
    totals: Ints | None
    weights: Floats
    """(turns, options) they add up to 1 for each wanted line, with those of `finishes`."""
    finishes: list[Finish]
    surprise: Floats

    @classmethod
    def of(cls, tree: Tree, wanted: Flags, *, gifts: bool = True, deep: Flags | bool = True) -> Leaves:
        """Without `gifts`, the next player must draw. A line that is not `deep` stops at the next player's turn."""
        first = tree.layers[0]
        next_turns = first.next_turns
        closed = ~tree.opened
        closed[next_turns] |= ~np.broadcast_to(deep, wanted.shape)[tree.turns.line[next_turns], None]

        def played(turns: slice) -> Floats:
            choices = tree.choices(turns)
            return choices if gifts or turns != next_turns else np.eye(DRAW + 1)[[DRAW] * len(choices)]

        def chosen(layer: Layer) -> Floats:
            step = layer.step
            reached = ~closed[step.turns, step.options][step.hands.parent]
            shares = np.zeros(len(step.hand))
            shares[layer.chosen] = reached
            return shares

        flow, finishes = tree.flow(wanted.astype(float), played, chosen), []
        for layer, weights in zip(tree.layers, flow.ways, strict=True):
            if len(ways := np.flatnonzero(layer.step.ends & (weights > 0))):
                levels = layer.step.held.level[layer.step.hand[ways]]
                finishes.append(Finish(layer.step.endings(ways), layer.lines[ways], levels, weights[ways]))
        weights = flow.options * closed
        reached = np.flatnonzero(weights.any(1))
        turns = tree.turns.pick(reached)
        surprise = _surprise(tree, flow.options, len(wanted))
        return cls(len(wanted), turns, tree.totals_at(turns), weights[reached], finishes, surprise)

    def figures(self, evaluator: Evaluator) -> Figures:
        seats = self.turns.holes.seats
        found = Figures._make([*np.zeros((2, self.lines, seats)), *np.zeros((4, self.lines))])
        for ends, line, level, weight in self.finishes:
            wins, exact = ends.wins()
            np.add.at(found.scores, line, back_from_each(level, ends.scores()[0]) * weight[:, None])
            np.add.at(found.wins, line, back_from_each(level, wins) * weight[:, None])
            np.add.at(found.sampled_wins, line, weight * ~exact)
        if self.turns.holes.rows:
            self._add_turns(evaluator, found)
        return found

    def _add_turns(self, evaluator: Evaluator, found: Figures) -> None:
        holes, line, level = self.turns.holes, self.turns.line, self.turns.level
        outlook, weight = evaluator.outlook(holes, totals=self.totals), self.weights.sum(1)
        wins = np.zeros((holes.rows, holes.seats))
        for option in np.flatnonzero(self.weights.any(0)):
            tops, takes = np.full(holes.rows, option % DRAW), np.full(holes.rows, option != DRAW)
            wins += self.weights[:, option, None] * outlook.win_chances(tops, takes)
        np.add.at(found.scores, line, back_from_each(level, (self.weights[:, None] @ by_option(outlook))[:, 0]))
        np.add.at(found.wins, line, back_from_each(level, wins))
        np.add.at(found.doubt, line, weight * outlook.doubt)
        np.add.at(found.aim_doubt, line, weight * (outlook.match or outlook).doubt)
        np.add.at(found.surprise, line, weight * self.surprise[line])


def _surprise(tree: Tree, weights: Floats, lines: int) -> Floats:
    """By line, the mean distance of an opened option's worth from the evaluator's guess."""
    moved, weight = np.zeros(lines), np.zeros(lines)
    for layer in tree.layers[1:]:
        opened = layer.step.turns, layer.step.options
        line = tree.turns.line[layer.step.turns]
        np.add.at(moved, line, weights[opened] * abs(tree.worth[opened][:, 0] - layer.guessed))
        np.add.at(weight, line, weights[opened])
    return moved / np.maximum(weight, 1e-9)
