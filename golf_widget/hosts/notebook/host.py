"""A screen in a notebook: actions come up through one trait, and the view goes down through another."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar

import anywidget
import traitlets
from IPython.core.getipython import get_ipython
from IPython.display import display_html
from ipywidgets import Layout

from ...game import GolfError
from ...screens.actions import HOST
from ...screens.channel import Channel
from ...screens.drawing.views import SettingValue
from ...screens.screen import Screen
from ...screens.settings import SETTINGS, checked_setting
from ...screens.store import GuardedStore
from ...support import runtime
from .bundles import Lender
from .stills import Still
from .traits import RefusedValueError, ScreenTrait, refusing, setting_trait

_LOST_KERNEL_NOTE = Path(__file__).with_name("lost.html").read_text("utf-8")
_USUAL_KEYWORDS = ("layout", "tooltip", "tabbable")


def _leave_note() -> None:
    """End the running cell with a note that shows only if its widget has lost its kernel, when none of ours can run."""
    if (shell := get_ipython()) and hasattr(shell, "kernel"):
        shell.events.register("post_run_cell", _add_note)


def _add_note(_result: object) -> None:
    if shell := get_ipython():
        shell.events.unregister("post_run_cell", _add_note)
        display_html(_LOST_KERNEL_NOTE, raw=True)


def _note_if_in_memory(store: GuardedStore) -> None:
    """JupyterLite keeps only the files under /drive, and the rest end with its kernel."""
    if runtime.IN_BROWSER and store.chosen and not store.chosen.path.resolve().is_relative_to("/drive"):
        store.unkept = "in JupyterLite it all ends with the kernel, so use Export under Progress to keep it"


def _for_the_wire(view: object, _widget: object) -> object:
    """JupyterLite drops every None from a message, so there a view travels as text."""
    return json.dumps(view) if runtime.IN_BROWSER else view


def _from_the_wire(actions: object, _widget: object) -> object:
    """In JupyterLite a null arrives as Pyodide's `jsnull`."""
    return json.loads(json.dumps(actions, default=lambda _: None)) if runtime.IN_BROWSER else actions


def _reference(lender: Lender | None, _widget: object) -> str | None:
    return f"anywidget:{lender.model_id}" if lender else None


class ScreenWidget(anywidget.AnyWidget):
    """This widget seats the notebook's user at a screen, as its host.

    A subclass checks its keywords with `_settings_in`, makes its screen with the result, and passes the keywords on.
    It shows the screen's state to Python as `ScreenTrait`s.
    """

    # The browser can write anything to either, so `actions` is checked and `view` is never read back.
    actions = traitlets.Any([]).tag(sync=True, echo_update=False, from_json=_from_the_wire)
    view = traitlets.Any().tag(sync=True, echo_update=False, to_json=_for_the_wire)
    _lender = traitlets.Any(None).tag(sync=True, to_json=_reference)

    # Colab has ipywidgets 7, which lacks these two.
    tooltip = traitlets.Unicode(None, allow_none=True, help="Pointing at the widget shows this.").tag(sync=True)
    tabbable = traitlets.Bool(None, allow_none=True, help="With False, Tab passes the frame by.").tag(sync=True)
    # In the browser, ipywidgets fails to draw a widget that has a tooltip and no description.
    description = traitlets.Unicode("", read_only=True).tag(sync=True)

    speed = setting_trait("speed")
    card_size = setting_trait("card_size")
    four_colour = setting_trait("four_colour")
    faces = setting_trait("faces")
    sound = setting_trait("sound")
    tutor = setting_trait("tutor")
    key_layout = setting_trait("key_layout")
    intermission = setting_trait("intermission")
    full_screen = setting_trait("full_screen")
    panic_key = setting_trait("panic_key")

    _OWN_KEYWORDS: ClassVar[Sequence[str]] = ("store",)
    """The error for an unknown keyword lists these too."""
    _made_layout: Layout | None = None
    _still: Still | None = None
    """A subclass may set this, to be shown wherever the notebook is read with no kernel."""
    _observed: frozenset[object] = frozenset()

    def __init__(self, screen: Screen, keywords: Mapping[str, Any], channel: type[Channel] = Channel) -> None:
        self._screen = screen
        _note_if_in_memory(screen.store)
        # A subclass may have defaults of its own.
        screen.settings.defaults = {name: checked_setting(name, self.trait_defaults(name)) for name in SETTINGS}
        self._followed = {name: each for name, each in self.traits().items() if isinstance(each, ScreenTrait)}
        self._channel = channel(screen, HOST, self._show)
        usual = {name: keywords[name] for name in _USUAL_KEYWORDS if keywords.get(name) is not None}
        super().__init__(view=self._channel.next_view(), **usual)
        self._made_layout = None if self.layout is usual.get("layout") else self.layout
        self._follow()
        self.on_msg(self._repeat_view)

    @classmethod
    def _settings_in(cls, keywords: Mapping[str, Any], own: Sequence[str] = ()) -> dict[str, SettingValue]:
        """Refuse a widget's keywords before anything is built or saved, and return those that are settings."""
        known = [*(own or cls._OWN_KEYWORDS), *_USUAL_KEYWORDS, *SETTINGS]
        for name, value in keywords.items():
            if name not in known:
                raise GolfError(f"unknown keyword {name!r}; the choices are {', '.join(known)}")
            if name in _USUAL_KEYWORDS and value is not None:
                with refusing():
                    checked = getattr(cls, name).validate(None, value)
                if isinstance(checked, Layout) and checked is not value:
                    checked.close()
        with refusing():
            return {name: checked_setting(name, value) for name, value in keywords.items() if name in SETTINGS}

    def close(self) -> None:
        if hasattr(self, "_channel"):  # There is none if the arguments were refused.
            self._screen.close()
        if self._still:
            self._still.close()
        super().close()
        if self._made_layout:
            self._made_layout.close()

    def observe(self, handler: Any, names: Any = traitlets.All, type: Any = "change") -> None:
        self._observed |= {names} if isinstance(names, str) or names is traitlets.All else {*names}
        super().observe(handler, names, type)

    def set_state(self, sync_data: dict[str, Any]) -> None:
        """A value from `jslink` may be refused. The widget then says why, and the browser gets the old one back."""
        with self._screen.lock:
            try:
                super().set_state(sync_data)
            except RefusedValueError as error:
                self.send_state([name for name in sync_data if name in self._followed])
                self._channel.failed(error)

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
        _leave_note()
        bundle = super()._repr_mimebundle_(**kwargs)
        if bundle and self._still:
            self._still.accompany(bundle[0])
        return bundle

    def _follow(self) -> None:
        """Tell each trait's observers of any change to the screen."""
        for name, trait in self._followed.items():
            if not trait.costly or self._observed & {name, traitlets.All}:
                trait.follow(self)

    def _show(self, view: Any) -> None:
        self.view = view
        self._follow()
        if self._still:
            self._still.follow()

    @traitlets.observe("actions")
    def _read_outbox(self, change: traitlets.Bunch) -> None:
        self._channel.receive(change.new)

    def _repeat_view(self, _widget: object, message: object, _buffers: object) -> None:
        """A browser that may have missed a view asks for it again."""
        if message == {"type": "repeat_view"}:
            with self._screen.lock:
                self.send_state("view")
