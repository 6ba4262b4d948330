"""Where best play leads: the turns at which a search stopped, and the ends of the hole. Every figure is their mean."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..batch.arrays import Flags, Floats, Ints, back_from_each
from ..batch.showdown import Endings
from ..evaluator import Evaluator
from ..match.aims import by_option
from .tree import DRAW, Layer, Tree, Turns


class LeafEndings(NamedTuple):
    """Best play reaches these endings, each in some line, after `level` turns and with some weight."""

    endings: Endings
    line: Ints
    level: Ints
    weight: Floats


class Figures(NamedTuple):
    """Each figure has a row for each line, with seats counted from the root's mover."""

    scores: Floats
    """The expected scores have the shape (lines, seats)."""
    wins: Floats
    """The chances of winning the hole have the shape (lines, seats)."""
    sampled_wins: Floats
    """This share of the line takes its chances from a sample of deals."""
    doubt: Floats
    """This is the evaluator's own standard error of the margin. It counts as 0 where the hole has ended."""
    aim_doubt: Floats
    """This is its standard error of what is played for, which may be the match."""
    surprise: Floats
    """This is how far looking deeper moved the evaluator's equities, times the share that still rests on them."""


@dataclass(frozen=True)
class Leaves:
    """The leaves of a search are the unopened options and the endings that best play reaches."""

    lines: int
    """The search has this many lines."""
    turns: Turns
    totals: Ints | None
    weights: Floats
    """The (turns, options) weights and those of `endings` add up to 1 for each wanted line."""
    endings: list[LeafEndings]
    surprise: Floats

    @classmethod
    def of(cls, tree: Tree, wanted: Flags, *, gifts: bool = True, deep: Flags | bool = True) -> Leaves:
        """Follow best play down the `wanted` lines.

        Without `gifts`, the next player must draw. A line that is not `deep` stops at the next player's turn.
        """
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

        reach, endings = tree.reach(wanted.astype(float), played, chosen), []
        for layer, weights in zip(tree.layers, reach.placements, strict=True):
            if len(placements := np.flatnonzero(layer.step.ends & (weights > 0))):
                levels = layer.step.held.level[layer.step.hand[placements]]
                endings.append(
                    LeafEndings(layer.step.endings(placements), layer.lines[placements], levels, weights[placements])
                )
        weights = reach.options * closed
        reached = np.flatnonzero(weights.any(1))
        turns = tree.turns.pick(reached)
        surprise = _surprise(tree, reach.options, len(wanted))
        return cls(len(wanted), turns, tree.totals_at(turns), weights[reached], endings, surprise)

    def figures(self, evaluator: Evaluator) -> Figures:
        """Return each line's weighted mean over its leaves."""
        seats = self.turns.holes.seats
        found = Figures._make([*np.zeros((2, self.lines, seats)), *np.zeros((4, self.lines))])
        for endings, line, level, weight in self.endings:
            wins, exact = endings.wins()
            np.add.at(found.scores, line, back_from_each(level, endings.scores()[0]) * weight[:, None])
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
    """Return for each line the mean distance of an opened option's equity from the evaluator's estimate."""
    moved, weight = np.zeros(lines), np.zeros(lines)
    for layer in tree.layers[1:]:
        opened = layer.step.turns, layer.step.options
        line = tree.turns.line[layer.step.turns]
        np.add.at(moved, line, weights[opened] * abs(tree.equity[opened][:, 0] - layer.estimated))
        np.add.at(weight, line, weights[opened])
    return moved / np.maximum(weight, 1e-9)
