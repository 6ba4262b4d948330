"""One viewer's line to a screen, whatever carries it. Its other half is js/src/kernel."""

import logging
from collections.abc import Callable
from dataclasses import replace
from typing import Annotated, Any, NamedTuple

import msgspec

from ..game import GolfError
from .actions import Action, FieldError, Viewer
from .drawing.views import Receipt
from .screen import Screen

_log = logging.getLogger(__name__)


class _Letter(msgspec.Struct):
    """A letter carries an action, the browser that sent it and its number in that browser's sequence."""

    client: Annotated[str, msgspec.Meta(max_length=64)]
    number: int
    action: Any


class _Message(NamedTuple):
    """A message stays on show until the viewer's next action, or until the cards move on from `step`."""

    error: str | None = None
    notice: str | None = None
    step: int = 0
    revision: int = 0
    field: str | None = None


class Channel:
    """A channel loses no action and applies none twice. After each change, `send` gets the whole view as plain data."""

    def __init__(self, screen: Screen, viewer: Viewer, send: Callable[[Any], None]) -> None:
        self._screen, self._viewer, self._send = screen, viewer, send
        self._acks: dict[str, int] = {}
        self._message = _Message()
        self._revision = 0
        self._last_sent = 0
        screen.listeners.append(self)

    def receive(self, outbox: object) -> None:
        """Take a browser's unacknowledged letters. A bad one becomes a message on the table."""
        with self._screen.lock:
            for letter in outbox if isinstance(outbox, list) else [outbox]:
                try:
                    self._read(msgspec.convert(letter, _Letter))
                except Exception as error:  # Raised from a handler, it would show nowhere.
                    self._report(error)

    def tell(self, notice: str | None = None, *, error: str | None = None, field: str | None = None) -> None:
        """Put a message in the next view."""
        self._message = _Message(error, notice, self._screen.steps.last, self._revision + 1, field)

    def changed(self) -> None:
        self._send(self.next_view())

    def failed(self, error: Exception) -> None:
        """Report a failure of long work to the host alone, as its message may name the store."""
        if self._viewer.is_host:
            self._report(error)

    def _report(self, error: Exception) -> None:
        self.tell(
            error=_in_words(error, in_full=self._viewer.is_host),
            field=error.field if isinstance(error, FieldError) else None,
        )
        self.changed()

    def next_view(self) -> Any:
        """Make a view with the latest steps that were new, so that a view sent again still has them."""
        last = self._screen.steps.last
        if last != self._last_sent:
            self._viewer, self._last_sent = replace(self._viewer, place=self._last_sent), last
        message = self._message if self._message.step == last else _Message()
        self._revision += 1
        receipt = Receipt(self._revision, self._acks, message.error, message.notice, message.revision, message.field)
        return msgspec.to_builtins({"content": self._content(), "receipt": receipt})

    def _content(self) -> msgspec.Struct:
        return self._screen.view(self._viewer)

    def _do(self, action: Action) -> str | None:
        return self._screen.act(self._viewer, action)

    def _read(self, letter: _Letter) -> None:
        if letter.number <= self._acks.get(letter.client, 0):
            return
        with self._screen.changing():
            self._acks[letter.client] = letter.number
            self.tell(None)
            action = msgspec.convert(letter.action, self._screen.actions)
            self.tell(self._do(action))


def _in_words(error: Exception, *, in_full: bool) -> str:
    if isinstance(error, GolfError):
        return str(error)
    if isinstance(error, msgspec.ValidationError):
        return f"That action could not be read, so nothing changed: {error}"
    _log.error("An action failed", exc_info=error)
    return f"Something went wrong: {type(error).__name__}: {error}" if in_full else "Something went wrong."
