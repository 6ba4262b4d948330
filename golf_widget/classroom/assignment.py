"""`Assignment`: homework in one Markdown file."""

from __future__ import annotations

import hashlib
import json
import os
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from ..formats.files import as_path, read_file, write_file
from ..formats.skipped import reporting
from ..game import GolfError
from ..game.errors import brief, located
from ..lessons import Lesson
from ..lessons.prose import escape
from ..lessons.source import MAX_LESSON, clean
from .parts import HELP, DealPart, Help, LessonPart, Part
from .reader import HEADER, is_lesson, read_assignment


@dataclass(frozen=True, repr=False)
class Assignment:
    """Lessons, puzzles and deals, and the help that is allowed. In a notebook it opens for a student to work on."""

    title: str
    parts: tuple[Part, ...]
    help: frozenset[Help] = frozenset()
    instructions: str = ""
    """Markdown."""

    @classmethod
    def from_text(cls, text: str) -> Assignment:
        """Text has no folder, so its lessons are those of the course or stand within it."""
        return cls._read(text, None)

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Assignment:
        text = read_file(path, "assignment", MAX_LESSON)
        with located(path), reporting(path):
            assignment = cls._read(text, as_path(path).parent)
            clean(assignment.to_text())  # With its lessons in it, it must still be within the limits.
        return assignment

    @classmethod
    def of_lesson(cls, lesson: Lesson) -> Assignment:
        return cls(lesson.title, (LessonPart(lesson),))

    @classmethod
    def _read(cls, text: str, folder: Path | None) -> Assignment:
        if not isinstance(text, str):
            raise GolfError(f"an assignment is text, not {brief(text)}")
        with reporting():
            read = read_assignment(clean(text), folder)
        instructions = re.sub(r"\n{3,}", "\n\n", "\n".join(read.prose)).strip("\n")
        return cls(read.title, tuple(read.parts), read.help or frozenset(), instructions)

    def to_text(self) -> str:
        """With every lesson and puzzle written out, and every deal as a code, so that it needs no other file."""
        allowed = ", ".join(kind for kind in HELP if kind in self.help) or "none"
        blocks = [HEADER, f"# {escape(self.title)}", self.instructions, f"**Help:** {allowed}"]
        return "\n\n".join(filter(None, [*blocks, *map(_written, self.parts)])) + "\n"

    def save(self, path: str | os.PathLike[str]) -> None:
        write_file(path, self.to_text())

    @cached_property
    def key(self) -> str:
        """Stands for its title, questions and deals. Work outlasts a change to its prose, help or answers."""
        asked = [
            str(part.code)
            if isinstance(part, DealPart)
            else [(str(each.position), each.prompt, each.written) for each in part.questions.values()]
            for part in self.parts
        ]
        return hashlib.sha256(json.dumps([self.title, asked]).encode()).hexdigest()[:16]

    def __repr__(self) -> str:
        return f"<Assignment {self.title!r}: {'; '.join(repr(part.title) for part in self.parts)}>"

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
        from ..widget.table_widget import GolfWidget

        return GolfWidget.from_assignment(self)._repr_mimebundle_(**kwargs)


def as_assignment(given: Assignment | str | os.PathLike[str]) -> Assignment:
    """A lesson's file is taken as an assignment of that one lesson."""
    if isinstance(given, Assignment):
        return given
    if is_lesson(read_file(given, "assignment", MAX_LESSON)):
        return Assignment.of_lesson(Lesson.load(given))
    return Assignment.load(given)


def _written(part: Part) -> str:
    if isinstance(part, DealPart):
        return f"**Deal:** {part.code}"
    text = part.lesson.to_text().rstrip("\n")
    fence = "`" * max([4, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{part.kind}\n{text}\n{fence}"
