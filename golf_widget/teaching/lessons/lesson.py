"""The `Lesson` that users load, save, check and print."""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import replace

from ...analysis.analyzing import checked_playouts
from ...game import Decision, GameNode, Match
from ...game.errors import brief
from ...game.files import FileKind, Output, as_path, read_file, save_file
from ...game.skipped import Skipped, gathering, reporting
from ...support.display import ShownAsWidget
from .authoring import annotate
from .check import Finding, check, unchecked_figures
from .handout.document import Copy, handout
from .handout.spoilers import CopyNote, StudentCopy
from .pages import Page
from .prose import link_to
from .reader import read_lesson
from .source import MAX_LESSON, LessonError, clean, stated_version
from .typed import Script, plant
from .writer import write_lesson


class Lesson(ShownAsWidget):
    """An annotated hand, with prose and questions. In a notebook it shows as a table to step through.

    Its pages and its text follow any edit to `hands`.
    """

    def __init__(self, title: str, pages: Iterable[Page], *, folder: str = "") -> None:
        self._title, self._pages = title, tuple(pages)
        self.folder = folder
        """Relative links start from this folder, as seen from the working folder when the lesson was loaded."""
        self.skipped: tuple[Skipped, ...] = ()
        """These lines were passed over, or may not have been read as they were meant."""
        self._text = ""
        self._script: Script | None = None
        self._hands: tuple[GameNode, ...] = ()
        self._edits: list[int] | None = []
        """The pages and the text were up to date when each hand had had this many edits."""

    @classmethod
    def from_text(cls, text: str) -> Lesson:
        """Reads Markdown. A mistake in it, or an illegal move, raises a `LessonError` that names the line."""
        text = clean(text)
        with reporting() as skipped:
            script, hands, pages = read_lesson(text)
        lesson = cls(script.title, pages)
        lesson._text, lesson.skipped = text, tuple(skipped)
        lesson._stand_on(script, hands)
        return lesson

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Lesson:
        try:
            with reporting(path):
                lesson = cls.from_text(read_file(path, "lesson", MAX_LESSON))
        except LessonError as error:
            raise LessonError(f"{path}, {error}") from None
        lesson.folder = link_to(as_path(path).parent)
        return lesson

    @classmethod
    def from_hands(cls, hands: Iterable[GameNode] | GameNode, title: str | None = None) -> Lesson:
        """Makes a lesson of these roots, which it does not copy.

        Hands that were read from a lesson bring what was typed there. The first of them also brings that lesson's
        title, and its prose before the first position and after the last.
        """
        roots = _checked_roots(hands)
        if not roots:
            raise LessonError("a lesson needs at least one hand")
        scripts = (leaf.script for root in roots for leaf in root.typed)
        script = next(scripts, None) or Script()
        return cls._of(roots, script, title, script.title or "Lesson")

    def with_hands(self, hands: Iterable[GameNode] | GameNode, title: str | None = None) -> Lesson:
        """Returns this lesson with other hands. It keeps its folder, and its opening and closing prose."""
        lesson = self._of(_checked_roots(hands), self._planted(), title, self._title)
        lesson.folder = self.folder
        return lesson

    @classmethod
    def _of(cls, hands: tuple[GameNode, ...], script: Script, title: str | None, default: str) -> Lesson:
        if not isinstance(title, str | None):
            raise LessonError(f"a title is text, not {brief(title)}")
        lesson = cls(" ".join((title or "").split()) or default, ())
        lesson._script, lesson._hands, lesson._edits = script, hands, None
        lesson._catch_up()
        return lesson

    @classmethod
    def from_match(cls, match: Match, hole: int | None = None) -> Lesson:
        """Annotates a hole, by default the last one finished, with Expert's notes and a question at each mistake."""
        return cls.from_text(annotate(match, hole))

    @classmethod
    def from_pages(cls, title: str, pages: Iterable[Page]) -> Lesson:
        """Makes a lesson, such as a drill, from a program's own pages."""
        if not (pages := tuple(pages)):
            raise LessonError("a lesson needs at least one page")
        lesson = cls(title, pages)
        lesson._planted()
        return lesson

    @property
    def title(self) -> str:
        return self._title

    @property
    def hands(self) -> tuple[GameNode, ...]:
        """Each position that the lesson sets up is a root. One that only turns up a hole's last cards is a `result`.

        Several pages may stand on one node. Its comment is then the first of their texts, and so with its marks,
        arrows and question. An edit changes that page and leaves the others.
        """
        self._planted()
        return self._hands

    @property
    def pages(self) -> tuple[Page, ...]:
        self._catch_up()
        return self._pages

    @property
    def main_line(self) -> tuple[Decision, ...]:
        """These are the moves outside side lines, which `review` grades. A hole's last has its result, if shown."""
        self._planted()
        moves: list[Decision] = []
        for page in self.pages:
            if page.moves and page.node and page.node.decision and not page.depth:
                moves += [*page.moves[:-1], page.node.decision]
        return tuple(moves)

    def to_text(self) -> str:
        """Returns the Markdown, which is the very text that was read until a hand is edited.

        After that, only the comments, marks, arrows, questions and moves that have changed are spelt anew. All other
        prose, headings and HTML comments stay as typed, but the pages of a removed node go with it.
        """
        self._catch_up()
        if not self._text:
            self._text = write_lesson(self._title, self.hands, self._planted())
        return self._text

    def _planted(self) -> Script:
        """A program's own pages get their hands when those are first needed."""
        if self._script is None:
            script, hands, self._pages = plant(self._pages)
            self._stand_on(script, hands)
            return script
        return self._script

    def _stand_on(self, script: Script, hands: tuple[GameNode, ...]) -> None:
        self._script, self._hands, self._edits = script, hands, [root.edits for root in hands]

    def _catch_up(self) -> None:
        """Edited hands are written and read again, so that the pages are always those of the saved file."""
        edits = [root.edits for root in self._hands]
        if edits == self._edits:
            return
        text = write_lesson(self._title, self._hands, self._planted())
        with gathering() as skipped:
            _, read, pages = read_lesson(text)
        nodes: dict[GameNode | None, GameNode | None] = dict(zip(read, self._hands, strict=False))
        for node in (node for root in read for node in root.walk()):
            if node.move and (parent := nodes.get(node.parent)):
                nodes[node] = parent.child(node.move, node.cards)
        self._pages = tuple(replace(page, node=nodes.get(page.node)) for page in pages)
        self._text, self._edits, self.skipped = text, edits, tuple(sorted(skipped))

    def save(self, path: str | os.PathLike[str], *, overwrite: bool = False) -> None:
        """Writes the Markdown. A file that is not a lesson is replaced only with `overwrite`."""
        save_file(self.as_output(path), overwrite=overwrite)

    def as_output(self, path: str | os.PathLike[str]) -> Output:
        return Output(path, self.to_text(), FileKind("a lesson", self._is_like))

    def _is_like(self, text: str) -> bool:
        """Any Markdown reads as a lesson, so one with no header, cards or question must have this one's title."""
        if stated_version(text):
            return True
        other = Lesson.from_text(text)
        is_titled_alike = other.title == self.title and (self.title != "Lesson" or text[:40] == self.to_text()[:40])
        return is_titled_alike or any(page.position or page.question for page in other.pages)

    def to_html(self, copy: Copy = "handout") -> str:
        """Writes a "handout" with fold-out answers, a "student" copy, the "key", or an "interactive" page.

        Only the last has a script, which steps through the lesson. None makes a request. A student copy warns of
        each of its `student_notes`.
        """
        return ShownAsWidget.page_for(self) if copy == "interactive" else handout(self.title, self.pages, copy)

    def check(self, playouts: int = 0) -> list[Finding]:
        """Lists the skipped lines, and the answers and quoted figures that the engine disputes, in order of line."""
        pages = self.pages
        return check(self._text if pages[0].line else "", pages, checked_playouts(playouts), self.skipped)

    def unchecked_figures(self) -> dict[int, list[str]]:
        """Lists, by line, the figures that `check` cannot put to the engine."""
        pages = self.pages
        return unchecked_figures(self._text if pages[0].line else "", pages)

    def student_notes(self) -> list[CopyNote]:
        """Lists what the student copy leaves out, and where the lesson may give an answer away."""
        return StudentCopy(self.pages).notes

    def __eq__(self, other: object) -> bool:
        return (self.title, self.pages) == (other.title, other.pages) if isinstance(other, Lesson) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.title)

    def __repr__(self) -> str:
        questions = sum(page.question is not None for page in self.pages)
        return f"<Lesson {self.title!r}: pages {len(self.pages)}, questions {questions}>"


def _checked_roots(hands: Iterable[GameNode] | GameNode) -> tuple[GameNode, ...]:
    roots = tuple(hands) if isinstance(hands, Iterable) and not isinstance(hands, str) else (hands,)
    for root in roots:
        if not isinstance(root, GameNode) or root.move:
            raise LessonError(f"a hand is the root of a tree, such as GameNode(position), not {brief(root)}")
    return roots
