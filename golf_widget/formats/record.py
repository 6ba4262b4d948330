"""The match record: a header, then every move with the card that it showed."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from itertools import takewhile
from typing import get_args

from ..game.errors import GolfError, RecordError, brief, located
from ..game.match import AIDS, Match
from ..game.moves import Kind, Move
from ..game.real import RealMatch
from ..game.rules import Rules, check_name
from ..game.turns import shows_card
from .cards import card_words, read_card
from .files import read_file, write_file
from .levels import LEVEL_NAMES
from .lines import TextLine, check_size, on_line, plain, read_lines, read_name, read_number, words
from .moves import read_move
from .notation import position_from_lines, seat_named
from .record_parts import HEADER, KEYWORDS, NO_SEED, ending, write_ending, write_header, write_holes
from .rules import read_rules
from .skipped import reporting, skip
from .tidy import skip_title

VERSION = 3
"""The newest. A record is written in the oldest version that can hold its match."""
MAX_RECORD = 5_000_000

_MOVE = re.compile(r"([a-z]+(?: ?[0-9])?)(?: shows ([^\s(]+))?(?: ?\(([a-z ]*)\))?")
_HOLE = re.compile(r"(\S+) pile (\S+)")
_REVEAL = re.compile(r"reveal ?([1-9])")
_VERSION = re.compile(
    r"(?<![^\r\n\v\f\x85\u2028\u2029])(?:[^\S\r\n]|[-,;*_\x22\u2022\u00b7\uf0b7]){0,200}+"
    r'golf\s++record[\s*_]*+:[\s,;*_"]*+([0-9]{1,9})',
    re.I,
)


def is_record(text: str) -> bool:
    """Whether it says that it is one."""
    return bool(_VERSION.search(plain(text)))


def write_record(match: Match) -> str:
    return "".join([write_header(match), *write_holes(match).values(), write_ending(match)])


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
    titles = list(takewhile(lambda line: line.keyword not in KEYWORDS and not _is_move(line), lines))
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
        (header if keyword in HEADER else play).append(line._replace(key=line.key or keyword))
    return header, play


def _check_version(text: str) -> None:
    """Comes first, as a newer record may not be made of lines that this version can read."""
    found = _VERSION.search(plain(text))
    if not found:
        raise RecordError("this is not a match record: it has no `golf record: 1` line")
    if not 1 <= int(found[1]) <= VERSION:
        advice = "it comes from a newer golf-widget, so upgrade" if int(found[1]) > VERSION else "there is no such one"
        raise RecordError(f"the record is version {found[1]} and this release reads up to {VERSION}: {advice}")


def _start(header: list[TextLine]) -> Match:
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
                rules = read_rules(line.value)
            elif (line.keyword, line.value.lower()) == ("seed", NO_SEED):
                numbers["seed"] = None
            else:
                numbers[line.keyword] = read_number(line.value)
    for keyword in ("holes", "seed"):
        if keyword not in numbers:
            raise RecordError(f"the record has no `{keyword}:` line")
    holes, seed, rules = numbers["holes"] or 0, numbers["seed"], rules or Rules()
    match = RealMatch(names, holes, rules) if seed is None else Match(names, holes, seed, rules)
    if start:
        if seed is None:
            raise RecordError(f"line {start[0].number}: a match with real cards has no `start:`")
        match = Match.from_position(position_from_lines(start), match.seed)
        if (list(match.names), match.holes, match.rules) != (names, holes, rules):
            raise RecordError(f"line {start[0].number}: the start has other players, holes or rules than the record")
    match.levels = tuple(levels)
    return match


def _replay(match: Match, line: TextLine) -> None:
    if line.keyword == "hole":
        _begin_hole(match, line.value)
    elif line.keyword == "scores":
        result = match._history[-1].result if match._history else None
        if not result:
            raise RecordError("scores are given, but the moves so far do not finish the hole")
        if tuple(map(read_number, words(line.value))) != result.scores:
            raise RecordError(f"hole {result.hole} scores {' '.join(map(str, result.scores))}, not {brief(line.value)}")
    elif line.keyword == "end":
        if _read_decision(match, line.value)[0] != ending(match):
            raise RecordError(f"the record ends with {brief(line.value)}, but the match is {ending(match)}")
    else:
        number = len(match._history) + 1
        try:
            _play(match, line)
        except GolfError as error:
            raise RecordError(f"bad move {number}, {brief(line.text)}: {error}") from None


def _begin_hole(match: Match, text: str) -> None:
    """With real cards, the hole's number is followed by the pile's first card."""
    found = _HOLE.fullmatch(" ".join(card_words(text.lower()))) if isinstance(match, RealMatch) else None
    number = read_number(found[1] if found else text)
    if number != (hole := match.position.hole or 1):
        raise RecordError(f"hole {number} cannot begin here: the moves so far lead to hole {hole}")
    if found and isinstance(match, RealMatch):
        if match.position.pile:
            raise RecordError(f"hole {hole} has its pile already")
        match.turn_up(found[2])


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
    turn, seat = match.position.turn, seat_named(line.key, match.names)
    if isinstance(match, RealMatch) and match.awaited and match.position.pile:
        _reveal(match, seat, line.value)
        return
    if seat != turn and not match.is_over:
        raise RecordError(f"it is {match.names[turn]}'s turn")
    move, shown = _read_decision(match, line.value)
    if isinstance(match, RealMatch):
        _play_real(match, read_move(move), shown)
        return
    card = match.play(read_move(move)).card
    if shown and (not card or read_card(shown) not in (card, (card.rank, ""))):
        raise RecordError(f"on this deal it shows {card or 'no card'}")


def _play_real(match: RealMatch, move: Move, shown: str | None) -> None:
    if match.awaited and move.kind != "flip":
        raise RecordError(f"the pile's first card is not given, as in `hole: {match.position.hole}, pile 7`")
    if not shown and shows_card(match.position, move):
        raise RecordError(f"with real cards it must say what it shows, as in `{move} shows 7`")
    match.play(move, shown)


def _reveal(match: RealMatch, seat: int, text: str) -> None:
    move, shown = _read_decision(match, text)
    if not (found := _REVEAL.fullmatch(move)) or not shown:
        raise RecordError(
            "each card of a knock, or still face down when play has stopped, is written  like `reveal 3 shows 7`"
        )
    match.turn_up(shown, player=seat, slot=int(found[1]))


def load_record(path: str | os.PathLike[str]) -> Match:
    text = read_file(path, "match record", MAX_RECORD)
    with located(path), reporting(path):
        return read_record(text)


def save_record(match: Match, path: str | os.PathLike[str]) -> None:
    write_file(path, write_record(match))
