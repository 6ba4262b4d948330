"""Grades worked out during play, so that a review has little left to do. They reach no view until it is asked for."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from ...analysis import Analysis
from ...analysis.review import GradedDecision, graded_decisions
from ...game import Match, Position

_AT_ONCE = 2
"""A click may have to wait for this many."""


class GradedAhead:
    def __init__(self) -> None:
        self._graded: list[GradedDecision] = []

    def grade_more(self, match: Match) -> bool:
        """Says whether there were any to grade."""
        self._graded = self._still_in(match)
        done = len(self._graded)
        more = list(graded_decisions(match, part=slice(done, done + _AT_ONCE)))
        self._graded += more
        return bool(more)

    def all_of(
        self, match: Match, count: int, deep: Mapping[Position, Analysis]
    ) -> tuple[tuple[GradedDecision, ...], Iterator[GradedDecision]]:
        """Of the first `count` decisions, those that are ready, and the rest as they are asked for."""
        ready = tuple(
            replace(each, analysis=deep[each.position]) if each.position in deep else each
            for each in self._still_in(match)[:count]
        )
        return ready, graded_decisions(match, deep, part=slice(len(ready), count))

    def _still_in(self, match: Match) -> list[GradedDecision]:
        """Up to the first that was taken back, or is of another match."""
        history = match.complete_history
        for index, each in enumerate(self._graded):
            if index == len(history) or each.decision != history[index]:
                return self._graded[:index]
        return self._graded
