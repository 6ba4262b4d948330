"""One guest's screen, from the kernel's side."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, Protocol

import msgspec

from ...game import GolfError
from ...screens.actions import Action, Viewer
from ...screens.channel import Channel
from ...screens.drawing.views import SettingValue
from ...screens.screen import Screen
from ...screens.settings import Configure, Settings
from ...screens.store import GuardedStore
from .limits import Refusal

_HOSTS_SETTING = "tutor"
_MOST_CLIENTS = 4


class Socket(Protocol):
    """Either method may be called from any thread."""

    def deliver(self, frame: bytes) -> None: ...
    def refuse(self, refusal: Refusal) -> None: ...


class Line(Channel):
    """A line is a channel with the guest's own settings. It gathers changes, and `flush` sends one view for all."""

    def __init__(
        self,
        screen: Screen,
        viewer: Viewer,
        socket: Socket,
        settings: Mapping[str, SettingValue],
        due: Callable[[], None],
    ) -> None:
        super().__init__(screen, viewer, lambda view: socket.deliver(msgspec.json.encode(view)))
        self._due, self._is_stale = due, True
        self._sent: object = None
        self._settings = Settings(GuardedStore(False), {})
        for name, value in settings.items():
            with suppress(GolfError):
                self._settings.change(name, value)

    @property
    def is_abused(self) -> bool:
        """An honest page numbers its actions under one name, so a line with many names is being abused."""
        return len(self._acks) > _MOST_CLIENTS

    def changed(self) -> None:
        self._is_stale = True
        self._due()

    def repeat(self) -> None:
        self._sent = None
        self.changed()

    def flush(self) -> None:
        """A view that tells nothing new is not sent."""
        if self._is_stale:
            self._is_stale, view = False, self.next_view()
            news = view["content"], view["receipt"] | {"revision": 0}
            if news != self._sent:
                self._sent = news
                self._send(view)

    def hang_up(self) -> None:
        self._screen.listeners = [each for each in self._screen.listeners if each is not self]

    def _content(self) -> msgspec.Struct:
        view: Any = super()._content()
        view.settings = [each for each in self._settings.view() if each.name != _HOSTS_SETTING]
        return view  # type: ignore[no-any-return]

    def _do(self, action: Action) -> str | None:
        if isinstance(action, Configure) and action.name != _HOSTS_SETTING:
            self._settings.change(action.name, action.value)
            return None
        return super()._do(action)
