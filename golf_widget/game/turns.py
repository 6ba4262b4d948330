"""The rules of play: how a move, and the card that it shows, change a position."""

from collections.abc import Iterable

from .arrangement import Phase
from .cards import Card
from .moves import Move
from .position import Position
from .rules import MAX_TURNS
from .scoring import Layout


def shows_card(position: Position, move: Move) -> bool:
    """Say whether the move brings one hidden card to light."""
    if move.slot is None:
        return move.kind == "stock"
    return position.layouts[position.turn][move.slot - 1] is None


def candidates(position: Position, move: Move) -> list[Card]:
    """Return the cards that the move could show, which are all equally likely."""
    if not shows_card(position, move):
        return []
    return sorted(position.stock) if move.kind == "stock" and position.stock is not None else position.unseen


def step(position: Position, move: Move, card: Card | None) -> tuple[Position, bool]:
    """Return the position after a move and a card known to be right, and whether the hole has ended.

    A hole that has ended still has its last cards face down, and a knock's cards are then to be `turned_up`.
    """
    if move.slot is None:
        if move.kind == "stock":
            return _draw(position, card), False
        if move.kind == "pile":
            return _take(position), False
        if move.kind == "knock":
            return _end_turn(position, position.layouts, thrown=None, knocks=True)
        if move.kind == "discard" and position.rules.flip_on_discard != "never":
            return _discard_before_a_flip(position), False
        return _end_turn(position, position.layouts, thrown=position.drawn)
    if move.kind == "swap":
        replaced = position.layouts[position.turn][move.slot - 1] or card
        return _end_turn(position, _put(position, move.slot, position.held), thrown=replaced)
    flipped = _put(position, move.slot, card)
    if position.phase is Phase.OPENING:
        return _go_on_opening(position, flipped), False
    return _end_turn(position, flipped, thrown=None)


def turned_up(position: Position, seat: int, cards: Iterable[Card]) -> Position:
    """Put these cards, in order, face up in that seat's face-down slots."""
    coming = iter(cards)
    layout = tuple(card or next(coming, None) for card in position.layouts[seat])
    return position._with(layouts=(*position.layouts[:seat], layout, *position.layouts[seat + 1 :]))


def _draw(position: Position, card: Card | None) -> Position:
    if position.stock is None or card is None:
        return position._with(drawn=card)
    left = list(position.stock)
    left.remove(card)
    return position._with(drawn=card, stock=position.as_stock(left))


def _take(position: Position) -> Position:
    return position._with(taken=position.pile[-1], pile=position.pile[:-1])


def _discard_before_a_flip(position: Position) -> Position:
    return position._with(pile=(*position.pile, position.drawn), drawn=None, discarded=True)


def _put(position: Position, slot: int, card: Card | None) -> tuple[Layout, ...]:
    """Return every layout, with the card face up in a slot of the mover's."""
    layouts, mine = list(position.layouts), list(position.layouts[position.turn])
    mine[slot - 1] = card
    layouts[position.turn] = tuple(mine)
    return tuple(layouts)


def _next_seat(position: Position) -> int:
    return (position.turn + 1) % len(position.layouts)


def _go_on_opening(position: Position, layouts: tuple[Layout, ...]) -> Position:
    after = position._with(layouts=layouts)
    return after if after.is_opening else after._with(turn=_next_seat(position))


def _end_turn(
    position: Position, layouts: tuple[Layout, ...], thrown: Card | None, *, knocks: bool = False
) -> tuple[Position, bool]:
    goes_out = position.out is None and (knocks or None not in layouts[position.turn])
    after = position._with(
        layouts=layouts,
        pile=(*position.pile, thrown) if thrown else position.pile,
        turn=_next_seat(position),
        drawn=None,
        taken=None,
        discarded=False,
        out=position.turn if goes_out else position.out,
        turns=position.turns + 1,
    )
    if _no_turn_is_left(after):
        return after, True
    if after.stock_size:
        return after, False
    return (after, True) if after.is_last_stock else (_reshuffle(after), False)


def _no_turn_is_left(position: Position) -> bool:
    if position.turns == MAX_TURNS:
        return True
    return position.out is not None and (position.turn == position.out or not position.rules.last_turn)


def _reshuffle(position: Position) -> Position:
    """All of the pile but its top card becomes the stock."""
    return position._with(
        pile=position.pile[-1:], stock=position.as_stock(position.pile[:-1]), shuffles=position.shuffles + 1
    )
