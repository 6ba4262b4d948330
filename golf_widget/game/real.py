"""A match whose cards come from a real deck."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import chain

from .cards import Card
from .errors import GolfError, IllegalMoveError, UnnamedCardError, as_int, brief, located, whole_number
from .match import AIDS, Decision, Match
from .moves import Move
from .position import Position, Waiting
from .real_hole import Entry, RealHole
from .rules import Rules
from .turns import shows_card

CardName = Card | str | int
"""A card, its text, or its rank alone."""


class RealMatch(Match):
    """It has no seed and no hidden card: the caller names each card as it is shown. See `Match.with_real_cards`."""

    def __init__(
        self, names: Iterable[str], holes: int = 9, rules: Rules = Rules(), pile: CardName | None = None
    ) -> None:
        self._real_holes: list[RealHole] = []
        super().__init__(names, holes, 0, rules)
        self.seed = None
        if pile is not None:
            self.turn_up(pile)

    @property
    def real_holes(self) -> tuple[RealHole, ...]:
        """Each hole begun, with all that was told of it."""
        return tuple(self._real_holes)

    @property
    def entries(self) -> tuple[Entry, ...]:
        """Every move and card told so far, in order, each hole's pile card first. `correct` takes an index in it."""
        return tuple(chain.from_iterable(hole.entries for hole in self._real_holes))

    @property
    def awaited(self) -> tuple[Entry, ...]:
        """The cards that `turn_up` is waiting for, in the order that it takes them."""
        return self._real_holes[-1].awaited

    @property
    def complete_history(self) -> tuple[Decision, ...]:
        hole = self._real_holes[-1]
        waiting = len(hole.decisions) if hole.lacks_pile else int(bool(hole.awaited))
        return self.history[: len(self._history) - waiting]

    def play(self, move: Move | str, card: CardName | None = None) -> Decision:
        """Make a move, naming any hidden card that it shows. A refused move or card changes nothing.

        While cards are `awaited`, moves name them too, and are not decisions: "stock" or "pile" in the opening turns
        up the pile's first card, and once play has stopped "flip 3" turns up that card of `position.turn`.
        A knock's cards may be named with it, as in `card="7 K"`, or afterwards.
        """
        hole, move = self._real_holes[-1], self._read_move(move)
        if self.is_over:
            raise IllegalMoveError(f"'{move}' is illegal: the match is over")
        if hole.is_turning_up or (hole.lacks_pile and hole.position.is_opening and move in ("stock", "pile")):
            return self._turn_up_by(move, card)
        if hole.lacks_pile and not hole.position.is_opening:
            if move != "pile" or card is None:
                if move == "stock" and card is not None:
                    hole.adding(Entry(_read(card), hole.position.turn, move))  # An impossible card is told first.
                raise self._unnamed()
            hole, card = hole.adding(Entry(_read(card))), None
        move = hole.position.legal(move)
        knocked, card = (card, None) if move == "knock" else (None, card)
        hole = hole.adding(Entry(_shown(hole.position, move, card), hole.position.turn, move, aids=self._aids))
        if knocked is not None:
            own = [each for each in hole.awaited if each.seat == hole.decisions[-1].seat]
            hole = self._naming(hole, own, _each([knocked]))
        self._aids = ()
        self._keep([*self._real_holes[:-1], hole])
        return hole.decisions[-1]

    def turn_up(
        self, *cards: CardName | Iterable[CardName], player: str | int | None = None, slot: int | None = None
    ) -> None:
        """Name cards that no move shows: a hole's first pile card, or those still face down when play has stopped.

        They are taken in the order of `awaited`, or for one `player` or `slot`. Text may hold several: "7 K 3".
        """
        hole, named = self._real_holes[-1], [_read(card) for card in _each(cards)]
        if not hole.awaited:
            raise GolfError(f"no card is waiting to be turned up: {self._next_call()}")
        seat = None if player is None else self._seat_of(player)
        awaited = [each for each in hole.awaited if seat in (None, each.seat) and slot in (None, each.slot)]
        if not 1 <= len(named) <= len(awaited):
            whose = ("" if seat is None else f" of {self.names[seat]}") + ("" if slot is None else f" at {brief(slot)}")
            raise GolfError(f"{len(named)} named, with {len(awaited)}{whose} to turn up: {self._next_call()}")
        self._keep([*self._real_holes[:-1], self._naming(hole, awaited, named)])

    def _naming(self, hole: RealHole, awaited: Sequence[Entry], cards: Sequence[CardName]) -> RealHole:
        if len(cards) > len(awaited):
            raise GolfError(f"{len(cards)} named, with {len(awaited)} to turn up")
        for entry, card in zip(awaited, cards, strict=False):
            hole = hole.adding(entry._replace(card=_read(card)))
        return hole

    def correct(self, index: int, card: CardName) -> None:
        """Rename the card of `entries[index]`, in any hole. Every move stays, and the scores follow."""
        count = len(self.entries)
        if not count:
            raise GolfError(f"no card has been named yet: {self._next_call()}")
        index = whole_number("the index in match.entries", index, -count, count - 1) % count
        holes = list(self._real_holes)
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

    def undo(self, count: int = 1, *, mark: bool = True) -> None:
        """Take back the last `count` decisions, and every card named since. The next decision is marked."""
        moves = [index for index, entry in enumerate(self.entries) if entry.move]
        if not moves:
            raise GolfError("there is no move to undo")
        self._keep_entries(moves[-whole_number("the number of moves to undo", count, 1, len(moves))])
        if mark:
            self.mark("undo")

    def take_back(self) -> None:
        """Forget the last entry, as a slip of the hand. It leaves no mark."""
        if not self.entries:
            raise GolfError("there is nothing to take back")
        self._keep_entries(len(self.entries) - 1)

    def _begin(self, hole: int, totals: tuple[int, ...]) -> None:
        start = self._undealt(hole, totals)
        self._keep([RealHole(hole, start, start)])

    def _hole_after(self, finished: RealHole) -> RealHole:
        totals = map(sum, zip(finished.start.totals or (), finished.position.showing, strict=True))
        start = self._undealt(finished.number + 1, tuple(totals))
        return RealHole(finished.number + 1, start, start)

    def _keep(self, holes: list[RealHole]) -> None:
        """The only place where the match changes."""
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
        self._real_holes, self._hole, self._position = holes, last.number, last.position
        self._history = list(chain.from_iterable(hole.decisions for hole in holes))
        self._results = [hole.result for hole in holes if hole.result]
        if awaited := last.awaited:
            self._position = Waiting.at(last.position, awaited[0].seat)

    def _keep_entries(self, count: int) -> None:
        """Only the first `count`. Help had with a move that goes stays with the coming one."""
        had = {*self._aids, *(aid for entry in self.entries[count:] for aid in entry.aids)}
        holes = []
        for hole in self._real_holes:
            if count < len(hole.entries):
                holes.append(hole.retold(hole.entries[:count]))
                break
            holes.append(hole)
            count -= len(hole.entries)
        self._keep(holes)
        self._aids = tuple(aid for aid in AIDS if aid in had)

    def _turn_up_by(self, move: Move, card: CardName | None) -> Decision:
        hole, before = self._real_holes[-1], self._position
        if card is None or (hole.is_turning_up and move not in before.legal_moves()):
            raise self._unnamed()
        entry = Entry(_read(card), before.turn, slot=move.slot) if hole.is_turning_up else Entry(_read(card))
        hole = hole.adding(entry)
        self._keep([*self._real_holes[:-1], hole])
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
        hole = self._real_holes[-1]
        cause = "play has stopped" if hole.ended else "a knock shows its cards"
        cause = f"hole {self._hole} has no pile yet" if hole.lacks_pile else cause
        return UnnamedCardError(f"{cause}: {self._next_call()}")

    def _next_call(self) -> str:
        if self.is_over:
            return "the match is over; match.correct(index, card) renames a card in match.entries"
        if not (awaited := self.awaited):
            move = self._position.legal_moves()[0]
            card = ', card="7h"' * shows_card(self._position, move)
            return f'{self.names[self._position.turn]} is to move, as in match.play("{move}"{card})'
        example = " ".join(("7h", "K", "3")[: len(awaited)]) + " ..." * (len(awaited) > 3)
        return f'name {_listed(awaited, self.names)}, as in match.turn_up("{example}")'


def _listed(entries: Sequence[Entry], names: Sequence[str]) -> str:
    return ", then ".join(entry.describe(names) for entry in entries)


def _shown(position: Position, move: Move, card: CardName | None) -> Card | None:
    """The hidden card that the move shows. Naming the face-up card that it takes or replaces does no harm."""
    if shows_card(position, move):
        if card is None:
            raise UnnamedCardError(f'\'{move}\' shows a card: name it, as in match.play("{move}", card="7h")')
        return _read(card)
    known = position.layouts[position.turn][move.slot - 1] if move.slot else position.held or position.pile[-1]
    if card is not None and (known is None or _read(card).rank != known.rank):
        raise GolfError(f"'{move}' shows no hidden card here, so leave out {brief(card)}: match.play(\"{move}\")")
    return None


def _each(cards: Iterable[CardName | Iterable[CardName]]) -> list[CardName]:
    each: list[CardName] = []
    for given in cards:
        if isinstance(given, str):
            each += _words(given)
        elif isinstance(given, Card) or not isinstance(given, Iterable):
            each.append(given)
        else:
            each += given
    return each


def _read(card: CardName) -> Card:
    """Its suit is empty where it was left out."""
    return Card(*_rank_and_suit(str(card) if isinstance(card, Card) or as_int(card) in range(2, 11) else card))


def _rank_and_suit(text: str | int) -> tuple[str, str]:
    from ..formats.cards import read_card

    return read_card(text)  # type: ignore[arg-type]  # It refuses what is not text.


def _words(text: str) -> list[str]:
    from ..formats.cards import card_words

    return card_words(text)
