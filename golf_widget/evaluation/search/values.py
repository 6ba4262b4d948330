"""The value of every legal move in a position."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ...game import GolfError, Move, Position
from ...support.threads import one_thread
from ..batch.arrays import Flags, Floats, Ints, back_from, margin_weights
from ..evaluator import Evaluator
from ..match.aims import can_end_match, chances_in
from ..match.chances import race_chances
from .deepening import EXPERT
from .leaves import Figures
from .lines import Lines, for_margin, lines_together

SCORE, HOLE_WIN, MATCH_WIN = range(3)
"""These index the measures in `MoveValues.values`."""
EXACT, SAMPLED, ESTIMATED = range(3)
"""These are the methods, from the most exact to the least."""
_NOISE_IN_POINTS, _NOISE_IN_CHANCE = 3e-5, 3e-7


@dataclass(frozen=True)
class MoveValues:
    """The values are in the order of the legal moves, with seats as at the table."""

    position: Position
    evaluator: Evaluator
    depth: int
    values: Floats
    """The shape is (moves, measures, seats). The measures are score, chance of the hole and any chance of the match."""
    method: Ints
    """This is the least exact way in which any part of each move's `utility` was found."""
    utility: Floats
    """Expert goes by this. It is the margin, or on a hole that can end the match the chance of winning it."""
    for_match: bool
    """This is true on a hole that can end the match, until no move can change who wins."""
    figures: Figures
    """The errors are made from these."""
    rated: bool
    """The evaluator rated the places for a card, as a large network does in play for margin. Its errors are smaller."""

    @property
    def as_played(self) -> Position:
        """This is the position, with no totals unless they are played for."""
        return self.position if self.for_match else for_margin(self.position)

    @property
    def exact(self) -> Flags:
        exact: Flags = self.method == EXACT
        return exact

    @property
    def margins(self) -> Floats:
        return self.values[:, SCORE] @ margin_weights(len(self.position.names), self.position.turn)

    @property
    def best(self) -> Move:
        return self.position.legal_moves()[int(self.utility.argmax())]


def match_chances(position: Position, evaluator: Evaluator, by_move: Floats) -> Floats | None:
    """Return the (moves, seats) chances from (moves, measures, seats) values, or None if the match is not known."""
    if can_end_match(position):
        return by_move[:, MATCH_WIN]
    return later_chances(position, evaluator, by_move[:, SCORE])


def later_chances(position: Position, evaluator: Evaluator, scores: Floats) -> Floats | None:
    """Return the (rows, seats) chances of a match that goes on after these scores, or None if it is not known."""
    if position.totals is None or position.hole is None or position.holes is None:
        return None
    return (race_chances if position.rules.play_to else evaluator.match_chances)(position, scores)


def move_values(position: Position, evaluator: Evaluator, depth: int = EXPERT) -> MoveValues:
    return values_together([position], evaluator, depth)[0]


@one_thread()
def values_together(positions: Sequence[Position], evaluator: Evaluator, depth: int = EXPERT) -> list[MoveValues]:
    """Value the moves of positions that have one table size and one set of rules, and so can share searches."""
    if any(each.is_over for each in positions):
        raise GolfError("the hole is over, so there are no moves")
    found: dict[int, MoveValues] = {}
    for numbers, lines in lines_together(positions, evaluator, depth):
        found.update(zip(numbers, _values([positions[each] for each in numbers], lines, evaluator, depth), strict=True))
    return [found[number] for number in range(len(positions))]


@one_thread()
def utilities(positions: Sequence[Position], evaluator: Evaluator, depth: int = EXPERT) -> list[Floats]:
    """Return only each position's `utility`, which is all that it takes to play."""
    found: dict[int, Floats] = {}
    for numbers, lines in lines_together(positions, evaluator, depth):
        found.update(zip(numbers, _utilities(lines), strict=True))
    return [found[number] for number in range(len(positions))]


def _utilities(lines: Lines) -> Iterator[Floats]:
    """Yield each position's utilities. Moves that are equal but for rounding get one, so all machines play alike."""
    own, noise, digits = lines.equity[:, 0], _NOISE_IN_POINTS, 5
    if lines.for_match:
        own, noise, digits = own + 1 / lines.equity.shape[1], _NOISE_IN_CHANCE, 9
    for moves in lines.by_position:
        equity = own[moves]
        yield np.where(abs(equity[:, None] - equity) < noise, equity, -np.inf).max(1).round(digits)


def _values(positions: list[Position], lines: Lines, evaluator: Evaluator, depth: int) -> Iterator[MoveValues]:
    figures = Figures._make(map(lines.move_lines.mean, lines.figures(evaluator)))
    measures = [figures.scores, figures.wins]
    if lines.for_match:
        measures.append(chances_in(lines.equity, figures.scores).round(8))
    elif lines.decided is not None:
        measures.append(lines.decided)
    method = np.where(lines.solved, np.where(lines.sampled, SAMPLED, EXACT), ESTIMATED)
    values = np.stack(measures, 1)
    for position, moves, utility, rated in zip(
        positions, lines.by_position, _utilities(lines), lines.rated, strict=True
    ):
        own = Figures._make(part[moves] for part in figures)
        at_table = back_from(position.turn, values[moves])
        yield MoveValues(
            position, evaluator, depth, at_table, method[moves], utility, lines.for_match, own, bool(rated)
        )
