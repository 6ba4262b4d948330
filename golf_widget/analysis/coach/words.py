"""Cards, places and moves in plain words. Whatever is named is noted, so that the table can light it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, NamedTuple

from ...game import JOKER, Card
from ...game.same_moves import distinct_moves
from .facts import Facts, Play, column_of, is_paired, unpaired
from .voice import is_reader, is_short, retold

_MOST_WORDS = 45
"""A reason is at most this long."""

Sentences = Iterator[str | None]
"""Sentences come with no capitals or full stops. None stands for nothing to say."""

_RANKS = {"A": "ace", "J": "jack", "Q": "queen", "K": "king", JOKER: "joker"}
_COUNTS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_DOING = {
    "draw": "drawing",
    "take": "taking",
    "put": "putting",
    "replace": "replacing",
    "swap": "swapping",
    "start": "starting",
    "discard": "discarding",
    "turn": "turning",
    "knock": "knocking",
}


class Place(NamedTuple):
    """A card lies in a layout, on top of the pile or the stock, or in the mover's hand."""

    area: Literal["layout", "pile", "stock", "hand"]
    seat: int | None = None
    slot: int | None = None
    """Slots count from 1, as in a move."""


def rank_name(card: Card) -> str:
    return _RANKS.get(card.rank, card.rank)


def a_card(card: Card) -> str:
    return f"{'an' if card.rank in ('A', '8') else 'a'} {rank_name(card)}"


def counted(count: int, thing: str) -> str:
    return f"{_COUNTS[count]} {thing}{'' if count == 1 else 's'}"


def points(value: float, *, fine: bool = False) -> str:
    """Word a score as "7", and an expectation as "about 4½", or with `fine` as "about 4.4"."""
    if abs(value - round(value)) < 1e-3:
        return str(round(value)).replace("-", "\N{MINUS SIGN}")
    whole, half = divmod(round(2 * abs(value)), 2)
    size = f"{abs(value):.1f}" if fine or not whole else f"{whole}{'½' * half}"
    return f"about {size}" if value > -0.05 else f"about \N{MINUS SIGN}{size}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


class Aside(str):
    """An aside is a sentence that is left out if there is no room for it."""


class Advice(str):
    """Advice is a sentence for any player in any hand, so it is never retold."""


class Words:
    """This speaks to the mover of one position, or of them if `named`, and notes the place of each card it names."""

    def __init__(self, facts: Facts, *, named: bool = False) -> None:
        self.facts, self._named = facts, named
        self.pair, self.paired = ("set", "matched") if facts.is_tall else ("pair", "paired")
        """These words name what cancels a column in this game."""
        self._places: dict[Place, None] = {}

    @property
    def places(self) -> tuple[Place, ...]:
        return tuple(self._places)

    def say(self, lines: Sentences) -> str:
        """Join the sentences, within the limit on words. Only the places of those that are said stay lit."""
        said: list[tuple[str, dict[Place, None]]] = []
        for line in lines:
            if line:
                said.append((line, self._places))
            self._places = {}
        while len(said) > 1 and sum(len(line.split()) for line, _ in said) > _MOST_WORDS:
            said.remove(next((each for each in said if isinstance(each[0], Aside)), said[-1]))
        self._places = {place: None for _, places in said for place in places}
        return " ".join(self.sentence(line) for line, _ in said)

    def sentence(self, line: str) -> str:
        return (
            f"{capital(retold(line, self.facts.position) if self._named and not isinstance(line, Advice) else line)}."
        )

    def light(self, *indexes: int | None, seat: int | None = None) -> None:
        """Light the cards at these indexes, by default in the mover's layout."""
        seat = self.facts.position.turn if seat is None else seat
        self._places.update((Place("layout", seat, index + 1), None) for index in indexes if index is not None)

    def offered(self) -> str:
        assert self.facts.offered
        self._places[Place("hand" if self.facts.position.held else "pile")] = None
        return f"the {rank_name(self.facts.offered)}"

    def player(self, seat: int) -> str:
        """Call a player by name, unless that would be long or would read as the mover."""
        name = self.facts.position.names[seat]
        if is_short(name) and not is_reader(name):
            return name
        return "the next player" if seat == self.facts.rivals[0] else "a rival"

    def own(self, index: int | None) -> str:
        """Name a shown card of the mover's, and tell it apart from others of its rank."""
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
        copies = [at for at, other in enumerate(layout) if other and other.rank == card.rank]
        alone = [at for at in copies if sum(bool(layout[each]) for each in column_of(layout, at)) == 1]
        if len(alone) == 1:
            return f"your lone {rank_name(card)}"
        return f"one of your {'lone ' * (alone != copies)}{rank_name(card)}s"

    def unpaired_cards(self) -> str:
        """Name all the mover's unpaired cards alike, so that a hint singles none out."""
        cards = unpaired(self.facts.layout)
        self.light(*cards)
        names = list(dict.fromkeys(map(rank_name, cards.values())))
        if not names:
            return "your cards"
        return "your " + " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))

    def pairing(self, ending: Literal["", "s", "ing"] = "") -> str:
        """Return the verb for cancelling a column."""
        return ("matches" if ending == "s" else "match" + ending) if self.facts.is_tall else "pair" + ending

    def live(self, card: Card) -> str:
        """Count the card's live copies, as in "three 5s are live"."""
        count = self.facts.live[card.rank]
        until = " before the reshuffle" * (self.facts.reshuffle_is_near and not self.facts.reshuffle_is_due)
        copies = f"{'only ' * (count == 1)}{counted(count, rank_name(card))}"
        return f"{copies} {'is' if count == 1 else 'are'} live{until}"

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
        """Name a face-down place by its column's shown card, as in "under your king"."""
        assert play.index is not None
        assert play.mate_index is not None
        self.light(play.index)
        return f"{'under' if play.index > play.mate_index else 'above'} {self.own(play.mate_index)}"

    def do(self, play: Play, card: str | None = None) -> str:
        """Word the move as an order: "replace your queen with the 4". `card` stands for the card on offer."""
        return self._do(play, card) + self._place_if_needed(play)

    def _place_if_needed(self, play: Play) -> str:
        """Add the row and the column where the cards alone would name another move too, as in a tall column."""
        if not self.facts.is_tall or play.index is None or play.move.slot is None:
            return ""
        unlit = Words(self.facts)
        others = (plain for plain, same in distinct_moves(self.facts.position).items() if play.move not in same)
        if unlit._do(play) not in (unlit._do(self.facts.play(move)) for move in others):
            return ""
        row, column = divmod(play.index, column_of(self.facts.layout, play.index).step)
        return f" ({('top', 'middle', 'bottom')[row]} row, {('left', 'middle', 'right')[column]} column)"

    def _do(self, play: Play, card: str | None = None) -> str:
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
        if play.old and play.changes_nothing:
            self.light(play.index)
            return f"swap {card} for your own {rank_name(play.old)}"
        if play.old or play.starts_column:
            verb = f"replace {self.own(play.index)}" if play.old else f"start {self.empty_column(play)}"
            return verb if card == "it" else f"{verb} with {card}"
        return f"put {card} {self.beside(play)}"

    def order(self, play: Play, card: str | None = None) -> str:
        """Word the move as `do` does, and add "and go out" if it goes out."""
        return self.do(play, card) + " and go out" * play.goes_out

    def doing(self, play: Play, card: str | None = None) -> str:
        """Word the move as the subject of a sentence: "replacing your queen with the 4"."""
        verb, space, rest = self.do(play, card).partition(" ")
        return _DOING[verb] + space + rest

    def ordering(self, play: Play, card: str | None = None) -> str:
        """Word the move as `doing` does, and add "and going out" if it goes out."""
        return self.doing(play, card) + " and going out" * play.goes_out
