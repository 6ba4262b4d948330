"""`Lesson`: an annotated hand."""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from ..analysis.table import checked_playouts
from ..formats.files import as_path, read_file, write_file
from ..formats.skipped import Skipped, reporting
from ..game import Decision, Match
from .authoring import annotate
from .check import Finding, check
from .handout import Copy, handout
from .pages import Page, main_line
from .prose import link_to, to_plain
from .reader import read_lesson
from .source import MAX_LESSON, LessonError, clean


@dataclass(frozen=True, repr=False)
class Lesson:
    """Prose, positions, moves and questions. In a notebook it shows as a table to step through."""

    title: str
    pages: tuple[Page, ...]
    _text: str = field(default="", compare=False)
    skipped: tuple[Skipped, ...] = field(default=(), compare=False)
    """The lines that were passed over, or may not have been read as they were meant."""
    folder: str = field(default="", compare=False)
    """Where its relative links start from, seen from the working folder when it was loaded."""

    @classmethod
    def from_text(cls, text: str) -> Lesson:
        """Read Markdown. A mistake in it, or an illegal move, raises a `LessonError` that names the line."""
        text = clean(text)
        with reporting() as skipped:
            title, pages = read_lesson(text)
        return cls(to_plain(title) or "Lesson", pages, text, tuple(skipped))

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Lesson:
        try:
            with reporting(path):
                lesson = cls.from_text(read_file(path, "lesson", MAX_LESSON))
        except LessonError as error:
            raise LessonError(f"{path}, {error}") from None
        return replace(lesson, folder=link_to(as_path(path).parent))

    @classmethod
    def from_match(cls, match: Match, hole: int | None = None) -> Lesson:
        """A played hole, by default the last one finished, with Expert's notes and a question at each mistake."""
        return cls.from_text(annotate(match, hole))

    @classmethod
    def from_pages(cls, title: str, pages: Iterable[Page]) -> Lesson:
        """A lesson made by a program, such as a drill. It has no Markdown text."""
        if not (pages := tuple(pages)):
            raise LessonError("a lesson needs at least one page")
        return cls(title, pages)

    @property
    def main_line(self) -> tuple[Decision, ...]:
        """The moves outside side lines, as `review` grades them."""
        return main_line(self.pages)

    def to_text(self) -> str:
        if not self._text:
            raise LessonError("this lesson was made from pages, so it has no Markdown text; to_html() gives a handout")
        return self._text

    def save(self, path: str | os.PathLike[str]) -> None:
        write_file(path, self.to_text())

    def to_html(self, copy: Copy = "handout") -> str:
        """One file with no script or request: a "handout" with fold-out answers, a "student" copy, or the "key"."""
        return handout(self.title, self.pages, copy)

    def check(self, playouts: int = 0) -> list[Finding]:
        """The skipped lines, and the answers and quoted figures that the engine disputes, in order of line."""
        return check(self._text, self.pages, checked_playouts(playouts), self.skipped)

    def __repr__(self) -> str:
        questions = sum(page.question is not None for page in self.pages)
        return f"<Lesson {self.title!r}: pages {len(self.pages)}, questions {questions}>"

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
        # The one import that runs upwards. It waits until now, because ipywidgets is slow to load.
        from ..widget.lesson_widget import LessonWidget

        return LessonWidget(self)._repr_mimebundle_(**kwargs)
