"""A review in front of a table: its grading runs beside the game, and it is put away when the cards move."""

from collections.abc import Iterator, Sequence
from itertools import islice

from ...analysis.review import GradedDecision, Report
from ...game import GolfError, Match
from ..analyses import Analyses
from ..lesson.open_lesson import OpenLesson
from ..scheduler import Job, Scheduler
from ..table.table import Table
from ..viewer import Viewer
from .ahead import GradedAhead
from .review import Review
from .views import Leave, Open, ReviewAction, ReviewPanel

_SLICE = 10
"""Decisions graded between two reports of progress."""


class TableReview:
    def __init__(self, table: Table, analyses: Analyses, scheduler: Scheduler) -> None:
        self._table, self._analyses, self._scheduler = table, analyses, scheduler
        self._review = Review(at_table=True)
        self._ahead = GradedAhead()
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
        self._grading = self._scheduler.start(_in_slices(*self._ahead.all_of(match, count, self._analyses.deep)), keep)

    def at_once(self, viewer: Viewer) -> Report:
        match, count = self._to_review(None)
        ready, rest = self._ahead.all_of(match, count, self._analyses.deep)
        report = Report.of(match, (*ready, *rest))
        self._show(viewer, report)
        return report

    def grade_ahead(self) -> bool:
        """For a host with time to spare: grade a little more of the match in play. Says whether there was any."""
        return self._table.dealer is not None and self._ahead.grade_more(self._table.dealer.match)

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

    def _show(self, viewer: Viewer, report: Report) -> None:
        self._put_away()
        self._review.open(report)
        self._table.note_help(viewer, [each.position for each in report.decisions])

    def _put_away(self) -> None:
        if self._grading:
            self._grading.stop()
        self._progress = 0.0
        self._review.close()


def _in_slices(
    done: tuple[GradedDecision, ...], decisions: Iterator[GradedDecision]
) -> Iterator[tuple[GradedDecision, ...]]:
    """Ever more of them, ending with all."""
    while True:
        more = tuple(islice(decisions, _SLICE))
        done += more
        yield done
        if not more:
            return
