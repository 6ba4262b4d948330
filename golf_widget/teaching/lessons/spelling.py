"""Spells the parts of a page in Markdown, so that the reader takes each for what it is and for nothing else."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby

from ...game import GameNode, GolfError, Position
from ...game.lines import write_name
from ...game.places import Arrow, Marked, Place
from ...game.skipped import gathering
from ...game.text import tidy
from ...game.tree import MAX_NODES
from ...game.varying import write_varied
from .pages import Page
from .phrases import read_moves
from .questions import Question
from .reader import read_lesson
from .signs import code_for, coded, write_choice
from .source import AS_PROSE, LessonError, clean

_PLAIN_LINE = re.compile(r"(?:[^\W\d_][^:\uff1a<`\t]*)?")
_ANY_TABLE = "```golf\nA: 3 4 ? / ? ? ?\nB: 5 6 ? / ? ? ?\npile: 7\n```"
_PLAIN_NAME = re.compile(r"\w[\w ]{0,40}")


def fence(position: Position) -> str:
    return f"```golf\n{position}\n```"


def seat(position: Position, seat: int) -> str:
    return f"**Seat:** {_name(position, seat)}"


def marks(position: Position, marked: Iterable[Marked]) -> str:
    listed = (_place(position, where) + (f" ({coded(label, '()')})" if label else "") for where, label in marked)
    return f"**Mark:** {', '.join(listed)}"


def arrows(position: Position, pointing: Iterable[Arrow]) -> str:
    return "**Arrow:** " + ", ".join(f"{_place(position, start)} -> {_place(position, end)}" for start, end in pointing)


def move_map(position: Position, places: Iterable[Place]) -> str:
    listed = (write_varied(each, position) if each == "hand" else _place(position, each) for each in places)
    return f"**Map:** {', '.join(listed)}"


def moves(run: Sequence[GameNode], comment: str, *, is_instead: bool, is_named: bool) -> str:
    """The comment starts on the line of the moves, unless it would be misread there."""
    played, text = f"`{', '.join(map(str, run))}`", prose(comment)
    movers = {node.parent.position.names[node.parent.position.turn] for node in run if node.parent}
    name = f" ({min(movers)})" if is_named and len(movers) == 1 and _PLAIN_NAME.fullmatch(min(movers)) else ""
    label = "**Instead:**" if is_instead else f"**Move{name}:**"
    first, second, *_ = [*text.split("\n", 2), ""]
    if re.match(r"[^\W\d_]|`(?!``)", first) and first == first.strip() and not second:
        for lead in (f"{played} ", ""):
            if _read_moves(lead + first) == (read_moves(played)[0], first):
                return f"{label} {lead}{text}"
    return f"{label} {played}\n\n{text}".removesuffix("\n\n")


def prose(text: str) -> str:
    """Where the reader would obey or change any of the text, each doubtful line is marked as prose."""
    text = tidy(text).strip("\n")
    lines = text.split("\n")
    if all(map(_PLAIN_LINE.fullmatch, lines)) or _stays_prose(text):
        return text
    return "\n".join(line if _PLAIN_LINE.fullmatch(line) else AS_PROSE + line for line in lines)


def question(asked: Question) -> str:
    """The plainest spelling that reads back as the same question is used."""
    wanted, position = _meaning(asked), asked.position
    table = f"{fence(position)}\n\n" if position and position.legal_moves() else ""
    kind = " (move)" if asked.asks_for_move else " (number)" if asked.written == "number" else ""
    for remark, is_guarded in (("", False), (kind, False), (kind, True)):
        label = "**Discuss:**" if asked.written == "open" else f"**Question{remark}:**"
        items = [("- **Hint:**", hint) for hint in asked.hints]
        for (is_right, reply), alike in groupby(asked.answers, lambda answer: (answer.right, answer.reply)):
            choices = " or ".join(
                write_choice(str(each.choice), is_move=asked.asks_for_move, is_typed=bool(asked.written))
                for each in alike
            )
            word = "Answer" if asked.written == "open" else "Right" if is_right else "Wrong"
            is_sentence = not is_guarded and re.match(rf"{re.escape(choices)} [a-z]", reply)
            items.append((f"- **{word}:**" if is_sentence else f"- **{word}:** {choices}".rstrip(), reply))
        listed = "\n".join(_item(*item, is_guarded=is_guarded) for item in items)
        text = f"{_item(label, asked.prompt, is_guarded=is_guarded)}\n\n{listed}".rstrip("\n")
        if [page.question and _meaning(page.question) for page in _tried(table + text, strict=not is_guarded)] == [
            wanted
        ]:
            return text
    raise LessonError(f"the question {asked.prompt[:40]!r} cannot be written as it is: check its hints and answers")


@lru_cache(maxsize=MAX_NODES)
def _stays_prose(text: str) -> bool:
    return [page.text for page in _tried(f"{_ANY_TABLE}\n\n{text}\n\n**Seat:** A")] == [text]


def _item(label: str, text: str, *, is_guarded: bool) -> str:
    lines = _trimmed(text).split("\n")
    if is_guarded and lines != [""]:
        return "\n  ".join([label, *(AS_PROSE + line for line in lines)])
    return "\n".join([f"{label} {lines[0]}".rstrip(), *(f"  {line}".rstrip() for line in lines[1:])])


def _meaning(asked: Question) -> tuple[object, ...]:
    answers = [(str(answer.choice), answer.right, _trimmed(answer.reply)) for answer in asked.answers]
    hints = [hint for hint in map(_trimmed, asked.hints) if hint]
    return asked.asks_for_move, asked.written, _trimmed(asked.prompt) or Question.prompt, hints, answers


def _trimmed(text: str) -> str:
    return tidy(text).strip()


def _tried(text: str, *, strict: bool = True) -> Sequence[Page]:
    """Returns the pages that a text reads as. It has none if it is refused or, when `strict`, reported."""
    try:
        with gathering() as skipped:
            pages = read_lesson(clean(text)).pages
    except GolfError:
        return ()
    return () if skipped and strict else pages


def _read_moves(text: str) -> object:
    try:
        with gathering() as skipped:
            found = read_moves(text)
    except GolfError:
        return None
    return None if skipped else found


def _place(position: Position, place: Place) -> str:
    return place if isinstance(place, str) else f"{_name(position, place[0])} {place[1]}"


def _name(position: Position, seat: int) -> str:
    """Any sign in a name is written as JSON's code for it, if it could be taken for part of the list."""
    name = position.names[seat]
    written = write_name(name, ())
    if not re.search(r"[`<>:(),\u2192]|^\W", name):
        return written
    quoted = written if written.startswith('"') else json.dumps(name, ensure_ascii=False)
    return re.sub(r"[`<>:(),\u2192]", code_for, quoted)
