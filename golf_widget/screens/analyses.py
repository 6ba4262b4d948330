"""The deepest analysis at hand, which all of a screen's features share, so that none contradicts another."""

from functools import lru_cache

from ..analysis import Analysis, analyze
from ..game import Position


class Analyses:
    """This gives a position's play-outs if it has any, and otherwise its quick analysis."""

    def __init__(self) -> None:
        self.deep: dict[Position, Analysis] = {}
        """Look deeper has found these."""
        self._quick = lru_cache(maxsize=32)(analyze)

    def of(self, position: Position) -> Analysis:
        return self.deep.get(position) or self._quick(position)

    def keep(self, analysis: Analysis) -> None:
        """Keep an analysis if it has more play-outs than the one at hand."""
        if analysis.playouts > self.of(analysis.position).playouts:
            self.deep[analysis.position] = analysis
