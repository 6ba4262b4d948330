"""Who is looking at a screen."""

from dataclasses import dataclass

from ..game import GolfError


class NotAllowedError(GolfError):
    """The viewer's role does not allow the action."""


@dataclass(frozen=True)
class Viewer:
    """A role. It sets which way up the table is drawn, what is shown, and what may be done."""

    is_host: bool = False
    """The host owns the table and its store, and alone may study, undo and deal."""
    seats: frozenset[int] | None = frozenset()
    """The seats that it may move for. None is every person's, as when they share one screen."""
    place: int = 0
    """The last step that it has been shown."""
    name: str | None = None
    """A guest's, who holds whichever seat has a person of that name."""
    student: str | None = None
    """Tells one student of a live class from another."""

    @classmethod
    def at_seat(cls, seat: int) -> "Viewer":
        return cls(seats=frozenset([seat]))

    def holds(self, seat: int) -> bool:
        return self.seats is None or seat in self.seats


HOST = Viewer(is_host=True, seats=None)
SPECTATOR = Viewer()
