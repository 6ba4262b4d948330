"""`Analysis`: a position's moves, best first, and how they are shown as text and in a notebook."""

from __future__ import annotations

from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any, Literal

import numpy as np

from ..evaluation.evaluator import Evaluator
from ..evaluation.match.aims import can_end_match
from ..evaluation.search.deepening import EXPERT
from ..evaluation.weights import evaluator_for
from ..game import GolfError, Move, Position
from ..support.markup import as_lines, render
from .coach.case import Case, Trials
from .coach.facts import Facts
from .grades import ALL_BUT_SETTLED_WITHIN, OPEN_FROM, Verdict, is_right
from .reasons import Reason, reason_for, tempting
from .rows import Row, out_of_reach
from .vocabulary import move_name

_NO_MOVES = "The hole is over, so there are no moves."
_LEFT_ALIGNED = ("#", "move", "name", "method", "grade")
"""These columns of the table hold words, and the rest hold figures."""


@dataclass(frozen=True, repr=False)
class Analysis:
    """An analysis ranks every legal move of a position, and gives a verdict and a reason for each."""

    position: Position
    moves: tuple[Row, ...] = field(hash=False)
    """The best move comes first. There are none once the hole is over."""
    playouts: int = 0
    """This many deals were played out after each move."""
    settled: bool = False
    """No move can change who wins the match, so this hole is graded by points."""
    evaluator: Evaluator | None = field(default=None, compare=False)
    """This is the evaluator that was given, or None for the default."""
    depth: int = EXPERT
    """The search looked this many turns past the one in hand."""

    @property
    def objective(self) -> Literal["margin", "match"]:
        return "match" if can_end_match(self.position) and not self.settled else "margin"

    @property
    def all_but_settled(self) -> bool:
        """The match is still played for, but every move leaves it nearly lost, or every move nearly won."""
        chances = np.array([row.match_win for row in self.moves])
        return self.objective == "match" and bool(self.moves) and out_of_reach(chances, ALL_BUT_SETTLED_WITHIN)

    @property
    def note(self) -> str | None:
        """The note tells of a match that is settled, or of why points count where it is at stake."""
        if self.settled:
            return "The match is settled, so moves are graded by points."
        if self.all_but_settled:
            cause = "is all but settled"
        elif self.objective == "margin" or not any(row.in_points for row in self.moves):
            return None
        elif self.position.is_last_hole or out_of_reach(np.array([self.best.match_win]), OPEN_FROM):
            cause = "is one-sided"
        else:
            cause = "may go on after this hole"
        return f"The match {cause}, so points count as well as the chance of winning it."

    @property
    def best(self) -> Row:
        if not self.moves:
            raise GolfError(_NO_MOVES)
        return self.moves[0]

    def row(self, move: Move | str) -> Row:
        move = self.position.legal(move)
        return next(row for row in self.moves if row.move == move)

    def verdict(self, move: Move | str) -> Verdict:
        """Say whether a move is right, how it is graded, and what it costs against the top row."""
        row, best = self.row(move), self.best
        given_up = best.margin - row.margin if row.in_points else (best.match_win or 0.0) - (row.match_win or 0.0)
        return Verdict(
            move=row.move,
            right=is_right(row.grade),
            grade=row.grade,
            tied=row.tied and row is not best,
            cost=max(0.0, given_up),
            unit="points" if row.in_points else "match",
            settled=self.settled,
            exact=row.method == best.method == "exact",
        )

    @property
    def verdicts(self) -> tuple[Verdict, ...]:
        """Each row has a verdict, in the same order."""
        return tuple(self.verdict(row.move) for row in self.moves)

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
        return reason_for(Case(self.trials, better, worse))

    @cached_property
    def trials(self) -> Trials:
        """Every reason for this position shares the coach's trials."""
        evaluator = evaluator_for(self.position, self.evaluator)
        return Trials(Facts(self.position), evaluator, self.depth, for_match=self.objective == "match")

    def to_rows(self) -> list[dict[str, Any]]:
        """Return a plain dict for each move."""
        return [
            {each.name: getattr(row, each.name) for each in fields(row) if each.repr}
            | {"move": str(row.move)}
            | self.verdict(row.move).to_row()
            for row in self.moves
        ]

    def __repr__(self) -> str:
        return _as_text(self)

    def _repr_html_(self) -> str:
        return _as_html(self)


def _as_text(analysis: Analysis) -> str:
    if not analysis.moves:
        return _NO_MOVES
    columns = []
    for column in zip(*_table(analysis), strict=True):
        width, pad = max(map(len, column)), str.ljust if column[0] in _LEFT_ALIGNED else str.rjust
        columns.append([pad(cell, width) for cell in column])
    lines = ["  ".join(cells).rstrip() for cells in zip(*columns, strict=True)]
    return as_lines([_caption(analysis), *lines, *_sentences(analysis)])


def _as_html(analysis: Analysis) -> str:
    if not analysis.moves:
        return render("analysis/move_table.html.j2", table=None, sentences=[_NO_MOVES])
    table = _table(analysis)
    return render(
        "analysis/move_table.html.j2",
        caption=_caption(analysis),
        table=table,
        words=[column for column, heading in enumerate(table[0]) if heading in _LEFT_ALIGNED],
        bold=[number for number, row in enumerate(analysis.moves, 1) if row.tied],
        sentences=_sentences(analysis),
    )


def _caption(analysis: Analysis) -> str:
    position = analysis.position
    goal = "the match" if analysis.objective == "match" else "margin"
    depth = "" if analysis.depth == EXPERT else f", depth {analysis.depth}"
    if analysis.playouts:
        depth = f", {analysis.playouts:,} play-outs a move"
    return f"{position.names[position.turn]} to move, playing for {goal}{depth}"


def _sentences(analysis: Analysis) -> list[str]:
    return [sentence for sentence in (analysis.note, analysis.reason().text) if sentence]


def _table(analysis: Analysis) -> list[list[str]]:
    """Return the headings, and then the cells of each move."""
    rows = [_cells(analysis, row) for row in analysis.moves]
    return [list(rows[0]), *(list(cells.values()) for cells in rows)]


def _cells(analysis: Analysis, row: Row) -> dict[str, str]:
    verdict = analysis.verdict(row.move)
    cells = {"#": _rank_label(analysis.moves, row), "move": str(row.move)}
    cells |= {"name": move_name(analysis.position, row.move), "margin": f"{row.margin:+z.2f}"}
    cells["loss"] = f"{verdict.cost:.1%}" if verdict.unit == "match" else f"{verdict.cost:.2f}"
    if analysis.objective == "margin":
        cells["±"] = f"{row.error:.2f}"
    about = "~" if row.method == "exact" and not row.exact_chances else ""
    cells |= {"score": f"{row.score:z.2f}", "hole": f"{about}{row.hole_win:.1%}"}
    if row.match_win is not None:
        cells["match"] = f"{about if analysis.position.rules.play_to else ''}{row.match_win:.1%}"
    return cells | {"method": row.method, "grade": verdict.label}


def _rank_label(rows: tuple[Row, ...], row: Row) -> str:
    """Return a row's place in the table, such as "3", or "1=" for a place that is shared."""
    sharing = [number for number, other in enumerate(rows, 1) if _are_level(row, other)]
    return f"{sharing[0]}=" if len(sharing) > 1 else str(sharing[0])


def _are_level(row: Row, other: Row) -> bool:
    if row.tied or other.tied:
        return row.tied and other.tied
    return abs(row.cost - other.cost) < 1e-5 and abs(row.margin - other.margin) < 1e-4
