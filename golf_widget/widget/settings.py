"""Table settings. One line in `TableSettings` makes a keyword, a trait, a row in the dialog and a data attribute."""

from collections.abc import Mapping, Sequence
from typing import Any

import traitlets

from ..game import GolfError
from .views import SettingOption, SettingValue, SettingView


class Setting(traitlets.TraitType[SettingValue, SettingValue]):
    """A trait with a few allowed values, each with its label in the dialog."""

    def __init__(self, label: str, default: SettingValue, options: dict[SettingValue, str]) -> None:
        super().__init__(default_value=default, help=f"{label}: one of {', '.join(map(repr, options))}.")
        self.label = label
        self.options = options

    def validate(self, obj: object, value: Any) -> SettingValue:
        for option in self.options:
            if isinstance(value, type(option)) and value == option:
                return option
        raise GolfError(f"{self.name} must be one of {', '.join(map(repr, self.options))}, not {value!r}")


class TableSettings(traitlets.HasTraits):
    """The settings, in the dialog's order."""

    speed = Setting("Speed", "normal", {"slow": "Slow", "normal": "Normal", "fast": "Fast", "instant": "Instant"})
    card_size = Setting("Card size", "medium", {"small": "Small", "medium": "Medium", "large": "Large"})
    four_colour = Setting("Suits", False, {False: "Two colours", True: "Four colours"})
    faces = Setting("Faces", "company", {"company": "The Company", "classic": "Classic"})
    sound = Setting("Sound", True, {True: "On", False: "Off"})
    tutor = Setting("Tutor", False, {False: "Off", True: "On", "mistake": "Mistakes", "blunder": "Blunders"})
    key_layout = Setting("Keys", "stock", {"stock": "S stock, D or P pile", "deck": "D deck, P pile"})
    intermission = Setting(
        "Intermission",
        "spreadsheet",
        {
            "curtain": "Curtain",
            "spreadsheet": "Spreadsheet",
            "dashboard": "Dashboard",
            "report": "Report",
            "editor": "Code editor",
            "inbox": "Inbox",
            "plan": "Project plan",
        },
    )
    full_screen = Setting("It covers", True, {True: "The whole screen", False: "This window"})
    panic_key = Setting("Panic key", "`", {"`": "Backtick `", "\\": "Backslash \\", "F2": "F2"})


SETTINGS = {name: trait for name, trait in vars(TableSettings).items() if isinstance(trait, Setting)}


def check_settings(settings: Mapping[str, object], arguments: Sequence[str] = ()) -> None:
    """Refuse a widget's keywords before it is built. `arguments` are those that it takes besides the settings."""
    for name, value in settings.items():
        if name not in SETTINGS:
            raise GolfError(f"unknown keyword {name!r}; the choices are {', '.join([*arguments, *SETTINGS])}")
        SETTINGS[name].validate(None, value)


def setting_views(settings: TableSettings) -> list[SettingView]:
    return [
        SettingView(name, each.label, getattr(settings, name), [SettingOption(*pair) for pair in each.options.items()])
        for name, each in SETTINGS.items()
    ]
