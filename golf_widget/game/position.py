"""All that the table can see."""

from __future__ import annotations

import os
from dataclasses import dataclass, field

from .cards import Card
from .errors import GolfError, IllegalMoveError, brief
from .moves import DISCARD, FLIPS, PASS, PILE, STOCK, SWAPS, Move
from .phase import Phase
from .rules import Rules
from .scoring import Layout, layout_score, penalties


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
    """After a reshuffle, the cards known to be left in the stock."""
    turns: int = 0
    """Turns finished in this hole."""
    hole: int | None = None
    holes: int | None = None
    totals: tuple[int, ...] | None = None
    """By seat, before this hole."""
    rules: Rules = field(default_factory=Rules)
    discarded: bool = False
    """Whether the mover has thrown a stock card on the pile and, by a house rule, has a flip to decide."""
    shuffles: int = 0
    """How often the pile has become a new stock."""

    def __post_init__(self) -> None:
        from .possible import check, frozen

        self.__dict__.update(frozen(self))
        if self.stock is not None and not self.shuffles:
            object.__setattr__(self, "shuffles", 1)
        check(self)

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

    @property
    def held(self) -> Card | None:
        """The card in the mover's hand."""
        return self.drawn or self.taken

    @property
    def phase(self) -> Phase:
        if self.drawn or self.taken:
            return Phase.PLACING
        if self.discarded:
            return Phase.FLIPPING
        if None not in self.layouts[self.turn]:
            return Phase.OVER
        return Phase.OPENING if self.is_opening else Phase.DRAWING

    @property
    def showing(self) -> tuple[int, ...]:
        """Face-up points by seat, pairs as 0. Once the hole is over these are its scores, any penalty included."""
        extra = penalties(self.layouts, self.out, self.rules)
        return tuple(layout_score(layout, self.rules) + more for layout, more in zip(self.layouts, extra, strict=True))

    @property
    def is_last_stock(self) -> bool:
        """Whether the hole ends when this stock does."""
        return self.shuffles == self.rules.reshuffles

    @property
    def is_over(self) -> bool:
        return not any(None in layout for layout in self.layouts)

    @property
    def is_opening(self) -> bool:
        """Whether the mover is still turning up their first two cards."""
        return self.layouts[self.turn].count(None) > 4

    @property
    def is_last_turn(self) -> bool:
        """Whether someone has gone out and the others are having their one more turn."""
        return self.out is not None and self.rules.last_turn and not self.is_over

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
        """The cards never seen: those face down and, before a reshuffle, the stock."""
        seen = set(self.seen)
        return [card for card in self.rules.deck if card not in seen]

    @property
    def stock_size(self) -> int:
        if self.stock is not None:
            return len(self.stock)
        return len(self.rules.deck) - 6 * len(self.names) - len(self.pile) - (self.held is not None)

    def legal_moves(self) -> tuple[Move, ...]:
        if self.drawn:
            return (*SWAPS, DISCARD)
        if self.taken:
            return SWAPS
        layout = self.layouts[self.turn]
        if self.discarded or self.is_opening:
            flips = tuple(move for move, card in zip(FLIPS, layout, strict=True) if card is None)
            return (*flips, PASS) if self.discarded and self.rules.flip_on_discard == "may" else flips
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


def as_position(position: Position | str) -> Position:
    if not isinstance(position, Position | str):
        raise GolfError(f"expected a Position or its text, not {brief(position)}")
    return position if isinstance(position, Position) else Position.from_text(position)


def _either(moves: tuple[Move, ...]) -> str:
    return " or ".join(filter(None, (", ".join(map(str, moves[:-1])), str(moves[-1]))))
