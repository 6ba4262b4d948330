"""All that the table can see."""

from __future__ import annotations

import os
from dataclasses import dataclass, field

from .cards import DECK, Card
from .errors import IllegalMoveError
from .moves import DISCARD, FLIPS, PILE, STOCK, SWAPS, Move
from .rules import Rules
from .scoring import Layout, layout_score


@dataclass(frozen=True, repr=False)
class Position:
    """One moment of a hole: immutable, hashable, and with no hidden card in it. Seats count from 0."""

    names: tuple[str, ...]
    layouts: tuple[Layout, ...]
    pile: tuple[Card, ...]
    """Top card last."""
    turn: int = 0
    """The seat that decides now; 0 once the hole is over."""
    drawn: Card | None = None
    taken: Card | None = None
    out: int | None = None
    """The seat that went out first."""
    stock: frozenset[Card] | None = None
    """After the reshuffle, the cards known to be left in the stock."""
    turns: int = 0
    """Turns finished in this hole."""
    hole: int | None = None
    holes: int | None = None
    totals: tuple[int, ...] | None = None
    """By seat, before this hole."""
    rules: Rules = field(default_factory=Rules)

    def __post_init__(self) -> None:
        from .possible import check

        check(self)

    def _with(self, **changes: object) -> Position:
        """A changed copy that skips the checks, for the rules' own steps."""
        position = object.__new__(Position)
        position.__dict__.update(self.__dict__, **changes)
        return position

    @classmethod
    def from_text(cls, text: str) -> Position:
        from .notation import read_position

        return read_position(text)

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Position:
        from .notation import load_position

        return load_position(path)

    def to_text(self) -> str:
        from .notation import write_position

        return write_position(self)

    def to_svg(self) -> str:
        from .picture import draw

        return draw(self)

    @property
    def held(self) -> Card | None:
        """The card in the mover's hand."""
        return self.drawn or self.taken

    @property
    def showing(self) -> tuple[int, ...]:
        """Face-up points by seat, pairs as 0."""
        return tuple(layout_score(layout) for layout in self.layouts)

    @property
    def is_over(self) -> bool:
        return not any(None in layout for layout in self.layouts)

    @property
    def is_opening(self) -> bool:
        """Whether the mover is still turning up their first two cards."""
        return self.layouts[self.turn].count(None) > 4

    @property
    def is_last_hole(self) -> bool:
        """Whether this hole decides a match whose totals are known."""
        return self.totals is not None and self.hole is not None and self.hole == self.holes

    @property
    def seen(self) -> list[Card]:
        """Every card whose place is known."""
        up = [card for layout in self.layouts for card in layout if card]
        return [*up, *self.pile, *([self.held] if self.held else []), *sorted(self.stock or ())]

    @property
    def unseen(self) -> list[Card]:
        """The cards never seen: those face down and, before the reshuffle, the stock."""
        seen = set(self.seen)
        return [card for card in DECK if card not in seen]

    @property
    def stock_size(self) -> int:
        if self.stock is not None:
            return len(self.stock)
        return len(DECK) - 6 * len(self.names) - len(self.pile) - (self.held is not None)

    def legal_moves(self) -> tuple[Move, ...]:
        if self.drawn:
            return (*SWAPS, DISCARD)
        if self.taken:
            return SWAPS
        layout = self.layouts[self.turn]
        if self.is_opening:
            return tuple(move for move, card in zip(FLIPS, layout, strict=True) if card is None)
        return (STOCK, PILE) if None in layout else ()

    def legal(self, move: Move | str) -> Move:
        """`move` as a Move, if it can be played here."""
        move = Move.from_text(move)
        moves = self.legal_moves()
        if not moves:
            raise IllegalMoveError(f"'{move}' is illegal: the hole is over")
        # A swap is the commonest move, and needs no search.
        if not (move.kind == "swap" and self.held) and move not in moves:
            raise IllegalMoveError(f"'{move}' is illegal here: {self.names[self.turn]} can play {_either(moves)}")
        return move

    def __str__(self) -> str:
        return self.to_text()

    def __repr__(self) -> str:
        text = self.to_text()
        return (
            f"Position.from_text({text!r})" if "\\" in text or '"' in text else f'Position.from_text("""\n{text}\n""")'
        )

    def _repr_svg_(self) -> str:
        return self.to_svg()


def _either(moves: tuple[Move, ...]) -> str:
    return ", ".join(map(str, moves[:-1])) + f" or {moves[-1]}"
