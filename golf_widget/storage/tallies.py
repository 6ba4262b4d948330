"""Finished matches added up: their tally, and the trend of the points lost."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import NamedTuple, TypeVar

MAX_POINTS = 60

_T = TypeVar("_T")


class Result(NamedTuple):
    """How one finished match went for one player."""

    player: str
    ended: float
    level: str
    seats: int
    holes: int
    total: int
    best_hole: int
    won: int
    decisions: int | None
    lost: float


@dataclass(frozen=True)
class Tally:
    """Some matches. A shared win is a win. A figure is None while there is nothing to take it from."""

    matches: int
    wins: int
    streak: int
    """Wins in a row by whoever played the latest match. No streak runs from one person to another."""
    best_streak: int
    average_hole: float | None
    best_hole: int | None
    best_match: int | None
    """The lowest total, among the matches of the length played most."""
    best_match_holes: int | None
    lost_per_decision: float | None


class Point(NamedTuple):
    """Points lost per decision over a run of matches, the last of which `ended` then."""

    ended: datetime
    matches: int
    lost_per_decision: float


def tally(results: Sequence[Result]) -> Tally:
    if not results:
        return Tally(0, 0, 0, 0, None, None, None, None, None)
    streaks, best_streak = dict[str, int](), 0
    for result in results:
        streaks[result.player] = streak = streaks.get(result.player, 0) + 1 if result.won else 0
        best_streak = max(best_streak, streak)
    lengths = Counter(result.holes for result in results)
    usual = max(lengths, key=lambda holes: (lengths[holes], holes))
    graded = [result for result in results if result.decisions]
    return Tally(
        matches=len(results),
        wins=sum(result.won for result in results),
        streak=streaks[results[-1].player],
        best_streak=best_streak,
        average_hole=sum(result.total for result in results) / sum(result.holes for result in results),
        best_hole=min(result.best_hole for result in results),
        best_match=min(result.total for result in results if result.holes == usual),
        best_match_holes=usual,
        lost_per_decision=_lost(graded) if graded else None,
    )


def _lost(graded: Sequence[Result]) -> float:
    return sum(result.lost for result in graded) / sum(result.decisions or 0 for result in graded)


def trend(graded: Sequence[Result]) -> tuple[Point, ...]:
    return tuple(Point(datetime.fromtimestamp(run[-1].ended, UTC), len(run), _lost(run)) for run in runs(graded))


def runs(items: Sequence[_T], most: int = MAX_POINTS) -> list[Sequence[_T]]:
    """Each alone, or where there are too many, in equal runs."""
    count = min(len(items), most)
    return [items[len(items) * at // count : len(items) * (at + 1) // count] for at in range(count)]
