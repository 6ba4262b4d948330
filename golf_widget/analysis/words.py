"""Cards and moves in plain words."""

from ..formats.cards import SIGNS
from ..game import JOKER, Card, Move, Position, is_pair
from ..game.scoring import four_of_a_kind_score

_RANKS = {"A": "aces", "J": "jacks", "Q": "queens", "K": "kings", JOKER: "jokers"}


def card_name(card: Card) -> str:
    return "joker" if card.rank == JOKER else card.rank + SIGNS[card.suit]


def plural(card: Card) -> str:
    return _RANKS.get(card.rank, f"{card.rank}s")


def slot_and_mate(position: Position, move: Move) -> tuple[Card | None, Card | None]:
    assert move.slot
    layout = position.layouts[position.turn]
    return layout[move.slot - 1], layout[(move.slot + 2) % 6]


def goes_out(position: Position, move: Move) -> bool:
    last_card = position.out is None and position.layouts[position.turn].count(None) == 1
    if move.kind == "discard":
        return last_card and position.rules.flip_on_discard == "must"
    return last_card and move.slot is not None and slot_and_mate(position, move)[0] is None


def makes_pair(position: Position, move: Move) -> bool:
    return move.kind == "swap" and is_pair(position.held, slot_and_mate(position, move)[1])


def makes_four(position: Position, move: Move) -> bool:
    """Whether the move earns that house rule's bonus."""
    before = position.layouts[position.turn]
    after = [position.held if move == f"swap {slot}" else card for slot, card in enumerate(before, 1)]
    return four_of_a_kind_score(after, position.rules) < four_of_a_kind_score(before, position.rules)


def breaks_pair(position: Position, move: Move) -> Card | None:
    """One card of the pair that the move breaks, if it does."""
    if move.kind != "swap" or makes_pair(position, move):
        return None
    old, mate = slot_and_mate(position, move)
    return old if is_pair(old, mate) else None


def thrown(position: Position, move: Move) -> Card | None:
    """The card that the move puts on the pile, where that is known beforehand."""
    return slot_and_mate(position, move)[0] if move.kind == "swap" else position.held


def doing(position: Position, move: Move) -> str:
    """The move as the subject of a sentence, such as "replacing the Q♣ with the 4♦"."""
    if move.kind == "flip":
        turning = f"turning up slot {move.slot}"
        return f"going out by {turning}" if goes_out(position, move) else turning
    if move.kind == "pass":
        return "turning up nothing"
    if not position.held:
        return "drawing from the stock" if move.kind == "stock" else f"taking the {card_name(position.pile[-1])}"
    held = card_name(position.held)
    if move.kind == "discard":
        return f"discarding the {held}"
    old = thrown(position, move)
    if old:
        return f"replacing the {card_name(old)} with the {held}"
    return f"{'going out with' if goes_out(position, move) else 'putting'} the {held} in slot {move.slot}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
