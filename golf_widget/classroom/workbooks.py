"""Work in progress. It is kept as the very file that will be handed in, one for each student and assignment."""

from __future__ import annotations

import time
from contextlib import suppress
from pathlib import Path

import msgspec

from ..formats.files import write_file
from ..game import GolfError
from .assignment import Assignment
from .hand_in import pack, read_work, write_hand_in
from .work import Work, student_name


class Workbook:
    """Call `catch_up` before a change and `save` after it, and two tabs lose nothing of each other's."""

    def __init__(self, assignment: Assignment, work: Work, path: Path | None) -> None:
        self.assignment, self.work, self._path = assignment, work, path
        self.failure: str | None = None
        """Why the last change is not saved."""
        self._packed = pack(assignment)
        self._on_disk = b""
        self._as_saved = b""

    def catch_up(self) -> bool:
        """Take in what another table has saved, and say whether there was anything."""
        with suppress(OSError, GolfError, UnicodeDecodeError):
            if self._path and (data := self._path.read_bytes()) != self._on_disk:
                work = read_work(data.decode())
                if len(work.parts) == len(self.assignment.parts):
                    self.work, self._on_disk, self._as_saved = work, data, msgspec.json.encode(work)
                    return True
        return False

    def save(self, *, touch: bool = False) -> None:
        if not touch and not self.failure and msgspec.json.encode(self.work) == self._as_saved:
            return
        self.work.revision, self.work.saved = self.work.revision + 1, time.time()
        self._as_saved = msgspec.json.encode(self.work)
        if self._path:
            data = self.to_text().encode()
            try:
                self._path.parent.mkdir(parents=True, exist_ok=True)
                write_file(self._path, data)
            except (OSError, GolfError) as error:
                self.failure = getattr(error, "strerror", None) or str(error)
            else:
                self.failure, self._on_disk = None, data

    def to_text(self) -> str:
        return write_hand_in(self.assignment, self.work, self._packed)


class Workbooks:
    """Those of everybody who has begun one assignment on this computer. With no `folder`, none outlives Python."""

    def __init__(self, assignment: Assignment, folder: Path | None) -> None:
        self.assignment = assignment
        self._folder = folder and folder / assignment.key
        self._open: dict[str, Workbook] = {}

    def latest(self) -> Workbook | None:
        return max(self._all(), key=lambda book: book.work.saved, default=None)

    def named(self, name: str) -> Workbook | None:
        name = student_name(name).casefold()
        return next((book for book in self._all() if book.work.name.casefold() == name), None)

    def begin(self, name: str) -> Workbook:
        work = Work.begin(self.assignment, name)
        self._open[work.id] = Workbook(self.assignment, work, self._folder and self._folder / f"{work.id}.golf")
        return self._open[work.id]

    def _all(self) -> list[Workbook]:
        """A file that cannot be read is left where it lies."""
        with suppress(OSError):
            for path in self._folder.glob("*.golf") if self._folder else ():
                if path.stem not in self._open:
                    book = Workbook(self.assignment, Work("", []), path)
                    if book.catch_up():
                        self._open[path.stem] = book
        for book in self._open.values():
            book.catch_up()
        return list(self._open.values())
