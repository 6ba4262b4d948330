"""A review in front of a table: its grading runs beside the game, and it is put away when the cards move."""

from collections.abc import Iterator, Sequence
from itertools import islice

from ...analysis.review import GradedDecision, Report, graded_decisions
from ...game import GolfError, Match
from ..analyses import Analyses
from ..lesson.open_lesson import OpenLesson
from ..scheduler import Job, Scheduler
from ..table.table import Table
from ..viewer import Viewer
from .review import Review
from .views import Leave, Open, ReviewAction, ReviewPanel

_SLICE = 10
"""Decisions graded between two reports of progress."""


class TableReview:
    def __init__(self, table: Table, analyses: Analyses, scheduler: Scheduler) -> None:
        self._table, self._analyses, self._scheduler = table, analyses, scheduler
        self._review = Review(at_table=True)
        self._grading: Job | None = None
        self._progress = 0.0
        table.watchers.append(self._put_away)

    def act(self, viewer: Viewer, action: ReviewAction | Open) -> None:
        match action:
            case Open():
                self.start(viewer)
            case Leave(what="review"):
                self._put_away()
            case _:
                self._review.act(action)

    def start(self, viewer: Viewer, stored: Match | None = None) -> None:
        """Grade a `stored` match, or else the one at the table, and show the report when it is ready."""
        match, count = self._to_review(stored)

        def keep(decisions: Sequence[GradedDecision]) -> None:
            if len(decisions) < count:
                self._progress = len(decisions) / count
            else:
                self._show(viewer, Report.of(match, decisions))

        self._put_away()
        self._grading = self._scheduler.start(_in_slices(self._graded(match, count)), keep)

    def at_once(self, viewer: Viewer) -> Report:
        match, count = self._to_review(None)
        report = Report.of(match, tuple(self._graded(match, count)))
        self._show(viewer, report)
        return report

    def drill(self, lesson: OpenLesson, *, over_report: bool = False) -> None:
        if not over_report:
            self._put_away()
        self._review.drill = lesson

    def view(self, viewer: Viewer) -> ReviewPanel | None:
        if not viewer.is_host:
            return None
        if self._grading and self._grading.running:
            return ReviewPanel(self._progress, None, None, "table")
        return self._review.view()

    def _to_review(self, stored: Match | None) -> tuple[Match, int]:
        """With how many of its decisions: behind a scorecard, computer players may have begun the next hole."""
        if stored:
            return stored, len(stored.complete_history)
        if not self._table.dealer:
            raise GolfError("no match has been dealt, so there is nothing to review")
        return self._table.dealer.match, self._table.dealer.decisions_told

    def _graded(self, match: Match, count: int) -> Iterator[GradedDecision]:
        return islice(graded_decisions(match, dict(self._analyses.deep)), count)

    def _show(self, viewer: Viewer, report: Report) -> None:
        self._put_away()
        self._review.open(report)
        self._table.note_help(viewer, [each.position for each in report.decisions])

    def _put_away(self) -> None:
        if self._grading:
            self._grading.stop()
        self._progress = 0.0
        self._review.close()


def _in_slices(decisions: Iterator[GradedDecision]) -> Iterator[tuple[GradedDecision, ...]]:
    """Ever more of them, ending with all."""
    done: tuple[GradedDecision, ...] = ()
    while True:
        more = tuple(islice(decisions, _SLICE))
        done += more
        yield done
        if not more:
            return
