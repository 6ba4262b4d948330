"""The hidden cards that a move could show: their chances, and the play that follows once they are named."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction

from .arrangement import count_face_down
from .cards import POINTS, Card, card_words, read_card
from .errors import ImpossibleCardError, UnnamedCardError, as_int, brief
from .history import Decision
from .moves import Move
from .position import CardNames as CardNames
from .position import Position
from .scoring import Layout
from .turns import candidates, shows_card, step, turned_up


def read_names(cards: CardNames) -> list[Card]:
    """A card's suit is empty where it was left out."""
    if cards is None:
        return []
    if isinstance(cards, str):
        cards = card_words(cards)
    elif isinstance(cards, Card) or not isinstance(cards, Iterable):
        cards = [cards]
    return [
        Card(*read_card(str(card) if isinstance(card, Card) or as_int(card) in range(2, 11) else card))
        for card in cards
    ]


def fits(name: Card, card: Card) -> bool:
    return name.rank == card.rank and name.suit in ("", card.suit)


def count_shown(position: Position, move: Move) -> int:
    """A move shows no hidden card or one, but a knock shows all of the mover's."""
    return position.layouts[position.turn].count(None) if move.kind == "knock" else int(shows_card(position, move))


def could_show(position: Position, move: Move) -> list[Card]:
    """These cards are all equally likely."""
    return position.unseen if move.kind == "knock" else candidates(position, move)


def chances(position: Position, move: Move, given: CardNames = None) -> dict[str, Fraction]:
    hidden, named = could_show(position, move), read_names(given)
    if len(named) >= count_shown(position, move):
        return {}
    for card in _found(named, hidden, f"'{move}'"):
        hidden.remove(card)
    counts = Counter(card.rank for card in hidden)
    return {rank: Fraction(counts[rank], len(hidden)) for rank in POINTS if counts[rank]}


def play(position: Position, move: Move | str, cards: CardNames = None) -> Decision:
    """Play a move that shows these cards. Where play stops with cards face down, `after` is `Stopped`."""
    move, names = position.legal(move), read_names(cards)
    count = count_shown(position, move)
    if move.kind == "knock" and len(names) != count:
        example = " ".join(["7h", "Kc"][:count])
        raise UnnamedCardError(
            f"say what the knock turns up, a card for each that is face down, as in `knock ({example})`"
        )
    if len(names) < count:
        raise UnnamedCardError(f"say which card '{move}' shows, as in `{move} (7h)`")
    if len(names) > count:
        extra = brief(" ".join(map(str, names[count:])))
        raise ImpossibleCardError(f"'{move}' shows {'one' if count else 'no'} hidden card here, so leave out {extra}")
    shown = _found(names, could_show(position, move), f"'{move}'")
    card = shown[0] if shown and move.kind != "knock" else None
    after, ended = step(position, move, card)
    if move.kind == "knock":
        after = turned_up(after, position.turn, shown)
    if ended and not after.is_over:
        after = after.stopped()
    return Decision(position.hole or 1, position, move, card, after, None, ())


def filled_layouts(position: Position, cards: Iterable[Card]) -> tuple[Layout, ...]:
    """Return the layouts with these cards in their face-down slots, seat by seat."""
    coming = iter(cards)
    return tuple(tuple(card or next(coming) for card in layout) for layout in position.layouts)


def is_turned_up(stopped: Position, final: Position) -> bool:
    """Say whether `final` is the table at which play stopped, with every card up. Suits may have been lent anew."""
    if stopped.legal_moves() or not final.is_over or (final.names, final.rules) != (stopped.names, stopped.rules):
        return False
    cards = zip(sum(stopped.layouts, ()), sum(final.layouts, ()), strict=True)
    return all(before is None or (after and before.rank == after.rank) for before, after in cards)


def all_turned_up(position: Position, cards: CardNames | Position) -> Position:
    """Return the finished hole. It is given whole, or by the cards of the face-down slots, seat by seat."""
    if isinstance(cards, Position):
        if not is_turned_up(position, cards):
            raise ImpossibleCardError("that position is not this one with every card up")
        return cards._with(out=position.out, turn=0)
    names, count = read_names(cards), count_face_down(position)
    if len(names) != count:
        raise UnnamedCardError(f"name a card for each of the {count} that are face down, not {len(names)}")
    layouts = filled_layouts(position, _found(names, position.unseen, "the end of the hole"))
    return position._with(layouts=layouts, turn=0)


def _found(names: Sequence[Card], hidden: Sequence[Card], what: str) -> list[Card]:
    """A rank alone is lent the first suit that no other name asks for."""
    left, found = list(hidden), list(names)
    for at, name in sorted(enumerate(names), key=lambda each: not each[1].suit):
        if (card := next((card for card in left if fits(name, card)), None)) is None:
            cause = f"{name} is" if name.suit else f"every {name.rank} is"
            raise ImpossibleCardError(f"{what} cannot show {name} here: {cause} known to be somewhere else")
        left.remove(card)
        found[at] = card
    return found


Position._after = staticmethod(lambda position, move, cards: play(position, move, cards).after)
Position._chances = staticmethod(chances)
