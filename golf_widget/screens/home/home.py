"""The home screen, which stands in front of the table until the cards move."""

from collections.abc import Collection
from typing import Literal

from ...game import GolfError, Position
from ...lessons.course import PARTS, course_titles
from ..actions import FieldError, for_field
from ..table.table import Table
from ..viewer import Viewer
from .views import CourseEntry, HomeView, WayToPlay

EXAMPLE = "You: 9c Ks 4d / 9h ?? ??\nBen: 6h ?? ?? / ?? 4s ??\npile: 5d\n"


class Home:
    """A table that is `preset` was given its holes, rules or seed, so its first Play deals."""

    def __init__(self, table: Table, *, preset: bool) -> None:
        self._table, self._preset = table, preset
        self._page: Literal["home", "course", "table"] = "home"
        self._titles: dict[str, str] = {}
        self._lesson: str | None = None
        self.position_text = EXAMPLE
        """What Study a position opens with."""
        table.watchers.append(lambda: self.go("table"))

    def go(self, page: Literal["home", "course", "table"]) -> None:
        if page == "course":
            self._titles = course_titles()
        self._page = page

    def way_to_play(self, *, can_resume: bool) -> WayToPlay:
        dealer = self._table.dealer
        if dealer and not dealer.match.is_over and not (dealer.match.start and can_resume):
            return "continue"
        return "resume" if can_resume and (dealer or not self._preset) else "deal"

    def learn(self, name: str) -> None:
        self.go("course")
        self._lesson = name

    def read_position(self, text: str) -> Position:
        if not text.strip():
            raise FieldError("Type or paste a position: a line for each player, and one for the pile.", "position")
        with for_field("position"):
            position = Position.from_text(text)
            if position.is_over:
                scores = ", ".join(map("{} {}".format, position.names, position.showing))
                raise GolfError(f"This hole is over ({scores}), so there is no move. Write ?? for a face-down card.")
        self.position_text = text
        return position

    def keep_edits(self, draft: Position) -> str:
        """An edited position has left the table. Returns the notice that says where it is."""
        self.position_text = draft.to_text()
        return "Your edited position is off the table. It is kept under Study a position, in the menu."

    def view(self, viewer: Viewer, *, can_resume: bool, done: Collection[str]) -> HomeView | None:
        if self._page == "table" or not viewer.is_host:
            return None
        parts = {names[0]: part for part, names in PARTS.items()}
        course = [CourseEntry(name, title, name in done, parts.get(name)) for name, title in self._titles.items()]
        return HomeView(
            self.way_to_play(can_resume=can_resume), course if self._page == "course" else None, self._lesson
        )
