"""The moves, and how people type them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from .errors import NotationError, as_int, brief
from .shapes import MOST_SLOTS

_SLOTS = range(1, MOST_SLOTS + 1)

MoveKind = Literal["flip", "stock", "pile", "swap", "discard", "pass", "knock"]

_MOVES_IN_WORDS = (
    "the moves are flip 1 to flip 6, stock, pile, swap 1 to swap 6, discard, pass and knock; "
    "a larger layout has slots to 9"
)


@dataclass(frozen=True, eq=False, slots=True)
class Move:
    """A move equals its own text, so `"stock" in position.legal_moves()` works. Its slot counts from 1."""

    kind: MoveKind
    slot: int | None = None

    def __post_init__(self) -> None:
        if self.kind in ("flip", "swap") and as_int(self.slot) in _SLOTS:
            object.__setattr__(self, "slot", as_int(self.slot))
        elif self.kind not in ("stock", "pile", "discard", "pass", "knock") or self.slot is not None:
            raise NotationError(
                f"Move({brief(self.kind)}, {brief(self.slot)}) is not a move: {_MOVES_IN_WORDS}, "
                "as in Move('swap', 3) or Move.from_text('swap 3')"
            )

    @classmethod
    def from_text(cls, text: Move | str) -> Move:
        if isinstance(text, Move):
            return text
        if isinstance(text, str) and (move := _BY_TEXT.get("".join(text.lower().split()))):
            return move
        raise NotationError(f"{brief(text)} is not a move: {_MOVES_IN_WORDS}")

    def __str__(self) -> str:
        return self.kind if self.slot is None else f"{self.kind} {self.slot}"

    def __repr__(self) -> str:
        return f"Move.from_text({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Move):
            return self.kind == other.kind and self.slot == other.slot
        return str(self) == other if isinstance(other, str) else NotImplemented

    def __hash__(self) -> int:
        return hash(str(self))


FLIPS = tuple(Move("flip", slot) for slot in _SLOTS)
SWAPS = tuple(Move("swap", slot) for slot in _SLOTS)
STOCK, PILE, DISCARD = Move("stock"), Move("pile"), Move("discard")
PASS = Move("pass")
"""A pass declines the flip that a house rule offers after a discard."""
KNOCK = Move("knock")
_MOVES = (*FLIPS, *SWAPS, STOCK, PILE, DISCARD, PASS, KNOCK)
_BY_TEXT = {str(move).replace(" ", ""): move for move in _MOVES}
