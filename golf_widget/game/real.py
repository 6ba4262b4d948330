"""Cards from a real deck: the players name each as it is shown, and may correct it or take it back."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import chain

from .cards import Card, CardName, card_words, read_card
from .errors import GolfError, UnnamedCardError, as_int, brief, located, whole_number
from .history import Decision
from .moves import Move
from .position import Position, Waiting
from .real_hole import Entry, RealHole
from .rules import Rules
from .source import CardSource
from .turns import shows_card


class NamedCards(CardSource):
    """This source knows only what it has been told. `RealMatch` documents the calls that tell it.

    Each call builds new holes and then keeps them all at once, so a refused move or card changes nothing.
    """

    real_holes: list[RealHole]

    def __init__(self, names: Iterable[str], holes: int, rules: Rules) -> None:
        super().__init__(names, holes, rules)
        self._keep([RealHole.begun(1, self._undealt(1, self.totals))])

    @property
    def entries(self) -> tuple[Entry, ...]:
        return tuple(chain.from_iterable(hole.entries for hole in self.real_holes))

    @property
    def awaited(self) -> tuple[Entry, ...]:
        return self.real_holes[-1].awaited

    @property
    def complete_history(self) -> list[Decision]:
        hole = self.real_holes[-1]
        waiting = len(hole.decisions) if hole.lacks_pile else int(bool(hole.awaited))
        return self.history[: len(self.history) - waiting]

    def turn_up(
        self, cards: Iterable[CardName | Iterable[CardName]], player: str | int | None = None, slot: int | None = None
    ) -> None:
        hole, named = self.real_holes[-1], [_read(card) for card in _one_by_one(cards)]
        if not hole.awaited:
            raise GolfError(f"no card is waiting to be turned up: {self._next_call()}")
        seat = None if player is None else self._seat_of(player)
        awaited = [each for each in hole.awaited if seat in (None, each.seat) and slot in (None, each.slot)]
        if not 1 <= len(named) <= len(awaited):
            whose = ("" if seat is None else f" of {self.names[seat]}") + ("" if slot is None else f" at {brief(slot)}")
            raise GolfError(f"{len(named)} named, with {len(awaited)}{whose} to turn up: {self._next_call()}")
        self._keep([*self.real_holes[:-1], _naming(hole, awaited, named)])

    def correct(self, index: int, card: CardName) -> None:
        count = len(self.entries)
        if not count:
            raise GolfError(f"no card has been named yet: {self._next_call()}")
        index = whole_number("the index in match.entries", index, -count, count - 1) % count
        holes = list(self.real_holes)
        at = 0
        while index >= len(holes[at].entries):
            index, at = index - len(holes[at].entries), at + 1
        entries = list(holes[at].entries)
        if entries[index].card is None:
            raise GolfError(f"that entry is '{entries[index].move}', which showed no card: see match.entries")
        entries[index] = entries[index]._replace(card=_read(card))
        with located("after that change"):
            holes[at] = holes[at].retold(entries)
        for later in range(at + 1, len(holes)):
            holes[later] = self._hole_after(holes[later - 1]).retold(holes[later].entries)
        self._keep(holes)

    def take_back(self) -> None:
        if not self.entries:
            raise GolfError("there is nothing to take back")
        self.mark(*self.entries[-1].aids)
        self._keep_entries(len(self.entries) - 1)

    def _play(self, move: Move | str, card: CardName | None) -> Decision:
        hole, move = self.real_holes[-1], self._read_move(move)
        if hole.is_turning_up or (hole.lacks_pile and hole.position.is_opening and move in ("stock", "pile")):
            return self._turn_up_by(move, card)
        if hole.lacks_pile and not hole.position.is_opening:
            if move != "pile" or card is None:
                if move == "stock" and card is not None:
                    hole.adding(Entry(_read(card), hole.position.turn, move))  # An impossible card is reported first.
                raise self._unnamed()
            hole, card = hole.adding(Entry(_read(card))), None
        move = hole.position.legal(move)
        knocked, card = (card, None) if move == "knock" else (None, card)
        hole = hole.adding(Entry(_shown(hole.position, move, card), hole.position.turn, move, aids=self.aids))
        if knocked is not None:
            own = [each for each in hole.awaited if each.seat == hole.decisions[-1].seat]
            hole = _naming(hole, own, _one_by_one([knocked]))
        self.aids = ()
        self._keep([*self.real_holes[:-1], hole])
        return hole.decisions[-1]

    def _rewind(self, count: int) -> None:
        moves = [index for index, entry in enumerate(self.entries) if entry.move]
        self._keep_entries(moves[-count])

    def _hole_after(self, finished: RealHole) -> RealHole:
        totals = map(sum, zip(finished.start.totals or (), finished.position.showing, strict=True))
        return RealHole.begun(finished.number + 1, self._undealt(finished.number + 1, tuple(totals)))

    def _keep(self, holes: list[RealHole]) -> None:
        """This is the only place where the play changes. It begins the next hole once the last has a result."""
        for at, hole in enumerate(holes[:-1]):
            if hole.result and self._ends_match(hole.result):
                if holes[at + 1].entries:
                    raise GolfError(
                        f"that would end the match after hole {hole.number}: take the later cards back first"
                    )
                holes = holes[: at + 1]
        if holes[-1].result and not self._ends_match(holes[-1].result):
            holes.append(self._hole_after(holes[-1]))
        last = holes[-1]
        self.real_holes, self.hole, self.position = holes, last.number, last.position
        self.history = list(chain.from_iterable(hole.decisions for hole in holes))
        self.results = [hole.result for hole in holes if hole.result]
        if awaited := last.awaited:
            self.position = Waiting.at(last.position, awaited[0].seat)

    def _keep_entries(self, count: int) -> None:
        """Forget all but the first `count` entries."""
        holes = []
        for hole in self.real_holes:
            if count < len(hole.entries):
                holes.append(hole.retold(hole.entries[:count]))
                break
            holes.append(hole)
            count -= len(hole.entries)
        self._keep(holes)

    def _turn_up_by(self, move: Move, card: CardName | None) -> Decision:
        """A move names an awaited card here. What is returned does not enter the history."""
        hole, before = self.real_holes[-1], self.position
        if card is None or (hole.is_turning_up and move not in before.legal_moves()):
            raise self._unnamed()
        entry = Entry(_read(card), before.turn, slot=move.slot) if hole.is_turning_up else Entry(_read(card))
        hole = hole.adding(entry)
        self._keep([*self.real_holes[:-1], hole])
        shown = hole.position.layouts[before.turn][move.slot - 1] if move.slot else hole.position.pile[0]
        return Decision(hole.number, before, move, shown, hole.position, hole.result, ())

    def _read_move(self, move: Move | str) -> Move:
        try:
            return Move.from_text(move)
        except GolfError as error:
            if self.awaited:
                error.args = (f"{error}. Here, {self._next_call()}",)
            raise

    def _seat_of(self, player: str | int) -> int:
        if not isinstance(player, str):
            return whole_number("a seat", player, 0, len(self.names) - 1)
        if player not in self.names:
            raise GolfError(f"{brief(player)} is not in this match: the players are {', '.join(self.names)}")
        return self.names.index(player)

    def _unnamed(self) -> UnnamedCardError:
        hole = self.real_holes[-1]
        cause = "play has stopped" if hole.ended else "a knock shows its cards"
        cause = f"hole {self.hole} has no pile yet" if hole.lacks_pile else cause
        return UnnamedCardError(f"{cause}: {self._next_call()}")

    def _next_call(self) -> str:
        """Advise the caller what to do next, for the end of an error message."""
        if self.is_over:
            return "the match is over; match.correct(index, card) renames a card in match.entries"
        if not (awaited := self.awaited):
            move = self.position.legal_moves()[0]
            card = ', card="7h"' * shows_card(self.position, move)
            return f'{self.names[self.position.turn]} is to move, as in match.play("{move}"{card})'
        example = " ".join(("7h", "K", "3")[: len(awaited)]) + " ..." * (len(awaited) > 3)
        places = ", then ".join(entry.describe(self.names) for entry in awaited)
        return f'name {places}, as in match.turn_up("{example}")'


def _naming(hole: RealHole, awaited: Sequence[Entry], cards: Sequence[CardName]) -> RealHole:
    if len(cards) > len(awaited):
        raise GolfError(f"{len(cards)} named, with {len(awaited)} to turn up")
    for entry, card in zip(awaited, cards, strict=False):
        hole = hole.adding(entry._replace(card=_read(card)))
    return hole


def _shown(position: Position, move: Move, card: CardName | None) -> Card | None:
    """Return the hidden card that the move shows. Naming the face-up card that it takes or replaces does no harm."""
    if shows_card(position, move):
        if card is None:
            raise UnnamedCardError(f'\'{move}\' shows a card: name it, as in match.play("{move}", card="7h")')
        return _read(card)
    known = position.layouts[position.turn][move.slot - 1] if move.slot else position.held or position.pile[-1]
    if card is not None and (known is None or _read(card).rank != known.rank):
        raise GolfError(f"'{move}' shows no hidden card here, so leave out {brief(card)}: match.play(\"{move}\")")
    return None


def _one_by_one(cards: Iterable[CardName | Iterable[CardName]]) -> list[CardName]:
    each: list[CardName] = []
    for given in cards:
        if isinstance(given, str):
            each += card_words(given)
        elif isinstance(given, Card) or not isinstance(given, Iterable):
            each.append(given)
        else:
            each += given
    return each


def _read(card: CardName) -> Card:
    """The card's suit is empty where it was left out."""
    return Card(*read_card(str(card) if isinstance(card, Card) or as_int(card) in range(2, 11) else card))
