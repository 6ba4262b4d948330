"""Cards, places and moves in plain words. Whatever is named is noted, so that the table can light it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, NamedTuple

from ...game import JOKER, Card
from .facts import Facts, Play, column_of, is_paired

MOST_WORDS = 45

Lines = Iterator[str | None]
"""Sentences, with no capitals or full stops. None stands for nothing to say."""

_RANKS = {"A": "ace", "J": "jack", "Q": "queen", "K": "king", JOKER: "joker"}
_COUNTS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_DOING = {
    "draw": "drawing",
    "take": "taking",
    "put": "putting",
    "replace": "replacing",
    "start": "starting",
    "discard": "discarding",
    "turn": "turning",
    "knock": "knocking",
}


class Place(NamedTuple):
    """Where a card lies: in a layout, on top of the pile or the stock, or in the mover's hand."""

    area: Literal["layout", "pile", "stock", "hand"]
    seat: int | None = None
    slot: int | None = None
    """From 1, as in a move."""


def rank_name(card: Card) -> str:
    return _RANKS.get(card.rank, card.rank)


def a_card(card: Card) -> str:
    return f"{'an' if card.rank in ('A', '8') else 'a'} {rank_name(card)}"


def counted(count: int, thing: str) -> str:
    return f"{_COUNTS[count]} {thing}{'' if count == 1 else 's'}"


def points(value: float, *, fine: bool = False) -> str:
    """Such as "7", or for an expectation "about 4½", or with `fine` "about 4.4"."""
    if abs(value - round(value)) < 1e-3:
        return str(round(value)).replace("-", "\N{MINUS SIGN}")
    whole, half = divmod(round(2 * abs(value)), 2)
    size = f"{abs(value):.1f}" if fine or not whole else f"{whole}{'½' * half}"
    return f"about {size}" if value > -0.05 else f"about \N{MINUS SIGN}{size}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


class Aside(str):
    """A sentence that is left out if there is no room for it."""


class Words:
    """Speaks to the mover of one position."""

    def __init__(self, facts: Facts) -> None:
        self.facts = facts
        self.pair, self.paired = ("set", "matched") if facts.is_tall else ("pair", "paired")
        """What cancels a column."""
        self._places: dict[Place, None] = {}

    @property
    def places(self) -> tuple[Place, ...]:
        return tuple(self._places)

    def say(self, lines: Lines) -> str:
        """These as sentences, within the limit. Only the places of those that are said stay lit."""
        said: list[tuple[str, dict[Place, None]]] = []
        for line in lines:
            if line:
                said.append((line, self._places))
            self._places = {}
        while len(said) > 1 and sum(len(line.split()) for line, _ in said) > MOST_WORDS:
            said.remove(next((each for each in said if isinstance(each[0], Aside)), said[-1]))
        self._places = {place: None for _, places in said for place in places}
        return " ".join(f"{capital(line)}." for line, _ in said)

    def light(self, *indexes: int | None, seat: int | None = None) -> None:
        seat = self.facts.position.turn if seat is None else seat
        self._places.update((Place("layout", seat, index + 1), None) for index in indexes if index is not None)

    def offered(self) -> str:
        assert self.facts.offered
        self._places[Place("hand" if self.facts.position.held else "pile")] = None
        return f"the {rank_name(self.facts.offered)}"

    def player(self, seat: int) -> str:
        """By name, unless that would be long or would read as the mover."""
        name = self.facts.position.names[seat]
        if len(name.split()) <= 2 and name.strip().lower() not in ("you", "me", "i"):
            return name
        return "the next player" if seat == self.facts.rivals[0] else "a rival"

    def own(self, index: int | None) -> str:
        """A shown card of the mover's, told apart from others of its rank."""
        layout = self.facts.layout
        assert index is not None
        card, column = layout[index], column_of(layout, index)
        assert card
        self.light(index)
        if all(other is None or other.rank != card.rank or at in column for at, other in enumerate(layout)):
            return f"your {rank_name(card)}"
        if is_paired(layout, index):
            return f"your {self.paired} {rank_name(card)}"
        for at in column:
            if at != index and (mate := layout[at]):
                self.light(at)
                return f"the {rank_name(card)} {'under' if index > at else 'above'} your {rank_name(mate)}"
        return f"your lone {rank_name(card)}"

    def pairing(self, ending: Literal["", "s", "ing"] = "") -> str:
        """The verb for cancelling a column."""
        return ("matches" if ending == "s" else "match" + ending) if self.facts.is_tall else "pair" + ending

    def live(self, card: Card) -> str:
        count = self.facts.live[card.rank]
        return f"{'only ' * (count == 1)}{counted(count, rank_name(card))} {'is' if count == 1 else 'are'} live"

    def cards_down(self, seat: int) -> str:
        self.light(*(at for at, card in enumerate(self.facts.position.layouts[seat]) if card is None), seat=seat)
        return f"{counted(self.facts.down(seat), 'card')} face down"

    def empty_column(self, play: Play) -> str:
        layout = self.facts.layout
        self.light(play.index, *play.others)
        empty = {
            column_of(layout, at) for at in range(len(layout)) if not any(layout[i] for i in column_of(layout, at))
        }
        return "the empty column" if len(empty) == 1 else "an empty column"

    def beside(self, play: Play) -> str:
        """A face-down place by its column's shown card: "under your king"."""
        assert play.index is not None
        assert play.mate_index is not None
        self.light(play.index)
        return f"{'under' if play.index > play.mate_index else 'above'} {self.own(play.mate_index)}"

    def do(self, play: Play, card: str | None = None) -> str:
        """The move as an order, such as "replace your queen with the 4". `card` stands for the card on offer."""
        kind = play.move.kind
        if kind == "stock":
            self._places[Place("stock")] = None
            return "draw from the stock"
        if kind == "knock":
            return "knock"
        if kind == "pass":
            return "turn up nothing"
        if kind == "flip":
            where = f"a card in {self.empty_column(play)}" if play.starts_column else f"the card {self.beside(play)}"
            return f"turn up {where}"
        if kind == "pile":
            if play.old:
                return f"take {self.offered()} in place of {self.own(play.index)}"
            job = f"start {self.empty_column(play)}" if play.starts_column else f"go {self.beside(play)}"
            return f"take {self.offered()} to {job}"
        card = card or self.offered()
        if kind == "discard":
            return f"discard {card}"
        if play.old or play.starts_column:
            verb = f"replace {self.own(play.index)}" if play.old else f"start {self.empty_column(play)}"
            return verb if card == "it" else f"{verb} with {card}"
        return f"put {card} {self.beside(play)}"

    def order(self, play: Play, card: str | None = None) -> str:
        """The same, saying so if it goes out."""
        return self.do(play, card) + " and go out" * play.goes_out

    def doing(self, play: Play, card: str | None = None) -> str:
        """The move as the subject of a sentence, such as "replacing your queen with the 4"."""
        verb, space, rest = self.do(play, card).partition(" ")
        return _DOING[verb] + space + rest

    def ordering(self, play: Play, card: str | None = None) -> str:
        """The same, saying so if it goes out."""
        return self.doing(play, card) + " and going out" * play.goes_out
