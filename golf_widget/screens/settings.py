"""Table settings. Each is a keyword, a row in the dialog and a data attribute on the table's root."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from ..game import GolfError
from .actions import Action
from .drawing.views import SettingOption, SettingValue, SettingView
from .store import GuardedStore


class Setting(NamedTuple):
    label: str
    default: SettingValue
    options: dict[SettingValue, str]
    """Each allowed value maps to its label."""


_COVERS: dict[SettingValue, str] = {
    "curtain": "Curtain",
    "spreadsheet": "Spreadsheet",
    "dashboard": "Dashboard",
    "report": "Report",
    "editor": "Code editor",
    "inbox": "Inbox",
    "plan": "Project plan",
}
SETTINGS = {
    "speed": Setting("Speed", "normal", {"slow": "Slow", "normal": "Normal", "fast": "Fast", "instant": "Instant"}),
    "card_size": Setting("Card size", "medium", {"small": "Small", "medium": "Medium", "large": "Large"}),
    "four_colour": Setting("Suits", False, {False: "Two colours", True: "Four colours"}),
    "faces": Setting("Faces", "company", {"company": "The Company", "classic": "Classic"}),
    "sound": Setting("Sound", True, {True: "On", False: "Off"}),
    "tutor": Setting("Tutor", False, {False: "Off", True: "On", "mistake": "Mistakes", "blunder": "Blunders"}),
    "key_layout": Setting("Keys", "stock", {"stock": "S stock, D or P pile", "deck": "D deck, P pile"}),
    "intermission": Setting("Intermission", "spreadsheet", _COVERS),
    "full_screen": Setting("It covers", True, {True: "The whole screen", False: "This window"}),
    "panic_key": Setting("Panic key", "`", {"`": "Backtick `", "\\": "Backslash \\", "F2": "F2"}),
}
"""The dialog lists the settings in this order."""


class Configure(Action):
    """Change a table setting."""

    name: str
    value: SettingValue


def checked_setting(name: str, value: object) -> SettingValue:
    if name not in SETTINGS:
        raise GolfError(f"unknown setting {name!r}; the choices are {', '.join(SETTINGS)}")
    options = SETTINGS[name].options
    for option in options:
        if isinstance(value, type(option)) and value == option:
            return option
    raise GolfError(f"{name} must be one of {', '.join(map(repr, options))}, not {value!r}")


class Settings:
    """The settings that are `given` beat the stored ones, for this screen alone. Later changes are stored."""

    def __init__(self, store: GuardedStore, given: Mapping[str, SettingValue]) -> None:
        self._store = store
        self.chosen: dict[str, SettingValue] = {}
        """These settings were stored, given or changed. The rest have their defaults."""
        self.defaults = {name: setting.default for name, setting in SETTINGS.items()}
        with store.trying():
            for name, value in (store.chosen.settings() if store.chosen else {}).items():
                with suppress(GolfError):  # A later release may have stored it.
                    self.chosen[name] = checked_setting(name, value)
        self.chosen |= {name: checked_setting(name, value) for name, value in given.items()}

    @property
    def values(self) -> dict[str, SettingValue]:
        return self.defaults | self.chosen

    def change(self, name: str, value: object) -> None:
        value = checked_setting(name, value)
        if value != self.values[name]:
            self.chosen[name] = value
            with self._store.trying():
                if self._store.chosen:
                    self._store.chosen.save_setting(name, value)

    def view(self) -> list[SettingView]:
        values = self.values
        return [
            SettingView(name, each.label, values[name], [SettingOption(*pair) for pair in each.options.items()])
            for name, each in SETTINGS.items()
        ]
