"""The searched lines of some positions, and the legal moves that they make up."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise, starmap
from typing import NamedTuple

import numpy as np

from ...game import Phase, Position
from ..batch.arrays import Flags, Floats, Ints, weighted_sums
from ..batch.positions import PositionBatch, places_for
from ..evaluator import Evaluator
from ..match.aims import TIE_BREAK, aimed, can_end_match, totals_of
from ..match.last_chance import long_shots
from ..match.race import Race
from .deepening import search
from .leaves import Figures, Leaves
from .openings import search_opening
from .symmetry import CanonicalOrder
from .tree import Tree

_AT_ONCE = (96, 16, 2, 1)
"""This many positions share a search, at each depth."""
_DECIDED_WITHIN = 20 * TIE_BREAK
"""A chance this near to none or to certain is lost among the points that break ties."""
_LONG_SHOT = 50 * TIE_BREAK
"""Beside a certain loss, a chance that is too small for the evaluator to see counts as this much."""


class MoveLines(NamedTuple):
    """This says which lines make up each move. A move is one line, but a draw has a line for each card.

    Entry `i` gives `line[i]` the weight `odds[i]` in `move[i]`. Moves are numbered on through the batch.
    """

    move: Ints
    line: Ints
    odds: Floats

    def mean(self, by_line: Floats) -> Floats:
        """Turn (lines, ...) figures into (moves, ...) figures."""
        return weighted_sums(self.move, self.odds, by_line[self.line])


@dataclass(frozen=True)
class Lines:
    """This is the outcome of one search. Its arrays have a row for each move, with seats counted from the mover."""

    canonicals: list[CanonicalOrder]
    """These are the positions as they were searched."""
    move_lines: MoveLines
    equity: Floats
    """The equities have the shape (moves, seats)."""
    solved: Flags
    """These flags mark the moves that owe nothing to the evaluator."""
    sampled: Flags
    """These flags mark the moves that rest on a sample of the last cards, or of a race's later holes."""
    searched: Tree | Leaves
    decided: Floats | None = None
    """If the match is past saving or losing, the search was for margin, and these are its (moves, seats) chances."""

    @property
    def for_match(self) -> bool:
        return can_end_match(self.canonicals[0].position)

    @property
    def rated(self) -> Flags:
        """Say for each position whether the evaluator rated its places, and the search was free to leave some out."""
        if isinstance(self.searched, Leaves) or self.searched.ratings is None:
            return np.zeros(len(self.canonicals), bool)
        return ~self.searched.exhaustive

    @property
    def by_position(self) -> list[slice]:
        """Each position has this slice of the moves."""
        counts = (len(each.position.legal_moves()) for each in self.canonicals)
        return list(starmap(slice, pairwise(accumulate(counts, initial=0))))

    def leaves(self, *, gifts: bool = True, deep: bool = True) -> Leaves:
        """Return `Leaves.of` for the lines that the moves use. A solved move is always followed to its end."""
        if isinstance(self.searched, Leaves):
            return self.searched
        wanted, solved = np.zeros((2, len(self.searched.layers[0].lines)), bool)
        wanted[self.move_lines.line], solved[self.move_lines.line] = True, self.solved[self.move_lines.move]
        return Leaves.of(self.searched, wanted, gifts=gifts, deep=solved | deep)

    def figures(self, evaluator: Evaluator, *, gifts: bool = True) -> Figures:
        """Return the figures of every line, judged for the aim that the search had."""
        return self.leaves(gifts=gifts).figures(aimed(evaluator, self.canonicals[0].position))


def lines_of(position: Position, evaluator: Evaluator, depth: int) -> Lines:
    *_, (_, lines) = lines_together([position], evaluator, depth)
    return lines


def lines_together(
    positions: Sequence[Position], evaluator: Evaluator, depth: int
) -> Iterator[tuple[list[int], Lines]]:
    """Yield each batch that shares a search, with its positions' numbers.

    All the positions have one table size and one set of rules. A position whose match proves to be decided comes a
    second time, searched for margin.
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
    """Yield the numbers of positions that can share a search. They are in one phase and have one aim."""
    alike: dict[tuple[bool, Race | bool], list[int]] = {}
    for number, each in enumerate(positions):
        if each.is_opening:
            yield [number]
        else:
            alike.setdefault((each.phase is Phase.DRAWING, Race.of(each) or each.is_last_hole), []).append(number)
    for numbers in alike.values():
        for start in range(0, len(numbers), _AT_ONCE[depth]):
            yield numbers[start : start + _AT_ONCE[depth]]


def _with_long_shots(positions: list[Position], lines: Lines) -> Lines:
    """Raise the moves that keep a chance alive, so that no number of points is worth a certain loss."""
    if not lines.for_match:
        return lines
    equity, seats = lines.equity.copy(), lines.equity.shape[1]
    for position, moves in zip(positions, lines.by_position, strict=True):
        if equity[moves, 0].max() + 1 / seats < _LONG_SHOT:
            raised = _LONG_SHOT * (np.array(long_shots(position)) & ~lines.solved[moves])
            equity[moves, 0] += raised
            equity[moves, 1:] -= raised[:, None] / (seats - 1)
    return replace(lines, equity=equity)


def _decided(numbers: list[int], lines: Lines) -> dict[int, Floats]:
    """Return the (moves, seats) chances of each position in which no move leaves the mover's own in doubt."""
    chances, decided = lines.equity + 1 / lines.equity.shape[1], {}
    for number, moves in zip(numbers, lines.by_position, strict=True):
        own = chances[moves, 0]
        if own.max() < _DECIDED_WITHIN or own.min() > 1 - _DECIDED_WITHIN:
            sure = np.where(chances[moves] < _DECIDED_WITHIN, 0, chances[moves])
            decided[number] = sure / sure.sum(1, keepdims=True)
    return decided


def _searched(positions: list[Position], evaluator: Evaluator, depth: int) -> Lines:
    evaluator = aimed(evaluator, positions[0])
    return (
        _opening_lines(positions[0], evaluator) if positions[0].is_opening else _turn_lines(positions, evaluator, depth)
    )


def _opening_lines(position: Position, evaluator: Evaluator) -> Lines:
    canonical = CanonicalOrder.of(position)
    alike = PositionBatch.of([canonical.position]).first_alike()[0]
    slots = [alike[places_for(position, canonical.move(move))[0]] for move in position.legal_moves()]
    distinct, line = np.unique(slots, return_inverse=True)
    equity, leaves = search_opening(canonical.position, evaluator, distinct.tolist())
    never = np.zeros(len(line), bool)
    return Lines(
        [canonical], MoveLines(np.arange(len(line)), line, np.ones(len(line))), equity[line], never, never, leaves
    )


def _turn_lines(positions: list[Position], evaluator: Evaluator, depth: int) -> Lines:
    canonicals = [CanonicalOrder.of(each) for each in positions]
    roots, totals = PositionBatch.of([each.position for each in canonicals]), totals_of(positions)
    if positions[0].phase is Phase.DRAWING:
        return _drawing_lines(canonicals, search(evaluator, roots, totals, None, depth))
    legal = roots.legal(np.array([not each.taken for each in positions]))
    legal[:, : roots.throw] = np.array([[each.phase is Phase.PLACING] for each in positions])
    legal[:, roots.grid.knock :] = False
    return _placing_lines(positions, canonicals, search(evaluator, roots, totals, legal, depth))


def _sampled_lines(tree: Tree) -> Flags:
    sampled = np.zeros(len(tree.layers[0].lines), bool)
    for layer in tree.layers:
        sampled[layer.lines[layer.sampled]] = True
    return sampled


def _drawing_lines(canonicals: list[CanonicalOrder], tree: Tree) -> Lines:
    """Gather a tree's lines into the moves that start a turn.

    The placements of a hand are one group, whose best is played. A knock is a group, and a move, of its own.
    """
    first = tree.layers[0]
    step, own = first.step, first.equity[:, 0]
    knocks = tree.roots.knocks(step.place)
    starts = np.diff(step.hand, prepend=-1).astype(bool) | knocks
    firsts, group = np.flatnonzero(starts), starts.cumsum() - 1
    is_best = own == np.maximum.reduceat(own, firsts)[group]
    best, hands = np.minimum.reduceat(np.where(is_best, np.arange(len(own)), len(own)), firsts), step.hand[firsts]
    move_lines = MoveLines(step.hands.parent[hands] + knocks[firsts].cumsum(), best, step.hands.odds[hands])
    bounds = weighted_sums(move_lines.move, move_lines.odds, np.maximum.reduceat(first.bounds, firsts))
    sampled = np.zeros(len(bounds), bool)
    sampled[move_lines.move[group[_sampled_lines(tree)]]] = True
    return Lines(canonicals, move_lines, move_lines.mean(first.equity), tree.solved(bounds), sampled, tree)


def _placing_lines(positions: list[Position], canonicals: list[CanonicalOrder], tree: Tree) -> Lines:
    """Gather a tree's lines into the moves of a card in hand.

    A discard with a flip to follow is worth the best of its flips, and is solved once they all are.
    """
    first, sampled_lines = tree.layers[0], _sampled_lines(tree)
    own, solved_lines = first.equity[:, 0].tolist(), tree.solved(first.bounds).tolist()
    best, solved, sampled = [], [], []
    for position, canonical, tried in zip(positions, canonicals, first.step.tried.tolist(), strict=True):
        for move in position.legal_moves():
            lines = [tried[place] for place in places_for(canonical.position, canonical.move(move))]
            best.append(max(lines, key=own.__getitem__))
            solved.append(all(solved_lines[line] for line in lines))
            sampled.append(any(sampled_lines[line] for line in lines))
    move_lines = MoveLines(np.arange(len(best)), np.array(best), np.ones(len(best)))
    return Lines(canonicals, move_lines, first.equity[best], np.array(solved), np.array(sampled), tree)
