"""The rules of play: how a move, and the card that it shows, change a position."""

from .cards import Card
from .errors import GolfError
from .moves import Move
from .position import Position
from .rules import MAX_TURNS


def shows_card(position: Position, move: Move) -> bool:
    """Whether the move brings a hidden card to light."""
    if move.slot is None:
        return move.kind == "stock"
    return position.layouts[position.turn][move.slot - 1] is None


def candidates(position: Position, move: Move) -> list[Card]:
    """The cards that the move could show, all equally likely."""
    if not shows_card(position, move):
        return []
    return sorted(position.stock) if move.kind == "stock" and position.stock is not None else position.unseen


def advance(position: Position, move: Move | str, card: Card | None = None) -> tuple[Position, bool]:
    """The position after a move that shows `card`, and whether the hole has ended (its last cards still down)."""
    move = position.legal(move)
    if shows_card(position, move) and card not in candidates(position, move):
        raise GolfError(f"'{move}' cannot show {card} here" if card else f"say which card '{move}' shows")
    return step(position, move, card)


def step(position: Position, move: Move, card: Card | None) -> tuple[Position, bool]:
    """`advance` for a move and a card already known to be right."""
    if move.kind == "stock":
        stock = None if position.stock is None else position.stock - {card}
        return position._with(drawn=card, stock=stock), False
    if move.kind == "pile":
        return position._with(taken=position.pile[-1], pile=position.pile[:-1]), False
    if move.kind == "discard" and position.rules.flip_on_discard != "never":
        return position._with(pile=(*position.pile, position.drawn), drawn=None, discarded=True), False
    seat, layouts, thrown = position.turn, position.layouts, position.held
    if move.slot:
        mine = list(layouts[seat])
        thrown = position.held and (mine[move.slot - 1] or card)
        mine[move.slot - 1] = position.held or card
        layouts = (*layouts[:seat], tuple(mine), *layouts[seat + 1 :])
    following = (seat + 1) % len(layouts)
    if move.kind == "flip" and not position.discarded:
        return position._with(layouts=layouts, turn=seat if layouts[seat].count(None) > 4 else following), False

    out = seat if position.out is None and None not in layouts[seat] else position.out
    pile, turns = (*position.pile, thrown) if thrown else position.pile, position.turns + 1
    after = position._with(
        layouts=layouts, pile=pile, turn=following, drawn=None, taken=None, discarded=False, out=out, turns=turns
    )
    if following == out or turns == MAX_TURNS or (out is not None and not position.rules.last_turn):
        return after, True
    if position.stock_size or position.is_last_stock:
        return after, not position.stock_size
    return after._with(pile=pile[-1:], stock=frozenset(pile[:-1]), shuffles=position.shuffles + 1), False
