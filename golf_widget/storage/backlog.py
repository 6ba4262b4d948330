"""Matches that could not be saved yet. They belong to the process, so they outlast their tables."""

import atexit
from functools import cache
from pathlib import Path

from .autosave import Autosave
from .database import LOCK, StoreError


class Backlog:
    """One store's unsaved matches, oldest first."""

    def __init__(self) -> None:
        self.waiting: dict[int, Autosave] = {}
        self.ever: dict[int, Autosave] = {}
        """Also those saved since, under the same numbers: a download may be asked for just as the store recovers."""
        self.cause: str | None = None
        """Why they wait."""

    def save(self, autosave: Autosave) -> bool:
        """As `Autosave.save`, but a match that the store cannot take waits here."""
        with LOCK:
            try:
                written = autosave.save()
            except StoreError as error:
                self.cause = str(error)
                if autosave not in self.waiting.values():
                    number = len(self.ever) + 1
                    self.ever[number] = autosave
                    self.waiting = self.waiting | {number: autosave}
                return False
            self.waiting = {number: each for number, each in self.waiting.items() if each is not autosave}
            if not self.waiting:
                self.cause = None
            return written

    def retry(self) -> bool:
        """Save all that can be, and say whether any was."""
        written = False
        for number, autosave in self.waiting.items():
            written |= self.save(autosave)
            if number in self.waiting:
                break
        return written

    def find(self, id: int | None) -> Autosave | None:
        """The stored match of that id, if it has moves that the store lacks."""
        return next((each for each in self.waiting.values() if id is not None and each.id == id), None)


@cache
def backlog_of(path: Path) -> Backlog:
    backlog = Backlog()
    atexit.register(backlog.retry)
    return backlog
