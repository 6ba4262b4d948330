"""Expert, the strongest level, which plays by the search and the network."""

from __future__ import annotations

from collections.abc import Sequence

from ..evaluation.evaluator import Evaluator
from ..evaluation.search.deepening import QUICK, checked_depth
from ..evaluation.search.policy import starts_loop
from ..evaluation.search.values import utilities
from ..evaluation.weights import evaluator_for
from ..game import Move, Position
from ..game.moves import STOCK
from ..game.same_moves import plain_move
from .protocol import Level


class Expert(Level):
    """Expert plays the top row of the analysis, but draws where top rows would loop. It has no use for its seed."""

    level = "expert"

    def __init__(self, seed: int | None = None, evaluator: Evaluator | None = None, depth: int | None = None) -> None:
        super().__init__(seed)
        self._evaluator, self._depth = evaluator, checked_depth(depth)

    def choose(self, position: Position) -> Move:
        return self._unless_looping(position, super().choose(position))

    def choose_together(self, positions: Sequence[Position]) -> list[Move]:
        return list(map(self._unless_looping, positions, super().choose_together(positions)))

    def _unless_looping(self, position: Position, top_row: Move) -> Move:
        return STOCK if starts_loop(position, top_row, super().choose) else plain_move(position, top_row)

    def _scores(self, position: Position) -> list[float]:
        return self._scores_together([position])[0]

    def _scores_together(self, positions: Sequence[Position]) -> list[list[float]]:
        if not positions:
            return []
        evaluator = evaluator_for(positions[0], self._evaluator)
        return [list(utility) for utility in utilities(positions, evaluator, self._depth)]


class Quick(Expert):
    """Quick is Expert with no look past its own turn, for long simulations."""

    level = "quick"

    def __init__(self, seed: int | None = None, evaluator: Evaluator | None = None) -> None:
        super().__init__(seed, evaluator, QUICK)
