"""The match record: a header, then every move with the card that it showed."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile
from typing import get_args

from ..game.errors import GolfError, RecordError, brief, located
from ..game.match import AIDS, Decision, Match
from ..game.moves import Kind
from ..game.rules import Rules, check_name
from .cards import card_words, read_card
from .files import read_file, write_file
from .levels import LEVEL_NAMES
from .lines import TextLine, check_size, on_line, plain, read_lines, read_name, read_number, words, write_name
from .moves import read_move
from .notation import position_from_lines, seat_named, write_position
from .rules import read_rules, write_rules
from .skipped import reporting, skip
from .tidy import skip_title

VERSION = 1
MAX_RECORD = 5_000_000

_HEADER = ("golf record", "player", "level", "holes", "seed", "rules", "start")
_KEYWORDS = (*_HEADER, "hole", "scores", "end")
_MOVE = re.compile(r"([a-z]+(?: ?[0-9])?)(?: shows ([^\s(]+))?(?: ?\(([a-z ]*)\))?")
_VERSION = re.compile(
    r"(?<![^\r\n\v\f\x85\u2028\u2029])(?:[^\S\r\n]|[-,;*_\x22\u2022\u00b7\uf0b7]){0,200}+"
    r'golf\s++record[\s*_]*+:[\s,;*_"]*+([0-9]{1,9})',
    re.I,
)


def write_record(match: Match) -> str:
    holes = [write_hole(list(decisions)) for _, decisions in groupby(match.history, lambda decision: decision.hole)]
    return "".join([write_header(match), *holes, write_ending(match)])


def write_header(match: Match) -> str:
    lines = [f"golf record: {VERSION}"]
    for name, level in zip(match.names, match.levels, strict=True):
        lines.append(f"player: {write_name(name, _KEYWORDS)}")
        if level:
            lines.append(f"level: {level if level in LEVEL_NAMES else write_name(level, LEVEL_NAMES)}")
    lines += [f"holes: {match.holes}", f"seed: {match.seed}"]
    if not match.rules.is_standard:
        lines.append(f"rules: {write_rules(match.rules)}")
    if match.start:
        lines += [f"start: {line}" for line in write_position(match.start).split("\n")]
    return "\n".join([*lines, ""])


def write_hole(decisions: Sequence[Decision]) -> str:
    names = [write_name(name, _KEYWORDS) for name in decisions[0].position.names]
    lines = ["", f"hole: {decisions[0].hole}"]
    for decision in decisions:
        shown = f" shows {decision.card}" if decision.card else ""
        lines.append(f"{names[decision.seat]}: {decision.move}{shown}{_marks(decision.aids)}")
        if decision.result:
            lines.append(f"scores: {' '.join(map(str, decision.result.scores))}")
    return "\n".join([*lines, ""])


def write_ending(match: Match) -> str:
    return f"\nend: {_ending(match)}{_marks(match.aids)}\n"


def _marks(aids: tuple[str, ...]) -> str:
    return f" ({', '.join(aids)})" if aids else ""


def _ending(match: Match) -> str:
    return "finished" if match.is_over else "unfinished"


@reporting()
def read_record(text: str) -> Match:
    try:
        _check_version(check_size(text, "match record", MAX_RECORD))
        lines = read_lines(text, "match record", MAX_RECORD)
        header, play = _split(_below_title(lines))
        match = _start(header)
        for line in _without_repeats(play):
            with on_line(line.number):
                if line.keyword == "end" and line is not play[-1]:
                    raise RecordError("the record goes on after `end:`")
                _replay(match, line)
        if not play or play[-1].keyword != "end":
            raise RecordError(f"line {lines[-1].number}: the record is cut short after move {len(match.history)}")
    except GolfError as error:
        raise RecordError(str(error)) from None
    return match


def _below_title(lines: list[TextLine]) -> list[TextLine]:
    titles = list(takewhile(lambda line: line.keyword not in _KEYWORDS and not _is_move(line), lines))
    for line in titles:
        skip_title(line)
    return lines[len(titles) :]


def _is_move(line: TextLine) -> bool:
    return bool(line.key) and (words(line.value.lower()) or [""])[0] in get_args(Kind)


def _without_repeats(play: list[TextLine]) -> Iterator[TextLine]:
    """A hole begins once, and is scored once."""
    said: dict[str, str] = {}
    for line in play:
        if said.get(line.keyword) == line.value:
            skip(line.number, f"{brief(line.text)} is skipped, as it is already given")
            continue
        if line.keyword in ("hole", "scores"):
            said[line.keyword] = line.value
        else:
            said.pop("scores", None)
        yield line


def _split(lines: list[TextLine]) -> tuple[list[TextLine], list[TextLine]]:
    """The header, wherever its lines stand, and the play. A line with no colon goes on from a `start:` above it."""
    header: list[TextLine] = []
    play: list[TextLine] = []
    keyword = ""
    for line in lines:
        keyword = "start" if keyword == "start" and not line.key else line.keyword
        (header if keyword in _HEADER else play).append(line._replace(key=line.key or keyword))
    return header, play


def _check_version(text: str) -> None:
    """Comes first, as a newer record may not be made of lines that this version can read."""
    found = _VERSION.search(plain(text))
    if not found:
        raise RecordError(f"this is not a match record: it has no `golf record: {VERSION}` line")
    if int(found[1]) != VERSION:
        advice = "it comes from a newer golf-widget, so upgrade" if int(found[1]) > VERSION else "there is no such one"
        raise RecordError(f"the record is version {found[1]} and this release reads version {VERSION}: {advice}")


def _start(header: list[TextLine]) -> Match:
    names: list[str] = []
    levels: list[str | None] = []
    numbers: dict[str, int] = {}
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
                rules = read_rules(line.value)
            else:
                numbers[line.keyword] = read_number(line.value)
    for keyword in ("holes", "seed"):
        if keyword not in numbers:
            raise RecordError(f"the record has no `{keyword}:` line")
    match = Match(names, numbers["holes"], numbers["seed"], rules or Rules())
    if start:
        match = Match.from_position(position_from_lines(start), match.seed)
        if (list(match.names), match.holes, match.rules) != (names, numbers["holes"], rules or Rules()):
            raise RecordError(f"line {start[0].number}: the start has other players, holes or rules than the record")
    match.levels = tuple(levels)
    return match


def _replay(match: Match, line: TextLine) -> None:
    if line.keyword == "hole":
        if read_number(line.value) != (hole := match.position.hole or 1):
            raise RecordError(f"hole {line.value} cannot begin here: the moves so far lead to hole {hole}")
    elif line.keyword == "scores":
        result = match._history[-1].result if match._history else None
        if not result:
            raise RecordError("scores are given, but the moves so far do not finish the hole")
        if tuple(map(read_number, words(line.value))) != result.scores:
            raise RecordError(f"hole {result.hole} scores {' '.join(map(str, result.scores))}, not {brief(line.value)}")
    elif line.keyword == "end":
        if _read_decision(match, line.value)[0] != _ending(match):
            raise RecordError(f"the record ends with {brief(line.value)}, but the match is {_ending(match)}")
    else:
        number = len(match._history) + 1
        try:
            _play(match, line)
        except GolfError as error:
            raise RecordError(f"bad move {number}, {brief(line.text)}: {error}") from None


def _read_decision(match: Match, text: str) -> tuple[str, str | None]:
    """The move and the card that it shows. Its marks go on the match."""
    found = _MOVE.fullmatch(" ".join(card_words(text.lower())))
    if not found:
        raise RecordError(f"cannot read {brief(text)}; a move is written like `swap 2 shows 9c (hint)`")
    marks = (found[3] or "").split()
    if unknown := [mark for mark in marks if mark not in AIDS]:
        raise RecordError(f"unknown mark {brief(unknown[0])}: the marks are {' and '.join(AIDS)}")
    for aid in AIDS:
        if aid in marks:
            match.mark(aid)
    return found[1], found[2]


def _play(match: Match, line: TextLine) -> None:
    if not line.key:
        raise RecordError("it has no colon, or is cut short; write `NAME: move`, or start a note with #")
    turn = match.position.turn
    if seat_named(line.key, match.names) != turn and not match.is_over:
        raise RecordError(f"it is {match.names[turn]}'s turn")
    move, shown = _read_decision(match, line.value)
    card = match.play(read_move(move)).card
    if shown and (not card or read_card(shown) not in (card, (card.rank, ""))):
        raise RecordError(f"on this deal it shows {card or 'no card'}")


def load_record(path: str | os.PathLike[str]) -> Match:
    text = read_file(path, "match record", MAX_RECORD)
    with located(path), reporting(path):
        return read_record(text)


def save_record(match: Match, path: str | os.PathLike[str]) -> None:
    write_file(path, write_record(match))
