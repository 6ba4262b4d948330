"""A review being read, and a drill being worked."""

from msgspec.structs import replace

from ...analysis.review import Report
from ...game import GolfError
from ...game.errors import whole_number
from ...lessons.drills import retry
from ...lessons.principles import principle_drill, principle_lesson
from ..lesson.open_lesson import OpenLesson
from ..wondering import Wondering
from .reading import moment_view, report_view
from .views import Advise, Drill, Leave, Look, ReportView, Retry, ReviewAction, ReviewPanel, Suppose, TakeUp


class Review:
    """Holds a report, a drill, or a drill on top of its report. `at_table` is whether leaving returns to one."""

    def __init__(self, *, at_table: bool) -> None:
        self._at_table = at_table
        self.report: Report | None = None
        self._overview: ReportView | None = None
        self.at: int | None = None
        """The decision on show, or None on the summary."""
        self.drill: OpenLesson | None = None
        self._wondering = Wondering()

    def open(self, report: Report) -> None:
        self.close()
        self.report, self._overview = report, report_view(report, report.first_person)

    def close(self) -> None:
        self.report = self._overview = self.at = self.drill = None

    def look(self, at: int | None) -> None:
        if self.report:
            if at is not None and not self.report.decisions:
                raise GolfError("no decision has been made in this match yet")
            self.at = None if at is None else whole_number("the decision", at, 0, len(self.report.decisions) - 1)
            self.drill = self._wondering.shown = None

    def act(self, action: ReviewAction) -> None:
        match action:
            case Look():
                self.look(action.at)
            case Advise() if self.report:
                self._overview = report_view(self.report, self.report.seat_of(action.seat))
            case Suppose() if self.report and action.at == self.at and not self._wondering.shown:
                self._wondering.ask(self.report.decisions[action.at].analysis, action.move, show=action.show)
            case TakeUp(what="lesson"):
                self.drill = OpenLesson(principle_lesson(action.principle))
            case TakeUp():
                mistakes = self.report.mistakes(action.seat) if self.report else ()
                self.drill = OpenLesson(principle_drill(action.principle, mistakes))
            case Retry() if self.report:
                self.drill = OpenLesson(retry(self.report, action.seat))
            case Drill() if self.drill:
                self.drill.act(action.step)
            case Leave(what="drill"):
                self.drill = None
            case Leave(what="review") if self._at_table:
                self.close()

    def view(self) -> ReviewPanel | None:
        if self.drill:
            return ReviewPanel(None, self.drill.view(), None, "review" if self.report else "table")
        if not self.report or not self._overview:
            return None
        moment = None if self.at is None else moment_view(self.report, self.at, self._wondering)
        return ReviewPanel(None, None, replace(self._overview, moment=moment), "table" if self._at_table else None)
