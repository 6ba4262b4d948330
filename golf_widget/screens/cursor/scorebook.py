"""The scores of a tree's positions, kept so that a node which has been seen comes back at once."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import islice

from ...analysis import Analysis, Verdict
from ...analysis.prospects import Prospect, prospects
from ...game import GameNode, Move, Position
from ..analyses import Analyses
from ..drawing.ranking import RankingView, ranking_view
from ..scheduler import Job, Scheduler

_SLICE = 6
"""This many positions are scored in each slice of work, which keeps a key's wait short."""
_MOST_PROSPECTS = 12_000
_MOST_RANKINGS = 2_500

_Key = tuple[Position, bool]


class Scorebook:
    """The scorebook scores at once what is on show, and in the background what the move list and its chart need."""

    def __init__(self, analyses: Analyses, scheduler: Scheduler) -> None:
        self._analyses, self._scheduler = analyses, scheduler
        self._prospects: dict[_Key, Prospect] = {}
        self._rankings = lru_cache(maxsize=_MOST_RANKINGS)(_ranking)
        self._job: Job | None = None

    def known(self, position: Position) -> Prospect | None:
        return self._prospects.get(_key(position))

    def score(self, positions: Sequence[Position]) -> list[Prospect]:
        self._keep(prospects(each for each in positions if not self.known(each)))
        return [self.known(each) or prospects([each])[0] for each in positions]

    def analysis(self, position: Position) -> Analysis:
        """Play-outs that another feature has made outrank the quick analysis, so that the two never disagree."""
        deep = self._analyses.deep.get(position) if position.legal_moves() else None
        return deep or self.score([position])[0].analysis

    def ranking(self, position: Position, played: Move | None = None) -> RankingView | None:
        analysis = self.analysis(position)
        return self._rankings(analysis, played) if analysis.moves else None

    def verdict(self, node: GameNode) -> Verdict | None:
        """Return the verdict on the move that led to a node, if it has been scored yet."""
        if node.parent and node.move and self.known(node.parent.position):
            return self.analysis(node.parent.position).verdict(node.move)
        return None

    def work_on(self, wanted: Iterable[Position]) -> None:
        """Start a slice of work on the first of these that lack scores. Call this at the end of every change."""
        if self._job and self._job.running:
            return
        if missing := list(islice((each for each in wanted if not self.known(each)), _SLICE)):
            self._job = self._scheduler.start(_scoring(missing), self._finish_slice)

    def _finish_slice(self, found: list[Prospect]) -> None:
        self._keep(found)
        if self._job:
            self._job.stop()

    def _keep(self, found: Iterable[Prospect]) -> None:
        for prospect in found:
            self._prospects.setdefault(_key(prospect.analysis.position), prospect)
            if len(self._prospects) > _MOST_PROSPECTS:
                del self._prospects[next(iter(self._prospects))]


def _key(position: Position) -> _Key:
    """A position in which play has stopped equals one with the same cards in which it has not."""
    return position, not position.legal_moves()


def _scoring(positions: Sequence[Position]) -> Iterator[list[Prospect]]:
    yield prospects(positions)


def _ranking(analysis: Analysis, played: Move | None) -> RankingView:
    """The coach works on a copy, because what it leaves on an analysis is too large to keep for every node."""
    return ranking_view(replace(analysis, moves=tuple(map(replace, analysis.moves))), played, named=True)
