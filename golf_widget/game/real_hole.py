"""One hole played with real cards: what was told of it, and the position that follows.

A position holds whole cards, so a card named by its rank alone is lent a suit. When another card is later named with
that suit, the hole is played again from its entries, and the suits are lent anew.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from .cards import JOKER, ONE_TOO_MANY, RANK_WORDS, Card, suits_of
from .errors import ImpossibleCardError
from .history import Aid, Decision, HoleResult
from .moves import Move
from .position import Position
from .turns import candidates, step


class Entry(NamedTuple):
    """An entry is one thing told: a move with any card that it showed, the pile's first card, or a card turned up."""

    card: Card | None
    """The card is kept as it was named, so its suit may be empty."""
    seat: int | None = None
    """The pile's first card has no seat."""
    move: Move | None = None
    slot: int | None = None
    """Only a card turned up at the end, or by a knock, has a slot here."""
    aids: tuple[Aid, ...] = ()

    def describe(self, names: Sequence[str]) -> str:
        """Say where the card was seen."""
        if self.seat is None:
            return "the pile's first card"
        slot = self.move.slot if self.move else self.slot
        return f"card {slot} of {names[self.seat]}" if slot else f"the card that {names[self.seat]} drew"


@dataclass(frozen=True)
class RealHole:
    """A hole is immutable, so that a refused card changes nothing."""

    number: int
    start: Position
    """The starting position has no pile yet."""
    position: Position
    entries: tuple[Entry, ...] = ()
    decisions: tuple[Decision, ...] = ()
    ended: bool = False
    """Play has stopped, even if cards are still face down."""

    @classmethod
    def begun(cls, number: int, start: Position) -> RealHole:
        return cls(number, start, start)

    @property
    def lacks_pile(self) -> bool:
        return not self.entries or self.entries[0].seat is not None

    @property
    def result(self) -> HoleResult | None:
        return self.decisions[-1].result if self.decisions else None

    @property
    def awaited(self) -> tuple[Entry, ...]:
        """These cards are named with no move: the pile's first, a knock's, or at the end all that are face down."""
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
        """Cards of a layout are to be named before anything else."""
        return not self.lacks_pile and bool(self.awaited)

    def adding(self, entry: Entry) -> RealHole:
        """Return the hole with one more entry, whose move must be legal."""
        if entry.seat is None:
            return self.retold([entry, *self.entries])
        if entry.card is None:
            return self._after(entry, None)
        if fitting := [card for card in self._possible(entry) if entry.card.suit in ("", card.suit)]:
            return self._after(entry, fitting[0])
        return self.retold([*self.entries, entry])

    def retold(self, entries: Sequence[Entry]) -> RealHole:
        """Play the hole afresh from these entries, and lend the suits anew."""
        if self.start.decks > 1:
            return self._retold_with_twins(entries)
        sightings = self._sightings(entries)
        suits = {rank: iter(_fitted_suits(rank, seen)) for rank, seen in sightings.items()}
        hole = self.begun(self.number, self.start)
        for entry in entries:
            card = entry.card and Card(entry.card.rank, next(suits[entry.card.rank], ""))
            if card and not card.suit:
                raise hole._refusal(entry)
            hole = hole._after(entry, card)
        return hole

    def _retold_with_twins(self, entries: Sequence[Entry]) -> RealHole:
        """A card is lent the suit that has most to spare. After a reshuffle, any of its rank will do."""
        hole, to_come = self.begun(self.number, self.start), Counter(entry.card for entry in entries)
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

    def _sightings(self, entries: Sequence[Entry]) -> dict[str, list[_Sighting]]:
        """Play the hole through with no regard to suits, and list the sightings of each rank."""
        sightings: dict[str, list[_Sighting]] = {}
        hole = self.begun(self.number, self.start)
        for entry in entries:
            possible = hole._possible(entry)
            if entry.card:
                if not possible:
                    raise hole._refusal(entry)
                sightings.setdefault(entry.card.rank, []).append(_Sighting(entry.card, possible))
            hole = hole._after(entry, possible[0] if possible else None)
        return sightings

    def _possible(self, entry: Entry) -> list[Card]:
        """Return the cards of the entry's rank that could come to light there."""
        if entry.card is None:
            return []
        hidden = candidates(self.position, entry.move) if entry.move else self.position.unseen
        return sorted(card for card in hidden if card.rank == entry.card.rank)

    def _after(self, entry: Entry, card: Card | None) -> RealHole:
        """Play one entry, with `card` as the whole card that it names."""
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
                return f"the reshuffled stock holds another {RANK_WORDS[card.rank]}, but not that one"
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
        return f"that would be a {extra} {RANK_WORDS[card.rank]} in this hole, after {'; '.join(places)}"


class _Sighting(NamedTuple):
    """A sighting is a card as it was named, with every card of that rank that could have shown there, in order."""

    named: Card
    possible: Sequence[Card]


def _fitted_suits(rank: str, sightings: Iterable[_Sighting]) -> list[str]:
    """Choose suits for one rank's sightings, in a hole played through with the first possible card each time.

    They agree with every suit that was named, and are the first that do in the alphabet. The list stops short at a
    sighting that nothing fits. A card from a reshuffled stock may be any of its rank there, so all ways are kept.
    """
    suits = suits_of(rank)
    # Each way maps the true suits of the cards that were played to the suits of the sightings so far.
    ways: dict[tuple[str, ...], list[str]] = {suits: []}
    for named, possible in sightings:
        played = suits.index(possible[0].suit)
        fitting = [
            ([*so_far, true[twin]], _swapped(true, played, twin))
            for true, so_far in ways.items()
            for twin in (suits.index(card.suit) for card in possible)
            if named.suit in ("", true[twin])
        ]
        if not fitting:
            break
        ways = {true: so_far for so_far, true in sorted(fitting, reverse=True)}
    return min(ways.values())


def _swapped(suits: tuple[str, ...], first: int, second: int) -> tuple[str, ...]:
    changed = list(suits)
    changed[first], changed[second] = suits[second], suits[first]
    return tuple(changed)
