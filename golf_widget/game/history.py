"""What a match remembers: each decision, the help had with it, and each hole's result."""

from typing import Literal, NamedTuple, get_args

from .cards import Card
from .moves import Move
from .position import Position

Aid = Literal["hint", "undo"]
AIDS: tuple[Aid, ...] = get_args(Aid)


class HoleResult(NamedTuple):
    """A finished hole has a score for each seat, and a position with every card up."""

    hole: int
    scores: tuple[int, ...]
    position: Position


class Decision(NamedTuple):
    """A decision is one move as it was played."""

    hole: int
    position: Position
    move: Move
    card: Card | None
    """This is the hidden card that the move showed, if any. A knock's cards are in `knocked`."""
    after: Position
    """This follows the move at once, so where the move ended the hole, the last cards are still face down."""
    result: HoleResult | None
    """Only the move that ended the hole has a result."""
    aids: tuple[Aid, ...]

    @property
    def seat(self) -> int:
        return self.position.turn

    @property
    def knocked(self) -> dict[int, Card]:
        """This maps each slot that a knock turned up to its card."""
        cards = zip(self.position.layouts[self.seat], self.after.layouts[self.seat], strict=True)
        shown = {slot: new for slot, (old, new) in enumerate(cards, 1) if new and not old}
        return shown if self.move.kind == "knock" else {}

    @property
    def cards(self) -> tuple[Card, ...]:
        """These are all the hidden cards that the move showed."""
        return (self.card,) if self.card else tuple(self.knocked.values())

    @property
    def reshuffled(self) -> bool:
        return self.after.shuffles > self.position.shuffles
