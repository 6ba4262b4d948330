"""The searched lines of some positions, and the legal moves that they make up."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise, starmap
from typing import NamedTuple

import numpy as np

from ..game import Phase, Position
from .aims import POINT_OF_MATCH, totals_of
from .evaluator import Evaluator
from .holes import Holes, places_for
from .last_chance import long_shots
from .leaves import Leaves
from .openings import opening
from .ranks import Flags, Floats, Ints, weighted_sums
from .search import search
from .symmetry import Upright
from .tree import Tree

_AT_ONCE = (96, 16, 2, 1)
"""By depth, the positions that share a search."""
_DECIDED_WITHIN = 20 * POINT_OF_MATCH
"""A chance this near to none or to certain is lost among the points that break ties."""
_LONG_SHOT = 50 * POINT_OF_MATCH
"""What a chance too small for the evaluator counts as, beside a certain loss."""


class Mix(NamedTuple):
    """A move is one line, but a draw is a line for each card. Moves are numbered on through the batch."""

    move: Ints
    line: Ints
    odds: Floats

    def mean(self, by_line: Floats) -> Floats:
        return weighted_sums(self.move, self.odds, by_line[self.line])


@dataclass(frozen=True)
class Lines:
    """By move, with seats counted from the mover."""

    uprights: list[Upright]
    mix: Mix
    worth: Floats
    solved: Flags
    """Whether it owes nothing to the evaluator."""
    sampled: Flags
    """Whether it rests on a sample of the last cards."""
    searched: Tree | Leaves
    decided: Floats | None = None
    """(moves, seats) chances of a match that is past saving or losing, where the search was for margin."""

    @property
    def for_match(self) -> bool:
        return self.uprights[0].position.is_last_hole

    @property
    def by_position(self) -> list[slice]:
        """Each position's moves."""
        counts = (len(each.position.legal_moves()) for each in self.uprights)
        return list(starmap(slice, pairwise(accumulate(counts, initial=0))))

    def leaves(self, *, gifts: bool = True, deep: bool = True) -> Leaves:
        """See `Leaves.of`. A solved move is always followed to its end."""
        if isinstance(self.searched, Leaves):
            return self.searched
        wanted, solved = np.zeros((2, len(self.searched.layers[0].lines)), bool)
        wanted[self.mix.line], solved[self.mix.line] = True, self.solved[self.mix.move]
        return Leaves.of(self.searched, wanted, gifts=gifts, deep=solved | deep)


def lines_of(position: Position, evaluator: Evaluator, depth: int) -> Lines:
    *_, (_, lines) = lines_together([position], evaluator, depth)
    return lines


def lines_together(
    positions: Sequence[Position], evaluator: Evaluator, depth: int
) -> Iterator[tuple[list[int], Lines]]:
    """Batches that share a search, with their positions' numbers. All have one table size and one set of rules.

    A last hole whose match proves to be decided comes a second time, searched for margin.
    """
    for numbers in _batches(positions, depth):
        batch = [positions[number] for number in numbers]
        lines = _with_long_shots(batch, _searched(batch, evaluator, depth))
        yield numbers, lines
        if lines.for_match and (decided := _decided(numbers, lines)):
            again = _searched([for_margin(positions[number]) for number in decided], evaluator, depth)
            yield list(decided), replace(again, decided=np.concatenate(list(decided.values())))


def for_margin(position: Position) -> Position:
    return position._with(totals=None)


def _batches(positions: Sequence[Position], depth: int) -> Iterator[list[int]]:
    alike: dict[tuple[bool, bool], list[int]] = {}
    for number, each in enumerate(positions):
        if each.is_opening:
            yield [number]
        else:
            alike.setdefault((each.phase is Phase.DRAWING, each.is_last_hole), []).append(number)
    for numbers in alike.values():
        for start in range(0, len(numbers), _AT_ONCE[depth]):
            yield numbers[start : start + _AT_ONCE[depth]]


def _with_long_shots(positions: list[Position], lines: Lines) -> Lines:
    """So that no number of points is worth going out into a certain loss while a chance remains."""
    if not lines.for_match:
        return lines
    worth, seats = lines.worth.copy(), lines.worth.shape[1]
    for position, moves in zip(positions, lines.by_position, strict=True):
        if worth[moves, 0].max() + 1 / seats < _LONG_SHOT:
            raised = _LONG_SHOT * (np.array(long_shots(position)) & ~lines.solved[moves])
            worth[moves, 0] += raised
            worth[moves, 1:] -= raised[:, None] / (seats - 1)
    return replace(lines, worth=worth)


def _decided(numbers: list[int], lines: Lines) -> dict[int, Floats]:
    """The chances by move, for each position in which no move leaves the mover's own in doubt."""
    chances, decided = lines.worth + 1 / lines.worth.shape[1], {}
    for number, moves in zip(numbers, lines.by_position, strict=True):
        own = chances[moves, 0]
        if own.max() < _DECIDED_WITHIN or own.min() > 1 - _DECIDED_WITHIN:
            sure = np.where(chances[moves] < _DECIDED_WITHIN, 0, chances[moves])
            decided[number] = sure / sure.sum(1, keepdims=True)
    return decided


def _searched(positions: list[Position], evaluator: Evaluator, depth: int) -> Lines:
    return _flips(positions[0], evaluator) if positions[0].is_opening else _turns(positions, evaluator, depth)


def _flips(position: Position, evaluator: Evaluator) -> Lines:
    upright = Upright.of(position)
    alike = Holes.of([upright.position]).first_alike()[0]
    slots = [alike[places_for(position, upright.move(move))[0]] for move in position.legal_moves()]
    distinct, line = np.unique(slots, return_inverse=True)
    worth, leaves = opening(upright.position, evaluator, distinct.tolist())
    never = np.zeros(len(line), bool)
    return Lines([upright], Mix(np.arange(len(line)), line, np.ones(len(line))), worth[line], never, never, leaves)


def _turns(positions: list[Position], evaluator: Evaluator, depth: int) -> Lines:
    uprights = [Upright.of(each) for each in positions]
    roots, totals = Holes.of([each.position for each in uprights]), totals_of(positions)
    if positions[0].phase is Phase.DRAWING:
        return _sources(uprights, search(evaluator, roots, totals, None, depth))
    legal = roots.legal(np.array([not each.taken for each in positions]))
    legal[:, : roots.throw] = np.array([[each.phase is Phase.PLACING] for each in positions])
    legal[:, roots.grid.knock :] = False
    return _places(positions, uprights, search(evaluator, roots, totals, legal, depth))


def _sampled_lines(tree: Tree) -> Flags:
    sampled = np.zeros(len(tree.layers[0].lines), bool)
    for layer in tree.layers:
        sampled[layer.lines[layer.sampled]] = True
    return sampled


def _sources(uprights: list[Upright], tree: Tree) -> Lines:
    """The ways of a hand are one group, whose best is played. A knock is a group, and a move, of its own."""
    first = tree.layers[0]
    step, own = first.step, first.worth[:, 0]
    knocks = tree.roots.knocks(step.place)
    starts = np.diff(step.hand, prepend=-1).astype(bool) | knocks
    firsts, group = np.flatnonzero(starts), starts.cumsum() - 1
    is_best = own == np.maximum.reduceat(own, firsts)[group]
    best, hands = np.minimum.reduceat(np.where(is_best, np.arange(len(own)), len(own)), firsts), step.hand[firsts]
    mix = Mix(step.hands.parent[hands] + knocks[firsts].cumsum(), best, step.hands.odds[hands])
    bounds = weighted_sums(mix.move, mix.odds, np.maximum.reduceat(first.bounds, firsts))
    sampled = np.zeros(len(bounds), bool)
    sampled[mix.move[group[_sampled_lines(tree)]]] = True
    return Lines(uprights, mix, mix.mean(first.worth), tree.solved(bounds), sampled, tree)


def _places(positions: list[Position], uprights: list[Upright], tree: Tree) -> Lines:
    """A discard with a flip to follow is worth the best of its flips, and is solved once they all are."""
    first, sampled_lines = tree.layers[0], _sampled_lines(tree)
    own, solved_lines = first.worth[:, 0].tolist(), tree.solved(first.bounds).tolist()
    best, solved, sampled = [], [], []
    for position, upright, tried in zip(positions, uprights, first.step.tried.tolist(), strict=True):
        for move in position.legal_moves():
            lines = [tried[place] for place in places_for(upright.position, upright.move(move))]
            best.append(max(lines, key=own.__getitem__))
            solved.append(all(solved_lines[line] for line in lines))
            sampled.append(any(sampled_lines[line] for line in lines))
    mix = Mix(np.arange(len(best)), np.array(best), np.ones(len(best)))
    return Lines(uprights, mix, first.worth[best], np.array(solved), np.array(sampled), tree)
