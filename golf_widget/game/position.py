"""A position: all that the table can see, and the moves that are legal there."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, ClassVar

from .arrangement import Arrangement, Phase
from .cards import CardName
from .errors import GolfError, IllegalMoveError, NotationError, UnnamedCardError, brief, located
from .files import read_file
from .moves import DISCARD, FLIPS, KNOCK, PASS, PILE, STOCK, SWAPS, Move
from .notation import MAX_POSITION, read_position, write_position
from .picture import draw
from .places import checked_arrows, checked_marks
from .possible import checked
from .rules import KNOCK_WITH
from .skipped import reporting

CardNames = CardName | Iterable[CardName] | None
"""One card is named, or several, as in "7h K" or ["7h", "K"]."""


@dataclass(frozen=True, repr=False)
class Position(Arrangement):
    """A position is one moment of a hole. It is immutable and hashable, and holds no hidden card.

    Seats count from 0.
    """

    # The rules of play are built on this class, so `chance.py` supplies these two.
    _after: ClassVar[Callable[[Position, Move | str, CardNames], Position]]
    _chances: ClassVar[Callable[[Position, Move, CardNames], dict[str, Fraction]]]

    def __post_init__(self) -> None:
        self.__dict__.update(vars(checked(self)))

    @staticmethod
    def unchecked(arrangement: Arrangement) -> Position:
        """Make a position of an arrangement that is already known to be sound."""
        position = object.__new__(Position)
        position.__dict__.update(vars(arrangement))
        return position

    def _with(self, **changes: object) -> Position:
        """Return a changed copy without checking it, for the rules' own steps."""
        position = object.__new__(Position)
        position.__dict__.update(self.__dict__, **changes)
        return position

    @classmethod
    def from_text(cls, text: str) -> Position:
        return cls.unchecked(read_position(text))

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Position:
        text = read_file(path, "position", MAX_POSITION)
        with located(path), reporting(path):
            return cls.from_text(text)

    def to_text(self) -> str:
        return write_position(self)

    def to_svg(self, marks: Mapping[Any, str] | Iterable[object] = (), arrows: Iterable[object] = ()) -> str:
        """Draw the table, with any marks and arrows, which are given as a `GameNode`'s are."""
        marked, pointed = checked_marks(marks, self, self.turn), checked_arrows(arrows, self, self.turn)
        return draw(self, marked, pointed, ended=isinstance(self, Stopped))

    def after(self, move: Move | str, card: CardNames = None) -> Position:
        """Return the position after a move. `card` names the hidden card that it shows, and a rank is enough.

        A knock names a card for each that is face down, as in `card="7 K"`. If the move ends the hole, the last cards
        stay face down, and the position has no legal moves.
        """
        return Position._after(self, move, card)

    def chances(self, move: Move | str, given: CardNames = None) -> dict[str, Fraction]:
        """Return the chance of each rank that a move could show, from ace up. It is empty if the move shows no card.

        A knock shows several cards, so its chances are those of the next one after the cards `given`.
        """
        return Position._chances(self, self.legal(move), given)

    def stopped(self) -> Stopped:
        """Return the same table, with no more moves to be made."""
        stopped = object.__new__(Stopped)
        stopped.__dict__.update(self.__dict__)
        return stopped

    def legal_moves(self) -> tuple[Move, ...]:
        phase, layout = self.phase, self.layouts[self.turn]
        if phase is Phase.DRAWING:
            return (STOCK, PILE, KNOCK) if self.rules.knock and layout.count(None) <= KNOCK_WITH else (STOCK, PILE)
        if phase is Phase.PLACING:
            return (*SWAPS[: len(layout)], DISCARD) if self.drawn else SWAPS[: len(layout)]
        flips = self._flips()
        return (*flips, PASS) if phase is Phase.FLIPPING and not self.rules.must_flip(len(flips)) else flips

    def _flips(self) -> tuple[Move, ...]:
        return tuple(FLIPS[slot] for slot, card in enumerate(self.layouts[self.turn]) if card is None)

    def legal(self, move: Move | str) -> Move:
        """Return `move` as a Move, or raise an error if it cannot be played here."""
        if not isinstance(move, Move):
            move = Move.from_text(move)
        if (move.slot or 0) > len(self.layouts[0]):
            can = f": {self.names[self.turn]} can play {_either(moves)}" if (moves := self.legal_moves()) else ""
            raise NotationError(f"'{move}' is not a move with slots 1 to {len(self.layouts[0])}{can}")
        if self.held and move.kind == "swap":
            return move  # The commonest move needs no search.
        moves = self.legal_moves()
        if not moves:
            raise IllegalMoveError(f"'{move}' is illegal: the hole is over")
        if move not in moves:
            raise IllegalMoveError(f"'{move}' is illegal here: {self.names[self.turn]} can play {_either(moves)}")
        return move

    def __str__(self) -> str:
        return self.to_text()

    def __repr__(self) -> str:
        text = self.to_text()
        if "\\" in text or '"' in text:
            return f"Position.from_text({text!r})"
        return f'Position.from_text("""\n{text}\n""")'

    def _repr_svg_(self) -> str:
        return self.to_svg()


class Waiting(Position):
    """This position waits for a real card: the pile's first, or one turned up at the end. It cannot be analysed."""

    @classmethod
    def at(cls, position: Position, seat: int | None) -> Waiting:
        """`seat` is the one that has a card to turn up, if any has."""
        waiting = object.__new__(cls)
        waiting.__dict__.update(position.__dict__, turn=position.turn if seat is None else seat)
        return waiting

    def legal_moves(self) -> tuple[Move, ...]:
        return self._flips() if self.pile else super().legal_moves()

    def after(self, move: Move | str, card: CardNames = None) -> Position:
        raise UnnamedCardError('this position waits for a real card: name it first, as in match.turn_up("7h")')


class Stopped(Position):
    """Play has stopped in this position, with cards still face down. It equals any position with the same cards."""

    @property
    def phase(self) -> Phase:
        return Phase.OVER

    def legal_moves(self) -> tuple[Move, ...]:
        return ()

    def __eq__(self, other: object) -> bool:
        return vars(self) == vars(other) if isinstance(other, Position) else NotImplemented

    __hash__ = Position.__hash__


def as_position(position: Position | str) -> Position:
    if isinstance(position, Stopped):
        raise IllegalMoveError("the hole is over in this position, although some cards are still face down")
    if isinstance(position, Waiting):
        cards = "the cards that are still face down" if position.pile else "the pile's first card"
        raise UnnamedCardError(f'there is nothing to judge until you name {cards}, as in match.turn_up("7h")')
    if not isinstance(position, Position | str):
        raise GolfError(f"expected a Position or its text, not {brief(position)}")
    return position if isinstance(position, Position) else Position.from_text(position)


def _either(moves: tuple[Move, ...]) -> str:
    return " or ".join(filter(None, (", ".join(map(str, moves[:-1])), str(moves[-1]))))
