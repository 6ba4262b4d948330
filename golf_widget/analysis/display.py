"""An analysis as text and as a notebook table."""

from __future__ import annotations

from html import escape
from typing import TYPE_CHECKING

from .showing import as_lines, without_maths

if TYPE_CHECKING:
    from .rows import Row
    from .table import Analysis

NO_MOVES = "The hole is over, so there are no moves."


def _caption(analysis: Analysis) -> str:
    position = analysis.position
    goal = "the match" if analysis.objective == "match" else "margin"
    depth = f", {analysis.playouts:,} play-outs a move" if analysis.playouts else ""
    return f"{position.names[position.turn]} to move, playing for {goal}{depth}"


def _level(row: Row, other: Row) -> bool:
    return abs(row.cost - other.cost) < 1e-5 and abs(row.margin - other.margin) < 1e-4


def _cells(analysis: Analysis) -> list[dict[str, str]]:
    rows, place, table = analysis.moves, 1, []
    for number, row in enumerate(rows, 1):
        if not row.tied and not _level(row, rows[number - 2]):
            place = number
        shared = sum(other.tied if row.tied else _level(other, row) for other in rows) > 1
        match = {} if row.match_win is None else {"match": f"{row.match_win:.1%}"}
        table.append(
            {"#": f"{place}{'=' if shared else ''}", "move": str(row.move)}
            | {"margin": f"{row.margin:+z.2f}", "loss": f"{row.loss:.2f}", "±": f"{row.error:.2f}"}
            | {"score": f"{row.score:z.2f}", "hole": f"{row.hole_win:.1%}", **match}
            | {"method": row.method, "grade": row.grade}
        )
    return table


def _is_words(heading: str) -> bool:
    return heading in ("#", "move", "method", "grade")


def as_text(analysis: Analysis) -> str:
    if not analysis.moves:
        return NO_MOVES
    table = _cells(analysis)
    table.insert(0, {heading: heading for heading in table[0]})
    widths = {heading: max(len(cells[heading]) for cells in table) for heading in table[0]}
    lines = [
        "  ".join(f"{cell:{'<' if _is_words(key) else '>'}{widths[key]}}" for key, cell in cells.items()).rstrip()
        for cells in table
    ]
    return as_lines([_caption(analysis), *lines, analysis.reason().text])


def as_html(analysis: Analysis) -> str:
    if not analysis.moves:
        return f"<p>{NO_MOVES}</p>"
    table = _cells(analysis)

    def line(tag: str, cells: dict[str, str], bold: bool) -> str:
        styles = {
            key: f"text-align:{'left' if _is_words(key) else 'right'}{';font-weight:600' * bold}" for key in cells
        }
        return "<tr>" + "".join(f'<{tag} style="{styles[key]}">{cell}</{tag}>' for key, cell in cells.items()) + "</tr>"

    head = line("th", {heading: heading for heading in table[0]}, True)
    body = "".join(line("td", cells, row.tied) for cells, row in zip(table, analysis.moves, strict=True))
    return without_maths(
        f"<p><b>{escape(_caption(analysis))}</b></p>"
        f'<table style="margin-left:0;font-variant-numeric:tabular-nums"><thead>{head}</thead><tbody>{body}</tbody>'
        f"</table><p>{escape(analysis.reason().text)}</p>"
    )
