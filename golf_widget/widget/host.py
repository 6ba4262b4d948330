"""A screen in a notebook: actions come up through one trait, and the view goes down through another."""

import asyncio
import json
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import anywidget
import traitlets

from ..runtime import IN_BROWSER
from ..screens.channel import Channel
from ..screens.drawing.views import SettingValue
from ..screens.scheduler import soon
from ..screens.screen import Screen
from ..screens.settings import SETTINGS, checked_setting
from ..screens.viewer import HOST
from .lost import leave_note


def _for_the_wire(view: object, _widget: object) -> object:
    """JupyterLite drops every None from a message, so there a view travels as text."""
    return json.dumps(view) if IN_BROWSER else view


def _from_the_wire(actions: object, _widget: object) -> object:
    """In JupyterLite a null arrives as Pyodide's `jsnull`."""
    return json.loads(json.dumps(actions, default=lambda _: None)) if IN_BROWSER else actions


class _Setting(traitlets.TraitType[SettingValue, SettingValue]):
    def __set_name__(self, owner: type, name: str) -> None:
        setting = SETTINGS[name]
        self.default_value = setting.default
        self.help = f"{setting.label}: one of {', '.join(map(repr, setting.options))}."

    def validate(self, obj: object, value: Any) -> SettingValue:
        return checked_setting(str(self.name), value)


class ScreenWidget(anywidget.AnyWidget):
    """Seats the notebook's user at a screen, as its host."""

    # The browser can write anything to either, so `actions` is checked and `view` is never read back.
    actions = traitlets.Any([]).tag(sync=True, echo_update=False, from_json=_from_the_wire)
    view = traitlets.Any().tag(sync=True, echo_update=False, to_json=_for_the_wire)

    speed = _Setting()
    card_size = _Setting()
    four_colour = _Setting()
    faces = _Setting()
    sound = _Setting()
    tutor = _Setting()
    key_layout = _Setting()
    intermission = _Setting()
    full_screen = _Setting()
    panic_key = _Setting()

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        screen.settings.defaults = {name: getattr(self, name) for name in SETTINGS}  # A subclass may have its own.
        self._mirrored: dict[str, object] = {}
        self._channel = Channel(screen, HOST, self._show)
        super().__init__(view=self._channel.next_view(), **screen.settings.values)
        self._mirror()
        self.on_msg(self._repeat_view)

    def close(self) -> None:
        if hasattr(self, "_channel"):  # Not if the arguments were refused.
            self._screen.close()
        super().close()

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
        leave_note()
        return super()._repr_mimebundle_(**kwargs)

    def _mirror(self) -> None:
        """Bring the traits that Python code observes up to date with the screen."""
        for name in SETTINGS:  # An observer of one may change the next.
            self._mirror_writable(name, self._screen.settings.values[name])

    def _mirror_writable(self, name: str, value: object) -> None:
        """Only on a change: under `hold_trait_notifications`, the trait may be ahead of the screen."""
        if self._mirrored.get(name) != value:
            self._mirrored[name] = value
            setattr(self, name, value)

    def _show(self, view: Any) -> None:
        self.view = view
        self._mirror()

    @traitlets.observe("actions")
    def _read_outbox(self, change: traitlets.Bunch) -> None:
        self._channel.receive(change.new)

    @traitlets.observe(*SETTINGS)
    def _change_setting(self, change: traitlets.Bunch) -> None:
        if change.new != self._screen.settings.values[change.name]:
            with self._screen.changing():
                self._screen.settings.change(change.name, change.new)

    def _repeat_view(self, _widget: object, message: object, _buffers: object) -> None:
        """A browser that may have missed a view asks for it again."""
        if message == {"type": "repeat_view"}:
            with self._screen.lock:
                self.send_state("view")


def soon_in_notebook(work: Callable[[], None]) -> None:
    """marimo drops what is sent from any thread but its own."""
    if "marimo" in sys.modules:
        with suppress(RuntimeError):
            asyncio.get_running_loop().call_later(0, work)
            return
    soon(work)
