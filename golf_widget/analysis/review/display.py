"""A report as text, and as a page for readers with no kernel."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Protocol

from ...markup import aligned, as_lines, render
from .decisions import GradedDecision
from .handicap import in_words
from .players import PlayerReport

WORST = 5
"""How many decisions a summary lists."""


class Shown(Protocol):
    """What is shown of a `Report`."""

    @property
    def players(self) -> tuple[PlayerReport, ...]: ...
    @property
    def holes(self) -> int: ...
    @property
    def finished_holes(self) -> int: ...
    @property
    def is_over(self) -> bool: ...
    @property
    def chances(self) -> list[tuple[float, ...]]: ...
    def mistakes(self) -> tuple[GradedDecision, ...]: ...


def caption(report: Shown) -> str:
    if report.is_over:
        return f"Review of {_holes(report.finished_holes)}"
    return f"Review so far: {report.finished_holes} of {_holes(report.holes)} finished"


def _holes(count: int) -> str:
    return "1 hole" if count == 1 else f"{count} holes"


def _table(report: Shown) -> list[list[str]]:
    rows = [["player", "total", "margin", "luck", "skill", "remainder", "lost a decision", "plays like", "handicap"]]
    for player in report.players:
        points = [f"{each:+z.1f}" for each in (player.margin, player.luck, player.skill, player.remainder)]
        rate = "-" if player.loss_per_decision is None else f"{player.loss_per_decision:.2f}"
        level, handicap = (player.plays_like or "-").capitalize(), in_words(player.handicap, player.handicap_error)
        rows.append([player.name, str(player.total), *points, rate, level, handicap])
    return rows


def _line(each: GradedDecision) -> str:
    remarks = [each.verdict.label, each.verdict.amount]
    if each.verdict.settled:
        remarks.append("with the match settled")
    if each.aids:
        remarks.append(f"after {' and '.join(each.aids)}")
    return f"Hole {each.hole}, {each.name}: {each.played} ({', '.join(remarks)}). {each.reason}"


def _advice(report: Shown) -> list[tuple[str, list[str]]]:
    """By name, for the people or, with none, for everybody."""
    people = [player for player in report.players if player.level is None] or report.players
    return [(player.name, player.advice.lines) for player in people if player.advice.lines]


def as_text(report: Shown, listed: Sequence[GradedDecision], heading: str) -> str:
    lines = [caption(report)]
    for name, advice in _advice(report):
        lines += [f"Advice for {name}", *(f"- {line}" for line in advice), ""]
    lines += aligned(_table(report))
    if listed:
        lines += ["", heading, *map(_line, listed)]
    return as_lines(lines)


def as_html(report: Shown) -> str:
    return render(
        "analysis/review/report.html.j2",
        caption=caption(report),
        advice=_advice(report),
        table=_table(report),
        names=[player.name for player in report.players],
        chances=report.chances,
        worst=[_line(each) for each in report.mistakes()[:WORST]],
    )
