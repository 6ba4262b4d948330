"""Who is looking at a screen, and what all their actions have in common."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import ClassVar

from msgspec import Struct

from ..game import GolfError


class NotAllowedError(GolfError):
    """The viewer's role does not allow the action."""


@dataclass(frozen=True)
class Viewer:
    """A viewer's role sets which way up the table is drawn, what is shown, and what may be done."""

    is_host: bool = False
    """The host owns the table and its store, and alone may study, undo and deal."""
    seats: frozenset[int] | None = frozenset()
    """The viewer may move for these seats. None means every person's seat, as when they share one screen."""
    place: int = 0
    """The viewer has been shown the steps up to this number."""
    name: str | None = None
    """A guest has a name, and holds whichever seat has a person of that name."""
    student: str | None = None
    """This key tells one student of a live class from another."""

    @classmethod
    def at_seat(cls, seat: int) -> "Viewer":
        return cls(seats=frozenset([seat]))

    def holds(self, seat: int) -> bool:
        return self.seats is None or seat in self.seats


HOST = Viewer(is_host=True, seats=None)
SPECTATOR = Viewer()


class Action(Struct, tag_field="type", tag=str.lower, forbid_unknown_fields=True):
    """An action is a request from a browser. Its `type` is the class's name in lower case."""

    host_only: ClassVar[bool] = True
    """Where this is False, the feature itself checks the viewer's seat."""


class DecisionAction(Action):
    """A request about one decision is dropped if the table has moved on since."""

    decision: int


class FieldError(GolfError):
    """What was typed in one field is refused. The browser marks that field, and shows the message under it."""

    def __init__(self, message: str, field: str) -> None:
        super().__init__(message)
        self.field = field


@contextmanager
def for_field(field: str) -> Iterator[None]:
    """Show any error that is raised inside under that field."""
    try:
        yield
    except GolfError as error:
        raise FieldError(str(error), field) from error
