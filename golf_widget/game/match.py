"""A match: the only object that knows the hidden cards."""

from __future__ import annotations

import os
import secrets
from collections.abc import Iterable
from typing import Literal, NamedTuple, get_args

from .cards import DECK, Card
from .deal import MAX_SEED, Deal, first_pile_card
from .errors import GolfError, IllegalMoveError, brief, known_keywords, printable, whole_number
from .moves import Move
from .position import Position, as_position
from .rules import MAX_HOLES, Rules, checked_names, checked_rules
from .turns import step

Aid = Literal["hint", "undo"]
AIDS: tuple[Aid, ...] = get_args(Aid)


class HoleResult(NamedTuple):
    hole: int
    scores: tuple[int, ...]
    position: Position
    """With every card up."""


class Decision(NamedTuple):
    """One move as it was played."""

    hole: int
    position: Position
    move: Move
    card: Card | None
    """The hidden card that the move showed, if any. For a knock, see `knocked`."""
    after: Position
    """Right after the move. Where that ended the hole, the last cards are still face down."""
    result: HoleResult | None
    """The hole's result, if the move ended it."""
    aids: tuple[Aid, ...]

    @property
    def seat(self) -> int:
        return self.position.turn

    @property
    def knocked(self) -> dict[int, Card]:
        """By slot, the cards that a knock turned up."""
        cards = zip(self.position.layouts[self.seat], self.after.layouts[self.seat], strict=True)
        shown = {slot: new for slot, (old, new) in enumerate(cards, 1) if new and not old}
        return shown if self.move.kind == "knock" else {}

    @property
    def reshuffled(self) -> bool:
        return self.after.shuffles > self.position.shuffles


class Match:
    """Some holes of Golf among two to six players. One seed always gives the same deals."""

    _position: Position
    _hole: int

    @known_keywords
    def __init__(
        self,
        names: Iterable[str],
        holes: int = 9,
        seed: int | None = None,
        rules: Rules = Rules(),
    ) -> None:
        self.names = checked_names(names)
        self.holes = whole_number("holes", holes, 1, MAX_HOLES)
        self._seed = secrets.randbits(40) if seed is None else whole_number("seed", seed, 0, MAX_SEED)
        self.seed: int | None = self._seed
        """None with real cards."""
        self.rules = checked_rules(rules)
        self.rules.check_table(len(self.names))
        self.levels: tuple[str | None, ...] = (None,) * len(self.names)
        """By seat: the computer player's level, or None for a person."""
        self.start: Position | None = None
        """The position that the match was taken up from, if it was not dealt from the first hole."""
        self._history: list[Decision] = []
        self._results: list[HoleResult] = []
        self._aids: tuple[Aid, ...] = ()
        self._deals: dict[int, Deal] = {}
        self._begin(1, (0,) * len(self.names))

    @classmethod
    def from_position(cls, position: Position | str, seed: int | None = None) -> Match:
        """Play on from a position, with its unseen cards dealt afresh. With no `hole:` line, that is one hole."""
        position = as_position(position)
        if position.is_over:
            raise GolfError("the hole is over in this position, so there is nothing to play on")
        match = cls(position.names, position.holes or 1, seed, position.rules)
        match.start = position
        match._take_up(position, position.hole or 1)
        return match

    @classmethod
    @known_keywords
    def with_real_cards(
        cls, names: Iterable[str], holes: int = 9, rules: Rules = Rules(), *, pile: Card | str | None = None
    ) -> Match:
        """A `RealMatch`, with a real deck and no seed. The caller names each card shown; its rank is enough.

        `turn_up("5")` names each hole's first pile card, as `pile` does the first hole's. `play("stock", card="7h")`
        names the card that a move shows. When play stops, `turn_up("K 3")` names the cards still face down.
        """
        from .real import RealMatch

        return RealMatch(names, holes, rules, pile)

    @classmethod
    def from_text(cls, text: str) -> Match:
        from ..formats.record import read_record

        return read_record(text)

    def to_text(self) -> str:
        """The match record. That of a dealt match holds the seed, and so every hidden card."""
        from ..formats.record import write_record

        return write_record(self)

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Match:
        from ..formats.record import load_record

        return load_record(path)

    def save(self, path: str | os.PathLike[str]) -> None:
        from ..formats.record import save_record

        save_record(self, path)

    @property
    def position(self) -> Position:
        """The position to be played; once the match is over, its last hole with every card up."""
        return self._position

    @property
    def history(self) -> tuple[Decision, ...]:
        return tuple(self._history)

    @property
    def complete_history(self) -> tuple[Decision, ...]:
        """The decisions that can be graded: all, but for any that wait for a real card to be named."""
        return self.history

    @property
    def results(self) -> tuple[HoleResult, ...]:
        return tuple(self._results)

    @property
    def aids(self) -> tuple[Aid, ...]:
        """The help had so far with the coming decision."""
        return self._aids

    @property
    def totals(self) -> tuple[int, ...]:
        before = (self.start and self.start.totals) or (0,) * len(self.names)
        return tuple(map(sum, zip(before, *(result.scores for result in self._results), strict=True)))

    @property
    def is_over(self) -> bool:
        return bool(self._results) and self._ends_match(self._results[-1])

    def _ends_match(self, result: HoleResult) -> bool:
        if result.hole == self.holes or self.rules.play_to is None:
            return result.hole == self.holes
        before = result.position.totals or (0,) * len(self.names)
        return max(map(sum, zip(before, result.scores, strict=True))) >= self.rules.play_to

    @property
    def winners(self) -> tuple[str, ...]:
        """The names with the lowest total; empty until the match is over."""
        totals = self.totals
        return tuple(n for n, total in zip(self.names, totals, strict=True) if self.is_over and total == min(totals))

    def play(self, move: Move | str, card: Card | str | None = None) -> Decision:
        """Make a move. An illegal one raises and changes nothing. `card` is for a match `with_real_cards`."""
        if card is not None:
            raise GolfError("this match deals its own cards: leave out `card`, or start from Match.with_real_cards")
        if self.is_over:
            raise IllegalMoveError(f"'{Move.from_text(move)}' is illegal: the match is over")
        position, hole = self._position, self._hole
        move = position.legal(move)
        deal = self._deals[hole]
        shown = deal.shown_by(position, move)
        after, ended = step(position, move, shown)
        if move.kind == "knock":
            after = deal.turned_up(after, position.turn)
        self._position, result = after, None
        if ended:
            self._position = deal.turned_up(after, *range(len(self.names)))._with(turn=0)
            result = HoleResult(hole, self._position.showing, self._position)
            self._results.append(result)
            if not self._ends_match(result):
                self._begin(hole + 1, self.totals)
        decision = Decision(hole, position, move, shown, after, result, self._aids)
        self._history.append(decision)
        self._aids = ()
        return decision

    def undo(self, count: int = 1, *, mark: bool = True) -> None:
        """Take back the last `count` decisions. The deal stays the same, and the next decision is marked."""
        if not self._history:
            raise GolfError("there is no move to undo")
        count = whole_number("the number of moves to undo", count, 1, len(self._history))
        undone = self._history[-count:]
        del self._history[-count:]
        self._position, self._hole = undone[0].position, undone[0].hole
        self._results = [result for result in self._results if result.hole < self._hole]
        had = {*self._aids, *(aid for decision in undone for aid in decision.aids), *(["undo"] if mark else [])}
        self._aids = tuple(aid for aid in AIDS if aid in had)

    def mark(self, aid: Aid) -> None:
        """Note that the coming decision is made with help."""
        if aid not in AIDS:
            raise GolfError(f"unknown mark {brief(aid)}: the marks are {' and '.join(AIDS)}")
        self._aids = tuple(known for known in AIDS if known == aid or known in self._aids)

    def replay(self) -> Match:
        """A fresh match with the same players and deals."""
        if self.seed is None:
            raise GolfError("real cards have no seed, so their deals cannot be played again")
        if self.start:
            match = Match.from_position(self.start, self.seed)
        else:
            match = Match(self.names, self.holes, self.seed, self.rules)
        match.levels = self.levels
        return match

    def _begin(self, hole: int, totals: tuple[int, ...]) -> None:
        undealt = self._undealt(hole, totals)
        self._take_up(undealt._with(pile=(first_pile_card(undealt, self._seed, hole),)), hole)

    def _undealt(self, hole: int, totals: tuple[int, ...]) -> Position:
        """The start of a hole, before the pile's first card is turned up."""
        seats = len(self.names)
        return _BLANK._with(
            names=self.names,
            layouts=((None,) * self.rules.shape.slots,) * seats,
            pile=(),
            turn=(hole - 1) % seats,
            hole=hole,
            holes=self.holes,
            totals=totals,
            rules=self.rules,
        )

    def _take_up(self, position: Position, hole: int) -> None:
        self._position, self._hole = position, hole
        self._deals[hole] = Deal(position, self._seed, hole)

    def __repr__(self) -> str:
        totals = ", ".join(f"{printable(name)} {total}" for name, total in zip(self.names, self.totals, strict=True))
        return f"<Match, {'over' if self.is_over else f'hole {self._hole} of {self.holes}'}: {totals}>"


_BLANK = Position(("North", "South"), ((None,) * Rules().shape.slots,) * 2, DECK[:1])
