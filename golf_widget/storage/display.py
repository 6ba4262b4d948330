"""The words and the table in which statistics are shown."""

from collections.abc import Mapping

from .matches import Kind
from .tallies import Tally

KIND_WORDS = {
    "unaided": "Unaided",
    "helped": "Hints or undo",
    "replay": "Replays",
    "house": "House rules",
    "position": "From a position",
}
_HEADINGS = ("table", "matches", "wins", "streak", "best streak", "average hole", "best hole", "best match", "lost")


def caption(player: str | None, kind: Kind, counts: Mapping[Kind, int]) -> str:
    """Whose matches of which kind are counted, and how many of the other kinds are not."""
    whose = f"{player}. " if player else ""
    head = f"{whose}{KIND_WORDS[kind]}: {counts[kind]:,} finished {'match' if counts[kind] == 1 else 'matches'}."
    apart = [f"{KIND_WORDS[other].lower()} {count:,}" for other, count in counts.items() if count and other != kind]
    return f"{head} Counted apart: {', '.join(apart)}." if apart else head


def rows(tables: Mapping[tuple[str, int], Tally], overall: Tally) -> list[list[str]]:
    """The headings, a row for each level and table size, and one for them all. No rows without a match."""
    if not tables:
        return []
    by_table = [_cells(f"{level}, {seats} seats", tally) for (level, seats), tally in tables.items()]
    return [list(_HEADINGS), *by_table, _cells("all", overall)]


def _cells(label: str, tally: Tally) -> list[str]:
    lost = "" if tally.lost_per_decision is None else f"{tally.lost_per_decision:.2f}"
    counts = (tally.matches, tally.wins, tally.streak, tally.best_streak)
    best = f"{tally.best_match} in {tally.best_match_holes}"
    return [label, *map(str, counts), f"{tally.average_hole:z.1f}", str(tally.best_hole), best, lost]
