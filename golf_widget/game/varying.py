"""The places whose cards a map varies, and the position that has a given rank in each of them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import product
from typing import Any

from .cards import Card
from .errors import GolfError, ImpossiblePositionError, NotationError, brief
from .places import Place, read_place, write_place
from .position import Position

Ranks = tuple[str, ...]
"""A case of a map has one rank for each of its places."""


def checked_varied(places: object, position: Position, seat: int) -> tuple[Place, ...]:
    """Read one or two places, which are written as marks are. Some rank must be possible in them."""
    listed = list(places) if isinstance(places, Iterable) and not isinstance(places, str) else [places]
    if not 1 <= len(listed) <= 2:
        raise GolfError(f'a map varies one or two places, such as "pile" and "Ann 1", not {len(listed)}')
    if not position.legal_moves():
        raise GolfError("the hole is over, so there are no moves to map")
    found = tuple(_read(place, position, seat) for place in listed)
    if len(set(found)) < len(found):
        raise GolfError(f"a map needs two different places, but {' and '.join(map(brief, listed))} are one card")
    if cause := _why_never(position, found):
        raise GolfError(f"cannot vary {' and '.join(map(brief, listed))}: with any rank there, {cause}")
    return found


def variable_places(position: Position) -> list[Place]:
    """List the places that a map could vary: the card on offer, the mover's cards, and then the others'."""
    seats, slots = len(position.names), range(1, position.rules.shape.slots + 1)
    piles: list[Place] = [*(["hand"] if position.held else []), *(["pile"] if position.pile else [])]
    cards = (((position.turn + ahead) % seats, slot) for ahead in range(seats) for slot in slots)
    return [place for place in (*piles, *cards) if not _why_never(position, [place])]


def write_varied(place: Place, position: Position) -> str:
    """Write a place as a mark would, but call the card in hand what the position's own text calls it."""
    return ("drawn" if position.drawn else "taken") if place == "hand" else write_place(place, position)


def ranks_of(position: Position) -> Ranks:
    return tuple(dict.fromkeys(card.rank for card in position.deck))


def card_at(position: Position, place: Place) -> Card | None:
    if not isinstance(place, str):
        return position.layouts[place[0]][place[1] - 1]
    return position.held if place == "hand" else position.pile[-1] if position.pile else None


def varied(position: Position, places: Sequence[Place], ranks: Ranks) -> Position:
    """Put a card of each rank face up in its place, or raise an error that says why no game has that position.

    Each card changes places with the one that was there, so a known stock keeps its size.
    """
    old = [card_at(position, place) for place in places]
    lifted, unseen, stock = [card for card in old if card], position.unseen, sorted(position.stock or ())
    fields: dict[str, Any] = {}
    layouts, for_the_stock = [list(layout) for layout in position.layouts], list[Card]()
    for place, rank, was in zip(places, ranks, old, strict=True):
        # A drawn card came from the stock, and a face-down card cannot be one that the stock is known to hold.
        sources = [unseen, lifted, stock] if was else [unseen, lifted]
        if place == "hand" and position.drawn:
            sources = [stock, unseen, lifted]
        own = [(lifted, was)] if was and was.rank == rank and was in lifted else []
        found = [*own, *((source, card) for source in sources for card in source if card.rank == rank)]
        if not found:
            raise ImpossiblePositionError(f"every {rank} is somewhere else")
        source, card = found[0]
        source.remove(card)
        for_the_stock += [was] if was and source is stock else []
        if not isinstance(place, str):
            layouts[place[0]][place[1] - 1] = card
        elif place == "pile":
            fields["pile"] = (*position.pile[:-1], card)
        else:
            fields["drawn" if position.drawn else "taken"] = card
    stock += sorted(lifted, key=lambda card: card not in for_the_stock)[: len(for_the_stock)]
    known = None if position.stock is None else position.as_stock(stock)
    return replace(position, layouts=tuple(map(tuple, layouts)), stock=known, **fields)


def _read(place: object, position: Position, seat: int) -> Place:
    try:
        found = read_place(place, position, seat)
    except GolfError:
        names, slots = " or ".join(map(brief, position.names)), position.rules.shape.slots
        advice = f"write drawn, pile, or a name ({names}) and a slot (1 to {slots})"
        raise NotationError(f"cannot vary {brief(place)}: {advice}") from None
    if found == "stock":
        raise GolfError(f"cannot vary {brief(place)}: nobody sees its top card, so draw one and vary drawn")
    if found == "hand" and not position.held:
        raise GolfError(f"cannot vary {brief(place)}: no card is in hand here, so draw one first, or vary pile")
    if found == "pile" and not position.pile:
        raise GolfError(f"cannot vary {brief(place)}: its only card has been taken, so vary taken")
    return found


def _why_never(position: Position, places: Sequence[Place]) -> str:
    """Say why no ranks at all can be in these places, or return "" if some can."""
    for seat, layout in enumerate(position.layouts):
        down = {(seat, slot) for slot, card in enumerate(layout, 1) if card is None}
        if down and down <= set(places):
            return f"{position.names[seat]} would have no card face down, and would be out"
    causes = Counter[str]()
    for ranks in product(ranks_of(position), repeat=len(places)):
        try:
            varied(position, places, ranks)
        except ImpossiblePositionError as error:
            causes[str(error)] += 1
        else:
            return ""
    return causes.most_common(1)[0][0]
