"""Where a report is read and a drill is worked."""

from collections.abc import Callable
from dataclasses import replace

from msgspec import structs

from ...analysis.review import Report, review
from ...game import GolfError, Match
from ...game.errors import whole_number
from ...lessons import Lesson
from ...lessons.drills import retry
from ...lessons.puzzles import puzzles
from ...lessons.study import Study
from ..lectern import Lectern
from ..table import Table
from .reading import moment_view, report_view
from .views import DeskAction, DeskView, Drill, Leave, Look, Open, ReportView, Retry

_PROGRESS_STEPS = 20


class Desk:
    """Holds a report, a drill, or a drill on top of its report."""

    at: int | None
    _lectern: Lectern | None

    def __init__(self, report: Report | None = None) -> None:
        self._read(report)

    def look(self, at: int | None) -> None:
        if self._report:
            if at is not None and not self._report.decisions:
                raise GolfError("no decision has been made in this match yet")
            self.at = None if at is None else whole_number("the decision", at, 0, len(self._report.decisions) - 1)
            self._lectern = None

    def drill(self, lesson: Lesson) -> Study:
        self._lectern = Lectern(lesson)
        return self._lectern.study

    def apply(self, action: DeskAction | Open) -> None:
        match action:
            case Look():
                self.look(action.at)
            case Retry() if self._report:
                self.drill(retry(self._report, action.seat))
            case Drill() if self._lectern:
                self._lectern.apply(action.step)
            case Leave(what="drill"):
                self._lectern = None

    def view(self) -> DeskView:
        if self._lectern:
            return DeskView(None, self._lectern.view(), None, "review" if self._report else "table")
        if not self._report or not self._overview:
            return DeskView(None, None, None, None)
        moment = None if self.at is None else moment_view(self._report, self.at)
        return DeskView(None, None, structs.replace(self._overview, moment=moment), None)

    def _read(self, report: Report | None) -> None:
        self._report = report
        self._overview: ReportView | None = report_view(report) if report else None
        self._lectern = None
        self.at = None


class TableDesk(Desk):
    """A desk in front of a table. It is cleared when the table moves on.

    `table` gives the table as it is now, and `show` sends a view at once.
    """

    def __init__(self, table: Callable[[], Table | None], show: Callable[[], None]) -> None:
        super().__init__()
        self._table, self._show = table, show
        self._opened_at: int | None = None
        self._progress: float | None = None

    def drill(self, lesson: Lesson) -> Study:
        self._opened_at = self._now
        return super().drill(lesson)

    def apply(self, action: DeskAction | Open) -> None:
        match action:
            case Open(what="review"):
                self.review()
            case Open():
                self.drill(puzzles())
            case Leave(what="review"):
                self._read(None)
            case _:
                super().apply(action)

    def review(self, stored: Match | None = None) -> Report:
        """Of a `stored` match, or else of the one at the table."""
        table = None if stored else self._table()
        match = table.match if table else stored
        if match is None:
            raise GolfError("no match has been dealt, so there is nothing to review")
        try:
            self._tell(0, 1)
            report = review(match, self._tell)
        finally:
            self._progress = None
        # Behind a scorecard, computer players may have begun the next hole.
        if table and (log := table.view().log):
            report = replace(report, decisions=report.decisions[: log[-1].index + 1])
        self._read(report)
        self._opened_at = self._now
        return report

    def view_if_open(self) -> DeskView | None:
        if self._progress is not None:
            return DeskView(self._progress, None, None, None)
        if self._opened_at != self._now:
            self._read(None)
        if self._lectern:
            return self.view()
        return structs.replace(self.view(), behind="table") if self._report else None

    @property
    def _now(self) -> int:
        table = self._table()
        return table.decision if table else 0

    def _tell(self, done: int, total: int) -> None:
        progress = done * _PROGRESS_STEPS // total / _PROGRESS_STEPS
        if progress != self._progress:
            self._progress = progress
            self._show()
