"""A room, which `share()` returns: a table or a lesson that other browsers can join by a link."""

from __future__ import annotations

import os
from pathlib import Path
from urllib.parse import urlsplit

from ...game import GolfError
from ...game.errors import brief
from ...game.files import as_path, save_new
from ...screens.golf import GolfScreen
from ...screens.guests import Link
from ...screens.lesson_screen import CLASS, LessonScreen
from ...screens.screen import Screen
from ...support.markup import render
from ...teaching.classroom.work import file_name, write_hand_in
from ...teaching.results.report import ClassReport
from . import addresses
from .connections import Connections
from .server import File, Server

_STATIC = Path(__file__).with_name("static")


class Room:
    """A room serves one screen. Its repr holds no link, so that a saved notebook does not."""

    def __init__(self, screen: Screen, bundle: tuple[str, str], host: str, port: int) -> None:
        self._screen, is_class = screen, isinstance(screen, LessonScreen)
        files = {
            "": File("text/html", render("hosts/room/index.html.j2", is_class=is_class)),
            "widget.js": File("text/javascript", bundle[0]),
            "widget.css": File("text/css", bundle[1]),
            "page.js": File("text/javascript", (_STATIC / "page.js").read_text("utf-8")),
            "page.css": File("text/css", (_STATIC / "page.css").read_text("utf-8")),
        }
        sockets = addresses.listen(host, port)
        try:
            self.address = addresses.origin(sockets[0])
            """The room is served here. Without a token, the address opens nothing."""
        except GolfError:
            for each in sockets:
                each.close()
            raise
        self.host, self.port = host, int(sockets[0].getsockname()[1])
        self.on_network = not addresses.is_loopback(sockets[0])
        self._connections = Connections(screen, is_class=is_class)
        self._server = Server(sockets, files, self._connections)
        with screen.changing():
            screen.guests.door = self
            screen.guests.edition += 1

    @property
    def is_open(self) -> bool:
        return self._screen.guests.door is self

    @property
    def reached_at(self) -> str:
        """The links lead to this address of the computer."""
        return str(urlsplit(self.address).hostname)

    @property
    def links(self) -> dict[str, str]:
        """Each person's name maps to their link. Whoever has a link can move for that seat."""
        with self._screen.lock:
            return {name: self._link(name) for name in self._screen.invited}

    @property
    def watch_link(self) -> str:
        with self._screen.lock:
            return self._link(None)

    @property
    def present(self) -> list[str]:
        """These people are in the room now."""
        with self._screen.lock:
            return [name for name in self._screen.invited if self.is_open and self._screen.guests.here[name]]

    def renew(self, name: str | None = None) -> str:
        """Give a seat, or with no name the watchers, a new link. The old one stops at once.

        Those whose seat has been handed over are watchers too.
        """
        with self._screen.changing():
            if not self.is_open:
                raise GolfError("this room is closed: share the table again")
            if name is not None and name not in (*self._screen.invited, *self._connections.linked):
                raise GolfError(f"no link is for {brief(name)}: they are for {brief(self._screen.invited)}")
            for each in [name] if name else {None, *self._connections.linked} - {*self._screen.invited}:
                self._connections.renew(each)
            return self._link(name)

    def close(self) -> None:
        """Close the port, and end every link. The game stays as it is."""
        with self._screen.changing():
            if self.is_open:
                self._connections.close()
                self._server.stop()
                self._screen.guests.leave()

    def links_with_qr_codes(self) -> list[Link]:
        links: dict[str | None, str] = {None: self.watch_link}
        links.update(self.links)
        return [Link(name, address, addresses.qr_code(address)) for name, address in links.items()]

    def _link(self, name: str | None) -> str:
        """The token follows a #, which a browser keeps out of its requests."""
        return f"{self.address}/#{self._connections.token(name)}"

    def __repr__(self) -> str:
        if not self.is_open:
            return "<Room, closed>"
        reach = "the network" if self.on_network else "this computer only"
        return f"<Room at {self.address}, open to {reach}. Its links are under Share, and in .links>"


class TableRoom(Room):
    _screen: GolfScreen

    @property
    def away(self) -> list[str]:
        """These people have joined, and are not in the room now."""
        with self._screen.lock:
            return self._screen.guests.away(self._screen.invited)

    @property
    def hints(self) -> bool:
        """Guests may ask for hints once this is set."""
        return self._screen.guests.hints

    @hints.setter
    def hints(self, allowed: bool) -> None:
        if not isinstance(allowed, bool):
            raise GolfError(f"hints must be True or False, not {brief(allowed)}")
        with self._screen.changing():
            self._screen.guests.hints = allowed

    def hand_over(self, name: str, level: str = "standard") -> None:
        """A computer player takes that seat for the rest of the match, and its guest watches."""
        with self._screen.changing():
            self._screen.table.hand_over(name, level)


class ClassRoom(Room):
    """A class has one link, named "Class", for every student."""

    _screen: LessonScreen

    @property
    def code(self) -> str:
        """A student may type this at `address`, in place of following the link."""
        return self.links[CLASS].partition("#")[2]

    @property
    def present(self) -> list[str]:
        with self._screen.lock:
            return [work.name for each, work in self._screen.live.works.items() if self._screen.guests.here[each]]

    def report(self) -> ClassReport:
        """Make the class's report, as `collect` does. This works after the room has closed, too."""
        with self._screen.lock:
            return self._screen.live.report()

    def save(self, folder: str | os.PathLike[str]) -> list[Path]:
        """Write each student's answers as a hand-in, which `collect` reads. No file is overwritten."""
        live, place = self._screen.live, as_path(folder)
        try:
            place.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise GolfError(f"cannot make the folder {place}: {error.strerror}") from error
        with self._screen.lock:
            texts = [
                (file_name(live.assignment, work), write_hand_in(live.assignment, work)) for work in live.works.values()
            ]
        return [save_new(text, name.removesuffix(".golf"), ".golf", place) for name, text in texts]
