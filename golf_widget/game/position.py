"""All that the table can see."""

from __future__ import annotations

import os
from dataclasses import dataclass

from .arrangement import Arrangement
from .errors import GolfError, IllegalMoveError, NotationError, UnnamedCardError, brief
from .moves import DISCARD, FLIPS, KNOCK, PASS, PILE, STOCK, SWAPS, Move
from .phase import Phase
from .possible import check, frozen
from .rules import KNOCK_WITH


@dataclass(frozen=True, repr=False)
class Position(Arrangement):
    """One moment of a hole: immutable, hashable, and with no hidden card in it. Seats count from 0."""

    def __post_init__(self) -> None:
        self.__dict__.update(frozen(self))
        if self.stock is not None and not self.shuffles:
            object.__setattr__(self, "shuffles", 1)
        check(self)
        if self.stock is not None:
            object.__setattr__(self, "stock", self.as_stock(self.stock))

    def _with(self, **changes: object) -> Position:
        """A changed copy that skips the checks, for the rules' own steps."""
        position = object.__new__(Position)
        position.__dict__.update(self.__dict__, **changes)
        return position

    @classmethod
    def from_text(cls, text: str) -> Position:
        from ..formats.notation import read_position

        return read_position(text)

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Position:
        from ..formats.notation import load_position

        return load_position(path)

    def to_text(self) -> str:
        from ..formats.notation import write_position

        return write_position(self)

    def to_svg(self) -> str:
        from ..markup.picture import draw

        return draw(self)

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
        """`move` as a Move, if it can be played here."""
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
        from ..formats.notation import write_expression

        return write_expression(self)

    def _repr_svg_(self) -> str:
        return self.to_svg()


class Waiting(Position):
    """Real cards that lack the pile's first card, or those turned up at the end. It can be shown, but not analysed."""

    @classmethod
    def at(cls, position: Position, seat: int | None) -> Waiting:
        """`seat` is the one that has a card to turn up, if any has."""
        waiting = object.__new__(cls)
        waiting.__dict__.update(position.__dict__, turn=position.turn if seat is None else seat)
        return waiting

    def legal_moves(self) -> tuple[Move, ...]:
        return self._flips() if self.pile else super().legal_moves()


def as_position(position: Position | str) -> Position:
    if isinstance(position, Waiting):
        cards = "the cards that are still face down" if position.pile else "the pile's first card"
        raise UnnamedCardError(f'there is nothing to judge until you name {cards}, as in match.turn_up("7h")')
    if not isinstance(position, Position | str):
        raise GolfError(f"expected a Position or its text, not {brief(position)}")
    return position if isinstance(position, Position) else Position.from_text(position)


def _either(moves: tuple[Move, ...]) -> str:
    return " or ".join(filter(None, (", ".join(map(str, moves[:-1])), str(moves[-1]))))
