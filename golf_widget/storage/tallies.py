"""Statistics: one player's finished matches, added up."""

from __future__ import annotations

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from typing import Any, NamedTuple

from ..formats.levels import LEVEL_NAMES
from . import display
from .matches import KINDS, Kind
from .mistakes import WHOSE

MAX_POINTS = 60
_LEVELS = (*LEVEL_NAMES, "mixed", "custom", "people")


class _Result(NamedTuple):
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
    """Wins in a row, up to the latest match."""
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


@dataclass(frozen=True, repr=False)
class Statistics:
    player: str | None
    """None stands for the first person at each table."""
    kind: Kind
    overall: Tally
    tables: dict[tuple[str, int], Tally]
    """By level and number of seats."""
    trend: tuple[Point, ...]
    """Oldest first: a point for each match, or for equal runs of them where there are many."""
    kinds: dict[Kind, int]
    """How many matches of each kind this player has finished."""
    ungraded: int
    """Matches that are not in `trend` or `lost_per_decision` yet."""

    def to_rows(self) -> list[dict[str, Any]]:
        """A plain dict for each level and table size."""
        return [{"level": level, "seats": seats, **asdict(tally)} for (level, seats), tally in self.tables.items()]

    def __repr__(self) -> str:
        return display.as_text(self)

    def _repr_html_(self) -> str:
        return display.as_html(self)


def add_up(db: sqlite3.Connection, player: str | None, kind: Kind) -> Statistics:
    whose = {"player": player, "kind": kind}
    query = f"SELECT {', '.join(_Result._fields)} FROM results WHERE {WHOSE} AND kind = :kind ORDER BY ended, match"
    results = list(map(_Result._make, db.execute(query, whose)))
    kinds = dict(db.execute(f"SELECT kind, count(*) FROM results WHERE {WHOSE} GROUP BY kind", whose))
    tables = defaultdict(list)
    for result in results:
        tables[result.level, result.seats].append(result)
    order = sorted(tables, key=lambda table: ((*_LEVELS, table[0]).index(table[0]), table[1]))
    return Statistics(
        player=player,
        kind=kind,
        overall=_tally(results),
        tables={table: _tally(tables[table]) for table in order},
        trend=_trend([result for result in results if result.decisions]),
        kinds={each: kinds.get(each, 0) for each in KINDS},
        ungraded=sum(result.decisions is None for result in results),
    )


def _tally(results: Sequence[_Result]) -> Tally:
    if not results:
        return Tally(0, 0, 0, 0, None, None, None, None, None)
    streaks = [len(run) for run in "".join("W" if result.won else " " for result in results).split(" ")]
    lengths = Counter(result.holes for result in results)
    usual = max(lengths, key=lambda holes: (lengths[holes], holes))
    graded = [result for result in results if result.decisions]
    return Tally(
        matches=len(results),
        wins=sum(streaks),
        streak=streaks[-1],
        best_streak=max(streaks),
        average_hole=sum(result.total for result in results) / sum(result.holes for result in results),
        best_hole=min(result.best_hole for result in results),
        best_match=min(result.total for result in results if result.holes == usual),
        best_match_holes=usual,
        lost_per_decision=_lost(graded) if graded else None,
    )


def _lost(graded: Sequence[_Result]) -> float:
    return sum(result.lost for result in graded) / sum(result.decisions or 0 for result in graded)


def _trend(graded: Sequence[_Result]) -> tuple[Point, ...]:
    count = min(len(graded), MAX_POINTS)
    runs = (graded[len(graded) * at // count : len(graded) * (at + 1) // count] for at in range(count))
    return tuple(Point(datetime.fromtimestamp(run[-1].ended, UTC), len(run), _lost(run)) for run in runs)
