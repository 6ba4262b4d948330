"""What the table and the lesson do alike to be shared. The server is imported only then."""

from __future__ import annotations

import asyncio
import contextvars
import sys
import threading
from abc import abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

import msgspec

from .. import runtime
from ..game import GolfError
from ..screens.guests import NO_SERVER
from ..screens.screen import Screen
from .bundles import read_bundle
from .host import ScreenWidget

if TYPE_CHECKING:
    from ..room import Room

_Room = TypeVar("_Room", bound="Room")


class SharedWidget(ScreenWidget):
    _room: Any = None
    _on_kernels_thread: Callable[[Callable[[], None]], object] | None = None

    def __init__(self, screen: Screen) -> None:
        screen.guests.opener = None if runtime.IN_BROWSER else self._share_on_the_network
        super().__init__(screen)
        self.on_msg(self._send_links)

    @abstractmethod
    def share(self, host: str = "127.0.0.1", port: int = 0) -> Room: ...

    def _check_can_share(self) -> None:
        if runtime.IN_BROWSER:
            raise GolfError(NO_SERVER)
        if self.comm is None:
            raise GolfError("this widget has been closed, so there is nothing to share")

    def _open_room(self, kind: type[_Room], bundle: str, host: str, port: int) -> _Room:
        with self._screen.lock:
            room: _Room | None = self._room
            if not room or not room.is_open:
                self._note_kernels_thread()
                room = self._room = kind(self._screen, read_bundle(bundle), host, port)
            elif host != room.host or port not in (0, room.port):
                raise GolfError(f"this is shared at {room.address} already: close that room first")
            return room

    def _share_on_the_network(self) -> None:
        from ..room import addresses

        if self._room and not self._room.on_network:
            self._room.close()
        if not self._screen.guests.door:
            self.share(addresses.local_address())

    def _send_links(self, _widget: object, message: object, _buffers: object) -> None:
        """As a message, since a notebook may save what is in a trait."""
        if message == {"type": "links"} and self._room and self._room.is_open:
            self.send({"links": msgspec.to_builtins(self._room.pictured())})

    def _note_kernels_thread(self) -> None:
        """marimo drops what is sent from any other."""
        if "marimo" in sys.modules and (loop := asyncio._get_running_loop()):
            context = contextvars.copy_context()
            self._on_kernels_thread = lambda work: loop.call_soon_threadsafe(work, context=context)

    def _show(self, view: Any) -> None:
        if self._on_kernels_thread and threading.current_thread().name.startswith("golf-desk"):
            self._on_kernels_thread(self._channel.changed)
        else:
            super()._show(view)
