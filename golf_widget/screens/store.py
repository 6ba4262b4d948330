"""A screen's use of the store, where a failure becomes a warning and play goes on."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from ..game import GolfError, Match
from ..game.errors import brief
from ..store import Backlog, Store, StoreError

StoreChoice = bool | Store | str | os.PathLike[str]
"""True chooses the user's own store, False chooses none, and a path chooses the store in that folder."""


class GuardedStore:
    """A guarded store is the store that a screen was given, if any, with what has gone wrong in using it.

    If the screen `shows_warning`, damage to a store of its own making is not a Python warning as well.
    """

    def __init__(self, store: StoreChoice, *, shows_warning: bool = False) -> None:
        self.chosen = _chosen_store(store)
        self.failure: str | None = None
        self.unkept: str | None = None
        """Where the browser was to keep the store's folder and will not, this says why."""
        self.backlog = self.chosen.backlog if self.chosen else Backlog()
        if self.chosen and self.chosen is not store and shows_warning:
            self.chosen.silence_damage_warning()

    @property
    def needed(self) -> Store:
        """Return the store, for work that makes no sense without one."""
        if self.chosen is None:
            raise GolfError("this table was made with store=False, so it has no stored matches")
        return self.chosen

    @property
    def warning(self) -> str | None:
        said = [self.chosen.damage if self.chosen else None]
        if cause := self.backlog.cause or self.failure or self.unkept:
            said.append(f"You can play on, but nothing is being saved: {cause}.")
        if count := len(self.backlog.waiting):
            matches = "1 match is" if count == 1 else f"{count} matches are"
            said.append(f"{matches} waiting to be saved, and will be lost if Python stops first.")
        return " ".join(filter(None, said)) or None

    def load(self, id: int) -> Match:
        """Return a copy of a stored match, with any moves that are waiting to be saved."""
        waiting = self.backlog.find(id)
        return Match.from_text(waiting.match.to_text()) if waiting else self.needed.load(id)

    @contextmanager
    def trying(self) -> Iterator[None]:
        """Turn a `StoreError` in the block into the warning. The first failure is the one that is shown."""
        try:
            yield
        except StoreError as error:
            self.failure = self.failure or str(error)


def _chosen_store(store: StoreChoice) -> Store | None:
    if isinstance(store, bool):
        return Store() if store else None
    if not isinstance(store, Store | os.PathLike | str) or store == "":
        raise GolfError(f"store must be True, False, a Store or a folder, not {brief(store)}")
    return store if isinstance(store, Store) else Store(store)
