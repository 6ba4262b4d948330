"""Saving the match after every change, and taking a stored one up again."""

from collections.abc import Sequence

from ..bots import Player
from ..bots.seating import Bots, seat_again
from ..game import GolfError, RealMatch
from ..store import Autosave, MovedOnError, StoredMatch
from .store import GuardedStore
from .table.table import Table


class Saving:
    """Saving keeps the table's match in the store, and knows which stored match to offer for resuming."""

    def __init__(self, table: Table, store: GuardedStore) -> None:
        self._table, self._store = table, store
        self._autosave: Autosave | None = None
        self._resumable: StoredMatch | None = None
        store.backlog.retry()
        self._look_for_offer()

    @property
    def offer(self) -> StoredMatch | None:
        """Play and the form offer to resume this match."""
        return None if self._resumable and self._is_in_play(self._resumable.id) else self._resumable

    @property
    def stored_as(self) -> int | None:
        """The match in play is stored under this id."""
        return self._autosave.id if self._autosave else None

    @property
    def is_saved(self) -> bool:
        """The store has the match in play as it stands. A dealt match is not saved before its first move."""
        autosave = self._autosave
        if not autosave or autosave.id is None or autosave.deleted or self._store.unkept:
            return False
        return autosave not in self._store.backlog.waiting.values()

    @property
    def will_be_offered(self) -> bool:
        """A new table would offer to resume the match in play. A position or a watched match gives way to others."""
        dealer, other = self._table.dealer, self.offer
        if not dealer or not self.is_saved or dealer.match.is_over or dealer.match.start:
            return False
        return bool(dealer.people) or not (other and other.people)

    @property
    def warning(self) -> str | None:
        if self._autosave and self._autosave.deleted:
            return "This match was deleted. You can play on, but it is not being saved."
        return self._store.warning

    def retry(self) -> None:
        """Save the matches that are waiting, from this table or any other, if the store will take them."""
        if self._store.backlog.retry():
            self._store.failure = None
            self._look_for_offer()

    def save(self) -> None:
        """If another table has played on in this match, catch up with it and raise `MovedOnError`."""
        dealer, store = self._table.dealer, self._store.chosen
        if not dealer or not store:
            return
        if not self._autosave or self._autosave.match is not dealer.match:
            self._autosave = store.autosave(dealer.match, replay=dealer.is_replay)
            self._look_for_offer()
        if dealer.is_kept_apart:
            return
        try:
            self._write(self._autosave)
        except MovedOnError:
            if self._catch_up(self._autosave):
                raise

    def resume(self, id: int | None, bots: Bots = None) -> str | None:
        """Put a stored match on the table. Return a notice if a bot had to be replaced."""
        store = self._store.needed
        if id is None and (latest := store.resumable()):
            id = latest.id
        autosave = self._store.backlog.find(id) or store.resume(id)
        in_play = bots is None and self._is_in_play(autosave.id)
        players = self._table.players if in_play else seat_again(autosave.match, bots)
        replaced = [
            f"{player.name}'s bot, {level}, could not be stored, so {player.level} plays that seat."
            for player, level in zip(players, autosave.match.levels, strict=True)
            if level and player.level != level and player.level == "standard"
        ]
        self._take_up(autosave, players)
        if not autosave.match.start and not isinstance(autosave.match, RealMatch):
            self._table.set_up(players, autosave.match.holes, autosave.match.rules)
        return "\n".join(replaced) or None

    def delete(self, id: int) -> None:
        self._store.needed.delete(id)
        if self._autosave and self._is_in_play(id):
            self._autosave.deleted = True
        self._look_for_offer()

    def _is_in_play(self, id: int | None) -> bool:
        return self._autosave is not None and self._autosave.id == id

    def _write(self, autosave: Autosave) -> None:
        if self._store.backlog.save(autosave):
            self._store.failure = None

    def _catch_up(self, overtaken: Autosave) -> bool:
        """Take the match as the other table left it. Failing that, keep this one as a match of its own."""
        try:
            theirs = self._store.needed.resume(overtaken.id)
        except GolfError:
            self._autosave = self._store.needed.autosave(overtaken.match, replay=True)
            self._write(self._autosave)
            return False
        self._take_up(theirs, self._table.players)
        self._write(theirs)
        return True

    def _take_up(self, autosave: Autosave, players: Sequence[Player]) -> None:
        self._autosave = autosave
        self._table.seat(autosave.match, players)
        self._look_for_offer()

    def _look_for_offer(self) -> None:
        with self._store.trying():
            self._resumable = self._store.chosen.resumable() if self._store.chosen else None
