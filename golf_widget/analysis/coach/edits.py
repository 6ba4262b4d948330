"""Positions that differ from one another in one thing. Each gives None where no game could reach the result."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import Any

from ...game import Card, GolfError, Position
from ...game.arrangement import Stock
from .facts import Facts, column_of


def _changed(position: Position, **changes: Any) -> Position | None:
    try:
        return replace(position, **changes)
    except GolfError:
        return None


def _stock(position: Position, gone: Iterable[Card] = (), back: Iterable[Card] = ()) -> Stock | None:
    if position.stock is None:
        return None
    return position.as_stock((Counter(position.stock) - Counter(gone) + Counter(back)).elements())


def _unseen(position: Position, rank: str) -> tuple[Card | None, Stock | None]:
    """A card of this rank that does not show, and the stock without it."""
    card = next((card for card in (*position.unseen, *sorted(position.stock or ())) if card.rank == rank), None)
    if card is None or card in position.unseen:
        return card, position.stock
    return card, _stock(position, [card], position.unseen[:1])


def _laid(position: Position, seat: int, cards: dict[int, Card | None]) -> tuple[tuple[Card | None, ...], ...]:
    layout = tuple(cards.get(index, card) for index, card in enumerate(position.layouts[seat]))
    return (*position.layouts[:seat], layout, *position.layouts[seat + 1 :])


def with_card(position: Position | None, seat: int, index: int, rank: str, **changes: Any) -> Position | None:
    """With a card of this rank face up in a layout."""
    if position is None:
        return None
    card, stock = _unseen(position, rank)
    return card and _changed(position, layouts=_laid(position, seat, {index: card}), stock=stock, **changes)


def with_offer(position: Position, rank: str) -> Position | None:
    """With a card of this rank in hand, or else on top of the pile."""
    card, stock = _unseen(position, rank)
    if position.held:
        return card and _changed(position, stock=stock, **{"drawn" if position.drawn else "taken": card})
    return card and _changed(position, stock=stock, pile=(*position.pile[:-1], card))


def exchanged(position: Position, first: int, second: int) -> Position | None:
    """With two of the mover's cards in each other's places."""
    layout = position.layouts[position.turn]
    return _changed(position, layouts=_laid(position, position.turn, {first: layout[second], second: layout[first]}))


def with_live(position: Position, rank: str, count: int) -> Position | None:
    """With all but so many of a rank's live copies at the bottom of the pile."""
    gone = [card for card in Facts(position).draws if card.rank == rank][count:]
    return _changed(position, pile=(*gone, *position.pile), stock=_stock(position, gone)) if gone else None


def revived(position: Position, rank: str) -> Position | None:
    """With the copies of a rank that lie in the pile, or with the others, live again. Strangers take their places."""
    found: Position | None = position
    for seat in Facts(position).rivals:
        for index, card in enumerate(position.layouts[seat]):
            if found and card and card.rank == rank:
                found = with_card(found, seat, index, stranger(found, position.rules.points[rank]))
    if found is None:
        return None
    back = [card for card in found.pile[:-1] if card.rank == rank]
    pile = (*(card for card in found.pile[:-1] if card.rank != rank), *found.pile[-1:])
    return _changed(found, pile=pile, stock=_stock(found, back=back))


def nearly_out(position: Position, seat: int, down: int) -> Position | None:
    """With only so many of a rival's cards face down, and low cards for the rest. With none they are out.

    One who is still in gets pairs for their shown cards, as nobody hurries a bad hand.
    """
    found: Position | None = position
    shown = position.layouts[seat]
    hidden = [index for index, card in enumerate(shown) if card is None][down:]
    for index in hidden:
        if found is None:
            return None
        column, unseen = column_of(shown, index), {card.rank for card in found.unseen}
        pairing = [card.rank for each in column if (card := shown[each]) and card.rank in unseen and down]
        beside = {card.rank for each in column if (card := found.layouts[seat][each])}
        out = seat if index == hidden[-1] and not down else found.out
        found = with_card(found, seat, index, pairing[0] if pairing else stranger(found, 3, beside), out=out)
    return found if hidden else None


def with_totals(position: Position, totals: tuple[int, ...] | None) -> Position | None:
    return _changed(position, totals=totals)


def stranger(position: Position, points: int, unlike: Collection[str] = ()) -> str:
    """The live rank nearest to these points that matches neither the card on offer nor, if possible, the mover's."""
    facts, worth = Facts(position), position.rules.points
    offered, own = facts.offered and facts.offered.rank, {card.rank for card in facts.layout if card}
    live = {card.rank for card in position.unseen} | set(facts.live)
    return min(
        (rank for rank in worth if rank != offered and rank not in unlike),
        key=lambda rank: (rank not in live, abs(worth[rank] - points) + 3 * (rank in own), -facts.live[rank]),
    )
