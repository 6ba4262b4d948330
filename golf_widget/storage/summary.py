"""Statistics: one player's finished matches, added up."""

from __future__ import annotations

import sqlite3
from collections import defaultdict
from dataclasses import asdict, dataclass
from typing import Any

from ..formats.levels import LEVEL_NAMES
from ..markup import aligned, as_lines, render
from . import display, grades
from .matches import KINDS, Kind
from .mistakes import WHOSE
from .tallies import Point, Result, Tally, tally, trend

_LEVELS = (*LEVEL_NAMES, "mixed", "custom", "people")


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
    """Matches that are not in `trend` or `lost_per_decision` yet, or are there with another evaluator's grades."""

    def to_rows(self) -> list[dict[str, Any]]:
        """A plain dict for each level and table size."""
        return [{"level": level, "seats": seats, **asdict(each)} for (level, seats), each in self.tables.items()]

    def __repr__(self) -> str:
        return as_lines([self._caption(), *aligned(display.rows(self.tables, self.overall))])

    def _repr_html_(self) -> str:
        return render(
            "storage/summary.html.j2",
            caption=self._caption(),
            rows=display.rows(self.tables, self.overall),
            trend=self.trend,
        )

    def _caption(self) -> str:
        return display.caption(self.player, self.kind, self.kinds)


def add_up(db: sqlite3.Connection, player: str | None, kind: Kind) -> Statistics:
    whose = {"player": player, "kind": kind}
    query = f"SELECT {', '.join(Result._fields)} FROM results WHERE {WHOSE} AND kind = :kind ORDER BY ended, match"
    results = list(map(Result._make, db.execute(query, whose)))
    kinds = dict(db.execute(f"SELECT kind, count(*) FROM results WHERE {WHOSE} GROUP BY kind", whose))
    owed = f"SELECT count(*) FROM results WHERE {WHOSE} AND kind = :kind AND {grades.owed(db)}"
    tables = defaultdict(list)
    for result in results:
        tables[result.level, result.seats].append(result)
    order = sorted(tables, key=lambda table: ((*_LEVELS, table[0]).index(table[0]), table[1]))
    return Statistics(
        player=player,
        kind=kind,
        overall=tally(results),
        tables={table: tally(tables[table]) for table in order},
        trend=trend([result for result in results if result.decisions]),
        kinds={each: kinds.get(each, 0) for each in KINDS},
        ungraded=db.execute(owed, whose).fetchone()[0],
    )
