"""An assignment is homework in one Markdown file, which can be loaded, written out whole, and known again."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from contextvars import Context
from dataclasses import dataclass, field, replace
from itertools import chain, count
from pathlib import Path

from ...game import GolfError
from ...game.errors import brief, located
from ...game.files import FileKind, Output, as_path, read_file, save_file
from ...game.skipped import gathering, reporting
from ...support.display import ShownAsWidget
from ..lessons import Lesson
from ..lessons.prose import escape
from ..lessons.source import MAX_LESSON, clean
from .draws import is_drawn, keep_draws
from .editions import Changes
from .parts import HELP, DealPart, Help, LessonPart, Part
from .reader import MAX_PARTS, UNTITLED, is_assignment, is_lesson, read_assignment, read_title, write_header
from .register import Entry, id_for, read_entries

_MOST_IDS = 20
_MOST_COPIES = 10


@dataclass(frozen=True, repr=False)
class Assignment(ShownAsWidget):
    """An assignment lists lessons, puzzles and deals, and the help allowed. A notebook opens it for a student."""

    title: str
    parts: tuple[Part, ...]
    help: frozenset[Help] = frozenset()
    instructions: str = ""
    """The instructions are Markdown."""
    ids: tuple[str, ...] = field(default=(), compare=False)
    """The first id is the assignment's own, and the rest are those that other computers may know it by.

    Text that has never been a file has none, and is known by its title and its lessons.
    """
    path: Path | None = field(default=None, compare=False)
    """The assignment was loaded from this file."""

    @classmethod
    def from_text(cls, text: str) -> Assignment:
        """Text has no folder, so its lessons are those of the course or stand within it."""
        return cls._read(text, None)

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Assignment:
        """The file stays the same assignment, with the same cards and puzzles, when it is corrected or renamed."""
        return _from_file(path, may_be_lesson=False).remembered()

    @classmethod
    def of_lesson(cls, lesson: Lesson) -> Assignment:
        return cls(lesson.title, (LessonPart(lesson),))

    @classmethod
    def _read(cls, text: str, folder: Path | None, name: str | None = None) -> Assignment:
        if not isinstance(text, str):
            raise GolfError(f"an assignment is text, not {brief(text)}")
        with reporting():
            read = read_assignment(clean(text), folder, name)
        instructions = re.sub(r"\n{3,}", "\n\n", "\n".join(read.prose)).strip("\n")
        return cls(read.title, tuple(read.parts), read.help or frozenset(), instructions, read.ids)

    def to_text(self) -> str:
        """The text needs no other file: every lesson and puzzle is written out, and every deal is a code."""
        allowed = ", ".join(kind for kind in HELP if kind in self.help) or "none"
        blocks = [
            write_header(self.ids, self.parts),
            f"# {escape(self.title)}",
            self.instructions,
            f"**Help:** {allowed}",
        ]
        return "\n\n".join(filter(None, [*blocks, *map(_part_text, self.parts)])) + "\n"

    def save(self, path: str | os.PathLike[str], *, overwrite: bool = False) -> None:
        """A file that is not an assignment is replaced only with `overwrite`."""
        kind = FileKind(
            "an assignment",
            lambda text: is_assignment(text) or (not is_lesson(text) and self._read(text, as_path(path).parent)),
        )
        save_file(Output(path, self.to_text(), kind), overwrite=overwrite)

    @property
    def key(self) -> str:
        """Students' work is kept under the key, which outlasts any correction."""
        return self.ids[0] if self.ids else id_for(self.title)

    @property
    def is_titled(self) -> bool:
        return self.title not in (UNTITLED, "Lesson")

    def is_edition_of(self, other: Assignment) -> bool:
        """Two editions are one assignment, before and after a correction."""
        if self.ids and other.ids:
            return self.key in other.ids or other.key in self.ids
        changes, is_whole = _compared(other, self)
        if self.is_titled and (self.title == other.title or self.key in other.ids or other.key in self.ids):
            return changes.shares_lessons is not False
        if self.title == other.title:
            return is_whole or bool(changes.shares_lessons)
        return is_whole and bool(changes.shares_lessons)

    def may_correct(self, earlier: Assignment) -> bool:
        """What stands in an assignment's place corrects it, unless it has both another title and other lessons."""
        return self.title == earlier.title or _compared(earlier, self)[0].shares_lessons is not False

    def drawn_as(self, earlier: Iterable[Part]) -> Assignment:
        """The result has the cards and the puzzles that these parts were given."""
        parts = keep_draws(self.parts, earlier)
        return self if parts == self.parts else replace(self, parts=parts)

    def following(self, earlier: Assignment) -> Assignment:
        """The result is the next edition of `earlier`, with its id, its cards and its puzzles."""
        ids = tuple(dict.fromkeys([earlier.key, *self.ids, *earlier.ids]))[:_MOST_IDS]
        return replace(self.drawn_as(earlier.parts), ids=ids)

    def remembered(self, *, is_published: bool = False) -> Assignment:
        """The register takes this as the latest edition. A copy takes the original's place only when published."""
        if self.path and self.ids:
            _remember(self, self.path, is_published)
        return self

    def __repr__(self) -> str:
        return f"<Assignment {self.title!r}: {'; '.join(repr(part.title) for part in self.parts)}>"


def as_assignment(given: Assignment | str | os.PathLike[str], *, remember: bool = True) -> Assignment:
    """A lesson's file is taken as an assignment of that one lesson."""
    if isinstance(given, Assignment):
        return given
    assignment = _from_file(given, may_be_lesson=True)
    return assignment.remembered() if remember else assignment


def from_entry(text: str) -> Assignment | None:
    """The register's text gives None if it is empty or damaged."""
    with suppress(GolfError), gathering():
        return Assignment.from_text(text)
    return None


def _compared(old: Assignment, new: Assignment) -> tuple[Changes, bool]:
    """The changes leave out the luck of the draw. The flag says that the two have the same parts."""
    changes = Changes(old.parts, keep_draws(new.parts, old.parts))
    return changes, len(changes.parts) == len(old.parts) == len(new.parts)


def _from_file(given: str | os.PathLike[str], *, may_be_lesson: bool) -> Assignment:
    text, path = read_file(given, "assignment", MAX_LESSON), Path(os.path.abspath(as_path(given)))
    if may_be_lesson and is_lesson(text):
        first = Assignment.of_lesson(Lesson.load(given))
        return replace(_identified(first, path, lambda _: first), path=path)
    with located(given), reporting(given):
        first = Assignment._read(text, as_path(given).parent)
        clean(first.to_text())  # With its lessons in it, it must still be within the limits.
    with gathering():
        return replace(_identified(first, path, lambda name: Assignment._read(text, path.parent, name)), path=path)


def _identified(read: Assignment, path: Path, drawn_by: Callable[[str], Assignment]) -> Assignment:
    """A file that the register knows follows its last edition. Any other gets an id that no assignment has."""
    entries = read_entries()
    taken = {each for entry in entries for each in entry.ids}
    if read.ids:
        saved = (from_entry(entry.text) for entry in entries if entry.ids[0] == read.key)
        if all(read.may_correct(each) for each in saved if each):
            return read
    elif found := next(_earlier_editions(read, path, entries), None):
        entry, earlier = found
        spare = from_entry(entry.spare)
        also = [id_for(read.title)] if read.is_titled and id_for(read.title) not in taken else []
        kept = read.drawn_as([*earlier.parts, *(spare.parts if spare else ())])
        return replace(kept, ids=(*entry.ids[: _MOST_IDS - 1], *also))
    by_file = (f"{read.title} {path.stem}{f' {number}' if number else ''}" for number in count())
    name = next(each for each in chain([read.title] * read.is_titled, by_file) if id_for(each) not in taken)
    return replace(read if name == read.title else drawn_by(name), ids=(id_for(name),))


def _earlier_editions(read: Assignment, path: Path, entries: Sequence[Entry]) -> Iterator[tuple[Entry, Assignment]]:
    """The likeliest comes first: this file as it was, a file that was renamed, this file retitled, and an original."""

    def is_renamed(entry: Entry, earlier: Assignment) -> bool:
        changes, is_whole = _compared(earlier, read)
        if read.title != entry.title:
            return is_whole and bool(changes.shares_lessons)
        if read.is_titled:
            return changes.shares_lessons is not False
        return bool(changes.shares_lessons) or (is_whole and read.instructions == earlier.instructions)

    here = [each for each in entries if each.path == str(path)]
    namesakes = [each for each in entries if each.title == read.title and each not in here]
    beside = [each for each in entries if Path(each.path).parent == path.parent and each not in here]
    steps: tuple[tuple[Iterable[Entry], Callable[[Entry, Assignment], bool]], ...] = (
        ((each for each in here if each.title == read.title), lambda *_: True),
        ((each for each in namesakes if _has_left(each) and (read.is_titled or not here)), is_renamed),
        (here, lambda _, earlier: read.may_correct(earlier)),
        ((each for each in namesakes if read.is_titled and each.has_copy_at(path)), is_renamed),
        ((each for each in beside if not os.path.exists(each.path)), is_renamed),
    )
    for candidates, fits in steps:
        for entry in candidates:
            if (earlier := from_entry(entry.text)) and fits(entry, earlier):
                yield entry, earlier


def _has_left(entry: Entry) -> bool:
    """An assignment has left its file if the file is gone, or has another title now."""
    with suppress(GolfError), gathering():
        text = Context().run(read_file, entry.path, "assignment", MAX_LESSON)  # It is no input of the command.
        return read_title(clean(text)) not in ("", entry.title)
    return True


def _remember(assignment: Assignment, path: Path, is_published: bool) -> None:
    """An assignment stays with its first file while that lasts, so a copy that is retitled becomes a new one."""
    entries, text = read_entries(), assignment.to_text()
    entry = Entry(golf_register=1, ids=assignment.ids, title=assignment.title, path=str(path), text=text)
    if old := next((each for each in entries if each.ids[0] == assignment.key), None):
        if old.path != entry.path and not is_published and not _has_left(old):
            old.copies = tuple(dict.fromkeys([entry.path, *old.copies]))[:_MOST_COPIES]
            old.save()
            return
        entry.copies, entry.spare = old.copies, old.spare if old.text == text else _spare_draws(assignment, old)
    for other in entries:
        if other is not old and other.path == entry.path:
            other.path = ""
            other.save()
    entry.save()


def _spare_draws(assignment: Assignment, old: Entry) -> str:
    had = (part for each in map(from_entry, (old.text, old.spare)) if each for part in each.parts)
    spare = [part for part in had if is_drawn(part) and part not in assignment.parts][:MAX_PARTS]
    return Assignment(UNTITLED, tuple(spare)).to_text() if spare else ""


def _part_text(part: Part) -> str:
    if isinstance(part, DealPart):
        return f"**Deal:** {part.code}"
    text = part.lesson.to_text().rstrip("\n")
    fence = "`" * max([4, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{part.kind}\n{text}\n{fence}"
