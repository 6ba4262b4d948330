"""A table's use of the store. No failure of the store gets past it: each becomes the one warning."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from ...game import GolfError, Match
from ...game.errors import brief
from ...storage import Autosave, Store, StoredMatch, StoreError
from ..settings import SETTINGS
from ..views import SettingValue

StoreChoice = bool | Store | str | os.PathLike[str]


def chosen_store(store: StoreChoice) -> Store | None:
    if isinstance(store, bool):
        return Store() if store else None
    if not isinstance(store, Store | os.PathLike | str) or store == "":
        raise GolfError(f"store must be True, False, a Store or a folder, not {brief(store)}")
    return store if isinstance(store, Store) else Store(store)


class Keeper:
    def __init__(self, store: StoreChoice) -> None:
        self.store = chosen_store(store)
        self.autosave: Autosave | None = None
        self._resumable: StoredMatch | None = None
        self._failure: str | None = None

    @property
    def needed_store(self) -> Store:
        if self.store is None:
            raise GolfError("this table was made with store=False, so it has no stored matches")
        return self.store

    @property
    def warning(self) -> str | None:
        if self._failure:
            return f"You can play on, but nothing is being saved: {self._failure}."
        if self.store and self.store.set_aside:
            return f"The store was damaged, so a new one was started. The old one is kept as {self.store.set_aside}."
        return None

    @property
    def offer(self) -> StoredMatch | None:
        """The match that the form offers to resume."""
        return None if self.autosave and self._resumable and self._resumable.id == self.autosave.id else self._resumable

    def look_for_offer(self) -> None:
        with self._trying():
            self._resumable = self.store.resumable() if self.store else None

    def follow(self, match: Match, *, replay: bool = False) -> None:
        if self.store and not (self.autosave and self.autosave.match is match):
            self.autosave = Autosave(self.store, match, replay=replay)
        self.look_for_offer()

    def save(self) -> None:
        with self._trying():
            if self.autosave and self.autosave.save():
                self._failure = None

    def settings(self) -> dict[str, SettingValue]:
        """Those that this release knows, with values that it allows."""
        found = {}
        with self._trying():
            for name, value in (self.store.settings() if self.store else {}).items():
                with suppress(KeyError, GolfError):
                    found[name] = SETTINGS[name].validate(None, value)
        return found

    def save_setting(self, name: str, value: SettingValue) -> None:
        with self._trying():
            if self.store:
                self.store.save_setting(name, value)

    @contextmanager
    def _trying(self) -> Iterator[None]:
        try:
            yield
        except StoreError as error:
            self._failure = self._failure or str(error)
