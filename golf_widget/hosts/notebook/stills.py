"""A still stands in for a widget wherever the notebook is read with no kernel, as in an export or on GitHub.

It is an output of its own, because nbconvert drops all else in a widget's output once the notebook has widget state.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from weakref import WeakSet

from IPython.core.getipython import get_ipython
from IPython.display import DisplayHandle

from ...support.markup import render

Formats = dict[str, Any]

_PAUSE_SECONDS = 2.0
"""A still follows edits once they have paused for this long."""


class Still:
    """`draw` gives the still's formats, with text/html among them. It is drawn again when the `edition` changes."""

    def __init__(self, draw: Callable[[], Formats], edition: Callable[[], object] = lambda: None) -> None:
        self._draw, self._edition = draw, edition
        self._output = DisplayHandle()
        self._drawn: object = None
        self._awaited: object = None

    def accompany(self, formats: Formats) -> None:
        """Go with a widget that is being shown in these formats. In a cell, the drawing waits for the cell's end."""
        shell = get_ipython()
        if not (shell and hasattr(shell, "kernel") and shell.displayhook.exec_result):
            formats |= self._draw()
            return
        formats["text/plain"] = ""
        _due[self] = None
        shell.events.register("post_run_cell", _after_cell)

    def follow(self) -> None:
        """Catch up with any edit, once no more have come for a moment."""
        if self in _shown and (edition := self._edition()) not in (self._drawn, self._awaited):
            with suppress(RuntimeError):  # No event loop is running, so the next cell's end will do.
                asyncio.get_running_loop().call_later(_PAUSE_SECONDS, self._after_pause, edition)
                self._awaited = edition

    def close(self) -> None:
        """The still stays as it was last drawn."""
        _due.pop(self, None)
        _shown.discard(self)

    def _after_pause(self, edition: object) -> None:
        if self in _shown and edition == self._edition():
            self._catch_up()

    def _catch_up(self) -> None:
        if self._drawn != self._edition():
            self._output.update(self._formats(), raw=True)

    def _show(self) -> None:
        self._output.display(self._formats(), raw=True)
        _shown.add(self)

    def _formats(self) -> Formats:
        self._drawn, formats = self._edition(), self._draw()
        return formats | {"text/html": render("hosts/notebook/still.html.j2", html=formats["text/html"])}


_due: dict[Still, None] = {}
"""These stills, in order, are shown when the running cell ends."""
_shown: WeakSet[Still] = WeakSet()


def _after_cell(_result: object) -> None:
    due = list(_due)
    _due.clear()
    for still in list(_shown):
        still._catch_up()
    for still in due:
        still._show()
