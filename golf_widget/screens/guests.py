"""Who else is at a screen that is shared. The host that serves them is golf_widget/room."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Literal, Protocol

from msgspec import Struct

from ..game import GolfError
from .actions import Action
from .viewer import Viewer

NO_SERVER = (
    "Sharing needs Python on a computer that others can reach, and this Golf runs inside your browser. "
    "Send a deal code or this page's address instead."
)


class Invite(Action):
    """Open the screen to the local network or close it, allow hints or not, or do something with the seat `name`."""

    what: Literal["open", "close", "allow_hints", "forbid_hints", "renew", "hand_over"]
    name: str = ""


class GuestView(Struct):
    """A link's holder, and how many of their screens are there now. The watchers' link has no `name`."""

    name: str | None
    here: int
    joined: bool


class RoomView(Struct):
    """It holds no link, as a notebook may save a view. `edition` changes when a link does."""

    role: Literal["host", "player", "watcher"]
    is_open: bool
    on_network: bool
    hints: bool
    guests: list[GuestView]
    edition: int
    obstacle: str | None


class Link(Struct):
    """An address, and its QR code as an image's source. It reaches the host's browser beside the view, on request."""

    name: str | None
    address: str
    qr: str


class Door(Protocol):
    @property
    def on_network(self) -> bool: ...
    def renew(self, name: str | None) -> object: ...
    def close(self) -> None: ...


class Guests:
    def __init__(self) -> None:
        self.opener: Callable[[], object] | None = None
        """Opens the door, where this host can."""
        self.door: Door | None = None
        self.hints = False
        self.here: Counter[str | None] = Counter()
        self.joined: set[str] = set()
        """The names whose present link has been used."""
        self.edition = 0

    def act(self, action: Invite) -> None:
        if action.what == "open":
            if not self.opener:
                raise GolfError(NO_SERVER)
            self.opener()
        elif not self.door:
            raise GolfError("nothing is being shared")
        elif action.what == "close":
            self.door.close()
        elif action.what == "renew":
            self.door.renew(action.name or None)
        else:
            self.hints = action.what == "allow_hints"

    def leave(self) -> None:
        self.door = None
        self.here.clear()
        self.joined.clear()

    def view(self, viewer: Viewer, names: Sequence[str]) -> RoomView:
        """`names` are those that have links."""
        role: Literal["host", "player", "watcher"]
        role = "host" if viewer.is_host else "player" if viewer.seats or viewer.student else "watcher"
        listed = [*names, None] if self.door and viewer.is_host else []
        return RoomView(
            role=role,
            is_open=self.door is not None,
            on_network=self.door is not None and self.door.on_network,
            hints=self.hints,
            guests=[GuestView(name, self.here[name], name in self.joined) for name in listed],
            edition=self.edition,
            obstacle=None if self.opener or not viewer.is_host else NO_SERVER,
        )
