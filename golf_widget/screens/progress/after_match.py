"""Each person's handicap in a finished match is worked out while its last scorecard is on show."""

from collections.abc import Iterator
from contextlib import suppress

from ...analysis.review.grading import SeatGrades, grade_in_steps
from ...analysis.review.handicap import handicaps
from ...game import Match, Rules
from ...store import StoreError
from ..scheduler import Job, Scheduler
from ..store import GuardedStore
from ..table.table import Table
from .views import HandicapsView, LevelHandicap, OwnHandicap


class AfterMatch:
    def __init__(self, table: Table, store: GuardedStore, scheduler: Scheduler) -> None:
        self._table, self._store, self._scheduler = table, store, scheduler
        self.view: HandicapsView | None = None
        self._job: Job | None = None
        table.watchers.append(self._close)

    def assess(self, stored_as: int | None) -> None:
        """Start grading each person. The grades go to the store too, so that Progress has them at once."""
        match = self._table.live.match
        if self.view or not match.is_over:
            return
        people = [seat for seat, player in enumerate(self._table.players) if player.bot is None]
        view = self.view = HandicapsView([], len(people), level_handicaps(len(match.names), match.rules))
        record = match.to_text()

        def keep(graded: SeatGrades | bool) -> None:
            if isinstance(graded, SeatGrades):
                handicap = graded.losses.handicap
                view.people.append(
                    OwnHandicap.of(match.names[graded.seat], handicap.points, handicap.error, handicap.holes)
                )
                if stored_as and self._store.chosen:
                    with suppress(StoreError):  # The match stays ungraded.
                        self._store.chosen.keep_grades(stored_as, record, graded)

        self._job = self._scheduler.start(_slices(record, people), keep)

    def _close(self) -> None:
        self.view = None
        if self._job:
            self._job.stop()


def level_handicaps(seats: int, rules: Rules = Rules()) -> list[LevelHandicap]:
    return [LevelHandicap(level.capitalize(), points) for level, points in handicaps(seats, rules).items()]


def _slices(record: str, seats: list[int]) -> Iterator[SeatGrades | bool]:
    """Yield False for an unfinished step, because the scheduler takes None for the end of the work."""
    match = Match.from_text(record)  # An undo cannot change this copy.
    for seat in seats:
        for graded in grade_in_steps(match, seat):
            yield graded or False
