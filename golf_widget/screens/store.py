"""A screen's use of the store, where a failure becomes a warning and play goes on."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from ..game import GolfError
from ..game.errors import brief
from ..storage import Store, StoreError

StoreChoice = bool | Store | str | os.PathLike[str]


def chosen_store(store: StoreChoice) -> Store | None:
    if isinstance(store, bool):
        return Store() if store else None
    if not isinstance(store, Store | os.PathLike | str) or store == "":
        raise GolfError(f"store must be True, False, a Store or a folder, not {brief(store)}")
    return store if isinstance(store, Store) else Store(store)


class GuardedStore:
    def __init__(self, store: StoreChoice) -> None:
        self.chosen = chosen_store(store)
        self.failure: str | None = None

    @property
    def needed(self) -> Store:
        if self.chosen is None:
            raise GolfError("this table was made with store=False, so it has no stored matches")
        return self.chosen

    @property
    def warning(self) -> str | None:
        if self.failure:
            return f"You can play on, but nothing is being saved: {self.failure}."
        if self.chosen and self.chosen.set_aside:
            return f"The store was damaged, so a new one was started. The old one is kept as {self.chosen.set_aside}."
        return None

    @contextmanager
    def trying(self) -> Iterator[None]:
        try:
            yield
        except StoreError as error:
            self.failure = self.failure or str(error)

    def let_go(self) -> None:
        """No file stays open between changes: a table left by running its cell again is never closed."""
        if self.chosen:
            self.chosen.close()
