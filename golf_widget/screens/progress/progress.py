"""The feature: the Progress page, the statistics panel, and the exercises that count."""

import time
from collections.abc import Iterator

from ...game import GolfError
from ...lessons.course import course_lesson
from ...storage import grades, mistakes
from ...storage.transfer import Imported
from ..analyses import Analyses
from ..scheduler import Job, Scheduler
from ..store import GuardedStore
from ..table.table import Table
from ..viewer import Viewer
from . import carrying
from .after_match import AfterMatch
from .archive import archive_view
from .exercise import Exercise
from .learner import Learner
from .page import plan_for, progress_view
from .plan import Plan
from .views import ArchiveView, Browse, ProgressPanel, ProgressView

_PUZZLES = 10


class Progress:
    """What is on show is read from the store when it is asked for, so that drawing it reads nothing."""

    def __init__(self, table: Table, store: GuardedStore, analyses: Analyses, scheduler: Scheduler) -> None:
        self._store, self._analyses, self._scheduler = store, analyses, scheduler
        self.learner = Learner(table, store)
        self.after_match = AfterMatch(table, store, scheduler)
        self.archive: ArchiveView | None = None
        self.lessons_done: tuple[str, ...] = ()
        self._page: ProgressView | None = None
        self._asked: Browse | None = None
        self._grading: Job | None = None
        self._importing: Job | None = None
        self._checked = 0.0
        self._note: str | None = None
        table.watchers.append(self.close_page)

    def open_page(self) -> None:
        self._page, self._note = progress_view(self._store.needed, self.learner.name), None
        self._grade()

    def close_page(self) -> None:
        self._page = None
        self._stop_if_unseen()

    def browse(self, asked: Browse) -> None:
        self._asked = asked
        self.archive = archive_view(self._store.needed, asked, self.learner.name)
        self._grade()

    def close_archive(self) -> None:
        self._asked = self.archive = None
        self._stop_if_unseen()

    def refresh(self) -> None:
        self.lessons_done = self.learner.lessons_done()
        if self._asked:
            self.archive = archive_view(self._store.needed, self._asked, self.learner.name)
        if self._page:
            self._page = progress_view(self._store.needed, self.learner.name)

    def choose(self, name: str) -> None:
        self.learner.choose(name)
        self._note = None
        self.refresh()
        self._grade()

    def lesson(self, name: str) -> Exercise:
        return Exercise(course_lesson(name).title, self.learner, self._analyses, Plan(lesson=name))

    def puzzles(self) -> Exercise:
        return Exercise(self._title("Puzzles"), self.learner, self._analyses, Plan(puzzles=_PUZZLES))

    def mistakes(self, theme: str | None, player: str | None, *, grade: bool) -> Exercise:
        if not (found := self._store.needed.mistakes(theme, player, grade=grade)):
            raise GolfError("there are no mistakes to practise yet: they are gathered from finished matches")
        return Exercise("Your mistakes", self.learner, self._analyses, Plan(), found)

    def ten_minutes(self) -> Exercise:
        store, name = self._store.needed, self.learner.name
        plan = plan_for(store, store.progress(name, grade=False))
        due = store._database.read(lambda db: mistakes.next_up(db, name, None, plan.mistakes, time.time()))
        return Exercise(self._title("Practice"), self.learner, self._analyses, plan, due)

    def export(self) -> tuple[str, str]:
        return carrying.export(self._store.needed, self.learner.name)

    def start_import(self, packed: str) -> None:
        if self._importing and self._importing.running:
            raise GolfError("one file is being imported: wait until it is done")
        self._checked, self._note = 0.0, None
        self._importing = self._scheduler.start(carrying.importing(self._store.needed, packed), self._imported)

    def view(self, viewer: Viewer) -> ProgressPanel:
        if not viewer.is_host:
            return ProgressPanel("", None, None, self.after_match.view)
        busy = self._importing and self._importing.running and not self._note
        note = f"Importing: {self._checked:.0%}" if busy else self._note
        return ProgressPanel(self.learner.name, self._page, note, self.after_match.view)

    def _title(self, what: str) -> str:
        return what if self.learner.name == "You" else f"{what} for {self.learner.name}"

    def _imported(self, step: float | Imported) -> None:
        if not isinstance(step, Imported):
            self._checked = step
            return
        if step.players and self.learner.name not in step.players:
            self.learner.choose(step.players[0])
        self._note = carrying.in_words(step)
        self.refresh()
        self._grade()

    def _is_owed(self) -> bool:
        in_panel = self._asked and self._asked.grade and self.archive and self.archive.ungraded
        return bool(in_panel or (self._page and self._page.ungraded))

    def _grade(self) -> None:
        if self._is_owed() and not (self._grading and self._grading.running):
            self._grading = self._scheduler.start(_grading(self._store), self._graded)

    def _graded(self, whole: bool) -> None:
        if whole:
            self.refresh()
            self._stop_if_unseen()

    def _stop_if_unseen(self) -> None:
        if self._grading and not self._is_owed():
            self._grading.stop()


def _grading(store: GuardedStore) -> Iterator[bool]:
    """A hole at a time, with True after each match."""
    with store.trying():
        while store.needed.ungraded():
            yield from grades.grading_next(store.needed._database)
