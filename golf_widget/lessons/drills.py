"""Retrying mistakes. The grader that found them judges the answers, so the two never disagree."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Protocol

from ..analysis.review import Report, review
from ..game import Match, Move, Position
from ..game.errors import known_keywords
from .lesson import Lesson
from .pages import Page
from .prose import escape
from .questions import Answer, Question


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
    return drill(report.mistakes(player), "Retry your mistakes")


def drill(mistakes: Iterable[Mistake], title: str) -> Lesson:
    """A question for each, worst first."""
    ordered = sorted(mistakes, key=lambda each: -each.cost)
    pages = [_page(each, f"Mistake {number} of {len(ordered)}") for number, each in enumerate(ordered, 1)]
    return Lesson.from_pages(title, pages or [Page("Nothing to retry", "No decision here was worse than fine.")])


def _page(mistake: Mistake, heading: str) -> Page:
    # Where there are two moves, naming the one played would give the answer, so that waits until it is tried again.
    position, played, points = mistake.position, str(mistake.played), f"{mistake.cost:.1f} points"
    again = Answer(played, False, f"`{played}` was the move played in the match. It gives up {points}.")
    text = f"{escape(position.names[position.turn])} gave up {points} here.{aim(position)}"
    return Page.asking(Question(position, "Find a better move.", answers=(again,)), heading, text)


def aim(position: Position) -> str:
    """A warning where the best move is not simply the one that gains most points."""
    return " This hole decides the match, so play to win it." if position.is_last_hole else ""
