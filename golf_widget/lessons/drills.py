"""Retrying mistakes. The grader that found them judges the answers, so the two never disagree."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Protocol

from ..analysis import Analysis, analyze
from ..analysis.review import Report, review
from ..analysis.review.decisions import NONE_KNOWN
from ..game import Match, Move, Position
from ..game.errors import known_keywords
from .lesson import Lesson
from .pages import Page
from .prose import escape
from .questions import Answer, Question, aim


class Mistake(Protocol):
    @property
    def position(self) -> Position: ...
    @property
    def played(self) -> Move: ...
    @property
    def cost(self) -> float: ...


@known_keywords
def retry(report: Report | Match, player: str | int | None = None) -> Lesson:
    """A drill of a match's costly decisions: one player's, or else the people's, or else everybody's."""
    report = report if isinstance(report, Report) else review(report)
    mistakes = report.mistakes(player)
    return drill(mistakes, "Retry your mistakes", {each.position: each.analysis for each in mistakes})


def drill(mistakes: Iterable[Mistake], title: str, known: Mapping[Position, Analysis] = NONE_KNOWN) -> Lesson:
    """A question for each, worst first. `known` holds any deeper analyses at hand."""
    ordered = sorted(mistakes, key=lambda each: -each.cost)
    pages = [
        _page(known.get(each.position) or analyze(each.position), each.played, f"Mistake {number} of {len(ordered)}")
        for number, each in enumerate(ordered, 1)
    ]
    return Lesson.from_pages(title, pages or [Page("Nothing to retry", "No decision here was worse than fine.")])


def _page(analysis: Analysis, played: Move, heading: str) -> Page:
    position, verdict = analysis.position, analysis.verdict(played)
    name = escape(position.names[position.turn])
    if verdict.right:
        # A stored mistake can be cleared by a deeper or a newer analysis.
        text = f"{name} was marked down here by an earlier analysis.{aim(analysis)}"
        return Page.asking(Question(position, "Find the best move.", known=analysis), heading, text)
    # Where there are two moves, naming the one played would give the answer, so that waits until it is tried again.
    again = Answer(str(played), False, f"`{played}` was the move played in the match. It gives up {verdict.amount}.")
    text = f"{name} gave up {verdict.amount} here.{aim(analysis)}"
    question = Question(position, "Find a better move.", answers=(again,), known=analysis, tempting=played)
    return Page.asking(question, heading, text)
