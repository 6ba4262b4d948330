"""What every screen has: `act` to change it, `view` to draw it, and a lock round both."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, ClassVar, Protocol

from msgspec import Struct

from .actions import Action, NotAllowedError, Viewer
from .drawing.views import SettingValue
from .guests import Guests
from .settings import Settings
from .steps import StepLog
from .store import GuardedStore, StoreChoice


class Listener(Protocol):
    def changed(self) -> None: ...
    def failed(self, error: Exception) -> None:
        """Long work has raised."""


class Screen(ABC):
    """`act` changes state: permission, help marks, computer turns and saving happen there. `view` is pure."""

    actions: ClassVar[Any]
    """This is the union of the action types that the screen takes."""
    shows_store_warning: ClassVar[bool] = False

    def __init__(self, store: StoreChoice, settings: Mapping[str, SettingValue] | None) -> None:
        # Some kernels run handlers on a thread of their own, beside the running cell.
        self.lock = threading.RLock()
        self.store = GuardedStore(store, shows_warning=self.shows_store_warning)
        self.settings = Settings(self.store, settings or {})
        self.steps = StepLog()
        self.guests = Guests()
        self.listeners: list[Listener] = []
        self._depth = 0

    def act(self, viewer: Viewer, action: Action) -> str | None:
        """Carry an action out, or raise a `GolfError`. Returns any notice for that viewer."""
        if action.host_only and not viewer.is_host:
            raise NotAllowedError("only the host of this table can do that")
        with self.changing():
            return self._act(self._seated(viewer), action)

    def view(self, viewer: Viewer) -> Struct:
        """Draw what that viewer is to see now."""
        with self.lock:
            return self._view(self._seated(viewer))

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Every change is made inside this. When the outermost ends, however it ends, the listeners hear of it."""
        with self.lock:
            self._depth += 1
            try:
                if self._depth == 1:
                    self._before_change()
                yield
            finally:
                self._depth -= 1
                if not self._depth:
                    self._end_change()

    def close(self) -> None:
        with self.lock:
            if self.guests.door:
                self.guests.door.close()
            self.store.backlog.retry()

    @property
    def invited(self) -> list[str]:
        """These people get a link when the screen is shared, besides the watchers."""
        return []

    @abstractmethod
    def _act(self, viewer: Viewer, action: Any) -> str | None: ...

    @abstractmethod
    def _view(self, viewer: Viewer) -> Struct: ...

    def _seated(self, viewer: Viewer) -> Viewer:
        """Return the viewer with the seats that they hold just now."""
        return viewer

    def _before_change(self) -> None:  # noqa: B027
        """Take in whatever was changed behind the screen's back."""

    def _after_change(self) -> None:  # noqa: B027
        """Save the change. This comes before the listeners hear, since a view is what acknowledges a move."""

    def _end_change(self) -> None:
        try:
            self._after_change()
        finally:
            for listener in self.listeners:
                listener.changed()

    def _failed(self, error: Exception) -> None:
        with self.lock:
            for listener in self.listeners:
                listener.failed(error)
