"""The home screen stands in front of the table until the cards move."""

from contextlib import suppress
from typing import Literal

from msgspec import Struct

from ..bots.seating import seat_again
from ..game import GolfError, Position
from .actions import Action, FieldError, Viewer, for_field
from .store import GuardedStore
from .table.table import Table

WayToPlay = Literal["continue", "resume", "deal"]
Place = Literal["home", "course", "table"]

_EXAMPLE = "You: 9c Ks 4d / 9h ?? ??\nBen: 6h ?? ?? / ?? 4s ??\npile: 5d\n"


class HomeView(Struct):
    """This is the home screen. `play` says what its Play button would do."""

    play: WayToPlay


class Go(Action):
    """Go to the front page, the course or the table. "play" takes up the unfinished match, or else deals."""

    to: Literal["home", "course", "table", "play"]


class StudyPosition(Action):
    """Put a position on the table and open the inspector. With `edit`, its cards are ready to be changed."""

    text: str
    edit: bool


class Home:
    """Home knows where the host is. A `preset` table was given its holes, rules or seed, so its first Play deals."""

    def __init__(self, table: Table, *, preset: bool) -> None:
        self._table, self._preset = table, preset
        self.place: Place = "home"
        self.position_text = _EXAMPLE
        """The form for studying a position opens with this text."""
        table.watchers.append(lambda: self.go("table"))

    def go(self, place: Place) -> None:
        self.place = place

    def way_to_play(self, *, can_resume: bool) -> WayToPlay:
        """Choose what Play does. A stored match comes before a position that is only being studied."""
        dealer = self._table.dealer
        if dealer and not dealer.match.is_over and not (dealer.match.start and can_resume):
            return "continue"
        return "resume" if can_resume and (dealer or not self._preset) else "deal"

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
        """Keep an edited position that has left the table, and return the notice that says where it is."""
        self.position_text = draft.to_text()
        return "Your edited position is off the table. It is kept under Study a position, in the menu."

    def view(self, viewer: Viewer, *, can_resume: bool) -> HomeView | None:
        if self.place == "table" or not viewer.is_host:
            return None
        return HomeView(self.way_to_play(can_resume=can_resume))


def recall_setup(table: Table, store: GuardedStore) -> None:
    """Fill the form in from the latest match that was dealt to a person. An unreadable record leaves it as it is."""
    with suppress(GolfError), store.trying():
        if store.chosen and (match := store.chosen.last_set_up(real=False)):
            table.set_up(seat_again(match), match.holes, match.rules)
