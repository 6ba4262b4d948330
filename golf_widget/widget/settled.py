"""A widget whose settings come from the store, and go back to it."""

from collections.abc import Mapping

import traitlets

from .keeping.keeper import Keeper
from .outbox import OutboxWidget
from .settings import SETTINGS, TableSettings
from .views import SettingValue


class SettledWidget(OutboxWidget, TableSettings):
    """The subclass makes `_keeper` first, and calls `_settle` last."""

    _keeper: Keeper
    _saves_settings = False

    def close(self) -> None:
        if hasattr(self, "_keeper") and self._keeper.store:
            self._keeper.store.close()
        super().close()

    def _settle(self, settings: Mapping[str, SettingValue]) -> None:
        """Keywords beat stored settings, for this widget alone. Changes from now on are stored."""
        with self._changing():
            for name, value in {**self._keeper.settings(), **settings}.items():
                setattr(self, name, value)
            self._saves_settings = True

    @traitlets.observe(*SETTINGS)
    def _save_setting(self, change: traitlets.Bunch) -> None:
        with self._changing():
            if self._saves_settings:
                self._keeper.save_setting(change.name, change.new)
