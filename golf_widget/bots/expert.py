"""Expert."""

from __future__ import annotations

from collections.abc import Sequence

from ..evaluation.default import evaluator_for
from ..evaluation.evaluator import Evaluator
from ..evaluation.moves import move_values, utilities
from ..game import Position
from .protocol import Level


class Expert(Level):
    """Plays for margin, and on a match's last hole for the match. It has no use for its seed."""

    level = "expert"

    def __init__(self, seed: int | None = None, evaluator: Evaluator | None = None) -> None:
        super().__init__(seed)
        self._evaluator = evaluator

    def _scores(self, position: Position) -> list[float]:
        return list(move_values(position, evaluator_for(position, self._evaluator)).utility)

    def _scores_together(self, positions: Sequence[Position]) -> list[list[float]]:
        if not positions:
            return []
        evaluator = evaluator_for(positions[0], self._evaluator)
        return [list(utility) for utility in utilities(positions, evaluator)]
