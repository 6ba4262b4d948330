"""Statistics as text, and as a notebook table with its chart."""

from __future__ import annotations

from collections.abc import Sequence
from html import escape
from typing import TYPE_CHECKING

from ..analysis.showing import aligned, as_lines, without_maths

if TYPE_CHECKING:
    from .tallies import Point, Statistics, Tally

KIND_WORDS = {
    "unaided": "Unaided",
    "helped": "Hints or undo",
    "replay": "Replays",
    "house": "House rules",
    "position": "From a position",
}
_HEADINGS = ("table", "matches", "wins", "streak", "best streak", "average hole", "best hole", "best match", "lost")


def _cells(label: str, tally: Tally) -> list[str]:
    lost = "" if tally.lost_per_decision is None else f"{tally.lost_per_decision:.2f}"
    counts = (tally.matches, tally.wins, tally.streak, tally.best_streak)
    best = f"{tally.best_match} in {tally.best_match_holes}"
    return [label, *map(str, counts), f"{tally.average_hole:z.1f}", str(tally.best_hole), best, lost]


def _rows(statistics: Statistics) -> list[list[str]]:
    tables = [_cells(f"{level}, {seats} seats", tally) for (level, seats), tally in statistics.tables.items()]
    return [list(_HEADINGS), *tables, _cells("all", statistics.overall)] if tables else []


def _caption(statistics: Statistics) -> str:
    whose = f"{statistics.player}. " if statistics.player else ""
    kinds = {kind: f"{KIND_WORDS[kind].lower()} {count:,}" for kind, count in statistics.kinds.items() if count}
    apart = ", ".join(words for kind, words in kinds.items() if kind != statistics.kind)
    count = statistics.overall.matches
    head = f"{whose}{KIND_WORDS[statistics.kind]}: {count:,} finished {'match' if count == 1 else 'matches'}."
    return head + (f" Counted apart: {apart}." if apart else "")


def as_text(statistics: Statistics) -> str:
    return as_lines([_caption(statistics), *aligned(_rows(statistics))])


def as_html(statistics: Statistics) -> str:
    rows = "".join(
        "<tr>" + "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in row) + "</tr>"
        for at, row in enumerate(_rows(statistics))
        for tag in ["td" if at else "th"]
    )
    return without_maths(
        f"<p><b>{escape(_caption(statistics))}</b></p>"
        f'<table style="margin-left:0">{rows}</table>{_chart(statistics.trend) if statistics.trend else ""}'
    )


def _chart(trend: Sequence[Point]) -> str:
    top = max(0.1, *(point.lost_per_decision for point in trend))
    places = [
        (44 + 500 * (at + 0.5) / len(trend), 150 - 120 * point.lost_per_decision / top)
        for at, point in enumerate(trend)
    ]
    line = " ".join(f"{x:.1f},{y:.1f}" for x, y in places)
    dots = "".join(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="3" fill="#1f9d5a"/>' for x, y in places)
    return (
        '<svg viewBox="0 0 560 176" width="560" style="max-width:100%" fill="currentColor" font-size="12" role="img" '
        'aria-label="Points lost per decision"><text x="44" y="14" font-weight="600">Points lost per decision</text>'
        '<path d="M44 30H544M44 150H544" stroke="currentColor" opacity=".25"/>'
        f'<text x="38" y="34" text-anchor="end">{top:.2f}</text><text x="38" y="154" text-anchor="end">0</text>'
        f'<text x="44" y="168">{trend[0].ended:%Y-%m-%d}</text>'
        f'<text x="544" y="168" text-anchor="end">{trend[-1].ended:%Y-%m-%d}</text>'
        f'<polyline points="{line}" fill="none" stroke="#1f9d5a" stroke-width="2"/>{dots}</svg>'
    )
