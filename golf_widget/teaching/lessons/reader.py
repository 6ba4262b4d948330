"""Reads a lesson's blocks into hands and their pages, replaying its moves as it goes."""

from __future__ import annotations

from contextlib import nullcontext
from dataclasses import replace
from typing import NamedTuple

from ...game import GameNode, GolfError, Position
from ...game.chance import is_turned_up, play
from ...game.errors import brief
from ...game.notation import seat_named
from ...game.places import checked_arrows
from ...game.skipped import skip
from . import phrases
from .asking import Item, read_reply
from .drafts import Draft, Play, Typing
from .labels import may_give_answer, read_blocks, report_if_like_a_label, report_like_a_label, report_remark
from .pages import Page
from .prose import to_plain
from .source import (
    MAX_DEPTH,
    MAX_ITEMS,
    MAX_PAGES,
    UNDER_A_QUESTION,
    Block,
    LessonError,
    reading,
    stated_version,
    with_line,
    within_fence,
)
from .typed import Role, Script, hang, shape_of

_ROLES: dict[str, Role] = {
    **{"title": "heading", "heading": "heading", "position": "fence", "seat": "seat", "rule": "rule"},
    **{"move": "move", "instead": "move", "mark": "mark", "arrow": "arrow", "map": "map"},
    **{"comment": "hidden", "blank": "blank"},
    **dict.fromkeys(("question", "open", *UNDER_A_QUESTION), "question"),
}
_BEYOND_DOUBT = ("prose", "blank")
"""Most lines are of these kinds. They raise no `doubt`, so they are spared the cost of `reading`."""


class Reading(NamedTuple):
    script: Script
    hands: tuple[GameNode, ...]
    pages: tuple[Page, ...]


def read_lesson(text: str) -> Reading:
    """Reads a cleaned text."""
    reader, script = _Reader(text), Script()
    for block in read_blocks(text):
        try:
            reader.read(block)
        except GolfError as error:
            raise LessonError(with_line(block.number, error)) from None
    leaves = [(draft.leaf(script, number), draft.node) for number, draft in enumerate(reader.drafts)]
    pages = []
    for leaf, node in leaves:
        if (page := leaf.page).text or page.position or page.question:
            pages.append(replace(page, node=node if page.position else None))
        elif page.heading:
            skip(page.line, f"the heading {brief(page.heading)} is skipped, as nothing stands under it")
    if not pages:
        raise LessonError("line 1: the lesson is empty; write some prose, or a position in a ```golf fence")
    script.title, script.shape = to_plain(reader.title) or "Lesson", shape_of(reader.hands)
    script.head, script.tail = reader.typing.head, reader.typing.waiting
    hang(script, leaves)
    return Reading(script, tuple(reader.hands), tuple(pages))


class _Reader:
    """Takes the blocks in order, and keeps a play for the main line and for each side line that it is within."""

    def __init__(self, text: str) -> None:
        self.title = ""
        self.hands: list[GameNode] = []
        self.typing = Typing(text)
        self._version = stated_version(text) or 1
        self._role: Role = "blank"  # The block that is being read has this role on its page.
        self._continued: dict[GameNode, int] = {}  # A line of this depth gave the node its first child.
        self.drafts: list[Draft] = []
        self._plays = [Play()]
        self._draft: Draft | None = None  # Prose is added to this page.
        self._after_blank = True
        self._withholding = False

    def read(self, block: Block) -> None:
        """A loosely written label that cannot be obeyed is reported, and leaves the lesson as it was."""
        if self._version == 1 and (advice := self._why_prose(block)):
            report_like_a_label(block.number, block.part, "prose", f"{advice}, or reword it")
            block = block._replace(kind="prose", text=block.part, as_prose=block.part, remark="")
        before = list(self._plays) if block.as_prose else self._plays, self._draft, len(self.drafts)
        try:
            with nullcontext() if block.kind in _BEYOND_DOUBT else reading(block.number):
                self._read(block)
                report_remark(block)
        except GolfError as error:
            if not block.as_prose or block.kind == "position":
                raise
            self._plays, self._draft, count = before
            del self.drafts[count:]
            is_apart = self._after_blank and not block.as_prose.startswith(("  ", "- ", "* "))
            if block.kind in UNDER_A_QUESTION and self._draft and self._draft.items and not is_apart:
                self._withhold(block.number, block.as_prose, str(error))
            else:
                report_like_a_label(block.number, block.as_prose, "prose", str(error))
                self._read(block._replace(kind="prose", text=block.as_prose))
        self.typing.keep(block, self._role, self.drafts[-1] if self.drafts else None)
        self._after_blank = block.kind in ("blank", "comment", "position", "code")

    def _why_prose(self, block: Block) -> str:
        """The first version had no arrows or maps, so there a line that cannot be one is still prose."""
        if block.kind == "arrow" and not phrases.has_arrow(block.text):
            return "write an arrow as `pile -> Ann 4`"
        if block.kind == "map":
            try:
                phrases.read_map(block.text, self._position(block), self._plays[-1].seat)
            except GolfError as error:
                return str(error)
        return ""

    def _withhold(self, number: int, text: str, cause: str) -> None:
        """Keeps a line from the learner. The lines that go on from it will be kept back too."""
        skip(number, f"{brief(text.strip())} is skipped, as it may give an answer away: {cause}")
        self._withholding, self._role = True, "question"

    def _read(self, block: Block) -> None:
        self._role = _ROLES.get(block.kind, "prose")
        runs_on = block.kind == "prose" and not self._after_blank
        if self._withholding and block.kind == "prose" and (runs_on or block.text.startswith("  ")):
            self._withhold(block.number, block.text, "it goes on from the line above")
            return
        self._withholding &= block.kind == "blank"
        if not block.as_prose:
            report_if_like_a_label(block, self._joins_prompt(block))
        if block.depth < self._depth and not runs_on:
            self._leave_side_lines(block.depth)
        match block.kind:
            case "title" if not self.title and not self.drafts:
                self.title, self._role = block.text, "title"
            case "title" | "heading":
                draft = self._start_page(block, Play())
                draft.heading, draft.heading_depth = block.text, block.depth
            case "rule":
                self._draft = None
            case "position":
                self._set_up(block)
            case "move" | "instead":
                self._move(block)
            case "mark":
                marks = phrases.read_marks(block.text, self._position(block), self._plays[-1].seat)
                self._show_play(self._draft or self._start_page(block)).marks += marks
            case "arrow":
                arrows = phrases.read_arrows(block.text, self._position(block), self._plays[-1].seat)
                draft = self._show_play(self._draft or self._start_page(block))
                draft.arrows = checked_arrows([*draft.arrows, *arrows], self._position(block), 0)
            case "map":
                places = phrases.read_map(block.text, self._position(block), self._plays[-1].seat)
                draft = self._draft if self._draft and not self._draft.map else self._start_page(block)
                self._show_play(draft).map = places
            case "seat":
                seat = seat_named(block.text, self._position(block).names)
                self._plays[-1] = replace(self._plays[-1], seat=seat)
                self._show_play(self._draft or self._start_page(block))
            case "question" | "open":
                self._ask(block)
            case "hint" | "right" | "wrong":
                self._add_item(block)
            case _:
                self._add_prose(block)

    def _joins_prompt(self, block: Block) -> bool:
        """Says whether a line would join a prompt or a hint, which a learner reads before answering."""
        items = self._draft.items if self._draft else []
        return bool(items) and not items[-1].choices and (block.text.startswith("  ") or not self._after_blank)

    @property
    def _depth(self) -> int:
        return len(self._plays) - 1

    def _leave_side_lines(self, depth: int) -> None:
        del self._plays[depth + 1 :]
        self._draft = None

    def _start_page(self, block: Block, play: Play | None = None) -> Draft:
        if len(self.drafts) == (most := MAX_PAGES.get(self._version, MAX_PAGES[1])):
            raise LessonError(f"a lesson may have at most {most:,} pages")
        self._draft = Draft(block.number, self._depth, play or self._plays[-1], self._plays[-1].node)
        self.drafts.append(self._draft)
        return self._draft

    def _page_for_play(self, block: Block) -> Draft:
        """Returns the present page if it only has prose that leads up to this block, and otherwise a new one."""
        draft = self._draft
        return draft if draft and draft.only_leads_up else self._start_page(block)

    def _show_play(self, draft: Draft) -> Draft:
        draft.play, draft.node = self._plays[-1], self._plays[-1].node
        return draft

    def _position(self, block: Block) -> Position:
        position = self._plays[-1].position
        if position is None:
            raise LessonError(f"`{block.kind.title()}:` needs a position above it, in a ```golf fence")
        return position

    def _set_up(self, block: Block) -> None:
        with within_fence(block.number):
            position = Position.from_text(block.text)
        before = self._plays[-1]
        same_table = before.position is not None and before.position.names == position.names
        seat = before.seat if same_table and position.is_over else position.turn
        node, is_result = before.node, False
        if node and node.parent and before.position is node.position and is_turned_up(node.position, position):
            node.turn_up(position)
            is_result = True
        else:
            self.hands.append(node := GameNode(position))
        self._plays[-1] = Play(node, position, seat)
        draft = self._show_play(self._page_for_play(block))
        draft.sets_up, draft.shows_result = True, is_result

    def _move(self, block: Block) -> None:
        written, comment = phrases.read_moves(block.text)
        is_instead, above = block.kind == "instead", self._draft
        if not is_instead and block.depth > self._depth:
            raise LessonError("a side line starts with `Instead:`, and every line of it starts with `>`")
        is_ahead = is_instead and self._start_side_line(block, written[0])
        position, node = self._position(block), self._plays[-1].node
        assert node
        # Every move is tried before the tree changes, since a loose label may yet turn out to be prose.
        moves = []
        for each in written:
            if not position.legal_moves():
                raise LessonError("the hole is over, so there is no move to make; set up another position first")
            moves.append(decision := play(position, each.move, each.card))
            position = decision.after
        forks = []
        for at, (decision, each) in enumerate(zip(moves, written, strict=True)):
            forks.append(node)
            node = node.add(decision.move, decision.cards)
            node.glyph = each.glyph or node.glyph
            if (at or not is_instead) and self._depth < self._continued.get(forks[-1], self._depth + 1):
                self._continued[forks[-1]] = self._depth
                node.reorder(0)
        self._plays[-1] = Play(node, node.position, self._plays[-1].seat, tuple(forks))
        if is_instead and above and above.is_bare_heading and above.heading_depth == block.depth:
            self._draft, above.depth, above.lines = above, self._depth, []
        draft = self._show_play(self._page_for_play(block))
        draft.moves, draft.glyphs = tuple(moves), tuple(each.glyph for each in written)
        draft.is_instead, draft.is_ahead, draft.said = is_instead, is_ahead, comment
        draft.lines += ["", comment] if comment else [""]

    def _start_side_line(self, block: Block, first: phrases.WrittenMove) -> bool:
        """A side line forks at the latest of the last moves in whose place its `first` move is legal.

        With no last moves it is ahead of the move that it replaces, and the result is true.
        """
        if not 1 <= block.depth <= min(self._depth + 1, MAX_DEPTH):
            raise LessonError(
                f"a side line stands in a block quote, one deeper than the line that it leaves and at most {MAX_DEPTH} "
                "deep: start each of its lines with `>`"
            )
        self._leave_side_lines(block.depth - 1)
        line = self._plays[-1]
        legal = [each for each in line.forks if first.move in each.position.legal_moves()]
        fork = (legal or line.forks)[-1] if line.forks else None
        self._plays.append(Play(fork, fork.position, line.seat) if fork else line)
        return fork is None

    def _ask(self, block: Block) -> None:
        draft = self._draft
        if draft is None or draft.moves or draft.items:
            draft = self._start_page(block)
        self._plays[-1] = replace(self._plays[-1], forks=())
        self._show_play(draft).items.append(Item(block, [block.text]))

    def _add_item(self, block: Block) -> None:
        if not self._draft or not self._draft.items:
            raise LessonError(f"`{block.kind.title()}:` belongs in the list right under a `Question:`")
        if len(self._draft.items) > MAX_ITEMS:
            raise LessonError(f"a question may have at most {MAX_ITEMS} hints and answers")
        items = self._draft.items
        is_hint = block.kind == "hint"
        items.append(Item(block, [block.text]) if is_hint else read_reply(block, items[0], self._plays[-1].playable))

    def _add_prose(self, block: Block) -> None:
        draft = self._draft
        if draft and draft.items:
            if block.kind == "unknown":
                raise LessonError(f"{brief(block.text)} does not start with `Hint:`, `Right:` or `Wrong:`")
            if not block.as_prose and may_give_answer(block, self._joins_prompt(block)):
                self._withhold(block.number, block.text, "write `Hint:`, `Right:` or `Wrong:`, or reword it")
                return
            if block.is_literal or not block.text or block.text.startswith("  ") or not self._after_blank:
                draft.items[-1].lines.append(block.text if block.is_literal else block.text.strip())
                self._role = "question" if self._role == "prose" else self._role
                return
            draft = None
        if draft or block.text:
            quotes = "> " * (block.depth - self._depth)
            (draft or self._start_page(block)).lines += [quotes + line for line in block.text.split("\n")]
