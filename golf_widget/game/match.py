"""A match: some holes of Golf, with cards that are dealt from a seed or named from a real deck."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from typing import Any

from .cards import CardName
from .deal import DealtCards
from .errors import GolfError, located, printable
from .files import FileKind, Output, read_file, save_file
from .history import Aid, Decision, HoleResult
from .moves import Move
from .position import Position, as_position
from .real import NamedCards
from .real_hole import Entry, RealHole
from .record import MAX_RECORD, is_record, write_record
from .replay import replay_record
from .rules import Rules
from .skipped import reporting
from .source import CardSource

_RECORD = FileKind(
    "a match record",
    is_record,
    re.compile(r"^(\W*hole\W*:|start:)", re.I | re.M).search,
)


class Match:
    """Two to six players play some holes of Golf. One seed always gives the same deals.

    Only a match knows the hidden cards. Everything else is handed a `Position`.
    """

    def __init__(self, names: Iterable[str], holes: int = 9, seed: int | None = None, rules: Rules = Rules()) -> None:
        self._use(DealtCards(names, holes, seed, rules))

    def _use(self, source: CardSource) -> None:
        self.source = source
        self.names, self.holes, self.rules = source.names, source.holes, source.rules
        self.seed = source.seed
        """A match with real cards has no seed."""
        self.start = source.start
        """The match was taken up from this position, if it was not dealt from the first hole."""
        self.levels: tuple[str | None, ...] = (None,) * len(self.names)
        """Each seat has its computer player's level, or None for a person."""

    @staticmethod
    def _from_source(source: CardSource) -> Match:
        match = object.__new__(RealMatch if isinstance(source, NamedCards) else Match)
        match._use(source)
        return match

    @classmethod
    def from_position(cls, position: Position | str, seed: int | None = None) -> Match:
        """Play on from a position, with its unseen cards dealt afresh. With no `hole:` line, that is one hole."""
        return cls._from_source(DealtCards.from_position(as_position(position), seed))

    @classmethod
    def with_real_cards(
        cls, names: Iterable[str], holes: int = 9, rules: Rules = Rules(), *, pile: CardName | None = None
    ) -> RealMatch:
        """Play with a real deck and no seed. The caller names each card shown; its rank is enough.

        `turn_up("5")` names each hole's first pile card, as `pile` does the first hole's. `play("stock", card="7h")`
        names the card that a move shows. When play stops, `turn_up("K 3")` names the cards still face down.
        """
        return RealMatch(names, holes, rules, pile)

    @classmethod
    def from_text(cls, text: str) -> Match:
        """Read a match record, and check it by playing it through."""
        source, levels = replay_record(text)
        match = cls._from_source(source)
        match.levels = levels
        return match

    def to_text(self) -> str:
        """Write the match record. That of a dealt match holds the seed, and so every hidden card."""
        return write_record(self)

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Match:
        text = read_file(path, "match record", MAX_RECORD)
        with located(path), reporting(path):
            return cls.from_text(text)

    def save(self, path: str | os.PathLike[str], *, overwrite: bool = False) -> None:
        """Write the record. A file that is not a match record is replaced only with `overwrite`."""
        save_file(Output(path, self.to_text(), _RECORD), overwrite=overwrite)

    @property
    def position(self) -> Position:
        """This is the position to be played, or once the match is over, its last hole with every card up."""
        return self.source.position

    @property
    def history(self) -> tuple[Decision, ...]:
        return tuple(self.source.history)

    @property
    def complete_history(self) -> tuple[Decision, ...]:
        """These decisions can be graded. Any that wait for a real card to be named are left out."""
        return tuple(self.source.complete_history)

    @property
    def results(self) -> tuple[HoleResult, ...]:
        return tuple(self.source.results)

    @property
    def aids(self) -> tuple[Aid, ...]:
        """The mover has had this help so far with the coming decision."""
        return self.source.aids

    @property
    def totals(self) -> tuple[int, ...]:
        return self.source.totals

    @property
    def is_over(self) -> bool:
        return self.source.is_over

    @property
    def winners(self) -> tuple[str, ...]:
        """The players with the lowest total win. There are none until the match is over."""
        totals = self.totals
        return tuple(n for n, total in zip(self.names, totals, strict=True) if self.is_over and total == min(totals))

    def play(self, move: Move | str, card: CardName | None = None) -> Decision:
        """Make a move. An illegal one raises and changes nothing. Only a `RealMatch` takes a `card`."""
        return self.source.play(move, card)

    def undo(self, count: int = 1, *, mark: bool = True) -> None:
        """Take back the last `count` decisions, and mark the next one.

        A deal stays the same. With real cards, those named since are forgotten.
        """
        self.source.undo(count)
        if mark:
            self.mark("undo")

    def mark(self, aid: Aid) -> None:
        """Note that the coming decision is made with help."""
        self.source.mark(aid)

    def replay(self) -> Match:
        """Start a fresh match with the same players and deals."""
        if self.seed is None:
            raise GolfError("real cards have no seed, so their deals cannot be played again")
        match = self._from_source(DealtCards(self.names, self.holes, self.seed, self.rules, self.start))
        match.levels = self.levels
        return match

    def to_rows(self) -> list[dict[str, Any]]:
        """Return a plain dict for each decision. Its `score` is the mover's for that hole, once it is over."""
        scores = {result.hole: result.scores for result in self.results}
        return [
            {
                "hole": each.hole,
                "seat": each.seat,
                "name": self.names[each.seat],
                "position": each.position.to_text(),
                "move": str(each.move),
                "card": " ".join(map(str, [each.card] if each.card else each.knocked.values())) or None,
                "showing": each.after.showing[each.seat],
                "score": scores[each.hole][each.seat] if each.hole in scores else None,
                "after_hint": "hint" in each.aids,
                "after_undo": "undo" in each.aids,
            }
            for each in self.history
        ]

    def __repr__(self) -> str:
        totals = ", ".join(f"{printable(name)} {total}" for name, total in zip(self.names, self.totals, strict=True))
        return f"<Match, {'over' if self.is_over else f'hole {self.source.hole} of {self.holes}'}: {totals}>"


class RealMatch(Match):
    """This match has no seed and no hidden card: the caller names each card as it is shown.

    `play(move, card)` names the card that a move shows. A knock's cards may be named with it, as in `card="7 K"`, or
    afterwards. While cards are `awaited`, moves name them too, and are not decisions: "stock" or "pile" in the opening
    turns up the pile's first card, and once play has stopped "flip 3" turns up that card of `position.turn`.
    """

    source: NamedCards

    def __init__(
        self, names: Iterable[str], holes: int = 9, rules: Rules = Rules(), pile: CardName | None = None
    ) -> None:
        self._use(NamedCards(names, holes, rules))
        if pile is not None:
            self.turn_up(pile)

    @property
    def real_holes(self) -> tuple[RealHole, ...]:
        """Each hole that has begun is here, with all that was told of it."""
        return tuple(self.source.real_holes)

    @property
    def entries(self) -> tuple[Entry, ...]:
        """These are the moves and cards told so far, in order, with each hole's pile card first."""
        return self.source.entries

    @property
    def awaited(self) -> tuple[Entry, ...]:
        """`turn_up` is waiting for these cards, and takes them in this order."""
        return self.source.awaited

    def turn_up(
        self, *cards: CardName | Iterable[CardName], player: str | int | None = None, slot: int | None = None
    ) -> None:
        """Name cards that no move shows: a hole's first pile card, or those still face down when play has stopped.

        They are taken in the order of `awaited`, or for one `player` or `slot`. Text may hold several: "7 K 3".
        """
        self.source.turn_up(cards, player, slot)

    def correct(self, index: int, card: CardName) -> None:
        """Rename the card of `entries[index]`, in any hole. Every move stays, and the scores follow."""
        self.source.correct(index, card)

    def take_back(self) -> None:
        """Forget the last entry, as a slip of the hand. It leaves no mark."""
        self.source.take_back()
