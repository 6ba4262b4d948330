"""A review as a screen of its own, with its exercises and the analysis board."""

from collections.abc import Mapping

from msgspec import Struct

from ..analysis.review import Report
from .actions import Viewer
from .board.screen import ScreenWithBoard
from .board.views import Analyse, AnalysisView, BoardAction
from .board.work import Work
from .drawing.views import SettingValue, SettingView
from .exercise import ExerciseAction, Exercises
from .lesson.views import StudyView
from .review.review import Review
from .review.views import ReviewAction, ReviewPanel
from .scheduler import Soon, soon
from .store import StoreChoice

ReviewScreenAction = ReviewAction | ExerciseAction | Analyse | BoardAction


class ReviewView(Struct):
    """A review's own widget draws this. The analysis board covers an exercise, and that covers the review."""

    review: ReviewPanel
    exercise: StudyView | None
    analysis: AnalysisView | None
    settings: list[SettingView]


class ReviewScreen(ScreenWithBoard):
    """This screen shows one review."""

    actions = ReviewScreenAction

    def __init__(
        self,
        report: Report,
        store: StoreChoice = True,
        settings: Mapping[str, SettingValue] | None = None,
        soon: Soon = soon,
    ) -> None:
        super().__init__(store, settings, soon)
        self._exercises = Exercises()
        self.review = Review(report, self._exercises, self.store)

    def look(self, at: int | None) -> None:
        """Show a decision, or the summary, whatever was covering the review."""
        with self.changing():
            self.review.look(at)
            self.board.close()

    def _act(self, viewer: Viewer, action: ReviewScreenAction) -> str | None:
        if isinstance(action, BoardAction):
            return self.board.act(action)
        if isinstance(action, Analyse):
            if lesson := self._exercises.current:
                return self.board.open(Work.of_opening(lesson.opening(action.ranks)), "the lesson")
            return self.board.open(Work.of_opening(self.review.opening()), "the review")
        if isinstance(action, ExerciseAction):
            self._exercises.act(action)
        else:
            self.review.act(action)
        return None

    def _view(self, viewer: Viewer) -> ReviewView:
        analysis = self.board.view()
        review = ReviewPanel() if analysis else self.review.view()  # The report is large, and the board hides it.
        return ReviewView(review, self._exercises.view(), analysis, self.settings.view())
