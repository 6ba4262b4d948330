"""What a feature hands to the analysis board: its own copy of some hands, and the positions to keep off it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...game import Card, GameNode, Position
from .cursor import Cursor


def _likeness(position: Position) -> str:
    def ranks(cards: Iterable[Card | None]) -> str:
        return " ".join(card.rank if card else "?" for card in cards)

    rows = [*position.layouts, position.pile[-1:], [position.drawn, position.taken]]
    return f"{position.turn}: {' / '.join(map(ranks, rows))}"


class Sealed:
    """Unanswered questions are asked in these positions. A change of suits or of buried cards does not unseal one."""

    def __init__(self, positions: Iterable[Position] = ()) -> None:
        self.likenesses = frozenset(map(_likeness, positions))

    def __contains__(self, position: Position) -> bool:
        return bool(self.likenesses) and _likeness(position) in self.likenesses

    def __bool__(self) -> bool:
        return bool(self.likenesses)


class Opening(NamedTuple):
    """The board opens at the cursor's node, and may change its hands."""

    cursor: Cursor
    title: str
    sealed: Sealed = Sealed()

    @classmethod
    def of_hole(cls, node: GameNode, levels: Sequence[str | None], beneath: Sequence[GameNode] = ()) -> "Opening":
        """A hole is seen from a person's side. The hands `beneath` are listed before it."""
        hands = [*beneath, node.root]
        for hand in hands:
            people = (seat for seat, level in enumerate(levels[: len(hand.position.names)]) if level is None)
            hand.seat = next(people, hand.seat)
        *others, last = node.position.names
        return cls(Cursor(hands, node), f"Hole {node.position.hole or 1}: {', '.join(others)} and {last}")
