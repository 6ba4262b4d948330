"""What a match needs from its source of cards. `DealtCards` is one source, and `NamedCards` is the other."""

from abc import ABC, abstractmethod
from collections.abc import Iterable

from .arrangement import Arrangement
from .cards import CardName
from .errors import GolfError, IllegalMoveError, brief, whole_number
from .history import AIDS, Aid, Decision, HoleResult
from .moves import Move
from .position import Position
from .rules import MAX_HOLES, Rules, checked_rules
from .seats import checked_names


class CardSource(ABC):
    """A source says which card each move shows, and keeps the play that has come of its cards.

    This class holds what is the same for every source: who leads, the totals, the marks, and when the match ends.
    """

    seed: int | None = None
    start: Position | None = None
    position: Position
    hole: int

    def __init__(self, names: Iterable[str], holes: int, rules: Rules) -> None:
        self.names = checked_names(names)
        self.holes = whole_number("holes", holes, 1, MAX_HOLES)
        self.rules = checked_rules(rules)
        self.rules.check_table(len(self.names))
        self.history: list[Decision] = []
        self.results: list[HoleResult] = []
        self.aids: tuple[Aid, ...] = ()

    @abstractmethod
    def _play(self, move: Move | str, card: CardName | None) -> Decision:
        """The source plays a move in a match that is not over, or raises and changes nothing."""

    @abstractmethod
    def _rewind(self, count: int) -> None:
        """The source goes back to before its last `count` decisions."""

    @property
    def complete_history(self) -> list[Decision]:
        """A decision is complete once every card that it needs is known."""
        return self.history

    @property
    def totals(self) -> tuple[int, ...]:
        before = (self.start and self.start.totals) or (0,) * len(self.names)
        return tuple(map(sum, zip(before, *(result.scores for result in self.results), strict=True)))

    @property
    def is_over(self) -> bool:
        return bool(self.results) and self._ends_match(self.results[-1])

    def play(self, move: Move | str, card: CardName | None = None) -> Decision:
        if self.is_over:
            raise IllegalMoveError(f"'{Move.from_text(move)}' is illegal: the match is over")
        return self._play(move, card)

    def undo(self, count: int) -> None:
        """The help had with the moves that are undone stays with the coming one."""
        if not self.history:
            raise GolfError("there is no move to undo")
        count = whole_number("the number of moves to undo", count, 1, len(self.history))
        self.mark(*(aid for decision in self.history[-count:] for aid in decision.aids))
        self._rewind(count)

    def mark(self, *aids: str) -> None:
        for aid in aids:
            if aid not in AIDS:
                raise GolfError(f"unknown mark {brief(aid)}: the marks are {' and '.join(AIDS)}")
        self.aids = tuple(aid for aid in AIDS if aid in aids or aid in self.aids)

    def _ends_match(self, result: HoleResult) -> bool:
        if result.hole == self.holes or self.rules.play_to is None:
            return result.hole == self.holes
        before = result.position.totals or (0,) * len(self.names)
        return max(map(sum, zip(before, result.scores, strict=True))) >= self.rules.play_to

    def _undealt(self, hole: int, totals: tuple[int, ...]) -> Position:
        """A hole starts from this position, which lacks only the pile's first card."""
        seats = len(self.names)
        layouts, leader = ((None,) * self.rules.shape.slots,) * seats, (hole - 1) % seats
        return Position.unchecked(
            Arrangement(self.names, layouts, (), leader, hole=hole, holes=self.holes, totals=totals, rules=self.rules)
        )
