"""`LessonWidget`: a lesson's screen in a notebook."""

from typing import TYPE_CHECKING, Any

import traitlets

from ..formats.skipped import note
from ..game import GolfError, Move
from ..game.errors import brief
from ..lessons import Answer, Lesson
from ..screens.drawing.views import SettingValue
from ..screens.lesson.screen import LessonScreen
from ..screens.lesson.views import Lead
from ..screens.settings import check_keywords
from ..screens.store import StoreChoice
from .bundles import read_bundle
from .sharing import SharedWidget

if TYPE_CHECKING:
    from ..room import ClassRoom


class LessonWidget(SharedWidget):
    """A lesson as a table to step through. The keywords are `store` and table settings, as for `GolfWidget`."""

    _esm, _css = read_bundle("lesson")
    _screen: LessonScreen

    page = traitlets.Int(read_only=True, help="The page on show, counted from 0.")
    outcomes = traitlets.Dict(read_only=True, help='By page, each settled question: "right", "helped" or "shown".')

    def __init__(self, lesson: Lesson, *, store: StoreChoice = True, **settings: SettingValue) -> None:
        if not isinstance(lesson, Lesson):
            raise GolfError(f"expected a Lesson, such as Lesson.load(path), not {brief(lesson)}")
        check_keywords(settings, ("store",))
        self.lesson = lesson
        super().__init__(LessonScreen(lesson, store, settings))
        if lesson.skipped:
            with self._screen.changing():
                self._channel.tell(note(lesson.skipped))

    def go(self, page: int) -> None:
        """Show a page, counted from 0."""
        with self._screen.changing():
            self._screen.lesson.go(page)

    def answer(self, choice: Move | str) -> Answer:
        """Answer the question on show, as a click would."""
        with self._screen.changing():
            return self._screen.lesson.study.answer(choice)

    def reveal(self) -> None:
        """Show a live class its answers to the question on show, as the Reveal button does."""
        with self._screen.changing():
            if not self._screen.lesson.study.page.question:
                raise GolfError("this page asks no question")
            self._screen.live.lead(Lead(self._screen.lesson.study.at, "reveal"))

    def hint(self) -> str:
        """Show the question's next hint."""
        with self._screen.changing():
            return self._screen.lesson.study.hint()

    def share(self, host: str = "127.0.0.1", port: int = 0) -> "ClassRoom":
        """Serve this lesson to a live class, which follows your page and answers on its own devices.

        Only this computer can reach the default `host`. "0.0.0.0" opens it to the network, over plain HTTP.
        """
        self._check_can_share()
        from ..room import ClassRoom

        return self._open_room(ClassRoom, "lesson", host, port)

    def __repr__(self) -> str:
        return f"<LessonWidget {self.lesson.title!r}: page {self.page + 1} of {len(self.lesson.pages)}>"

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
        """Add the first picture for readers with no kernel."""
        bundle = super()._repr_mimebundle_(**kwargs)
        if bundle and (position := next((page.position for page in self.lesson.pages if page.position), None)):
            bundle[0]["image/svg+xml"] = position.to_svg()
        return bundle

    def _mirror(self) -> None:
        super()._mirror()
        self.set_trait("page", self._screen.lesson.study.at)
        self.set_trait("outcomes", self._screen.lesson.study.outcomes)
