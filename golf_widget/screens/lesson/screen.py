"""A lesson as a screen of its own."""

from collections.abc import Mapping

from ...lessons import Lesson
from ..drawing.views import SettingValue
from ..screen import Screen
from ..store import StoreChoice
from ..viewer import Viewer
from .open_lesson import OpenLesson
from .views import LessonAction, LessonView


class LessonScreen(Screen):
    """The host leads, and any other viewer follows."""

    actions = LessonAction

    def __init__(
        self, lesson: Lesson, store: StoreChoice = True, settings: Mapping[str, SettingValue] | None = None
    ) -> None:
        super().__init__(store, settings)
        self.lesson = OpenLesson(lesson, self.steps)

    def _act(self, viewer: Viewer, action: LessonAction) -> None:
        self.lesson.act(action)

    def _view(self, viewer: Viewer) -> LessonView:
        study = self.lesson.view(viewer.place)
        if not viewer.is_host:
            study.printable, study.download = False, None
        return LessonView(study, self.settings.view())
