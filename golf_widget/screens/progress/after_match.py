"""Each person's handicap in the match just finished, worked out while its scorecard is on show."""

from collections.abc import Iterator
from contextlib import suppress

from ...analysis.review.levels import handicaps
from ...game import Match, Rules
from ...storage import StoreError, grades
from ..scheduler import Job, Scheduler
from ..store import GuardedStore
from ..table.table import Table
from .views import HandicapsView, LevelHandicap, OwnHandicap


def level_handicaps(seats: int, rules: Rules = Rules()) -> list[LevelHandicap]:
    return [LevelHandicap(level.capitalize(), points) for level, points in handicaps(seats, rules).items()]


class AfterMatch:
    def __init__(self, table: Table, store: GuardedStore, scheduler: Scheduler) -> None:
        self._table, self._store, self._scheduler = table, store, scheduler
        self.view: HandicapsView | None = None
        self._job: Job | None = None
        table.watchers.append(self._put_away)

    def assess(self, stored_as: int | None) -> None:
        """The grades go to the store too, so that Progress has them at once."""
        match = self._table.live.match
        if self.view or not match.is_over:
            return
        people = [seat for seat, player in enumerate(self._table.players) if player.bot is None]
        view = self.view = HandicapsView([], len(people), level_handicaps(len(match.names), match.rules))
        record = match.to_text()

        def keep(graded: grades.Grading | bool) -> None:
            if isinstance(graded, grades.Grading):
                view.people.append(OwnHandicap(match.names[graded.seat], graded.handicap.points, graded.handicap.error))
                if stored_as and self._store.chosen:
                    with suppress(StoreError):  # It stays owed.
                        grades.keep_for_record(self._store.chosen._database, stored_as, record, graded)

        self._job = self._scheduler.start(_slices(record, people), keep)

    def _put_away(self) -> None:
        self.view = None
        if self._job:
            self._job.stop()


def _slices(record: str, seats: list[int]) -> Iterator[grades.Grading | bool]:
    match = Match.from_text(record)  # A copy, which an undo cannot change.
    for seat in seats:
        for graded in grades.grading(match, seat):
            yield graded or False
