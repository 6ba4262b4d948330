"""Admits guests by their tokens, and carries their actions to the screen, one at a time."""

import logging
from collections import Counter
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, NamedTuple

from ...screens.actions import SPECTATOR, Viewer
from ...screens.screen import Screen
from . import limits
from .addresses import is_token, new_token
from .limits import Refusal
from .line import Line, Socket
from .server import Hello

_log = logging.getLogger(__name__)


class _Admitted(NamedTuple):
    line: Line
    name: str | None
    """This is the name on the guest's link. The watchers' link has none."""
    student: str | None


class Connections:
    """The screen's lock guards these connections. In a class, everyone with the one named link is a student."""

    def __init__(self, screen: Screen, *, is_class: bool) -> None:
        self._screen, self._is_class = screen, is_class
        self._worker = ThreadPoolExecutor(1, "golf-guests")
        self._tokens: dict[str | None, str] = {}
        self._replaced: list[str] = []
        self._admitted: dict[Socket, _Admitted] = {}
        self._flush_is_due = self._is_closed = False

    @property
    def linked(self) -> list[str | None]:
        return list(self._tokens)

    def token(self, name: str | None) -> str:
        return self._tokens.setdefault(name, new_token())

    def renew(self, name: str | None) -> None:
        self._replaced.append(self.token(name))
        del self._tokens[name]
        for socket in self._holding(name):
            self._turn_out(socket, limits.REPLACED)
        self._screen.guests.joined.discard(name or "")
        self._screen.guests.edition += 1

    def close(self) -> None:
        self._is_closed = True
        for socket in list(self._admitted):
            self._turn_out(socket, None)
        self._worker.shutdown(wait=False)

    def admit(self, socket: Socket, hello: Hello) -> Future[None]:
        return self._later(lambda: self._admit(socket, hello))

    def receive(self, socket: Socket, outbox: list[Any]) -> Future[None]:
        return self._later(lambda: self._receive(socket, outbox))

    def part(self, socket: Socket) -> Future[None]:
        return self._later(lambda: self._part(socket))

    def _admit(self, socket: Socket, hello: Hello) -> None:
        if not (names := [name for name, token in self._tokens.items() if is_token(hello.token, token)]):
            was_good = any(is_token(hello.token, token) for token in self._replaced)
            return socket.refuse(limits.REPLACED if was_good else limits.WRONG_LINK)
        name, guests = names[0], self._screen.guests
        student = hello.key if self._is_class and name else None
        if guests.here[name] >= (limits.MOST_STUDENTS if name else limits.MOST_WATCHERS):
            return socket.refuse(limits.FULL)
        with self._screen.changing():
            own = [each for each in self._holding(name) if name and self._admitted[each].student == student]
            if len(own) >= limits.SCREENS_A_SEAT:
                self._turn_out(own[0], limits.MOVED)
            viewer = Viewer(student=student) if student else Viewer(name=name) if name else SPECTATOR
            self._admitted[socket] = _Admitted(
                Line(self._screen, viewer, socket, hello.settings, self._ask_for_flush), name, student
            )
            guests.here.update([name, *([student] if student else [])])
            guests.joined.update([name] if name else [])

    def _receive(self, socket: Socket, outbox: list[Any]) -> None:
        if admitted := self._admitted.get(socket):
            if admitted.line.is_abused:
                return socket.refuse(limits.UNREADABLE)
            admitted.line.receive(outbox)
            admitted.line.repeat()

    def _part(self, socket: Socket) -> None:
        if socket in self._admitted:
            with self._screen.changing():
                self._turn_out(socket, None)

    def _holding(self, name: str | None) -> list[Socket]:
        return [socket for socket, each in self._admitted.items() if each.name == name]

    def _turn_out(self, socket: Socket, refusal: Refusal | None) -> None:
        line, name, student = self._admitted.pop(socket)
        line.hang_up()
        self._screen.guests.here -= Counter([name, *([student] if student else [])])
        if refusal:
            socket.refuse(refusal)

    def _ask_for_flush(self) -> None:
        """Ask for one flush. Every change made before the worker gets to it goes out in the same views."""
        if not self._flush_is_due:
            self._flush_is_due = True
            self._later(self._flush)

    def _flush(self) -> None:
        self._flush_is_due = False
        for each in self._admitted.values():
            each.line.flush()

    def _later(self, work: Callable[[], None]) -> Future[None]:
        def locked() -> None:
            try:
                with self._screen.lock:
                    if not self._is_closed:
                        work()
            except Exception:  # The others play on.
                _log.exception("The room could not serve a guest")

        try:
            return self._worker.submit(locked)
        except RuntimeError:  # The room has closed.
            done = Future[None]()
            done.set_result(None)
            return done
