"""Sharing a table or a lesson with other browsers. The server is imported only when one is shared."""

from __future__ import annotations

import threading
from abc import abstractmethod
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

import msgspec

from ...game import GolfError
from ...game.errors import brief
from ...screens.channel import Channel
from ...screens.guests import NO_SERVER, Invitation
from ...screens.scheduler import Soon
from ...screens.screen import Screen
from ...support import runtime
from .bundles import read_bundle
from .cells import CELLS
from .host import ScreenWidget
from .kernel import way_to_kernels_thread

if TYPE_CHECKING:
    from ..room import Room

_Room = TypeVar("_Room", bound="Room")


class SharedWidget(ScreenWidget):
    """This widget can open a room, which closes with it, or when the cell that made it is run again."""

    _room: Any = None
    _on_kernels_thread: Soon | None = None

    def __init__(self, screen: Screen, keywords: Mapping[str, Any], channel: type[Channel] = Channel) -> None:
        screen.guests.opener = None if runtime.IN_BROWSER else self._share_on_the_network
        super().__init__(screen, keywords, channel)
        self.on_msg(self._send_invitation)
        CELLS.when_run_again(self._close_room)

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
                self._on_kernels_thread = way_to_kernels_thread()
                room = self._room = kind(self._screen, read_bundle(bundle), host, port)
            elif host != room.host or port not in (0, room.port):
                raise GolfError(f"this is shared at {room.address} already: close that room first")
            return room

    def _close_room(self) -> None:
        if self._room:
            self._room.close()

    def _share_on_the_network(self, address: str) -> None:
        """Open a room at one of this computer's addresses, by default the likeliest, in place of any other room."""
        from ..room import addresses

        if address and address not in (each.address for each in addresses.local_addresses()):
            raise GolfError(f"this computer no longer has the address {brief(address)}: open Share again")
        room = self._room if self._screen.guests.door else None
        if room and room.on_network and address in ("", room.reached_at):
            return
        address = address or addresses.local_address()
        addresses.check_can_listen(address)
        self._close_room()
        self.share(address)

    def _send_invitation(self, _widget: object, message: object, _buffers: object) -> None:
        """Send the links and addresses as a message, since a notebook may save what is in a trait."""
        if message == {"type": "invitation"} and self._screen.guests.opener:
            from ..room import addresses

            room = self._room if self._screen.guests.door else None
            links, address = (room.links_with_qr_codes(), room.reached_at) if room else ([], None)
            self.send({"invitation": msgspec.to_builtins(Invitation(links, addresses.local_addresses(), address))})

    def _show(self, view: Any) -> None:
        if self._on_kernels_thread and threading.current_thread().name.startswith("golf-guests"):
            self._on_kernels_thread(self._channel.changed)
        else:
            super()._show(view)
