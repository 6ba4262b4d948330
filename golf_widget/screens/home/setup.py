"""The set-up that was played last, which outlives the kernel in the store's matches."""

from contextlib import suppress

from ...bots.seating import seat_again
from ...game import GolfError
from ..store import GuardedStore
from ..table.table import Table

_LATEST = 20


def recall_setup(table: Table, store: GuardedStore) -> None:
    """Fill the form in from the latest match that was dealt to a person. A record that cannot be read is no guide."""
    with suppress(GolfError), store.trying():
        for stored in store.chosen.matches(limit=_LATEST) if store.chosen else ():
            if None in stored.levels and stored.kind != "position":
                match = store.load(stored.id)
                if match.seed is not None:
                    table.set_up(seat_again(match), match.holes, match.rules)
                    return
