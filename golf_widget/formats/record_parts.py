"""A match record's header, holes and last line as text. The store keeps them apart."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import groupby

from ..game.match import Decision, Match
from ..game.real import RealMatch
from ..game.real_hole import RealHole
from ..game.rules import ONE_DECK_SEATS
from .levels import LEVEL_NAMES
from .lines import write_name
from .notation import write_position
from .rules import write_rules

HEADER = ("golf record", "player", "level", "holes", "seed", "rules", "start")
KEYWORDS = (*HEADER, "hole", "scores", "end")
NO_SEED = "none"


def _version(match: Match) -> int:
    """The oldest that can hold the match."""
    if not match.rules.is_classic or len(match.names) > ONE_DECK_SEATS:
        return 3
    return 2 if match.seed is None else 1


def write_header(match: Match) -> str:
    lines = [f"golf record: {_version(match)}"]
    for name, level in zip(match.names, match.levels, strict=True):
        lines.append(f"player: {write_name(name, KEYWORDS)}")
        if level:
            lines.append(f"level: {level if level in LEVEL_NAMES else write_name(level, LEVEL_NAMES)}")
    lines += [f"holes: {match.holes}", f"seed: {NO_SEED if match.seed is None else match.seed}"]
    if not match.rules.is_standard:
        lines.append(f"rules: {write_rules(match.rules)}")
    if match.start:
        lines += [f"start: {line}" for line in write_position(match.start).split("\n")]
    return "\n".join([*lines, ""])


def write_holes(match: Match, after: int = 0) -> dict[int, str]:
    """By number, the text of each hole begun since hole `after`."""
    if isinstance(match, RealMatch):
        return {hole.number: _write_real_hole(hole) for hole in match.real_holes[after:] if hole.entries}
    history = match.history
    later = history[bisect_right(history, after, key=lambda decision: decision.hole) :]
    return {hole: _write_hole(list(decisions)) for hole, decisions in groupby(later, lambda decision: decision.hole)}


def _write_real_hole(hole: RealHole) -> str:
    """Cards stand as they were named, so one named by rank alone stays free to be any suit."""
    names = [write_name(name, KEYWORDS) for name in hole.start.names]
    lines = ["", f"hole: {hole.number}" + ("" if hole.lacks_pile else f", pile {hole.entries[0].card}")]
    for entry in hole.entries:
        if entry.seat is not None:
            shown = f" shows {entry.card}" if entry.card else ""
            lines.append(f"{names[entry.seat]}: {entry.move or f'reveal {entry.slot}'}{shown}{_marks(entry.aids)}")
    if hole.result:
        lines.append(f"scores: {' '.join(map(str, hole.result.scores))}")
    return "\n".join([*lines, ""])


def _write_hole(decisions: Sequence[Decision]) -> str:
    names = [write_name(name, KEYWORDS) for name in decisions[0].position.names]
    lines = ["", f"hole: {decisions[0].hole}"]
    for decision in decisions:
        shown = f" shows {decision.card}" if decision.card else ""
        lines.append(f"{names[decision.seat]}: {decision.move}{shown}{_marks(decision.aids)}")
        if decision.result:
            lines.append(f"scores: {' '.join(map(str, decision.result.scores))}")
    return "\n".join([*lines, ""])


def write_ending(match: Match) -> str:
    return f"\nend: {ending(match)}{_marks(match.aids)}\n"


def _marks(aids: tuple[str, ...]) -> str:
    return f" ({', '.join(aids)})" if aids else ""


def ending(match: Match) -> str:
    return "finished" if match.is_over else "unfinished"
