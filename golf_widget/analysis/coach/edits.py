"""Edits that change one thing in a position. Each returns None if no game could reach the result."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import Any

from ...game import Card, GolfError, Position
from ...game.arrangement import Stock
from .facts import LOW, Facts, column_of


def with_card(position: Position | None, seat: int, index: int, rank: str, **changes: Any) -> Position | None:
    """Put a card of this rank face up in a layout."""
    if position is None:
        return None
    card, stock = _take_unseen(position, rank)
    return card and _changed(position, layouts=_layouts_with(position, seat, {index: card}), stock=stock, **changes)


def with_offer(position: Position, rank: str) -> Position | None:
    """Put a card of this rank in hand, or else on top of the pile."""
    card, stock = _take_unseen(position, rank)
    if position.held:
        return card and _changed(position, stock=stock, **{"drawn" if position.drawn else "taken": card})
    return card and _changed(position, stock=stock, pile=(*position.pile[:-1], card))


def exchanged(position: Position, first: int, second: int) -> Position | None:
    """Put two of the mover's cards in each other's places."""
    layout = position.layouts[position.turn]
    return _changed(
        position, layouts=_layouts_with(position, position.turn, {first: layout[second], second: layout[first]})
    )


def with_live(position: Position, rank: str, count: int) -> Position | None:
    """Bury all but `count` of a rank's live copies at the bottom of the pile."""
    gone = [card for card in Facts(position).draws if card.rank == rank][count:]
    return _changed(position, pile=(*gone, *position.pile), stock=_stock_with(position, gone)) if gone else None


def with_thrown(position: Position, rank: str, count: int, keep: Collection[str]) -> Position | None:
    """Put unseen copies of a rank under the pile's top card, in place of cards whose ranks are not to be kept."""
    copies = [card for card in position.unseen if card.rank == rank][:count]
    places = [at for at, card in enumerate(position.pile[:-1]) if card.rank not in keep][:count]
    if position.stock is not None or min(len(copies), len(places)) < count:
        return None
    thrown = dict(zip(places, copies, strict=True))
    return _changed(position, pile=tuple(thrown.get(at, card) for at, card in enumerate(position.pile)))


def revived(position: Position, rank: str) -> Position | None:
    """Make a rank's copies in the pile and in the rivals' layouts live again. The rivals get unrelated cards."""
    found: Position | None = position
    for seat in Facts(position).rivals:
        for index, card in enumerate(position.layouts[seat]):
            if found and card and card.rank == rank:
                found = with_card(found, seat, index, unrelated_rank(found, position.rules.points[rank]))
    if found is None:
        return None
    back = [card for card in found.pile[:-1] if card.rank == rank]
    pile = (*(card for card in found.pile[:-1] if card.rank != rank), *found.pile[-1:])
    return _changed(found, pile=pile, stock=_stock_with(found, back=back))


def with_another_shown(position: Position, seat: int) -> Position | None:
    """Show a low card that pairs nothing in a rival's first face-down place. If that is their last, they are out."""
    layout = position.layouts[seat]
    index = layout.index(None)
    beside = {card.rank for each in column_of(layout, index) if (card := layout[each])}
    out = seat if layout.count(None) == 1 else position.out
    return with_card(position, seat, index, unrelated_rank(position, LOW, beside), out=out)


def with_totals(position: Position, totals: tuple[int, ...] | None) -> Position | None:
    return _changed(position, totals=totals)


def unrelated_rank(position: Position, points: int, unlike: Collection[str] = ()) -> str:
    """Find the live rank nearest these points that matches neither the card on offer nor, if possible, the mover's."""
    facts, worth = Facts(position), position.rules.points
    offered, own = facts.offered and facts.offered.rank, {card.rank for card in facts.layout if card}
    draws = Counter(card.rank for card in facts.draws)
    live = {card.rank for card in position.unseen} | set(draws)
    return min(
        (rank for rank in worth if rank != offered and rank not in unlike),
        key=lambda rank: (rank not in live, abs(worth[rank] - points) + 3 * (rank in own), -draws[rank]),
    )


def _changed(position: Position, **changes: Any) -> Position | None:
    try:
        return replace(position, **changes)
    except GolfError:
        return None


def _stock_with(position: Position, gone: Iterable[Card] = (), back: Iterable[Card] = ()) -> Stock | None:
    if position.stock is None:
        return None
    return position.as_stock((Counter(position.stock) - Counter(gone) + Counter(back)).elements())


def _take_unseen(position: Position, rank: str) -> tuple[Card | None, Stock | None]:
    """Return a card of this rank that does not show, and the stock without it."""
    card = next((card for card in (*position.unseen, *sorted(position.stock or ())) if card.rank == rank), None)
    if card is None or card in position.unseen:
        return card, position.stock
    return card, _stock_with(position, [card], position.unseen[:1])


def _layouts_with(position: Position, seat: int, cards: dict[int, Card | None]) -> tuple[tuple[Card | None, ...], ...]:
    layout = tuple(cards.get(index, card) for index, card in enumerate(position.layouts[seat]))
    return (*position.layouts[:seat], layout, *position.layouts[seat + 1 :])
