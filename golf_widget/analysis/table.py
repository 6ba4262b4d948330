"""`analyze`: every legal move, with what it is worth and how sure that is."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any, Literal

import numpy as np

from ..evaluation.default import evaluator_for
from ..evaluation.evaluator import Evaluator
from ..evaluation.moves import ESTIMATED, MoveValues, move_values, values_together
from ..evaluation.playouts import MAX_PLAYOUTS, PlayedOut, play_out, playing_out
from ..evaluation.search import EXPERT, checked_depth
from ..game import GolfError, Move, Position, Rules
from ..game.deal import MAX_SEED
from ..game.errors import as_int, brief, known_keywords, whole_number
from ..game.position import as_position
from ..runtime.executors import every_core
from . import display
from .coach.case import Trials
from .coach.facts import Facts
from .grades import ALL_BUT_SETTLED_WITHIN
from .reasons import Reason, compare, tempting
from .rows import Row, deep_rows, out_of_reach, quick_rows
from .verdicts import Verdict, verdict

FEWEST_PLAYOUTS = 30
"""Fewer would not give an honest interval."""
_WORTH_WORKERS = 3000
"""Fewer play-outs in all are done before other processes could start."""


@dataclass(frozen=True, repr=False)
class Analysis:
    position: Position
    moves: tuple[Row, ...] = field(hash=False)
    """Best first; empty once the hole is over."""
    playouts: int = 0
    """Deals played out after each move."""
    settled: bool = False
    """Whether this is a last hole whose winner no move can change, so that moves are graded by points."""
    evaluator: Evaluator | None = field(default=None, compare=False)
    """The one that was given, or None for the default."""
    depth: int = EXPERT
    """The turns looked ahead, past the one in hand."""

    @property
    def objective(self) -> Literal["margin", "match"]:
        return "match" if self.position.is_last_hole and not self.settled else "margin"

    @property
    def note(self) -> str | None:
        """A sentence for a match that is settled, or nearly so."""
        if self.settled:
            return "The match is settled, so moves are graded by points."
        chances = np.array([row.match_win for row in self.moves])
        if self.objective == "match" and self.moves and out_of_reach(chances, ALL_BUT_SETTLED_WITHIN):
            return "The match is all but settled, and moves are graded by the sliver of a chance that is left."
        return None

    @property
    def best(self) -> Row:
        if not self.moves:
            raise GolfError(display.NO_MOVES)
        return self.moves[0]

    def row(self, move: Move | str) -> Row:
        move = self.position.legal(move)
        return next(row for row in self.moves if row.move == move)

    def verdict(self, move: Move | str) -> Verdict:
        return verdict(self, move)

    @property
    def verdicts(self) -> tuple[Verdict, ...]:
        """One for each row, best first."""
        return tuple(verdict(self, row.move) for row in self.moves)

    def reason(self, move: Move | str | None = None, against: Move | str | None = None) -> Reason:
        """Compare two moves. A move is set against the best, and the best against the one that would tempt a person."""
        row = self.best if move is None else self.row(move)
        if against is not None:
            other = self.row(against)
        elif row is self.best:
            other = tempting(self.trials, self.moves)
        else:
            other = self.best
        better, worse = sorted((row, other), key=self.moves.index)
        return compare(self.trials, better, worse)

    @cached_property
    def trials(self) -> Trials:
        """The coach's workings, which every reason for this position shares."""
        evaluator = evaluator_for(self.position, self.evaluator)
        return Trials(Facts(self.position), evaluator, self.depth, for_match=self.objective == "match")

    def to_rows(self) -> list[dict[str, Any]]:
        """A plain dict for each move."""
        return [
            {each.name: getattr(row, each.name) for each in fields(row) if each.repr}
            | {"move": str(row.move)}
            | self.verdict(row.move).to_row()
            for row in self.moves
        ]

    def __repr__(self) -> str:
        return display.as_text(self)

    def _repr_html_(self) -> str:
        return display.as_html(self)


@known_keywords
def analyze(
    position: Position | str,
    playouts: int | None = None,
    seed: int = 0,
    *,
    depth: int | None = None,
    evaluator: Evaluator | None = None,
    executor: Executor | None = None,
) -> Analysis:
    """Score every legal move, looking `depth` turns past this one: from 0 to 3, and by default as far as Expert does.

    With `playouts`, finish that many deals after each move that is not solved: on `executor`, or else on every core.
    """
    position, depth = as_position(position), checked_depth(depth)
    count, seed = checked_playouts(playouts), whole_number("seed", seed or 0, 0, MAX_SEED)
    check_executor(executor)
    if position.is_over:
        return Analysis(position, (), depth=depth)
    judge = evaluator_for(position, evaluator)
    found = move_values(position, judge, depth)
    if not count or ESTIMATED not in found.method:
        return quick_analysis(found, evaluator)
    played = play_out(found.as_played, judge, None, count, seed, executor or _own_executor(position, count, evaluator))
    return _deep_analysis(found, played, evaluator)


def analyze_together(
    positions: Sequence[Position], depth: int | None = None, evaluator: Evaluator | None = None
) -> list[Analysis]:
    """`analyze` for each. Those with the same table size and rules share their searches, which is faster."""
    depth = checked_depth(depth)
    tables: dict[tuple[int, Rules], list[Position]] = {}
    for each in dict.fromkeys(positions):
        if not each.is_over:
            tables.setdefault((len(each.names), each.rules), []).append(each)
    done = {
        found.position: quick_analysis(found, evaluator)
        for some in tables.values()
        for found in values_together(some, evaluator_for(some[0], evaluator), depth)
    }
    return [done.get(each) or Analysis(each, (), depth=depth) for each in positions]


@known_keywords
def deepen(
    position: Position | str,
    playouts: int,
    seed: int = 0,
    *,
    depth: int | None = None,
    evaluator: Evaluator | None = None,
    executor: Executor | None = None,
) -> Iterator[Analysis]:
    """Ever deeper analyses, a fraction of a second apart. The last is `analyze(position, playouts, seed)`."""
    position, depth = as_position(position), checked_depth(depth)
    count, seed = _checked(playouts, seed)
    check_executor(executor)
    judge = evaluator_for(position, evaluator)
    if position.is_over or ESTIMATED not in (found := move_values(position, judge, depth)).method:
        yield analyze(position, depth=depth, evaluator=evaluator)
        return
    executor = executor or _own_executor(position, count, evaluator)
    for played in playing_out(found.as_played, judge, None, count, seed, executor):
        yield _deep_analysis(found, played, evaluator)


def quick_analysis(found: MoveValues, given: Evaluator | None = None) -> Analysis:
    rows, settled = quick_rows(found, given)
    return Analysis(found.position, rows, 0, settled, given, found.depth)


def _deep_analysis(found: MoveValues, played: PlayedOut, given: Evaluator | None) -> Analysis:
    rows, settled = deep_rows(found, played, given)
    return Analysis(found.position, rows, played.count, settled, given, found.depth)


def _own_executor(position: Position, count: int, given: Evaluator | None) -> Executor | None:
    """Somebody's own evaluator might not survive the trip to another process."""
    return every_core() if given is None and count * len(position.legal_moves()) >= _WORTH_WORKERS else None


def check_executor(executor: object) -> None:
    if executor is not None and (isinstance(executor, type) or not callable(getattr(executor, "submit", None))):
        raise GolfError(f"executor must be one such as ProcessPoolExecutor(), not {brief(executor)}")


def checked_playouts(playouts: object) -> int:
    """As `analyze` takes them: None and 0 both mean none."""
    return 0 if playouts is None or as_int(playouts) == 0 else _checked(playouts, 0)[0]


def _checked(playouts: object, seed: object) -> tuple[int, int]:
    return whole_number("playouts", playouts, FEWEST_PLAYOUTS, MAX_PLAYOUTS), whole_number("seed", seed, 0, MAX_SEED)
