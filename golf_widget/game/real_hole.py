"""One hole played with real cards: what was told of it, and the position that follows."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from .cards import JOKER, ONE_TOO_MANY, Card, suits_of
from .errors import ImpossibleCardError
from .match import Aid, Decision, HoleResult
from .moves import Move
from .position import Position
from .suits import Sighting, fitted_suits
from .turns import candidates, step


class Entry(NamedTuple):
    """One thing told: a move with any card that it showed, the pile's first card, or a card turned up at the end."""

    card: Card | None
    """As it was named: its suit may be empty."""
    seat: int | None = None
    """None for the pile's first card."""
    move: Move | None = None
    slot: int | None = None
    """Of a card turned up at the end, or by a knock."""
    aids: tuple[Aid, ...] = ()

    def describe(self, names: Sequence[str]) -> str:
        """Where its card was seen."""
        if self.seat is None:
            return "the pile's first card"
        slot = self.move.slot if self.move else self.slot
        return f"card {slot} of {names[self.seat]}" if slot else f"the card that {names[self.seat]} drew"


@dataclass(frozen=True)
class RealHole:
    """Immutable, so that a refused card changes nothing."""

    number: int
    start: Position
    """With no pile yet."""
    position: Position
    entries: tuple[Entry, ...] = ()
    decisions: tuple[Decision, ...] = ()
    ended: bool = False
    """Whether play has stopped, even if cards are still face down."""

    @property
    def lacks_pile(self) -> bool:
        return not self.entries or self.entries[0].seat is not None

    @property
    def result(self) -> HoleResult | None:
        return self.decisions[-1].result if self.decisions else None

    @property
    def awaited(self) -> tuple[Entry, ...]:
        """The cards to be named with no move: the pile's first, a knock's, or at the end all that are face down."""
        if self.lacks_pile:
            return (Entry(None),)
        last = self.decisions[-1] if self.decisions else None
        knocker = last.seat if last and last.move == "knock" else None
        return tuple(
            Entry(None, seat, slot=slot)
            for seat, layout in enumerate(self.position.layouts)
            for slot, card in enumerate(layout, 1)
            if card is None and (self.ended or seat == knocker)
        )

    @property
    def is_turning_up(self) -> bool:
        """Whether cards of a layout are to be named before anything else."""
        return not self.lacks_pile and bool(self.awaited)

    def adding(self, entry: Entry) -> RealHole:
        """With one more entry, whose move is legal."""
        if entry.seat is None:
            return self.retold([entry, *self.entries])
        if entry.card is None:
            return self._after(entry, None)
        if fitting := [card for card in self._possible(entry) if entry.card.suit in ("", card.suit)]:
            return self._after(entry, fitting[0])
        return self.retold([*self.entries, entry])

    def retold(self, entries: Sequence[Entry]) -> RealHole:
        """The hole played afresh from these entries, with suits lent anew."""
        if self.start.decks > 1:
            return self._retold_with_twins(entries)
        sightings = self._sightings(entries)
        suits = {rank: iter(fitted_suits(rank, seen)) for rank, seen in sightings.items()}
        hole = RealHole(self.number, self.start, self.start)
        for entry in entries:
            card = entry.card and Card(entry.card.rank, next(suits[entry.card.rank], ""))
            if card and not card.suit:
                raise hole._refusal(entry)
            hole = hole._after(entry, card)
        return hole

    def _retold_with_twins(self, entries: Sequence[Entry]) -> RealHole:
        """A card is lent the suit that has most to spare. After a reshuffle, any of its rank will do."""
        hole, to_come = RealHole(self.number, self.start, self.start), Counter(entry.card for entry in entries)
        for entry in entries:
            to_come[entry.card] -= 1
            possible = Counter(hole._possible(entry))
            if entry.card in possible or not entry.card:
                hole = hole._after(entry, entry.card)
            elif possible and (not entry.card.suit or hole.position.stock is not None):
                possible.subtract({card: to_come[card] for card in possible})
                hole = hole._after(entry, possible.most_common(1)[0][0])
            else:
                raise hole._refusal(entry)
        return hole

    def _sightings(self, entries: Sequence[Entry]) -> dict[str, list[Sighting]]:
        """By rank, from playing the hole through with no regard to suits."""
        sightings: dict[str, list[Sighting]] = {}
        hole = RealHole(self.number, self.start, self.start)
        for entry in entries:
            possible = hole._possible(entry)
            if entry.card:
                if not possible:
                    raise hole._refusal(entry)
                sightings.setdefault(entry.card.rank, []).append(Sighting(entry.card, possible))
            hole = hole._after(entry, possible[0] if possible else None)
        return sightings

    def _possible(self, entry: Entry) -> list[Card]:
        """The cards of the entry's rank that could come to light there."""
        if entry.card is None:
            return []
        hidden = candidates(self.position, entry.move) if entry.move else self.position.unseen
        return sorted(card for card in hidden if card.rank == entry.card.rank)

    def _after(self, entry: Entry, card: Card | None) -> RealHole:
        before, decisions, ended = self.position, self.decisions, self.ended
        if entry.move:
            position, ended = step(before, entry.move, card)
            decisions += (Decision(self.number, before, entry.move, card, position, None, entry.aids),)
        elif entry.seat is not None and entry.slot:
            layouts = [list(layout) for layout in before.layouts]
            layouts[entry.seat][entry.slot - 1] = card
            position = before._with(layouts=tuple(map(tuple, layouts)))
            if decisions[-1].move.kind == "knock" and decisions[-1].seat == entry.seat:
                knock, own = decisions[-1], [position.layouts[entry.seat]]
                shown = (*knock.after.layouts[: entry.seat], *own, *knock.after.layouts[entry.seat + 1 :])
                decisions = (*decisions[:-1], knock._replace(after=knock.after._with(layouts=shown)))
        else:
            position = before._with(pile=(card,))
        if position.is_over:
            position = position._with(turn=0)
            result = HoleResult(self.number, position.showing, position)
            decisions = (*decisions[:-1], decisions[-1]._replace(result=result))
        return replace(self, position=position, entries=(*self.entries, entry), decisions=decisions, ended=ended)

    def _refusal(self, entry: Entry) -> ImpossibleCardError:
        assert entry.card
        return ImpossibleCardError(
            f"{entry.describe(self.start.names)} cannot be {entry.card}: {self._why_not(entry.card, entry.move)}"
        )

    def _why_not(self, card: Card, move: Move | None) -> str:
        position = self.position
        if card.rank == JOKER and not position.rules.jokers:
            return "this deck has no jokers"
        if move == "stock" and position.stock is not None:
            ranks = [each.rank for each in position.deck if each in position.stock]
            if card.rank in ranks:
                return f"the reshuffled stock holds another {_WORDS[card.rank]}, but not that one"
            return f"it is not in the reshuffled stock, which holds only {', '.join(dict.fromkeys(ranks))}"
        # A draw from a reshuffled stock shows a card for the second time.
        redrawn = [each.move == "stock" and each.position.stock is not None for each in self.decisions]
        again = iter(redrawn)
        first_seen = [each for each in self.entries if not (each.move and next(again))]
        places = [each.describe(position.names) for each in first_seen if each.card and each.card.rank == card.rank]
        if any(each.rank == card.rank for each in position.unseen):
            named = [each.describe(position.names) for each in self.entries if each.card == card]
            return f"it has been seen already, as {' and as '.join(named[: position.decks])}"
        extra = ONE_TOO_MANY[len(suits_of(card.rank)) * position.decks]
        return f"that would be a {extra} {_WORDS[card.rank]} in this hole, after {'; '.join(places)}"


_WORDS = {
    **{"A": "ace", "2": "two", "3": "three", "4": "four", "5": "five", "6": "six", "7": "seven", "8": "eight"},
    **{"9": "nine", "10": "ten", "J": "jack", "Q": "queen", "K": "king", JOKER: "joker"},
}
