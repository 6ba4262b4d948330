"""A report as text, and as a page for readers with no kernel."""

from __future__ import annotations

from collections.abc import Sequence
from html import escape
from typing import TYPE_CHECKING

from ..showing import aligned, as_lines, without_maths

if TYPE_CHECKING:
    from .decisions import GradedDecision
    from .report import Report

WORST = 5
"""How many decisions a summary lists."""

_STROKES = (("#0072b2", "none"), ("#d55e00", "7 3"), ("#009e73", "2 3"), ("#cc79a7", "9 3 2 3"))
_WIDTH, _HEIGHT = 640, 140


def caption(report: Report) -> str:
    done = report.finished_holes
    if report.is_over:
        return f"Review of {done} hole{'s' * (done != 1)}"
    return f"Review so far: {done} of {report.holes} hole{'s' * (report.holes != 1)} finished"


def _table(report: Report) -> list[list[str]]:
    rows = [["player", "total", "margin", "luck", "skill", "remainder", "lost a decision", "plays like"]]
    for player in report.players:
        points = [f"{each:+z.1f}" for each in (player.margin, player.luck, player.skill, player.remainder)]
        rate = "-" if player.loss_per_decision is None else f"{player.loss_per_decision:.2f}"
        rows.append([player.name, str(player.total), *points, rate, (player.plays_like or "-").capitalize()])
    return rows


def _line(each: GradedDecision) -> str:
    aids = f", after {' and '.join(each.aids)}" if each.aids else ""
    return f"Hole {each.hole}, {each.name}: {each.played} ({each.grade}, {each.cost:.1f}{aids}). {each.reason}"


def as_text(report: Report, listed: Sequence[GradedDecision], heading: str) -> str:
    return as_lines(
        [caption(report), *aligned(_table(report)), *(["", heading] if listed else []), *map(_line, listed)]
    )


def as_html(report: Report) -> str:
    head, *rows = ([escape(cell) for cell in row] for row in _table(report))
    body = "".join(f"<tr><td>{'</td><td>'.join(row)}</td></tr>" for row in rows)
    worst = "".join(f"<li>{escape(_line(each))}</li>" for each in report.mistakes()[:WORST])
    return without_maths(
        f'<p><b>{caption(report)}</b></p><table style="margin-left:0">'
        f"<thead><tr><th>{'</th><th>'.join(head)}</th></tr></thead><tbody>{body}</tbody></table>"
        f"{_chart(report)}<ol>{worst}</ol>"
    )


def _chart(report: Report) -> str:
    chances = report.chances
    if len(chances) < 2:
        return ""
    parts = [f'<rect width="{_WIDTH}" height="{_HEIGHT}" fill="none" stroke="#8888"/>']
    for seat, (name, (colour, dashes)) in enumerate(zip(report.names, _STROKES, strict=False)):
        spots = [(at * _WIDTH / (len(chances) - 1), (1 - now[seat]) * _HEIGHT) for at, now in enumerate(chances)]
        points, key = " ".join(f"{x:.1f},{y:.1f}" for x, y in spots), seat * _WIDTH // 4
        parts += [
            f'<path d="M{points}M{key},{_HEIGHT + 16}h26" fill="none" stroke="{colour}" stroke-width="2" '
            f'stroke-dasharray="{dashes}"/>',
            f'<text x="{key + 32}" y="{_HEIGHT + 20}" font-size="12" fill="currentColor">{escape(name)}</text>',
        ]
    return (
        f'<svg role="img" aria-label="Each player\'s chance of winning, through the match" width="{_WIDTH}" '
        f'viewBox="-2 -2 {_WIDTH + 4} {_HEIGHT + 28}" style="max-width:100%">{"".join(parts)}</svg>'
    )
