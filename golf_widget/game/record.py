"""The text of a match record: a header, then every move with the card that it showed.

A match is written here, and a record is read as far as plain data. replay.py plays its moves.
"""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import groupby, takewhile
from typing import NamedTuple, Protocol, get_args

from .errors import RecordError
from .history import Aid, Decision, HoleResult
from .lines import TextLine, on_line, read_lines, read_name, read_number, write_name
from .moves import MoveKind
from .notation import skip_title
from .real import NamedCards
from .real_hole import Entry, RealHole
from .rules import ONE_DECK_SEATS, Rules
from .seats import LEVEL_NAMES, check_name
from .skipped import skip
from .source import CardSource
from .text import check_size, plain, words

MAX_RECORD = 5_000_000

_NEWEST_VERSION = 4
_HEADER = ("golf record", "player", "level", "holes", "seed", "rules", "start")
_KEYWORDS = (*_HEADER, "hole", "scores", "end")
_NO_SEED = "none"
# The version's line is found behind whatever a list, a spreadsheet or Markdown has put round it.
_VERSION_LINE = re.compile(
    r"(?<![^\r\n\v\f\x85\u2028\u2029])(?:[^\S\r\n]|[-,;*_\x22\u2022\u00b7\uf0b7]){0,200}+"
    r'golf\s++record[\s*_]*+:[\s,;*_"]*+([0-9]{1,9})',
    re.I,
)


class Recordable(Protocol):
    """A record needs this much of a `Match`."""

    @property
    def source(self) -> CardSource: ...

    @property
    def levels(self) -> tuple[str | None, ...]: ...


class Record(NamedTuple):
    """A record has been read this far before any move is checked."""

    names: tuple[str, ...]
    levels: tuple[str | None, ...]
    holes: int
    seed: int | None
    rules: Rules
    start: list[TextLine]
    """These lines give the position that the match was taken up from, if any."""
    play: list[TextLine]
    last_line: int


def write_record(match: Recordable) -> str:
    return "".join([write_header(match), *write_holes(match).values(), write_ending(match)])


def write_header(match: Recordable) -> str:
    source = match.source
    lines = [f"golf record: {_oldest_version_for(source)}"]
    for name, level in zip(source.names, match.levels, strict=True):
        lines.append(f"player: {write_name(name, _KEYWORDS)}")
        if level:
            lines.append(f"level: {level if level in LEVEL_NAMES else write_name(level, LEVEL_NAMES)}")
    lines += [f"holes: {source.holes}", f"seed: {_NO_SEED if source.seed is None else source.seed}"]
    if not source.rules.is_standard:
        lines.append(f"rules: {source.rules.to_text()}")
    if source.start:
        lines += [f"start: {line}" for line in source.start.to_text().split("\n")]
    return "\n".join([*lines, ""])


def write_holes(match: Recordable, after: int = 0) -> dict[int, str]:
    """Return the text of each hole begun since hole `after`, under the hole's number."""
    source = match.source
    names = [write_name(name, _KEYWORDS) for name in source.names]
    if isinstance(source, NamedCards):
        return {hole.number: _write_real_hole(hole, names) for hole in source.real_holes[after:] if hole.entries}
    later = source.history[bisect_right(source.history, after, key=lambda decision: decision.hole) :]
    holes = groupby(later, lambda decision: decision.hole)
    return {hole: _write_dealt_hole(list(decisions), names) for hole, decisions in holes}


def write_ending(match: Recordable) -> str:
    return f"\nend: {ending(match.source)}{_marks(match.source.aids)}\n"


def ending(source: CardSource) -> str:
    return "finished" if source.is_over else "unfinished"


def _oldest_version_for(source: CardSource) -> int:
    """A record is written in the oldest version that can hold its match, so that most releases can read it."""
    if source.rules.has_own_points:
        return 4
    if not source.rules.is_classic or len(source.names) > ONE_DECK_SEATS:
        return 3
    return 2 if source.seed is None else 1


def _write_dealt_hole(decisions: Sequence[Decision], names: Sequence[str]) -> str:
    lines = [_write_move(names[each.seat], str(each.move), each) for each in decisions]
    return _write_hole(str(decisions[0].hole), lines, decisions[-1].result)


def _write_real_hole(hole: RealHole, names: Sequence[str]) -> str:
    """Cards stand as they were named, so one named by rank alone stays free to be any suit."""
    lines = [
        _write_move(names[entry.seat], str(entry.move or f"reveal {entry.slot}"), entry)
        for entry in hole.entries
        if entry.seat is not None
    ]
    pile = "" if hole.lacks_pile else f", pile {hole.entries[0].card}"
    return _write_hole(f"{hole.number}{pile}", lines, hole.result)


def _write_hole(heading: str, moves: list[str], result: HoleResult | None) -> str:
    scores = [f"scores: {' '.join(map(str, result.scores))}"] if result else []
    return "\n".join(["", f"hole: {heading}", *moves, *scores, ""])


def _write_move(name: str, move: str, played: Decision | Entry) -> str:
    shown = f" shows {played.card}" if played.card else ""
    return f"{name}: {move}{shown}{_marks(played.aids)}"


def _marks(aids: tuple[Aid, ...]) -> str:
    return f" ({', '.join(aids)})" if aids else ""


def is_record(text: str) -> bool:
    """Say whether the text claims to be a match record."""
    return bool(_VERSION_LINE.search(plain(text)))


def read_record(text: str) -> Record:
    _check_version(check_size(text, "match record", MAX_RECORD))
    lines = read_lines(text, "match record", MAX_RECORD)
    header, play = _split(_below_title(lines))
    return _read_header(header)._replace(play=play, last_line=lines[-1].number)


def _check_version(text: str) -> None:
    """The version is checked first, as a newer record may not be made of lines that this release can read."""
    found = _VERSION_LINE.search(plain(text))
    if not found:
        raise RecordError("this is not a match record: it has no `golf record: 1` line")
    if not 1 <= int(found[1]) <= _NEWEST_VERSION:
        advice = "it comes from a newer golf-widget, so upgrade" if int(found[1]) else "there is no such one"
        raise RecordError(f"the record is version {found[1]} and this release reads up to {_NEWEST_VERSION}: {advice}")


def _below_title(lines: list[TextLine]) -> list[TextLine]:
    titles = list(takewhile(lambda line: line.keyword not in _KEYWORDS and not _is_move(line), lines))
    for line in titles:
        skip_title(line)
    return lines[len(titles) :]


def _is_move(line: TextLine) -> bool:
    return bool(line.key) and (words(line.value.lower()) or [""])[0] in get_args(MoveKind)


def _split(lines: list[TextLine]) -> tuple[list[TextLine], list[TextLine]]:
    """Part the header's lines, wherever they stand, from the play. A line with no colon goes on from a `start:`."""
    header: list[TextLine] = []
    play: list[TextLine] = []
    keyword = ""
    for line in lines:
        keyword = "start" if keyword == "start" and not line.key else line.keyword
        (header if keyword in _HEADER else play).append(line._replace(key=line.key or keyword))
    return header, play


def _read_header(header: list[TextLine]) -> Record:
    """Return a record with no play in it yet."""
    names: list[str] = []
    levels: list[str | None] = []
    numbers: dict[str, int | None] = {}
    start: list[TextLine] = []
    rules: Rules | None = None
    for line in header:
        with on_line(line.number):
            if line.keyword == "player":
                names.append(read_name(line.value))
                check_name(names[-1])
                levels.append(None)
            elif line.keyword == "level":
                if not levels or levels[-1]:
                    raise RecordError("each `level:` follows its own `player:`")
                levels[-1] = line.value.lower() if line.value.lower() in LEVEL_NAMES else read_name(line.value)
            elif line.keyword == "start" and not line.value:
                skip(line.number, "`start:` is skipped, as nothing follows it")
            elif line.keyword == "start":
                start += [part._replace(number=line.number) for part in read_lines(line.value, "position", MAX_RECORD)]
            elif line.keyword in numbers or (line.keyword == "rules" and rules):
                raise RecordError(f"`{line.keyword}:` is given twice")
            elif line.keyword == "rules":
                rules = Rules.from_text(line.value)
            elif (line.keyword, line.value.lower()) == ("seed", _NO_SEED):
                numbers["seed"] = None
            else:
                numbers[line.keyword] = read_number(line.value)
    for keyword in ("holes", "seed"):
        if keyword not in numbers:
            raise RecordError(f"the record has no `{keyword}:` line")
    holes, seed = numbers["holes"] or 0, numbers["seed"]
    return Record(tuple(names), tuple(levels), holes, seed, rules or Rules(), start, play=[], last_line=0)
