"""The value of every legal move in a position."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ..game import GolfError, Move, Position
from ..runtime.threads import one_thread
from .aims import chances_in
from .evaluator import Evaluator
from .leaves import Figures
from .lines import Lines, for_margin, lines_together
from .races import race_chances
from .ranks import Flags, Floats, Ints, margin_weights
from .search import EXPERT
from .viewpoint import back_from

SCORE, HOLE_WIN, MATCH_WIN = range(3)
EXACT, SAMPLED, ESTIMATED = range(3)
_NOISE_IN_POINTS, _NOISE_IN_CHANCE = 3e-5, 3e-7


@dataclass(frozen=True)
class MoveValues:
    """In the order of the legal moves, with seats as at the table."""

    position: Position
    evaluator: Evaluator
    depth: int
    values: Floats
    """(moves, kinds, seats) expected scores, chances of the hole and, on a last hole, chances of the match."""
    method: Ints
    """The least exact way in which any part of the `utility` was found."""
    utility: Floats
    """What Expert goes by: margin, or on a match's last hole the chance of winning the match."""
    for_match: bool
    """False on a last hole too, once no move can change the match."""
    figures: Figures
    """What the errors are made from."""

    @property
    def as_played(self) -> Position:
        """With no totals unless they are played for."""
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


def match_chances(position: Position, evaluator: Evaluator, values: Floats) -> Floats | None:
    """(moves, seats) from (moves, kinds, seats) values; None where the match is not known."""
    if position.is_last_hole:
        return values[:, MATCH_WIN]
    if position.totals is None or position.hole is None or position.holes is None:
        return None
    return (race_chances if position.rules.play_to else evaluator.match_chances)(position, values[:, SCORE])


def move_values(position: Position, evaluator: Evaluator, depth: int = EXPERT) -> MoveValues:
    return values_together([position], evaluator, depth)[0]


@one_thread()
def values_together(positions: Sequence[Position], evaluator: Evaluator, depth: int = EXPERT) -> list[MoveValues]:
    """The same for positions with one number of seats and one set of rules, which share their searches."""
    if any(each.is_over for each in positions):
        raise GolfError("the hole is over, so there are no moves")
    found: dict[int, MoveValues] = {}
    for numbers, lines in lines_together(positions, evaluator, depth):
        found.update(zip(numbers, _values([positions[each] for each in numbers], lines, evaluator, depth), strict=True))
    return [found[number] for number in range(len(positions))]


@one_thread()
def utilities(positions: Sequence[Position], evaluator: Evaluator, depth: int = EXPERT) -> list[Floats]:
    """Their `utility` alone, which is all that it takes to play."""
    found: dict[int, Floats] = {}
    for numbers, lines in lines_together(positions, evaluator, depth):
        found.update(zip(numbers, _utilities(lines), strict=True))
    return [found[number] for number in range(len(positions))]


def _utilities(lines: Lines) -> Iterator[Floats]:
    """By position. Moves that are equal but for rounding get one figure, so that every machine plays the same one."""
    own, noise, digits = lines.worth[:, 0], _NOISE_IN_POINTS, 5
    if lines.for_match:
        own, noise, digits = own + 1 / lines.worth.shape[1], _NOISE_IN_CHANCE, 9
    for moves in lines.by_position:
        worth = own[moves]
        yield np.where(abs(worth[:, None] - worth) < noise, worth, -np.inf).max(1).round(digits)


def _values(positions: list[Position], lines: Lines, evaluator: Evaluator, depth: int) -> Iterator[MoveValues]:
    figures = Figures._make(map(lines.mix.mean, lines.leaves().figures(evaluator)))
    kinds = [figures.scores, figures.wins]
    if lines.for_match:
        kinds.append(chances_in(lines.worth, figures.scores).round(8))
    elif lines.decided is not None:
        kinds.append(lines.decided)
    method = np.where(lines.solved, np.where(lines.sampled, SAMPLED, EXACT), ESTIMATED)
    values = np.stack(kinds, 1)
    for position, moves, utility in zip(positions, lines.by_position, _utilities(lines), strict=True):
        own = Figures._make(part[moves] for part in figures)
        at_table = back_from(position.turn, values[moves])
        yield MoveValues(position, evaluator, depth, at_table, method[moves], utility, lines.for_match, own)
