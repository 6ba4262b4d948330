"""The statistics panel, and the drill that it starts."""

from collections.abc import Iterator
from contextlib import suppress

from ...storage import StoreError
from ..analyses import Analyses
from ..lesson.open_lesson import OpenLesson
from ..scheduler import Job, Scheduler
from ..store import GuardedStore
from .archive import archive_view
from .practice import Practice
from .views import ArchiveView, Browse


class Progress:
    def __init__(self, store: GuardedStore, analyses: Analyses, scheduler: Scheduler) -> None:
        self._store, self._analyses, self._scheduler = store, analyses, scheduler
        self.archive: ArchiveView | None = None
        """Read from the store when it is asked for, so that drawing it reads nothing."""
        self._asked: Browse | None = None
        self._grading: Job | None = None
        self._practice: Practice | None = None

    def browse(self, asked: Browse) -> None:
        self._asked = asked
        self.refresh()
        owed = self.archive is not None and self.archive.ungraded > 0
        if asked.grade and owed and not (self._grading and self._grading.running):
            self._grading = self._scheduler.start(_grading(self._store), lambda _: self.refresh())

    def refresh(self) -> None:
        if self._asked:
            self.archive = archive_view(self._store.needed, self._asked)

    def close(self) -> None:
        self._asked = self.archive = None
        if self._grading:
            self._grading.stop()

    def practise(self, theme: str | None, player: str | None, *, grade: bool) -> OpenLesson:
        store = self._store.needed
        self._practice = Practice(store, store.mistakes(theme, player, grade=grade), self._analyses)
        return self._practice.drill

    def note_answers(self) -> None:
        if self._practice:
            with suppress(StoreError):  # The drill goes on, and the mistake stays due.
                self._practice.note_answers()


def _grading(store: GuardedStore) -> Iterator[bool]:
    """One match at a time."""
    with store.trying():
        while store.needed.grade_next():
            yield True
