"""The position that the inspector looks at, with all that has been worked out about it."""

from dataclasses import dataclass, field
from functools import cached_property

from ...analysis import Analysis, analyze
from ...bots import Bot, Level
from ...game import Move, Position
from ..ranking import RankingView, ranking_view
from .deeper import Deepening
from .odds import next_card_views
from .views import NextCardView, Progress


@dataclass
class Subject:
    """For a past decision, `played` is the move that was made and `bot` the computer player that made it."""

    position: Position
    played: Move | None = None
    bot: Bot | None = None
    deepening: Deepening | None = field(default=None, compare=False)
    _ranked: tuple[Analysis, RankingView] | None = field(default=None, compare=False)

    @property
    def analysis(self) -> Analysis:
        """The deepest so far."""
        return (self.deepening and self.deepening.analysis) or self._quick

    @property
    def progress(self) -> Progress | None:
        if not (self.deepening and self.deepening.running):
            return None
        return Progress(self.analysis.playouts, self.deepening.playouts)

    @property
    def can_deepen(self) -> bool:
        done = self.deepening is not None and self.analysis.playouts >= self.deepening.playouts
        return not done and not self.progress and any(row.method != "exact" for row in self._quick.moves)

    @property
    def ranking(self) -> RankingView | None:
        analysis = self.analysis
        if not analysis.moves:
            return None
        if not self._ranked or self._ranked[0] is not analysis:
            self._ranked = analysis, ranking_view(analysis, self.played, self._own)
        return self._ranked[1]

    @cached_property
    def next_cards(self) -> list[NextCardView]:
        return next_card_views(self.position)

    def stop(self) -> None:
        if self.deepening:
            self.deepening.stop()

    @cached_property
    def _quick(self) -> Analysis:
        return analyze(self.position)

    @cached_property
    def _own(self) -> tuple[str, dict[Move, float]] | None:
        if not isinstance(self.bot, Level) or self.bot.level == "expert":
            return None
        return self.bot.level, self.bot.scores(self.position)
