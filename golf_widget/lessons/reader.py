"""Reads a lesson's blocks into pages, replaying its moves as it goes."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from ..formats.notation import seat_named
from ..formats.skipped import skip
from ..game import Decision, GolfError, Position
from ..game.errors import brief
from . import phrases
from .asking import Item, is_open, read_question, read_reply
from .labels import UNDER_A_QUESTION
from .pages import Marked, Page
from .remarks import is_withheld, remark_on
from .source import Block, LessonError, scan

MAX_PAGES = 2_000
MAX_DEPTH = 4
MAX_ITEMS = 40


@dataclass(frozen=True)
class _Play:
    """Where the main line, or a side line, has got to."""

    position: Position | None = None
    seat: int = 0
    ended: bool = False
    last: tuple[Decision, ...] = ()
    """The moves that a side line could replace."""

    @property
    def playable(self) -> Position | None:
        return None if self.ended else self.position


@dataclass
class _Draft:
    line: int
    depth: int
    play: _Play
    """Empty while the page has no position."""
    heading: str = ""
    lines: list[str] = field(default_factory=list)
    is_set: bool = False
    """Whether it has a position or moves of its own."""
    moves: tuple[Decision, ...] = ()
    marks: list[Marked] = field(default_factory=list)
    items: list[Item] = field(default_factory=list)


def read_lesson(text: str) -> tuple[str, tuple[Page, ...]]:
    """The title and the pages of a cleaned text."""
    reader = _Reader()
    for block in scan(text):
        try:
            reader.read(block)
        except GolfError as error:
            named = str(error).startswith("line ")
            raise LessonError(str(error) if named else f"line {block.number}: {error}") from None
    pages = []
    for page in map(_page, reader.drafts):
        if page.text or page.position or page.question:
            pages.append(page)
        elif page.heading:
            skip(page.line, f"the heading {brief(page.heading)} is skipped, as nothing stands under it")
    if not pages:
        raise LessonError("line 1: the lesson is empty; write some prose, or a position in a ```golf fence")
    return reader.title, tuple(pages)


class _Reader:
    def __init__(self) -> None:
        self.title = ""
        self.drafts: list[_Draft] = []
        self._plays = [_Play()]
        self._open: _Draft | None = None
        self._after_blank = True
        self._withholding = False

    def read(self, block: Block) -> None:
        """A loosely written label that cannot be obeyed is reported, and leaves the lesson as it was."""
        before = list(self._plays), self._open, len(self.drafts)
        try:
            self._read(block)
        except GolfError as error:
            if not block.as_prose:
                raise
            self._plays, self._open, count = before
            del self.drafts[count:]
            is_apart = self._after_blank and not block.as_prose.startswith(("  ", "- ", "* "))
            if block.kind in UNDER_A_QUESTION and self._open and self._open.items and not is_apart:
                self._withhold(block.number, block.as_prose, str(error))
            else:
                skip(block.number, f"{brief(block.as_prose.strip())} looks like a label, but is read as prose: {error}")
                self._read(block._replace(kind="prose", text=block.as_prose))
        self._after_blank = block.kind in ("blank", "comment", "position", "code")

    def _withhold(self, number: int, text: str, cause: str) -> None:
        skip(number, f"{brief(text.strip())} is skipped, as it may give an answer away: {cause}")
        self._withholding = True

    def _read(self, block: Block) -> None:
        runs_on = block.kind == "prose" and not self._after_blank
        if self._withholding and block.kind == "prose" and (runs_on or block.text.startswith("  ")):
            self._withhold(block.number, block.text, "it goes on from the line above")
            return
        self._withholding &= block.kind == "blank"
        if not block.as_prose:
            remark_on(block, self._asked(block))
        if block.depth < self._depth and not runs_on:
            self._leave(block.depth)
        match block.kind:
            case "title" if not self.title and not self.drafts:
                self.title = block.text
            case "title" | "heading":
                self._start(block, _Play()).heading = block.text
            case "rule":
                self._open = None
            case "position":
                self._set_up(block)
            case "move" | "instead":
                self._move(block)
            case "mark":
                marks = phrases.read_marks(block.text, self._position(block), self._plays[-1].seat)
                self._showing(self._open or self._start(block)).marks += marks
            case "seat":
                seat = seat_named(block.text, self._position(block).names)
                self._plays[-1] = replace(self._plays[-1], seat=seat)
                self._showing(self._open or self._start(block))
            case "question" | "open":
                self._ask(block)
            case "hint" | "right" | "wrong":
                self._add_item(block)
            case _:
                self._write(block)

    def _asked(self, block: Block) -> bool:
        """Whether a line of prose would join a question's prompt or hint, which a learner reads before answering."""
        items = self._open.items if self._open else []
        return bool(items) and not items[-1].choices and (block.text.startswith("  ") or not self._after_blank)

    @property
    def _depth(self) -> int:
        return len(self._plays) - 1

    def _leave(self, depth: int) -> None:
        del self._plays[depth + 1 :]
        self._open = None

    def _start(self, block: Block, play: _Play | None = None) -> _Draft:
        if len(self.drafts) == MAX_PAGES:
            raise LessonError(f"a lesson may have at most {MAX_PAGES:,} pages")
        self._open = _Draft(block.number, self._depth, play or self._plays[-1])
        self.drafts.append(self._open)
        return self._open

    def _unset(self, block: Block) -> _Draft:
        """The open page, if it is only prose that leads up to this block."""
        draft = self._open
        return draft if draft and not (draft.is_set or draft.marks or draft.items) else self._start(block)

    def _showing(self, draft: _Draft) -> _Draft:
        draft.play = self._plays[-1]
        return draft

    def _position(self, block: Block) -> Position:
        position = self._plays[-1].position
        if position is None:
            raise LessonError(f"`{block.kind.title()}:` needs a position above it, in a ```golf fence")
        return position

    def _playable(self, block: Block) -> Position:
        position = self._position(block)
        if self._plays[-1].ended:
            raise LessonError("the hole is over, so there is no move to make; set up another position first")
        return position

    def _set_up(self, block: Block) -> None:
        position, before = phrases.read_position(block.text, block.number), self._plays[-1]
        same_table = before.position is not None and before.position.names == position.names
        seat = before.seat if same_table and position.is_over else position.turn
        self._plays[-1] = _Play(position, seat, position.is_over)
        self._showing(self._unset(block)).is_set = True

    def _move(self, block: Block) -> None:
        written, comment = phrases.read_moves(block.text)
        if block.kind == "instead":
            self._branch(block, written[0])
        elif block.depth > self._depth:
            raise LessonError("a side line starts with `Instead:`, and every line of it starts with `>`")
        moves = []
        for each in written:
            decision, ended = phrases.play(self._playable(block), each)
            moves.append(decision)
            self._plays[-1] = _Play(decision.after, self._plays[-1].seat, ended)
        self._plays[-1] = replace(self._plays[-1], last=tuple(moves))
        draft = self._showing(self._unset(block))
        draft.is_set, draft.moves = True, tuple(moves)
        draft.lines += ["", comment] if comment else [""]

    def _branch(self, block: Block, first: phrases.Written) -> None:
        if not 1 <= block.depth <= min(self._depth + 1, MAX_DEPTH):
            raise LessonError(
                f"a side line stands in a block quote, one deeper than the line that it leaves and at most {MAX_DEPTH} "
                "deep: start each of its lines with `>`"
            )
        self._leave(block.depth - 1)
        play = self._plays[-1]
        forks = [each.position for each in play.last]
        fork = next(
            (each for each in reversed(forks) if first.move in each.legal_moves()), forks[-1] if forks else None
        )
        self._plays.append(_Play(fork, play.seat) if fork else play)

    def _ask(self, block: Block) -> None:
        draft = self._open
        if draft is None or draft.moves or draft.items:
            draft = self._start(block)
        self._plays[-1] = replace(self._plays[-1], last=())
        self._showing(draft).items.append(Item(block, [block.text]))

    def _add_item(self, block: Block) -> None:
        if not self._open or not self._open.items:
            raise LessonError(f"`{block.kind.title()}:` belongs in the list right under a `Question:`")
        if len(self._open.items) > MAX_ITEMS:
            raise LessonError(f"a question may have at most {MAX_ITEMS} hints and answers")
        items = self._open.items
        is_hint = block.kind == "hint"
        items.append(Item(block, [block.text]) if is_hint else read_reply(block, items[0], self._plays[-1].playable))

    def _write(self, block: Block) -> None:
        draft = self._open
        if draft and draft.items:
            if block.kind == "item":
                raise LessonError(f"{brief(block.text)} does not start with `Hint:`, `Right:` or `Wrong:`")
            if not block.as_prose and is_withheld(block, self._asked(block)):
                self._withhold(block.number, block.text, "write `Hint:`, `Right:` or `Wrong:`, or reword it")
                return
            if not block.text or block.text.startswith("  ") or not self._after_blank:
                draft.items[-1].lines.append(block.text.strip())
                return
            draft = None
        if draft or block.text:
            quotes = "> " * (block.depth - self._depth)
            (draft or self._start(block)).lines += [quotes + line for line in block.text.split("\n")]


def _page(draft: _Draft) -> Page:
    play = draft.play
    asked = draft.items[0] if len(draft.items) == 1 else None
    if asked and asked.block.as_prose and not play.playable and not is_open(asked, None):
        skip(asked.block.number, "this looks like a question, but is read as prose: it has no position and no answers")
        draft = replace(draft, lines=[*draft.lines, asked.block.as_prose, *asked.lines[1:]], items=[])
    return Page(
        heading=draft.heading,
        text="\n".join(draft.lines).strip("\n"),
        position=play.position,
        moves=draft.moves,
        marks=tuple({mark.where: mark for mark in draft.marks}.values()),
        question=read_question(draft.items, play.position, play.playable) if draft.items else None,
        seat=play.seat,
        depth=draft.depth,
        ended=play.ended,
        line=draft.line,
    )
