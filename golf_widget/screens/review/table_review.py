"""A table's review is graded in slices beside the game, and is closed when the cards move."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice

from ...analysis import Analysis
from ...analysis.review import GradedDecision, Report, graded_decisions
from ...game import GolfError, Match, Position
from ..actions import Viewer
from ..analyses import Analyses
from ..cursor.opening import Opening
from ..exercise import Exercises
from ..scheduler import Job, Scheduler
from ..store import GuardedStore
from ..table.table import Table
from .review import Review
from .views import ReviewAction, ReviewPanel

_SLICE = 10
"""The bar that a waiting reader sees moves on after this many decisions."""
_SLICE_AHEAD = 2
"""During play only this many decisions are graded at a time, because a click may have to wait for them."""


class TableReview:
    """The table has at most one review, which is either being graded or on show."""

    def __init__(
        self, table: Table, exercises: Exercises, analyses: Analyses, scheduler: Scheduler, store: GuardedStore
    ) -> None:
        self._store = store
        self._table, self._exercises, self._analyses, self._scheduler = table, exercises, analyses, scheduler
        self._review: Review | None = None
        self._ahead = _GradedAhead()
        self._grading: Job | None = None
        self._share_graded = 0.0
        table.watchers.append(self.close)

    def start(self, viewer: Viewer, stored: Match | None = None) -> None:
        """Grade a `stored` match, or else the one at the table, and show the report when it is ready."""
        match, count = (stored, len(stored.complete_history)) if stored else self._match_so_far()

        def keep(decisions: Sequence[GradedDecision]) -> None:
            if len(decisions) < count:
                self._share_graded = len(decisions) / count
            else:
                self._show(viewer, Report.of(match, decisions))

        self.close()
        ready, rest = self._ahead.split(match, count, self._analyses.deep)
        self._grading = self._scheduler.start(_in_slices(ready, rest), keep)

    def at_once(self, viewer: Viewer) -> Report:
        """Grade the table's match without slices, and both show and return its report."""
        match, count = self._match_so_far()
        ready, rest = self._ahead.split(match, count, self._analyses.deep)
        report = Report.of(match, (*ready, *rest))
        self._show(viewer, report)
        return report

    def grade_ahead(self) -> bool:
        """Use a host's spare time to grade a little more of the match in play. Return whether any was left."""
        return self._table.dealer is not None and self._ahead.grade_more(self._table.dealer.match)

    def act(self, action: ReviewAction) -> None:
        if self._review:
            self._review.act(action)

    def opening(self) -> Opening:
        if not self._review:
            raise GolfError("no review is open")
        return self._review.opening()

    def close(self) -> None:
        """Stop any grading, and uncover the table by closing both the review and any exercise."""
        if self._grading:
            self._grading.stop()
        self._review, self._share_graded = None, 0.0
        self._exercises.close()

    def view(self) -> ReviewPanel | None:
        if self._grading and self._grading.running:
            return ReviewPanel(graded=self._share_graded)
        return self._review.view() if self._review else None

    def _match_so_far(self) -> tuple[Match, int]:
        """Return the match, and how many of its decisions have been shown.

        Behind a scorecard, the computer players may have begun the next hole.
        """
        if not self._table.dealer:
            raise GolfError("no match has been dealt, so there is nothing to review")
        return self._table.dealer.match, self._table.dealer.decisions_told

    def _show(self, viewer: Viewer, report: Report) -> None:
        self.close()
        self._review = Review(report, self._exercises, self._store)
        self._table.note_help(viewer, [each.position for each in report.decisions])


class _GradedAhead:
    """This keeps the grades of a match's first decisions, which were worked out before a review was asked for."""

    def __init__(self) -> None:
        self._graded: list[GradedDecision] = []

    def grade_more(self, match: Match) -> bool:
        self._graded = self._still_in(match)
        done = len(self._graded)
        more = list(graded_decisions(match, part=slice(done, done + _SLICE_AHEAD)))
        self._graded += more
        return bool(more)

    def split(
        self, match: Match, count: int, deep: Mapping[Position, Analysis]
    ) -> tuple[tuple[GradedDecision, ...], Iterator[GradedDecision]]:
        """Split the first `count` decisions into those that are ready and an iterator that grades the rest."""
        ready = tuple(
            replace(each, analysis=deep[each.position]) if each.position in deep else each
            for each in self._still_in(match)[:count]
        )
        return ready, graded_decisions(match, deep, part=slice(len(ready), count))

    def _still_in(self, match: Match) -> list[GradedDecision]:
        """Return the grades before the first decision that was taken back or belongs to another match."""
        history = match.complete_history
        for index, each in enumerate(self._graded):
            if index == len(history) or each.decision != history[index]:
                return self._graded[:index]
        return self._graded


def _in_slices(
    done: tuple[GradedDecision, ...], rest: Iterator[GradedDecision]
) -> Iterator[tuple[GradedDecision, ...]]:
    """Yield all the decisions graded so far, after each slice. The last yield holds every one."""
    while True:
        more = tuple(islice(rest, _SLICE))
        done += more
        yield done
        if not more:
            return
