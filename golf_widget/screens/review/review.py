"""A review is read here, whether in front of a table or in a widget of its own."""

from msgspec.structs import replace

from ...analysis.review import Report
from ...game import GolfError
from ...game.errors import whole_number
from ...teaching.drills import principle_drill, principle_lesson, retry
from ...teaching.lessons import Lesson
from ..cursor.opening import Opening
from ..cursor.replay import Replay
from ..drawing.coaching import needs_naming
from ..exercise import CountedLesson, Exercises, Section
from ..learner import Solver
from ..lesson.open_lesson import OpenLesson
from ..rated_puzzles import RatedPuzzles
from ..store import GuardedStore
from .report_view import moment_view, report_view
from .views import Advise, Look, ReportView, Retry, ReviewAction, ReviewPanel, Suppose, TakeUp

_PUZZLES_IN_A_DRILL = 5


class Review:
    """A review holds a report and the reader's place in it. Its lessons and drills open as exercises."""

    def __init__(self, report: Report, exercises: Exercises, store: GuardedStore) -> None:
        self._report, self._exercises, self._store = report, exercises, store
        self._summary: ReportView = report_view(report, report.first_person)
        self._made = [each.decision for each in report.decisions]
        self._replay = Replay()

    @property
    def at(self) -> int | None:
        """This is the index of the decision on show, or None on the summary."""
        return self._replay.at

    def look(self, at: int | None) -> None:
        if at is None:
            self._replay.leave()
        elif self._made:
            self._replay.look(self._made, whole_number("the decision", at, 0, len(self._made) - 1))
        else:
            raise GolfError("no decision has been made in this match yet")
        self._exercises.close()

    def act(self, action: ReviewAction) -> None:
        report = self._report
        match action:
            case Look():
                self.look(action.at)
            case Advise():
                self._summary = report_view(report, report.seat_of(action.seat))
            case Suppose() if action.at == self.at and not self._replay.what_if:
                decision = report.decisions[action.at]
                named = needs_naming(decision.seat, report.levels)
                self._replay.wonder(
                    decision.analysis, action.move, show=action.show, against=action.against, named=named
                )
            case TakeUp(what="lesson"):
                self._exercises.open(OpenLesson(principle_lesson(action.principle)))
            case TakeUp():
                own = principle_drill(action.principle, report.mistakes(action.seat))
                self._drill(own, RatedPuzzles(Solver(self._store), _PUZZLES_IN_A_DRILL, action.principle))
            case Retry():
                self._drill(retry(report, action.seat))

    def opening(self) -> Opening:
        return self._replay.opening(self._report.levels)

    def view(self) -> ReviewPanel:
        if self._exercises.current:
            return ReviewPanel()  # The report is large, and the exercise hides it.
        moment = moment_view(self._report, self._replay)
        return ReviewPanel(report=replace(self._summary, moment=moment))

    def _drill(self, lesson: Lesson, *after: Section) -> None:
        self._exercises.open(CountedLesson(lesson.title, _Retried(lesson, self._report, self._store), *after))


class _Retried(Section):
    """An answer to one of the people's own mistakes sets when Practise asks it again."""

    def __init__(self, lesson: Lesson, report: Report, store: GuardedStore) -> None:
        super().__init__(list(lesson.pages))
        self._own = {each.position for each in report.mistakes()}
        self._store = store

    def answered(self, at: int, *, right: bool) -> None:
        position = self.pages[at].position
        if self._store.chosen and position and position in self._own:
            with self._store.trying():
                self._store.chosen.answer_retry(position, right=right)
