"""Drills: retrying mistakes, and practising one principle. The grader that found a mistake judges the answer."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Protocol

from ..analysis import PRINCIPLES, Analysis, Principle, analyze
from ..analysis.review import GradedDecision, Report, review
from ..analysis.review.decisions import NONE_KNOWN
from ..analysis.vocabulary import loses
from ..game import GolfError, Match, Move, Position
from ..game.errors import brief
from .course import course_lesson
from .lessons.kinds import MoveQuestion
from .lessons.lesson import Lesson
from .lessons.pages import Page
from .lessons.prose import escape
from .lessons.questions import Answer, aim


class Mistake(Protocol):
    """A mistake may come from a review or from the store."""

    @property
    def position(self) -> Position: ...
    @property
    def played(self) -> Move: ...
    @property
    def cost(self) -> float: ...


def retry(report: Report | Match, player: str | int | None = None) -> Lesson:
    """The drill asks again about a match's costly decisions: one player's, or else the people's, or everybody's."""
    report = report if isinstance(report, Report) else review(report)
    mistakes = report.mistakes(player)
    return drill(mistakes, "Retry your mistakes", {each.position: each.analysis for each in mistakes})


def drill(mistakes: Iterable[Mistake], title: str, known: Mapping[Position, Analysis] = NONE_KNOWN) -> Lesson:
    """Each mistake becomes a question, worst first. `known` holds any deeper analyses that are at hand."""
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
        return Page.asking(MoveQuestion(position, "Find the best move.", known=analysis), heading, text)
    # Where there are two moves, naming the one played would give the answer, so that waits until it is tried again.
    again = Answer(str(played), False, f"`{played}` was the move played in the match. It {loses(verdict)}.")
    text = f"{name} lost {verdict.amount} here.{aim(analysis)}"
    question = MoveQuestion(position, "Find a better move.", answers=(again,), known=analysis, tempting=played)
    return Page.asking(question, heading, text)


def principle_lesson(key: str) -> Lesson:
    return course_lesson(principle_named(key).lesson)


def principle_drill(key: str, mistakes: Iterable[GradedDecision]) -> Lesson:
    """The drill has the mistakes that went against the principle, worst first. It may have no pages."""
    principle, own = principle_named(key), [each for each in mistakes if each.principle == key]
    retried = drill(own, principle.name, {each.position: each.analysis for each in own}).pages if own else ()
    return Lesson(principle.name, retried)


def principle_named(key: str) -> Principle:
    if key not in PRINCIPLES:
        raise GolfError(f"there is no principle {brief(key)}: they are {', '.join(PRINCIPLES)}")
    return PRINCIPLES[key]
