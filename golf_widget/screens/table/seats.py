"""Who holds which seat at a table that is shared."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from ...bots import Player
from ..viewer import Viewer


def seated(viewer: Viewer, players: Sequence[Player], joined: Collection[str]) -> Viewer:
    """A guest holds the seat of their name, and the host every person's seat that no guest has `joined`."""
    people = {player.name: seat for seat, player in enumerate(players) if player.bot is None}
    if viewer.name is not None:
        return replace(viewer, seats=frozenset([people[viewer.name]] if viewer.name in people else []))
    if viewer.seats is None and joined:
        return replace(viewer, seats=frozenset(seat for name, seat in people.items() if name not in joined))
    return viewer
