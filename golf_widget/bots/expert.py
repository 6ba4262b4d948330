"""Expert."""

from __future__ import annotations

from collections.abc import Sequence

from ..evaluation.moves import move_values, utilities
from ..evaluation.network import Network
from ..game import Position
from .protocol import Level


class Expert(Level):
    """Plays for margin, and on a match's last hole for the match. It has no use for its seed."""

    level = "expert"

    def __init__(self, seed: int | None = None, network: Network | None = None) -> None:
        super().__init__(seed)
        self._network = network

    def _scores(self, position: Position) -> list[float]:
        return list(move_values(position, network=self._network).utility)

    def _scores_together(self, positions: Sequence[Position]) -> list[list[float]]:
        return [list(utility) for utility in utilities(positions, self._network)]
