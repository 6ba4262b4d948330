"""Writes hands as a lesson's Markdown. It keeps what the author typed, and spells only what has changed."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import takewhile

from ...game import GameNode
from . import spelling
from .blocks import comments_in
from .ordering import Stop, in_order
from .pages import Page
from .prose import escape
from .source import AS_PROSE, MAX_PAGES, clean, header, with_version
from .typed import Piece, Role, Script

_BETWEEN_PAGES = ("blank", "rule", "hidden")
_FIRST_DEPTH, _FIRST_LABEL = 4, 12
"""The first version of the format had these limits."""
_NEW_SPELLINGS = re.compile(rf"{AS_PROSE}|\*\*Question \((?:move|number)\)|\\u[0-9a-f]{{4}}")


def write_lesson(title: str, hands: Sequence[GameNode], script: Script) -> str:
    """The text states the second version of the format only if it needs it, so that older readers can open the rest."""
    stops = in_order(hands, script)
    lines = [piece.text for piece in _head(title, script)]
    before: Stop | None = None
    above: set[Role] = set()
    was_changed = title != script.title or not script.head
    for stop in stops:
        typed = [_requoted(piece, stop) for piece in stop.leaf.pieces]
        pieces = _edited(typed, stop)
        is_changed = pieces != typed or (stop.page.depth, stop.is_instead) != _place_of(stop)
        follows = stop.leaf.script is (before.leaf.script if before else script)
        follows &= stop.leaf.number == (before.leaf.number + 1 if before else 0)
        if is_changed or was_changed or not follows:
            is_apart = bool(stop.is_instead or not before or before.page.depth > stop.page.depth)
            pieces = _set_apart(pieces, stop, set() if is_apart else above, is_typed=not is_changed)
        lines += [piece.text for piece in pieces]
        if roles := {piece.role for piece in pieces} - set(_BETWEEN_PAGES):
            before, above = stop, roles
        was_changed = is_changed
    text = "\n".join([*lines, *(piece.text for piece in script.tail)]).strip("\n") + "\n"
    is_new = len(stops) > MAX_PAGES[1] or any(map(_is_new, stops)) or _NEW_SPELLINGS.search(text)
    return clean(with_version(text, 2) if is_new else text)


def _place_of(stop: Stop) -> tuple[int, bool]:
    return stop.leaf.page.depth, stop.leaf.is_instead


def _is_new(stop: Stop) -> bool:
    page = stop.page
    has_long_label = any(len(mark.label) > _FIRST_LABEL for mark in page.marks)
    return bool(
        page.arrows or page.map or page.depth > _FIRST_DEPTH or has_long_label or any(node.glyph for node in stop.run)
    )


def _head(title: str, script: Script) -> list[Piece]:
    head = script.head if script.shape or script.head else [Piece("hidden", header(1))]
    if title == script.title:
        return head
    return _replaced(head, "title", "# " + escape(title).replace("<!", "<\\!"), len(head))


def _edited(pieces: list[Piece], stop: Stop) -> list[Piece]:
    """Each part of the page that differs from what was typed is spelt anew."""
    leaf, page, position = stop.leaf, stop.page, stop.page.position
    typed = leaf.page if pieces else Page()

    def put(role: Role, text: str, after: tuple[Role, ...] | None = None) -> None:
        """A part takes the place of the one that was typed, unless it has to come `after` others."""
        roles = [piece.role for piece in pieces]
        asked = roles.index("question") if "question" in roles else len(roles)
        if after is None:
            at = roles.index(role) if role in roles else asked
        else:
            at = max((at + 1 for at in range(asked) if roles[at] in after), default=len(_leading(pieces)))
        pieces[:] = _replaced(pieces, role, text, at, page.depth)

    pieces = list(pieces)
    if page.heading != typed.heading:
        put("heading", f"## {' '.join(page.heading.split())}")
    if position and (stop.has_fence or leaf.sets_up) and position != typed.position:
        put("fence", spelling.fence(position) if stop.has_fence else "")
    is_reseated = bool(pieces and leaf.pieces and page.seat != typed.seat)
    is_unusual = bool(position and not leaf.pieces and (page.seat != position.turn or position.is_over))
    if position and stop.has_fence and not leaf.shows_result and (is_reseated or is_unusual):
        put("seat", spelling.seat(position, page.seat), ("fence",))
    played = [(node.move, node.cards, node.glyph) for node in stop.run]
    was_played = [(each.move, each.cards, glyph) for each, glyph in zip(typed.moves, typed.glyphs, strict=True)]
    # A side line can have no prose above its first move.
    is_reworded = page.text != typed.text or bool(stop.is_instead and not leaf.is_instead and page.text != leaf.said)
    is_replayed = played != was_played or stop.is_instead != leaf.is_instead or (is_reworded and bool(leaf.said))
    if is_replayed and stop.run:
        is_named = not leaf.pieces or any(re.match(r"[^:]*\(", each.text) for each in pieces if each.role == "move")
        comment = page.text if is_reworded else leaf.said
        if is_reworded:
            put("prose", "")
        put("move", spelling.moves(stop.run, comment, is_instead=stop.is_instead, is_named=is_named))
    elif is_replayed or is_reworded:
        if not stop.run:
            put("move", "")
        put("prose", spelling.prose(page.text), ("heading", "fence", "seat", "move"))
    if position and (page.marks != typed.marks or is_reseated):
        put("mark", spelling.marks(position, page.marks) if page.marks else "")
    if position and (page.arrows != typed.arrows or is_reseated):
        put("arrow", spelling.arrows(position, page.arrows) if page.arrows else "")
    if position and (page.map != typed.map or is_reseated):
        put("map", spelling.move_map(position, page.map) if page.map else "")
    if page.question != typed.question:
        put("question", spelling.question(page.question) if page.question else "")
    # A page under a heading shows no cards unless something on it speaks of them.
    if position and {piece.role for piece in pieces} - {"prose", *_BETWEEN_PAGES} == {"heading"}:
        put("seat", spelling.seat(position, page.seat), ("heading",))
    return pieces


def _replaced(pieces: Sequence[Piece], role: Role, text: str, at: int, depth: int = 0) -> list[Piece]:
    """Takes out the pieces of one role, and puts the text at `at`. HTML comments among them are kept, at the end."""
    old = [index for index, piece in enumerate(pieces) if piece.role == role]
    if not old and not text:
        return list(pieces)
    kept = [Piece("hidden", _quoted(each, depth)) for index in old for each in comments_in(pieces[index].text)]
    blank, text = _blank(depth), _quoted(text, depth)
    new = [Piece(role, text)] if at in old else [blank, Piece(role, text), blank]
    result: list[Piece] = []
    is_seam = False
    for index in range(len(pieces) + 1):
        staying = [] if index in old else list(pieces[index : index + 1])
        is_seam |= index == at or index in old
        for each in [*(new if text and index == at else ()), *staying]:
            if not (is_seam and each.role == "blank" and result and result[-1].role == "blank"):
                result.append(each)
            is_seam &= each not in staying or each.role == "blank"
    while result and result[-1].role == "blank":
        result.pop()
    return [*result, *kept]


def _leading(pieces: Sequence[Piece]) -> list[Piece]:
    return list(takewhile(lambda piece: piece.role in _BETWEEN_PAGES, pieces))


def _set_apart(pieces: list[Piece], stop: Stop, above: set[Role], *, is_typed: bool) -> list[Piece]:
    """Puts a blank line before a page, and a rule too if the reader would join it to a page with the roles `above`."""
    leading, depth = _leading(pieces), stop.page.depth - stop.is_instead
    body, apart = pieces[len(leading) :], [piece for piece in leading if piece.role != "blank"]
    starts_anew = {
        "move": {"move", "fence", "mark", "arrow", "map", "question"},
        "fence": {"move", "fence", "mark", "arrow", "map", "question"},
        "map": {"map"},
        "question": {"move", "question"},
        "prose": {"question"} if is_typed else set(),
    }
    joins = body and above and body[0].role != "heading" and not above & starts_anew.get(body[0].role, set())
    if joins and not any(piece.role == "rule" for piece in apart):
        apart.append(Piece("rule", "---"))
    blank = _blank(depth)
    spaced = [each for piece in apart for each in (blank, piece._replace(text=_quoted(_unquoted(piece.text), depth)))]
    return [*spaced, blank, *body] if body else spaced


def _blank(depth: int) -> Piece:
    return Piece("blank", _quoted("\n", depth).partition("\n")[0])


def _requoted(piece: Piece, stop: Stop) -> Piece:
    was, depth = stop.leaf.page.depth, stop.page.depth
    if was == depth:
        return piece
    return piece._replace(text=_quoted(_unquoted(piece.text, was) + "\n", depth).rpartition("\n")[0])


def _unquoted(text: str, depth: int | None = None) -> str:
    """Takes that many quote marks off each line, or by default as many as the first line has."""
    depth = len(text) - len(text.lstrip("> ")) if depth is None else depth
    return re.sub(rf"(?m)^(?: *> ?){{0,{depth}}}", "", text)


def _quoted(text: str, depth: int) -> str:
    marks = "> " * depth if depth <= _FIRST_DEPTH else ">" * depth + " "
    return "\n".join(marks + line if line else marks.rstrip() for line in text.split("\n")) if text else ""
