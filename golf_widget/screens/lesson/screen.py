"""A lesson as a screen of its own."""

from collections.abc import Mapping

from ...lessons import Lesson
from ..drawing.views import SettingValue
from ..guests import Invite
from ..screen import Screen
from ..store import StoreChoice
from ..viewer import Viewer
from .live import LiveClass
from .open_lesson import OpenLesson
from .views import Choose, ClassAction, Join, Lead, LessonView

CLASS = "Class"
"""The name of the one link that all students use."""


class LessonScreen(Screen):
    """The host leads, and any other viewer follows."""

    actions = ClassAction

    def __init__(
        self, lesson: Lesson, store: StoreChoice = True, settings: Mapping[str, SettingValue] | None = None
    ) -> None:
        super().__init__(store, settings)
        self.lesson = OpenLesson(lesson, self.steps)
        self.live = LiveClass(lesson, self.lesson, self.guests)

    @property
    def invited(self) -> list[str]:
        return [CLASS]

    def _act(self, viewer: Viewer, action: ClassAction) -> None:
        if viewer.is_host:
            self.live.download = None
        match action:
            case Invite():
                self.guests.act(action)
            case Join():
                self.live.join(viewer, action.name)
            case Lead():
                self.live.lead(action)
            case Choose() if not viewer.is_host:
                self.live.answer(viewer, action)
            case _:
                self.lesson.act(action)

    def _view(self, viewer: Viewer) -> LessonView:
        room = self.guests.view(viewer, self.invited)
        if not viewer.is_host:
            return LessonView(
                self.live.students_view(viewer, self.steps.last), self.settings.view(), room, self.live.view(viewer)
            )
        live = self.live.view(viewer) if self.guests.door or self.live.works else None
        return LessonView(self.live.teachers_view(self.lesson.view(viewer.place)), self.settings.view(), room, live)
