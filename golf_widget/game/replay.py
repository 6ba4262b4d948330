"""Plays a match record through, and checks every line against the rules and the cards."""

import re
from collections.abc import Iterator

from .cards import card_words, read_card
from .deal import DealtCards
from .errors import GolfError, RecordError, brief
from .lines import TextLine, on_line, read_number
from .moves import Move
from .notation import position_from_lines, seat_named
from .position import Position
from .real import NamedCards
from .record import Record, ending, read_record
from .skipped import reporting, skip
from .source import CardSource
from .text import words
from .turns import shows_card

_MOVE = re.compile(r"([a-z]+(?: ?[0-9])?)(?: shows ([^\s(]+))?(?: ?\(([a-z ]*)\))?")
_HOLE = re.compile(r"(\S+) pile (\S+)")
_REVEAL = re.compile(r"reveal ?([1-9])")


@reporting()
def replay_record(text: str) -> tuple[CardSource, tuple[str | None, ...]]:
    """Return the record's source of cards with every move played, and each seat's level."""
    try:
        record = read_record(text)
        source = _source_for(record)
        for line in _without_repeats(record.play):
            with on_line(line.number):
                if line.keyword == "end" and line is not record.play[-1]:
                    raise RecordError("the record goes on after `end:`")
                _replay(source, line)
        if not record.play or record.play[-1].keyword != "end":
            raise RecordError(f"line {record.last_line}: the record is cut short after move {len(source.history)}")
    except GolfError as error:
        raise RecordError(str(error)) from None
    return source, record.levels


def _source_for(record: Record) -> CardSource:
    names, holes, seed, rules, start = record.names, record.holes, record.seed, record.rules, record.start
    source = NamedCards(names, holes, rules) if seed is None else DealtCards(names, holes, seed, rules)
    if not start:
        return source
    if seed is None:
        raise RecordError(f"line {start[0].number}: a match with real cards has no `start:`")
    source = DealtCards.from_position(Position.unchecked(position_from_lines(start)), seed)
    if (source.names, source.holes, source.rules) != (names, holes, rules):
        raise RecordError(f"line {start[0].number}: the start has other players, holes or rules than the record")
    return source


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


def _replay(source: CardSource, line: TextLine) -> None:
    if line.keyword == "hole":
        _begin_hole(source, line.value)
    elif line.keyword == "scores":
        result = source.history[-1].result if source.history else None
        if not result:
            raise RecordError("scores are given, but the moves so far do not finish the hole")
        if tuple(map(read_number, words(line.value))) != result.scores:
            raise RecordError(f"hole {result.hole} scores {' '.join(map(str, result.scores))}, not {brief(line.value)}")
    elif line.keyword == "end":
        if _read_decision(source, line.value)[0] != ending(source):
            raise RecordError(f"the record ends with {brief(line.value)}, but the match is {ending(source)}")
    else:
        number = len(source.history) + 1
        try:
            _play(source, line)
        except GolfError as error:
            raise RecordError(f"bad move {number}, {brief(line.text)}: {error}") from None


def _begin_hole(source: CardSource, text: str) -> None:
    """With real cards, the hole's number is followed by the pile's first card."""
    found = _HOLE.fullmatch(" ".join(card_words(text.lower()))) if isinstance(source, NamedCards) else None
    number = read_number(found[1] if found else text)
    if number != (hole := source.position.hole or 1):
        raise RecordError(f"hole {number} cannot begin here: the moves so far lead to hole {hole}")
    if found and isinstance(source, NamedCards):
        if source.position.pile:
            raise RecordError(f"hole {hole} has its pile already")
        source.turn_up([found[2]])


def _read_decision(source: CardSource, text: str) -> tuple[str, str | None]:
    """Return the move and the card that it shows. Its marks go on the coming decision."""
    found = _MOVE.fullmatch(" ".join(card_words(text.lower())))
    if not found:
        raise RecordError(f"cannot read {brief(text)}; a move is written like `swap 2 shows 9c (hint)`")
    source.mark(*(found[3] or "").split())
    return found[1], found[2]


def _play(source: CardSource, line: TextLine) -> None:
    if not line.key:
        raise RecordError("it has no colon, or is cut short; write `NAME: move`, or start a note with #")
    turn, seat = source.position.turn, seat_named(line.key, source.names)
    if isinstance(source, NamedCards) and source.awaited and source.position.pile:
        _reveal(source, seat, line.value)
        return
    if seat != turn and not source.is_over:
        raise RecordError(f"it is {source.names[turn]}'s turn")
    move, shown = _read_decision(source, line.value)
    if isinstance(source, NamedCards):
        _play_real(source, Move.from_text(move), shown)
        return
    card = source.play(Move.from_text(move)).card
    if shown and (not card or read_card(shown) not in (card, (card.rank, ""))):
        raise RecordError(f"on this deal it shows {card or 'no card'}")


def _play_real(source: NamedCards, move: Move, shown: str | None) -> None:
    if source.awaited and move.kind != "flip":
        raise RecordError(f"the pile's first card is not given, as in `hole: {source.position.hole}, pile 7`")
    if not shown and shows_card(source.position, move):
        raise RecordError(f"with real cards it must say what it shows, as in `{move} shows 7`")
    source.play(move, shown)


def _reveal(source: NamedCards, seat: int, text: str) -> None:
    move, shown = _read_decision(source, text)
    if not (found := _REVEAL.fullmatch(move)) or not shown:
        raise RecordError(
            "each card of a knock, or still face down when play has stopped, is written like `reveal 3 shows 7`"
        )
    source.turn_up([shown], player=seat, slot=int(found[1]))
