"""Reads what follows a label: moves with the cards that they show, quoted options, marks, arrows and maps."""

from __future__ import annotations

import re
from typing import NamedTuple, get_args

from ...game import Move, Position
from ...game.errors import brief
from ...game.moves import MoveKind
from ...game.places import GLYPHS, Arrow, Marked, Place, checked_arrows, read_label, read_place
from ...game.varying import checked_varied
from .signs import decoded
from .source import LessonError, doubt

_WITH_A_SLOT = ("flip", "swap")
MOVE_WORD = f"(?:{'|'.join(get_args(MoveKind))})"
"""This pattern matches the first word of any move."""
WHOLE_MOVE = f"(?:{'|'.join(f'{kind} ?[1-9]' if kind in _WITH_A_SLOT else kind for kind in get_args(MoveKind))})"
"""This pattern matches any move with its slot, such as `swap 3` or `pile`."""
_CLAIM = (
    rf"`(?P<move>{WHOLE_MOVE})` (?:(?P<best>is best)|"
    r"(?P<verb>loses|scores|wins the hole|wins the match) (?:about |only )?(?P<figure>[-−–]?\d{1,3}(?:\.\d{1,3})?)"
    r"(?P<unit>(?:%| %)(?: in winning chance| of the match)?| points?\b)?)"
)
MOVE_CLAIM = re.compile(_CLAIM.replace(" ", r"(?:[\s>]++)"), re.IGNORECASE)
"""A claim reads like "`pile` loses 1.2". It may wrap, even inside a block quote."""

# A line's first moves are in backticks, or else reach as far as the first stop or dash.
_MOVES_IN_BACKTICKS = re.compile(rf"`[^`]++`(?: *+,? *+(?:or|and|then)? *+`{MOVE_WORD}[^`]*+`)*", re.I)
_BARE_MOVES = re.compile(r"[^.:;!\u2013\u2014-]*")
_BETWEEN_MOVES = re.compile(r"[,`/&+\u2192]|\b(?:or|and|then)\b", re.I)

# More moves may follow, so long as they are not the start of a sentence such as "stock is worse".
_JOINER = r" *+(?:(?:[,;/&+\u2192]|-+>|(?i:or|and|then)\b) *+)++"
_ONE_MOVE = rf"`?(?i:{MOVE_WORD})(?: *+\d)?(?: *+\([^()]++\)| (?:10|[2-9AJQK])[cdhs]\b)?`?"
_JOINED_MOVE = re.compile(rf"{_JOINER}(?>({_ONE_MOVE}))(?= *+(?:\Z|[.:!\u2013\u2014-])|{_JOINER}| ++[A-Z`])")
_MOVE_AFTER_STOP = re.compile(rf" *+[.:\u2013\u2014-]++ *+(?>({_ONE_MOVE}))(?:\.?\Z|(?<=\))(?! *+[a-z]))")
_MOVE_AND_CARD = re.compile(r"((?:flip|swap) *+\d++|[a-z]++) *+(?:\(([^()]+)\)|([^\s()]+))?", re.I)

_OPTION = re.compile(r'["\u201c\u201e\u00ab]([^"\u201c\u201d\u00bb]+)["\u201d\u201c\u00bb]')
_JOINED_OPTION = re.compile(rf"{_JOINER}{_OPTION.pattern}| *+{_OPTION.pattern}\Z")

# What is joined on, and is no sentence, was meant as one more move or option.
_LEFTOVER = re.compile(
    rf"(?:{_JOINER}| *+(?:[-\u2013]|to )(?=\d))(?:\d++|`[^`]*+`?+|[\"\u201c'\u2018][^\"\u201d]*+.?+)"
    rf"(?! ++(?!or |and )[a-z])"
    rf"| *+,? *+(?:or|and|then)\b(?: \w++(?: \d)?)?[. ]*+\Z|[ .]*+(?:\d|{_ONE_MOVE}|{_OPTION.pattern})[. ]*+\Z"
)
_OPEN_ENDED = re.compile(r"(?:[,/&+=\u2192\u00d7\u00f7]|\b(?:or|and|then|of|in|to))\Z")
_GOES_ON = re.compile(
    r"(?:or|and|then|of|out of|in|to) [`\"\u201c\d]|(?:or|and|then) " + MOVE_WORD + r"|[=\u00b1\u2248]|\(\w{1,3}\)"
)

_MARK = re.compile(r" *+((?:\"(?:[^\"\\]|\\.)*+\"|[^,()])++)(?:\(([^()]*+)\))? *+(?:,|\Z)")
_ARROW_SIGN = r"[-\u2013\u2014]{1,3}>|\u2192"
_ARROW_END = rf"((?:\"(?:[^\"\\]|\\.)*+\"|(?!{_ARROW_SIGN})[^,])++)"
_ARROW = re.compile(rf"{_ARROW_END}(?:{_ARROW_SIGN}){_ARROW_END}(?:,|\Z)")


class WrittenMove(NamedTuple):
    """A move, and the name that the lesson gives to the card that it shows."""

    move: Move
    card: str
    glyph: str = ""


def read_moves(text: str) -> tuple[list[WrittenMove], str]:
    """Returns the moves that the text starts with, and the comment after them."""
    found = _MOVES_IN_BACKTICKS.match(text) or _BARE_MOVES.match(text)
    assert found
    parts = [part.strip(" `'\u2018\u2019") for part in _BETWEEN_MOVES.split(found[0])]
    moves = [_read_move(part, has_glyph=text.startswith("`")) for part in parts if part]
    if not moves:
        raise LessonError("write a move after the keyword, such as `stock (7h)` or `swap 3`")
    end = found.end()
    while joined := _JOINED_MOVE.match(text, end) or _MOVE_AFTER_STOP.match(text, end):
        moves.append(_read_move(joined[1].strip("`")))
        end = joined.end()
    rest = text[end:]
    _doubt_leftover(rest)
    # In "`pile` loses 1.1" the move is part of the sentence.
    return moves, text if text.startswith("`") and rest.lstrip()[:1].islower() else _after_punctuation(rest)


def read_options(text: str) -> tuple[list[str], str] | None:
    """Returns the quoted options that the text starts with, if it does, and the reply after them."""
    options, end = [], 0
    while found := (_JOINED_OPTION if end else _OPTION).match(text, end):
        options.append(decoded((found[1] or found[2]).strip()))
        end = found.end()
    if options:
        _doubt_leftover(text[end:])
    return (options, _after_punctuation(text[end:])) if options else None


def read_marks(text: str, position: Position, seat: int) -> list[Marked]:
    """Reads a list such as `Ann 3 (keep), pile`. A bare number is one of the cards of `seat`."""
    text, marks, at = text.strip("`. "), list[Marked](), 0
    while at < len(text) or not marks:
        if not (found := _MARK.match(text, at)):
            raise LessonError("write the cards to mark as `Ann 3, Ben 1 (a label), pile`")
        where, label, at = found[1].strip("` "), read_label(decoded(found[2] or "")), found.end()
        marks.append(Marked(read_place(where, position, seat), label))
        if any(mark.where == marks[-1].where and mark.label not in ("", label) for mark in marks):
            doubt(f"{brief(where)} is marked twice, and only its last label is shown")
    return marks


def has_arrow(text: str) -> bool:
    return bool(re.search(_ARROW_SIGN, text))


def read_arrows(text: str, position: Position, seat: int) -> tuple[Arrow, ...]:
    """Reads a list such as `pile -> Ann 4, Ann 4 -> pile`."""
    text, ends, at = text.strip("`. "), list[tuple[str, str]](), 0
    while at < len(text) or not ends:
        if not (found := _ARROW.match(text, at)):
            raise LessonError("write the arrows as `pile -> Ann 4, Ben 1 -> pile`")
        ends.append((found[1].strip("` "), found[2].strip("` ")))
        at = found.end()
    return checked_arrows(ends, position, seat)


def read_map(text: str, position: Position, seat: int) -> tuple[Place, ...]:
    """Reads one or two places, such as `pile, Ann 1`."""
    text, places, at = text.strip("`. "), list[str](), 0
    while at < len(text) or not places:
        if not (found := _MARK.match(text, at)) or found[2] is not None:
            raise LessonError("write the one or two places that the map varies, as in `pile, Ann 1`")
        places.append(found[1].strip("` "))
        at = found.end()
    return checked_varied(places, position, seat)


def comment(rest: str, number: str) -> str:
    """Returns the reply after a number. In "5.9 points on average" the number is part of the sentence."""
    return f"{number}{rest}" if rest.lstrip(", ")[:1].islower() else _after_punctuation(rest)


def is_wrapped(text: str, below: str) -> bool:
    """Says whether a line breaks off among its moves, options, numbers or marks, and goes on in the line below."""
    has_sentence = re.search(r"[.!?:] | [A-Z][a-z]++ (?!\d)| [a-z]{3,}+ [a-z]{4,}+ [a-z]", re.sub(_OPTION, "", text))
    return not text or (not has_sentence and bool(_OPEN_ENDED.search(text) or _GOES_ON.match(below.lstrip())))


def _doubt_leftover(rest: str) -> None:
    if found := _LEFTOVER.match(rest):
        advice = "write each move in full and each option in quotes, or start a sentence"
        doubt(f"{brief(found[0].strip())} is read as a comment, and not as a move or an option: {advice}")


def _after_punctuation(rest: str) -> str:
    return re.sub(r"^ *(?:[.:;!\u2013\u2014]|-+(?= ))? *", "", rest)


def _read_move(text: str, *, has_glyph: bool = False) -> WrittenMove:
    """A glyph stands inside the backticks, since a mark after them is the sentence's own."""
    glyph = text[len(text.rstrip("!?")) :] if has_glyph else ""
    if glyph and glyph not in GLYPHS:
        raise LessonError(f"{brief(glyph)} is not a glyph: they are {', '.join(GLYPHS)}")
    found = _MOVE_AND_CARD.fullmatch(text := text.removesuffix(glyph).rstrip())
    card = (found[2] or found[3] or "") if found else ""
    return WrittenMove(Move.from_text(found[1] if found else text), card, glyph)
