"""Keeps work in progress, as the very files that will be handed in.

A student has a file for each edition that they have opened, so an answer that a correction sets aside is still there
if the question comes back.
"""

from __future__ import annotations

import hashlib
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import msgspec

from ...game import GolfError
from ...game.errors import brief, located
from ...game.files import write_file
from ...game.skipped import gathering
from .assignment import Assignment
from .carrying import in_order, joined, own_edition
from .parts import DealPart
from .work import HandIn, Work, is_hand_in, may_be_for, pack, read_hand_in, student_name, write_hand_in


class Workbook:
    """A workbook keeps one student's work in a file.

    Two tabs lose nothing of each other's work if each calls `catch_up` before a change and `save` after it.
    """

    def __init__(self, assignment: Assignment, work: Work, folder: Path | None) -> None:
        self.assignment, self.work, self._folder = assignment, work, folder
        self.failure: str | None = None
        """This says why the last change is not saved."""
        self._packed = pack(assignment)
        self._edition = hashlib.sha256(assignment.to_text().encode()).hexdigest()[:8]
        self._seen = _contents(self._files)
        self._as_saved = b""

    @property
    def _files(self) -> Iterable[Path]:
        return self._folder.glob(f"{self.work.id}-*.golf") if self._folder else ()

    @property
    def _name(self) -> str:
        return f"{self.work.id}-{self._edition}.golf"

    def catch_up(self) -> bool:
        """The work takes in what another table has saved. The result says whether there was anything new."""
        before, now, is_new = self._seen, _contents(self._files), False
        self._seen = before | now
        for path, data in now.items():
            if data != before.get(path) and (copy := _read(data, self.assignment)):
                copies = [copy] if path.name == self._name else [copy, HandIn(self.assignment, self.work)]
                self.work, is_new = joined(copies, self.assignment), True
                self._as_saved = msgspec.json.encode(self.work)
        return is_new

    def save(self, *, touch: bool = False) -> None:
        """Unchanged work is saved only with `touch`, which makes it the latest on this computer."""
        if not touch and not self.failure and msgspec.json.encode(self.work) == self._as_saved:
            return
        self.work.revision, self.work.saved = self.work.revision + 1, time.time()
        self._as_saved = msgspec.json.encode(self.work)
        if self._folder:
            path, data = self._folder / self._name, self.to_text().encode()
            try:
                self._folder.mkdir(parents=True, exist_ok=True)
                write_file(path, data)
            except (OSError, GolfError) as error:
                self.failure = getattr(error, "strerror", None) or str(error)
            else:
                self.failure, self._seen[path] = None, data

    def to_text(self) -> str:
        return write_hand_in(self.assignment, self.work, self._packed)


class Workbooks:
    """Everybody who has begun an assignment on this computer has a workbook. With no `folder`, none is saved."""

    def __init__(self, assignment: Assignment, folder: Path | None) -> None:
        self.assignment, self._folder = assignment, folder
        self._open: list[Workbook] = []

    def latest(self) -> Workbook | None:
        return max(self._all(), key=lambda book: book.work.saved, default=None)

    def named(self, name: str) -> Workbook | None:
        name = student_name(name).casefold()
        return next((book for book in self._all() if book.work.name.casefold() == name), None)

    def begin(self, name: str) -> Workbook:
        return self._add([HandIn(self.assignment, Work.begin(self.assignment, name))])

    def take_in(self, text: str) -> Workbook:
        """A student goes on from their hand-in, which joins any work of theirs that is here."""
        if not is_hand_in(text):
            raise GolfError("That is not a hand-in. Choose the .golf file that Hand in gave you.")
        copy = read_hand_in(text)
        if not copy.assignment.is_edition_of(self.assignment):
            raise GolfError(f"That hand-in is for another assignment, {brief(copy.assignment.title)}.")
        with located("That hand-in is damaged"), gathering():
            for part, done in zip(copy.assignment.parts, copy.work.parts, strict=True):
                if isinstance(part, DealPart):
                    done.match(part)
        theirs = [book for book in self._all() if _is_one_student(book.work, copy.work)]
        self._open = [book for book in self._open if book not in theirs]
        return self._add([copy, *(HandIn(book.assignment, book.work) for book in theirs)])

    def _add(self, copies: list[HandIn]) -> Workbook:
        copies = in_order(copies)
        edition = own_edition(self.assignment, copies)
        self._open.append(Workbook(edition, joined(copies, edition), self._folder and self._folder / edition.key))
        return self._open[-1]

    def _all(self) -> list[Workbook]:
        """Work on every edition is gathered. A file that cannot be read is left where it lies."""
        for book in self._open:
            book.catch_up()
        known = {each for book in self._open for each in book.work.ids}
        paths = self._folder.glob("*/*.golf") if self._folder else ()
        files = _contents(path for path in paths if path.stem.partition("-")[0] not in known)
        students: list[list[HandIn]] = []
        for copy in in_order(filter(None, (_read(data, self.assignment) for data in files.values()))):
            by_id = [each for each in students if any(work.ids & copy.work.ids for _, work in each)]
            if same := by_id or [each for each in students if _is_one_student(each[0].work, copy.work)]:
                same[0].append(copy)
            else:
                students.append([copy])
        for copies in students:
            self._add(copies)
        return list(self._open)


def _is_one_student(one: Work, other: Work) -> bool:
    """On one computer, each name is one student."""
    return bool(one.ids & other.ids) or one.name.casefold() == other.name.casefold()


def _contents(paths: Iterable[Path]) -> dict[Path, bytes]:
    contents = {}
    with suppress(OSError):
        for path in paths:
            with suppress(OSError):
                contents[path] = path.read_bytes()
    return contents


def _read(data: bytes, assignment: Assignment) -> HandIn | None:
    """A file gives None unless it holds work on some edition of the assignment."""
    with suppress(GolfError, UnicodeDecodeError):
        if may_be_for(assignment, text := data.decode()):
            copy = read_hand_in(text)
            return copy if copy.assignment.is_edition_of(assignment) else None
    return None
