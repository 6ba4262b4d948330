"""The plumbing between a widget and its views: actions come up through an outbox, and one view goes down."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any, ClassVar

import anywidget
import msgspec
import traitlets

from ..game import GolfError
from .views import Receipt

_log = logging.getLogger(__name__)


class _Letter(msgspec.Struct):
    """An action, with the browser that sent it and its number in that browser's sequence."""

    client: Annotated[str, msgspec.Meta(max_length=64)]
    number: int
    action: Any


class OutboxWidget(anywidget.AnyWidget):
    """A widget that loses no click and applies none twice. Its other half is js/src/kernel.

    A subclass gives `_action_type`, `_apply` and `_content`, and makes every change inside `_changing()`.
    """

    _action_type: ClassVar[Any]

    # The browser can write anything to either, so `actions` is checked and `view` is never read back.
    actions = traitlets.Any([]).tag(sync=True, echo_update=False)
    view = traitlets.Any().tag(sync=True, echo_update=False)

    def __init__(self, **traits: Any) -> None:
        # Some kernels run handlers on a thread of their own, beside the running cell.
        self._lock = threading.RLock()
        self._acks: dict[str, int] = {}
        self._error: str | None = None
        self._notice: str | None = None
        self._revision = 0
        self._depth = 0
        super().__init__(view=self._next_view(), **traits)
        self.on_msg(self._repeat_view)

    def _content(self) -> msgspec.Struct:
        """What the browser is to draw now."""
        raise NotImplementedError

    def _apply(self, action: Any) -> None:
        """Carry out a well-formed action. A `GolfError` is shown to the player."""
        raise NotImplementedError

    def _changed(self) -> None:
        """Update the traits that Python code observes. Runs once the view has gone out."""

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """Hold the lock, and send one view when the outermost change ends, however it ends."""
        with self._lock:
            if not self._depth:
                self._error = self._notice = None
            self._depth += 1
            try:
                yield
            finally:
                self._depth -= 1
                if not self._depth:
                    self.view = self._next_view()
                    self._changed()

    def _next_view(self) -> Any:
        self._revision += 1
        receipt = Receipt(self._revision, self._acks, self._error, self._notice)
        return msgspec.to_builtins({"content": self._content(), "receipt": receipt})

    @traitlets.observe("actions")
    def _read_outbox(self, change: traitlets.Bunch) -> None:
        with self._lock:
            for letter in change.new if isinstance(change.new, list) else [change.new]:
                try:
                    self._read(letter)
                except Exception as error:  # Raised from a handler, it would show nowhere.
                    self._report(error)

    def _repeat_view(self, _widget: object, message: object, _buffers: object) -> None:
        """A browser that may have missed a view asks for it again."""
        if message == {"type": "repeat_view"}:
            with self._lock:
                self.send_state("view")

    def _read(self, raw: object) -> None:
        letter = msgspec.convert(raw, _Letter)
        if letter.number > self._acks.get(letter.client, 0):
            with self._changing():
                self._acks[letter.client] = letter.number
                self._apply(msgspec.convert(letter.action, self._action_type))

    def _report(self, error: Exception) -> None:
        if isinstance(error, GolfError):
            self._error = str(error)
        elif isinstance(error, msgspec.ValidationError):
            self._error = f"That action could not be read, so nothing changed: {error}"
        else:
            self._error = f"Something went wrong: {type(error).__name__}: {error}"
            _log.error("A widget action failed", exc_info=error)
        self.view = self._next_view()
