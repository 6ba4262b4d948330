"""An analysis as text and as a notebook table."""

from __future__ import annotations

from typing import Protocol

from ..evaluation.search import EXPERT
from ..game import Position
from ..markup import as_lines, render
from .reasons import Reason
from .rows import Row
from .verdicts import Ranked, verdict

NO_MOVES = "The hole is over, so there are no moves."
_WORDS = ("#", "move", "method", "grade")
"""The columns that read from the left."""


class Shown(Ranked, Protocol):
    """What is shown of an `Analysis`."""

    @property
    def position(self) -> Position: ...
    @property
    def moves(self) -> tuple[Row, ...]: ...
    @property
    def playouts(self) -> int: ...
    @property
    def depth(self) -> int: ...
    @property
    def note(self) -> str | None: ...
    def reason(self) -> Reason: ...


def as_text(analysis: Shown) -> str:
    if not analysis.moves:
        return NO_MOVES
    columns = []
    for column in zip(*_table(analysis), strict=True):
        width, pad = max(map(len, column)), str.ljust if column[0] in _WORDS else str.rjust
        columns.append([pad(cell, width) for cell in column])
    lines = ["  ".join(cells).rstrip() for cells in zip(*columns, strict=True)]
    return as_lines([_caption(analysis), *lines, *_sentences(analysis)])


def as_html(analysis: Shown) -> str:
    if not analysis.moves:
        return render("analysis/table.html.j2", table=None, sentences=[NO_MOVES])
    table = _table(analysis)
    return render(
        "analysis/table.html.j2",
        caption=_caption(analysis),
        table=table,
        words=[column for column, heading in enumerate(table[0]) if heading in _WORDS],
        bold=[number for number, row in enumerate(analysis.moves, 1) if row.tied],
        sentences=_sentences(analysis),
    )


def _caption(analysis: Shown) -> str:
    position = analysis.position
    goal = "the match" if analysis.objective == "match" else "margin"
    depth = "" if analysis.depth == EXPERT else f", depth {analysis.depth}"
    if analysis.playouts:
        depth = f", {analysis.playouts:,} play-outs a move"
    return f"{position.names[position.turn]} to move, playing for {goal}{depth}"


def _sentences(analysis: Shown) -> list[str]:
    return [sentence for sentence in (analysis.note, analysis.reason().text) if sentence]


def _table(analysis: Shown) -> list[list[str]]:
    """The headings, and then a row for each move."""
    rows = [_cells(analysis, row) for row in analysis.moves]
    return [list(rows[0]), *(list(cells.values()) for cells in rows)]


def _cells(analysis: Shown, row: Row) -> dict[str, str]:
    judged = verdict(analysis, row.move)
    cells = {"#": _place(analysis.moves, row), "move": str(row.move), "margin": f"{row.margin:+z.2f}"}
    if judged.unit == "match":
        cells["loss"] = f"{judged.cost:.1%}"
    else:
        cells |= {"loss": f"{judged.cost:.2f}", "±": f"{row.error:.2f}"}
    about = "~" if row.method == "exact" and not row.exact_chances else ""
    cells |= {"score": f"{row.score:z.2f}", "hole": f"{about}{row.hole_win:.1%}"}
    if row.match_win is not None:
        cells["match"] = f"{row.match_win:.1%}"
    return cells | {"method": row.method, "grade": judged.label}


def _place(rows: tuple[Row, ...], row: Row) -> str:
    """Such as "3", or "1=" for a place that is shared."""
    sharing = [number for number, other in enumerate(rows, 1) if _level(row, other)]
    return f"{sharing[0]}=" if len(sharing) > 1 else str(sharing[0])


def _level(row: Row, other: Row) -> bool:
    if row.tied or other.tied:
        return row.tied and other.tied
    return abs(row.cost - other.cost) < 1e-5 and abs(row.margin - other.margin) < 1e-4
