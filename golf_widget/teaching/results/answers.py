"""Marks each student's answers to an assignment, and tallies the class's answers to each question."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from ...analysis.review.grading import Slip
from ..classroom.assignment import Assignment
from ..classroom.parts import LessonPart
from ..classroom.tally import Tally, count_answers, verdict_on
from ..lessons import Question
from ..lessons.study import Attempt

Place = tuple[int, int]
"""A question's place is the number of its part and its own number there, both from 1."""


class MarkedAnswer(NamedTuple):
    """One answer of each attempt is marked: the first, or for an open question the last."""

    text: str | None
    """The text is None where the student asked for the solution."""
    right: bool | None
    """The verdict is None where the question is not scored."""
    helped: bool
    scores: bool
    """An answer scores if it is right and came with no hint, as on the student's own screen."""
    slip: Slip | None = None
    is_tallied: bool = True
    """An answer is left out of the tally if its student was given another puzzle than the class."""


@dataclass(frozen=True)
class QuestionResult(Tally):
    """A report's tally also says where in the assignment its question stands."""

    place: Place
    part_title: str

    @property
    def number(self) -> str:
        return "{}.{}".format(*self.place)


def questions_of(assignment: Assignment | None) -> dict[Place, Question]:
    return {
        (part_number, number): question
        for part_number, part in enumerate(assignment.parts if assignment else (), 1)
        if isinstance(part, LessonPart)
        for number, question in enumerate(part.questions.values(), 1)
    }


class Marker:
    """A marker holds the questions of one assignment. A class that has only match records has none."""

    def __init__(self, assignment: Assignment | None) -> None:
        parts = enumerate(assignment.parts if assignment else (), 1)
        self._lessons = {number: part for number, part in parts if isinstance(part, LessonPart)}
        self._questions = questions_of(assignment)
        self._slip = cache(self._find_slip)  # A class gives the same few wrong answers.

    @property
    def scored_questions(self) -> int:
        return sum(question.is_scored for question in self._questions.values())

    def mark(self, attempts: Mapping[Place, Attempt], asked: Mapping[Place, Question]) -> dict[Place, MarkedAnswer]:
        """The student was `asked` these questions, which may have other puzzles than the class's."""
        marks = {}
        for place, question in asked.items():
            attempt, is_tallied = attempts.get(place, Attempt()), question.position == self._questions[place].position
            if attempt.answers:
                text, right = verdict_on(question, attempt.answers[0 if question.is_scored else -1])
                scores = attempt.outcome(question) == "right"
                slip = None if right or not is_tallied else self._slip(place, text)
                marks[place] = MarkedAnswer(text, right, attempt.helped, scores, slip, is_tallied)
            elif attempt.shown and question.is_scored:
                marks[place] = MarkedAnswer(None, right=False, helped=True, scores=False, is_tallied=is_tallied)
        return marks

    def results(self, students: Sequence[tuple[str, Mapping[Place, MarkedAnswer]]]) -> Iterator[QuestionResult]:
        """Each student comes as a name with their marks."""
        for place, question in self._questions.items():
            given = ((name, marks[place]) for name, marks in students if place in marks)
            shares = count_answers(question, ((name, mark.text) for name, mark in given if mark.is_tallied))
            yield QuestionResult(question, shares, place, self._lessons[place[0]].title)

    def _find_slip(self, place: Place, text: str | None) -> Slip | None:
        """Only a legal move can go against a principle."""
        question = self._questions[place]
        if text is None or not question.asks_for_move or text not in question.choices:
            return None
        return Slip.of(question.analysis, question.analysis.position.legal(text))
