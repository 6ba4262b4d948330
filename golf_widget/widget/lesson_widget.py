"""`LessonWidget`: a thin adapter between a `Lectern` and the notebook."""

from typing import Any

import traitlets

from ..game import GolfError, Move
from ..game.errors import brief
from ..lessons import Answer, Lesson
from .bundles import read_bundle
from .keeping.keeper import Keeper, StoreChoice
from .lectern import Lectern
from .lesson_views import LessonAction, LessonView
from .settings import check_settings, setting_views
from .settled import SettledWidget
from .views import SettingValue


class LessonWidget(SettledWidget):
    """A lesson as a table to step through. The keywords are `store` and table settings, as for `GolfWidget`."""

    _esm, _css = read_bundle("lesson")
    _action_type = LessonAction

    page = traitlets.Int(read_only=True, help="The page on show, counted from 0.")
    outcomes = traitlets.Dict(read_only=True, help='By page, each settled question: "right", "helped" or "shown".')

    def __init__(self, lesson: Lesson, *, store: StoreChoice = True, **settings: SettingValue) -> None:
        if not isinstance(lesson, Lesson):
            raise GolfError(f"expected a Lesson, such as Lesson.load(path), not {brief(lesson)}")
        check_settings(settings, ("store",))
        self._keeper = Keeper(store)
        self.lesson = lesson
        self._lectern = Lectern(lesson)
        super().__init__()
        self._settle(settings)

    def go(self, page: int) -> None:
        """Show a page, counted from 0."""
        with self._changing():
            self._lectern.go(page)

    def answer(self, choice: Move | str) -> Answer:
        """Answer the question on show, as a click would."""
        with self._changing():
            return self._lectern.study.answer(choice)

    def hint(self) -> str:
        """Show the question's next hint."""
        with self._changing():
            return self._lectern.study.hint()

    def __repr__(self) -> str:
        return f"<LessonWidget {self.lesson.title!r}: page {self.page + 1} of {len(self.lesson.pages)}>"

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
        """Add the first picture for readers with no kernel."""
        bundle = super()._repr_mimebundle_(**kwargs)
        if bundle and (position := next((page.position for page in self.lesson.pages if page.position), None)):
            bundle[0]["image/svg+xml"] = position.to_svg()
        return bundle

    def _content(self) -> LessonView:
        return LessonView(self._lectern.view(), setting_views(self))

    def _apply(self, action: LessonAction) -> None:
        self._lectern.apply(action)

    def _changed(self) -> None:
        self.set_trait("page", self._lectern.study.at)
        self.set_trait("outcomes", self._lectern.study.outcomes)
