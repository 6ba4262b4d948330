"""A report is shown here as text, as a chart, and as a page for readers with no kernel."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Protocol

from ...support.chart import chances_chart, seat_key
from ...support.markup import aligned, as_lines, render
from ..vocabulary import MEANINGS, Term, ahead, helped, helped_in_points, verdict_on
from .decisions import GradedDecision
from .handicap import in_words
from .players import PlayerReport

WORST = 5
"""A summary lists this many of the costliest decisions."""
FIRST: tuple[Term, ...] = ("Total", "Luck", "Skill", "Handicap", "Plays like")
"""A summary opens on these figures of each player, and the others are a click away."""
DETAILS: tuple[Term, ...] = ("Own errors", "Others' errors", "The rest", "Finished", "Loss per move")


class _Shown(Protocol):
    """This is the part of a `Report` that is shown."""

    @property
    def players(self) -> tuple[PlayerReport, ...]: ...
    @property
    def holes(self) -> int: ...
    @property
    def finished_holes(self) -> int: ...
    @property
    def is_over(self) -> bool: ...
    @property
    def decisions(self) -> tuple[GradedDecision, ...]: ...
    @property
    def chances_now(self) -> tuple[float, ...]: ...
    def mistakes(self) -> tuple[GradedDecision, ...]: ...


def caption(report: _Shown) -> str:
    if report.is_over:
        return f"Review of {_holes(report.finished_holes)}"
    return f"Review so far: {report.finished_holes} of {_holes(report.holes)} finished"


def as_text(report: _Shown, listed: Sequence[GradedDecision], heading: str) -> str:
    lines = [caption(report)]
    for name, advice in _advice(report):
        lines += [f"Advice for {name}", *(f"- {line}" for line in advice), ""]
    lines += [*aligned(_table(report, FIRST)), "", *aligned(_table(report, DETAILS))]
    if listed:
        lines += ["", heading, *map(_line, listed)]
    return as_lines(lines)


def as_html(report: _Shown) -> str:
    return render(
        "analysis/review/report.html.j2",
        caption=caption(report),
        advice=_advice(report),
        table=_table(report, FIRST),
        details=_table(report, DETAILS),
        meanings=MEANINGS,
        chart=chart(report),
        keys=[(seat_key(seat), player.name) for seat, player in enumerate(report.players)],
        worst=[_line(each) for each in report.mistakes()[:WORST]],
    )


def chart(report: _Shown) -> str | None:
    """Draw each player's chance of winning as SVG, unless no decision has been made."""
    holes = [each.hole for each in report.decisions]
    return chances_chart(chances_through(report), holes) if holes else None


def chances_through(report: _Shown) -> list[tuple[float, ...]]:
    """Return the chart's figures: each seat's chance before every decision, and after the last."""
    return [*(each.chances for each in report.decisions), report.chances_now] if report.decisions else []


def _holes(count: int) -> str:
    return "1 hole" if count == 1 else f"{count} holes"


def figures(player: PlayerReport) -> dict[Term, str]:
    """Word a player's figures. The rest and the others' errors take up the rounding, so that the figures add up."""
    margin, luck, skill, lost = (round(each, 1) for each in (player.margin, player.luck, player.skill, player.lost))
    rate = player.loss_per_decision
    return {
        "Total": str(player.total).replace("-", "\N{MINUS SIGN}"),
        "Luck": helped_in_points(luck),
        "Skill": helped_in_points(skill),
        "Own errors": helped(-lost),
        "Others' errors": helped(skill + lost),
        "Handicap": in_words(player.handicap, player.handicap_error, len(player.lost_by_hole)),
        "Plays like": (player.plays_like or "–").capitalize(),
        "The rest": helped(margin - luck - skill),
        "Finished": ahead(margin),
        "Loss per move": "–" if rate is None else f"{rate:.2f}",
    }


def _table(report: _Shown, terms: Sequence[Term]) -> list[list[str]]:
    rows = [[player.name, *map(figures(player).__getitem__, terms)] for player in report.players]
    return [["Player", *terms], *rows]


def _line(each: GradedDecision) -> str:
    remarks = ["The match was settled."] * each.verdict.settled
    if each.aids:
        remarks.append(f"It came after {' and '.join(each.aids)}.")
    judged = verdict_on(each.position, each.verdict, each.best)
    return " ".join([f"Hole {each.hole}, {each.name}:", judged, *remarks, each.reason])


def _advice(report: _Shown) -> list[tuple[str, list[str]]]:
    """Return each person's name and advice, or every player's if no person played."""
    people = [player for player in report.players if player.level is None] or report.players
    return [(player.name, player.advice.lines) for player in people if player.advice.lines]
