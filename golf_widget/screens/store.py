"""A screen's use of the store, where a failure becomes a warning and play goes on."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from ..game import GolfError, Match
from ..game.errors import brief
from ..storage import Store, StoreError
from ..storage.backlog import Backlog, backlog_of

StoreChoice = bool | Store | str | os.PathLike[str]


def chosen_store(store: StoreChoice) -> Store | None:
    if isinstance(store, bool):
        return Store() if store else None
    if not isinstance(store, Store | os.PathLike | str) or store == "":
        raise GolfError(f"store must be True, False, a Store or a folder, not {brief(store)}")
    return store if isinstance(store, Store) else Store(store)


class GuardedStore:
    """If the screen `shows_warning`, damage to a store of its own making is not a Python warning as well."""

    def __init__(self, store: StoreChoice, *, shows_warning: bool = False) -> None:
        self.chosen = chosen_store(store)
        self.failure: str | None = None
        self.unkept: str | None = None
        """Why the store's folder will not outlast the page, where the browser was to keep it."""
        self.backlog = backlog_of(self.chosen.path) if self.chosen else Backlog()
        if self.chosen and self.chosen is not store:
            self.chosen._database.warns = not shows_warning

    @property
    def needed(self) -> Store:
        if self.chosen is None:
            raise GolfError("this table was made with store=False, so it has no stored matches")
        return self.chosen

    @property
    def warning(self) -> str | None:
        said = [self.chosen._database.damage if self.chosen else None]
        if cause := self.backlog.cause or self.failure or self.unkept:
            said.append(f"You can play on, but nothing is being saved: {cause}.")
        if count := len(self.backlog.waiting):
            matches = "1 match is" if count == 1 else f"{count} matches are"
            said.append(f"{matches} waiting to be saved, and will be lost if Python stops first.")
        return " ".join(filter(None, said)) or None

    def load(self, id: int) -> Match:
        """A copy of a stored match, with any moves that are waiting to be saved."""
        waiting = self.backlog.find(id)
        return Match.from_text(waiting.match.to_text()) if waiting else self.needed.load(id)

    @contextmanager
    def trying(self) -> Iterator[None]:
        try:
            yield
        except StoreError as error:
            self.failure = self.failure or str(error)
