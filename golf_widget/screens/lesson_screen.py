"""A lesson as a screen of its own, with a live class and the analysis board."""

from collections.abc import Mapping

from msgspec import Struct

from ..teaching.lessons import Lesson
from .actions import Viewer
from .board.following import followed
from .board.screen import ScreenWithBoard
from .board.views import Analyse, AnalysisView, BoardAction
from .board.work import Work
from .drawing.views import SettingValue, SettingView
from .guests import Invite, RoomView
from .lesson.live import LiveClass
from .lesson.open_lesson import OpenLesson
from .lesson.views import Choose, Join, Lead, LessonAction, LiveView, StudyView
from .scheduler import Soon, soon
from .store import StoreChoice

CLASS = "Class"
"""All students use one link, which has this name."""

ClassAction = LessonAction | Invite | Join | Lead | Analyse | BoardAction


class LessonView(Struct):
    """A lesson's widget draws all of this. The analysis board covers the lesson."""

    study: StudyView
    settings: list[SettingView]
    room: RoomView
    live: LiveView | None
    analysis: AnalysisView | None


class LessonScreen(ScreenWithBoard):
    """The host leads, and any other viewer follows, through the pages and on the board."""

    actions = ClassAction

    def __init__(
        self,
        lesson: Lesson,
        store: StoreChoice = True,
        settings: Mapping[str, SettingValue] | None = None,
        soon: Soon = soon,
    ) -> None:
        super().__init__(store, settings, soon)
        self.lesson = OpenLesson(lesson, self.steps)
        self.live = LiveClass(lesson, self.lesson, self.guests)
        self._analysed = 0, set[int]()
        """The board was opened on this page, while these questions were unanswered."""
        self._followed: AnalysisView | None = None
        """All the students share one drawing of the board, until the next change."""

    @property
    def invited(self) -> list[str]:
        return [CLASS]

    def _act(self, viewer: Viewer, action: ClassAction) -> str | None:
        if viewer.is_host:
            self.live.download = None
        if isinstance(action, BoardAction):
            return self.board.act(action)
        match action:
            case Analyse():
                work = Work.of_opening(self.lesson.opening(action.ranks))
                self._analysed = self.lesson.study.at, set(self.lesson.unanswered)
                return self.board.open(work, "the lesson")
            case Invite():
                self.guests.act(action)
            case Join():
                self.live.join(viewer, action)
            case Lead():
                self.live.lead(action)
            case Choose() if not viewer.is_host:
                self.live.answer(viewer, action)
            case _:
                self.lesson.act(action)
        return None

    @property
    def _board_fits(self) -> bool:
        """The board goes when the page turns, or when a class comes that has not seen an answer which it may show."""
        page, unanswered = self._analysed
        return page == self.lesson.study.at and unanswered.issuperset(self.lesson.unanswered)

    def _after_change(self) -> None:
        self._followed = None
        if self.board.is_open and not self._board_fits:
            self.board.close()
        super()._after_change()

    def _view(self, viewer: Viewer) -> LessonView:
        room, settings = self.guests.view(viewer, self.invited), self.settings.view()
        if viewer.is_host:
            study = self.live.teachers_view(self.lesson.view(viewer.place))
            return LessonView(
                study, settings, room, self.live.view(viewer) if self.live.is_on else None, self.board.view()
            )
        if self.board.is_open and self._board_fits:
            self._followed = self._followed or followed(self.board.view())
        study = self.live.students_view(viewer, self.steps.last)
        return LessonView(study, settings, room, self.live.view(viewer), self._followed)
