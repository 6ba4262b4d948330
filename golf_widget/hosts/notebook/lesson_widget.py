"""`LessonWidget`: a lesson's screen in a notebook."""

from typing import TYPE_CHECKING, Any

from ...game import GolfError, Move
from ...game.errors import as_int, brief
from ...game.skipped import note
from ...screens.lesson.views import Lead
from ...screens.lesson_screen import LessonScreen
from ...screens.store import StoreChoice
from ...teaching.lessons import Answer, Lesson
from ..export.key_positions import most_telling
from ..export.page import notebook_part
from .bundles import read_bundle
from .sharing import SharedWidget
from .stills import Formats, Still
from .traits import ScreenTrait, refusing

if TYPE_CHECKING:
    from ..room import ClassRoom


def _page_number(page: object) -> int:
    if (number := as_int(page)) is None:
        raise GolfError(f"the page must be a whole number, not {brief(page)}")
    return number


class LessonWidget(SharedWidget):
    """This widget steps through a lesson. It takes `store`, the settings and `layout`, as `GolfWidget` does."""

    _esm, _css = read_bundle("lesson")
    _screen: LessonScreen

    _OWN_KEYWORDS = ("page", "store")

    page = ScreenTrait[int](
        lambda screen: screen.lesson.study.at,
        lambda screen, page: screen.lesson.go(page),
        check=_page_number,
        help="The page on show, counted from 0.",
    ).tag(sync=True)
    outcomes = ScreenTrait[dict[int, str]](
        lambda screen: dict(screen.lesson.study.outcomes),
        help='By page, each settled question: "right", "helped" or "shown".',
    )

    def __init__(self, lesson: Lesson, *, page: int | None = None, store: StoreChoice = True, **keywords: Any) -> None:
        if not isinstance(lesson, Lesson):
            raise GolfError(f"expected a Lesson, such as Lesson.load(path), not {brief(lesson)}")
        self.lesson = lesson
        screen = LessonScreen(lesson, store, self._settings_in(keywords))
        if page is not None:
            with screen.changing(), refusing():
                screen.lesson.go(_page_number(page))
        super().__init__(screen, keywords)
        self._still = Still(self._draw_still)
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

    def _draw_still(self) -> Formats:
        """The picture is for exports that take no HTML, such as PDF."""
        formats = {"text/plain": repr(self), "text/html": notebook_part(self.lesson)}
        pictured = [page.position for page in most_telling(self.lesson.pages) if page.position]
        return formats | {"image/svg+xml": pictured[0].to_svg()} if pictured else formats
