"""What one student has done. It holds their choices and no verdict, so that whoever reads it does the grading."""

from __future__ import annotations

import secrets
from typing import Annotated

from msgspec import Meta, Struct, field

from ..game import GolfError, Match
from ..game.errors import printable
from ..game.rules import MAX_NAME
from ..lessons.questions import MAX_WRITTEN
from .assignment import Assignment
from .parts import DealPart, LessonPart, Part

MAX_TRIES = 50


class Response(Struct, omit_defaults=True):
    """To one question."""

    answers: Annotated[list[Annotated[str, Meta(max_length=MAX_WRITTEN)]], Meta(max_length=MAX_TRIES)] = []
    """In order, up to the first right one. The first is the one that counts. Of an open question's, only the last."""
    helped: bool = False
    """Whether a hint came before the first answer."""
    hints: Annotated[int, Meta(ge=0)] = 0
    shown: bool = False


class PartWork(Struct, omit_defaults=True):
    responses: dict[int, Response] = {}
    """By the question's number in its lesson, from 1."""
    page: Annotated[int, Meta(ge=0)] = 0
    read: bool = False
    """Whether the last page was reached."""
    record: str | None = None
    """Of a deal."""

    def steps(self, part: Part) -> tuple[int, int]:
        """How many questions are answered or holes played, and how many there are. A lesson with none is one step."""
        if isinstance(part, DealPart):
            return (self.record or "").count("\nscores: "), part.code.holes
        if not part.questions:
            return int(self.read), 1
        given = (self.responses.get(number) for number in range(1, len(part.questions) + 1))
        return sum(bool(each and (each.answers or each.shown)) for each in given), len(part.questions)

    def match(self, part: DealPart) -> Match:
        """Replayed from its record, whose cards and scores must be those of the deal."""
        match = Match.from_text(self.record) if self.record else part.deal()
        if not part.is_played_by(match):
            raise GolfError("it is not the assignment's deal")
        return match


class Work(Struct):
    name: str
    parts: list[PartWork]
    id: Annotated[str, Meta(pattern="^[0-9a-z]{1,32}$")] = field(default_factory=lambda: secrets.token_hex(8))
    """Tells two students of one name apart."""
    revision: int = 0
    """Rises with every change, so the later of two copies is known without a clock."""
    saved: float = 0.0
    at: int | None = None
    """The part that is open."""

    @classmethod
    def begin(cls, assignment: Assignment, name: str) -> Work:
        return cls(student_name(name), [PartWork() for _ in assignment.parts])

    def response(self, assignment: Assignment, part: int, page: int) -> Response:
        """To the question on a page of one of the assignment's parts, both counted from 0."""
        lesson = assignment.parts[part]
        assert isinstance(lesson, LessonPart)
        return self.parts[part].responses.setdefault(lesson.number(page), Response())


def student_name(name: str) -> str:
    name = " ".join(name.split())
    if not name:
        raise GolfError("Type your name, as your teacher knows it.")
    if len(name) > MAX_NAME:
        raise GolfError(f"That name is too long: keep it to {MAX_NAME} letters.")
    return printable(name).encode(errors="replace").decode()[:MAX_NAME]
