"""Marks the first answer to each question, and counts how the class's answers are spread."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from ...game import GolfError
from ...lessons import Question
from ...lessons.numbers import read_number
from ...lessons.prose import to_plain
from ..assignment import Assignment
from ..parts import LessonPart
from ..work import Response
from .play import Slip
from .submissions import Place


class Marked(NamedTuple):
    """`right` is None for an open question, and `text` is None where the student asked for the answer."""

    text: str | None
    right: bool | None
    helped: bool
    alike: Hashable
    """Equal for answers that say the same, such as 1/4 and 25%."""
    slip: Slip | None = None


class Share(NamedTuple):
    """One answer, and who gave it."""

    answer: str | None
    right: bool | None
    students: tuple[str, ...]


@dataclass(frozen=True)
class Asked:
    """A question of the assignment. Its `shares` are commonest first, and hold a right answer even if none gave it."""

    place: Place
    part: str
    heading: str
    question: Question
    shares: tuple[Share, ...]

    @property
    def number(self) -> str:
        return "{}.{}".format(*self.place)

    @property
    def answered(self) -> int:
        return sum(len(share.students) for share in self.shares)

    @property
    def right(self) -> int:
        return sum(len(share.students) for share in self.shares if share.right)


class Marker:
    """A class gives the same few answers, so each is judged once."""

    def __init__(self, assignment: Assignment | None) -> None:
        parts = enumerate(assignment.parts if assignment else (), 1)
        self._pages = {
            (number, asked): (part, part.lesson.pages[page], question)
            for number, part in parts
            if isinstance(part, LessonPart)
            for asked, (page, question) in enumerate(part.questions.items(), 1)
        }
        self._judged: dict[tuple[Place, str], Marked] = {}

    @property
    def scored(self) -> int:
        return sum(question.is_scored for *_, question in self._pages.values())

    def mark(self, responses: Mapping[Place, Response]) -> dict[Place, Marked]:
        marks = {}
        for place, (*_, question) in self._pages.items():
            response = responses.get(place, Response())
            if response.answers:
                text = response.answers[0 if question.is_scored else -1]
                if (place, text) not in self._judged:
                    self._judged[place, text] = _judge(question, text)
                marks[place] = self._judged[place, text]._replace(helped=response.helped)
            elif response.shown and question.is_scored:
                marks[place] = Marked(None, False, True, None)
        return marks

    def spread(self, students: Sequence[tuple[str, Mapping[Place, Marked]]]) -> Iterator[Asked]:
        for place, (part, page, question) in self._pages.items():
            alike = defaultdict[Hashable, list[tuple[str, Marked]]](list)
            for name, marks in students:
                if place in marks:
                    alike[marks[place].alike].append((name, marks[place]))
            shares = [Share(*gave[0][1][:2], tuple(name for name, _ in gave)) for gave in alike.values()]
            shares.sort(key=lambda share: (-len(share.students), not share.right))
            if question.is_scored and not any(share.right for share in shares):
                shares += [Share(answer.choice, True, ()) for answer in question.solution[:1]]
            yield Asked(place, part.title, to_plain(page.heading), question, tuple(shares))


def _judge(question: Question, text: str) -> Marked:
    """What is no answer to the question at all is a wrong one."""
    if not question.is_scored:
        return Marked(text, None, False, text)
    with suppress(GolfError):
        answer = question.judge(text)
        if question.written:
            return Marked(answer.choice, answer.right, False, (read_number(text).value, answer.right))
        if answer.right or not question.asks_for_move:
            return Marked(answer.choice, answer.right, False, answer.choice)
        move = question.analysis.position.legal(text)
        return Marked(answer.choice, False, False, answer.choice, Slip.of(question.analysis, move))
    return Marked(text, False, False, text)
