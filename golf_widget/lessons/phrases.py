"""What follows a keyword: moves with the cards that they show, answers, and marked cards."""

from __future__ import annotations

import re
from typing import NamedTuple

from ..formats.cards import read_card
from ..formats.notation import seat_named
from ..formats.skipped import gathering, skip
from ..game import Card, Decision, GolfError, Move, Position
from ..game.errors import brief
from ..game.turns import advance, candidates, shows_card, turned_up
from .pages import Marked
from .source import MOVE_WORD, LessonError

MAX_LABEL = 12

_SPANS = re.compile(rf"`[^`]++`(?: *+,? *+(?:or|and|then)? *+`{MOVE_WORD}[^`]*+`)*", re.I)
_BARE = re.compile(r"[^.:;!\u2013\u2014-]*")
_BETWEEN = re.compile(r"[,`/&+\u2192]|\b(?:or|and|then)\b", re.I)
_JOINER = r" *+(?:(?:[,;/&+\u2192]|-+>|(?i:or|and|then)\b) *+)++"
_ONE_MOVE = rf"`?(?i:{MOVE_WORD})(?: *+\d)?(?: *+\([^()]++\)| (?:10|[2-9AJQK])[cdhs]\b)?`?"
_JOINED_MOVE = re.compile(rf"{_JOINER}(?>({_ONE_MOVE}))(?= *+(?:\Z|[.:!\u2013\u2014-])|{_JOINER}| ++[A-Z`])")
_MOVE_AFTER_STOP = re.compile(rf" *+[.:\u2013\u2014-]++ *+(?>({_ONE_MOVE}))(?:\.?\Z|(?<=\))(?! *+[a-z]))")
_OPTION = re.compile(r'["\u201c\u201e\u00ab]([^"\u201c\u201d\u00bb]+)["\u201d\u201c\u00bb]')
_JOINED_OPTION = re.compile(rf"{_JOINER}{_OPTION.pattern}| *+{_OPTION.pattern}\Z")
_MOVE = re.compile(r"((?:flip|swap) *+\d++|[a-z]++) *+(?:\(([^()]+)\)|([^\s()]+))?", re.I)
_MARK = re.compile(r" *+((?:\"(?:[^\"\\]|\\.)*+\"|[^,()])++)(?:\(([^()]*+)\))? *+(?:,|\Z)")
_PILES = {"stock": "stock", "pile": "pile", "hand": "hand", "drawn": "hand", "taken": "hand"}


class Written(NamedTuple):
    """A move, with the card that it shows as it was written."""

    move: Move
    card: str


def read_position(text: str, first_line: int) -> Position:
    try:
        with gathering() as skipped:
            position = Position.from_text(text)
    except GolfError as error:
        # Its lines count from the fence.
        cause, count = re.subn(r"(^|\bon )line (\d+)", lambda at: f"{at[1]}line {int(at[2]) + first_line}", str(error))
        raise LessonError(cause if count else f"line {first_line}: {cause}") from None
    for line, message in skipped:
        skip(first_line + line, message)
    return position


def read_moves(text: str) -> tuple[list[Written], str]:
    """The moves that a line starts with, and the comment after them."""
    found = _SPANS.match(text) or _BARE.match(text)
    assert found
    parts = [part.strip(" `'\u2018\u2019") for part in _BETWEEN.split(found[0])]
    moves = [_written(part) for part in parts if part]
    if not moves:
        raise LessonError("write a move after the keyword, such as `stock (7h)` or `swap 3`")
    end = found.end()
    while joined := _JOINED_MOVE.match(text, end) or _MOVE_AFTER_STOP.match(text, end):
        moves.append(_written(joined[1].strip("`")))
        end = joined.end()
    rest = text[end:]
    # In "`pile` loses 1.1" the move is part of the sentence.
    return moves, text if text.startswith("`") and rest.lstrip()[:1].islower() else _comment(rest)


def read_options(text: str) -> tuple[list[str], str] | None:
    """The quoted options that a line starts with, if it does, and the reply after them."""
    options, end = [], 0
    while found := (_JOINED_OPTION if end else _OPTION).match(text, end):
        options.append((found[1] or found[2]).strip())
        end = found.end()
    return (options, _comment(text[end:])) if options else None


def play(position: Position, written: Written) -> tuple[Decision, bool]:
    """The move as it is played, and whether it ends the hole."""
    move = position.legal(written.move)
    card = None
    if shows_card(position, move):
        card = _shown(move, written.card, candidates(position, move))
    elif written.card and move.kind != "knock":
        raise LessonError(f"'{move}' shows no hidden card here, so leave out {brief(written.card)}")
    after, ended = advance(position, move, card)
    if move.kind == "knock":
        after = _knocked(after, position.turn, written)
    return Decision(position.hole or 1, position, move, card, after, None, ()), ended


def read_marks(text: str, position: Position, seat: int) -> list[Marked]:
    """`Ann 3 (keep), pile`. A bare number is one of the cards of `seat`."""
    text, marks, at, slots = text.strip("`. "), list[Marked](), 0, position.rules.shape.slots
    while at < len(text) or not marks:
        if not (found := _MARK.match(text, at)):
            raise LessonError("write the cards to mark as `Ann 3, Ben 1 (a label), pile`")
        where, label, at = found[1].strip("` "), (found[2] or "").strip(), found.end()
        if len(label) > MAX_LABEL:
            raise LessonError(f"the label {brief(label)} is too long for a card: use at most {MAX_LABEL} characters")
        name, _, slot = where.rpartition(" ")
        if where.lower() in _PILES:
            marks.append(Marked(_PILES[where.lower()], label))
        elif slot in map(str, range(1, slots + 1)):
            marks.append(Marked((seat_named(name.strip(), position.names) if name else seat, int(slot)), label))
        else:
            raise LessonError(
                f"cannot mark {brief(where)}: write a name and a slot (1 to {slots}), or stock, pile or hand"
            )
    return marks


def comment(rest: str, number: str) -> str:
    """The reply after a number. In "5.9 points on average" the number is part of the sentence."""
    return f"{number}{rest}" if rest.lstrip(", ")[:1].islower() else _comment(rest)


def _comment(rest: str) -> str:
    return re.sub(r"^ *(?:[.:;!\u2013\u2014]|-+(?= ))? *", "", rest)


def _written(text: str) -> Written:
    found = _MOVE.fullmatch(text)
    return Written(Move.from_text(found[1] if found else text), (found[2] or found[3] or "") if found else "")


def _knocked(after: Position, seat: int, written: Written) -> Position:
    down, names = after.layouts[seat].count(None), written.card.split()
    if len(names) != down:
        example = " ".join(["7h", "Kc"][:down])
        raise LessonError(f"say what the knock turns up, a card for each that is face down, as in `knock ({example})`")
    for name in names:
        after = turned_up(after, seat, [_shown(written.move, name, after.unseen)])
    return after


def _shown(move: Move, name: str, hidden: list[Card]) -> Card:
    if not name:
        raise LessonError(f"say which card '{move}' shows, as in `{move} (7h)`")
    rank, suit = read_card(name)
    for card in hidden:
        if card.rank == rank and suit in ("", card.suit):
            return card
    cause = f"{rank}{suit} is" if suit else f"every {rank} is"
    raise LessonError(f"'{move}' cannot show {rank}{suit} here: {cause} known to be somewhere else")
