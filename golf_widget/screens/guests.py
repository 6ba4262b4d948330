"""Who else is at a screen that is shared. The host that serves them is golf_widget/hosts/room."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Literal, Protocol

from msgspec import Struct

from ..game import GolfError
from .actions import Action, Viewer

NO_SERVER = (
    "Sharing needs Python on a computer that others can reach, and this Golf runs inside your browser. "
    "Send a deal code or this page's address instead."
)


class Invite(Action):
    """Open the screen to the local network or close it, allow hints or not, or do something with the seat `name`."""

    what: Literal["open", "close", "allow_hints", "forbid_hints", "renew", "hand_over"]
    name: str = ""
    address: str = ""
    """The room opens at this address of the host's computer, or with none at the likeliest."""


class GuestView(Struct):
    """A link's holder has this many screens `here` now. The watchers' link has no `name`."""

    name: str | None
    here: int
    joined: bool


class RoomView(Struct):
    """The room's view holds no link, as a notebook may save a view. `edition` changes when a link does.

    Everyone is told who is `away`, having joined and then gone.
    """

    role: Literal["host", "player", "watcher"]
    is_open: bool
    on_network: bool
    hints: bool
    guests: list[GuestView]
    away: list[str]
    edition: int
    obstacle: str | None


class Link(Struct):
    """A link leads to a seat, or with no `name` to watching. `qr` is the source of its QR code's image."""

    name: str | None
    address: str
    qr: str


class NetworkAddress(Struct):
    """The host's computer has this address on one `adapter`. Guests seldom reach one that is `virtual`."""

    address: str
    adapter: str
    virtual: bool


class Invitation(Struct):
    """The host's browser gets this on request, outside the view. An open room is `reached_at` that address."""

    links: list[Link]
    addresses: list[NetworkAddress]
    reached_at: str | None


class Door(Protocol):
    """A screen sees this much of the room that serves its guests."""

    @property
    def on_network(self) -> bool: ...
    def renew(self, name: str | None) -> object: ...
    def close(self) -> None: ...


class Guests:
    def __init__(self) -> None:
        self.opener: Callable[[str], object] | None = None
        """This opens a room at an address on the network. It is None in a host that cannot."""
        self.door: Door | None = None
        self.hints = False
        self.here: Counter[str | None] = Counter()
        self.joined: set[str] = set()
        """These guests have used their present link."""
        self.edition = 0

    def act(self, action: Invite) -> None:
        if action.what == "open":
            if not self.opener:
                raise GolfError(NO_SERVER)
            self.opener(action.address)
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

    def away(self, names: Sequence[str]) -> list[str]:
        """Pick out the people who have joined, and have no screen here now."""
        return [name for name in names if name in self.joined and not self.here[name]]

    def view(self, viewer: Viewer, names: Sequence[str]) -> RoomView:
        """Draw the room. `names` are the people who have links."""
        role: Literal["host", "player", "watcher"]
        role = "host" if viewer.is_host else "player" if viewer.seats or viewer.student else "watcher"
        listed = [*names, None] if self.door and viewer.is_host else []
        return RoomView(
            role=role,
            is_open=self.door is not None,
            on_network=self.door is not None and self.door.on_network,
            hints=self.hints,
            guests=[GuestView(name, self.here[name], name in self.joined) for name in listed],
            away=self.away(names),
            edition=self.edition,
            obstacle=None if self.opener or not viewer.is_host else NO_SERVER,
        )
