"""A page that is still being read, with the play that it has reached and the lines that were typed for it."""

from __future__ import annotations

import textwrap
from dataclasses import dataclass, field
from itertools import takewhile

from ...game import Decision, GameNode, Position
from ...game.places import Place
from ...game.skipped import skip
from .asking import Item, is_open, read_question
from .blocks import comments_in
from .pages import Arrow, Marked, Page
from .source import Block
from .typed import Leaf, Piece, Role, Script


@dataclass(frozen=True)
class Play:
    """The point that the main line, or a side line, has reached."""

    node: GameNode | None = None
    position: Position | None = None
    """This is the node's position, or its result."""
    seat: int = 0
    forks: tuple[GameNode, ...] = ()
    """The last moves were made at these nodes, so a side line may start from one."""

    @property
    def playable(self) -> Position | None:
        return None if self.node and self.node.ended else self.position


@dataclass
class Draft:
    """A page that is still being read."""

    line: int
    depth: int
    play: Play
    """The play is empty until the page has a position."""
    node: GameNode | None
    """The line has reached this node, even if the page does not show it."""
    heading: str = ""
    heading_depth: int = 0
    lines: list[str] = field(default_factory=list)
    moves: tuple[Decision, ...] = ()
    glyphs: tuple[str, ...] = ()
    marks: list[Marked] = field(default_factory=list)
    arrows: tuple[Arrow, ...] = ()
    map: tuple[Place, ...] = ()
    items: list[Item] = field(default_factory=list)
    pieces: list[Piece] = field(default_factory=list)
    sets_up: bool = False
    shows_result: bool = False
    is_instead: bool = False
    is_ahead: bool = False
    said: str = ""

    @property
    def only_leads_up(self) -> bool:
        """The page has nothing but a heading and prose, so a position or a move may still join it."""
        return not (self.sets_up or self.moves or self.marks or self.arrows or self.map or self.items)

    @property
    def is_bare_heading(self) -> bool:
        return bool(self.heading) and not self.play.position and not "".join(self.lines).strip("> ")

    def leaf(self, script: Script, number: int) -> Leaf:
        play, lines, items, pieces = self.play, self.lines, self.items, self.pieces
        asked = items[0] if len(items) == 1 else None
        if asked and asked.block.as_prose and not play.playable and not is_open(asked, None):
            cause = "it has no position and no answers"
            skip(asked.block.number, f"this looks like a question, but is read as prose: {cause}")
            lines, items = [*lines, asked.block.as_prose, *asked.lines[1:]], []
            pieces = [piece._replace(role="prose") if piece.role == "question" else piece for piece in pieces]
        above = takewhile(lambda piece: piece.role != "heading", pieces)
        page = Page(
            heading=self.heading,
            text="\n".join(lines).strip("\n"),
            position=play.position,
            moves=self.moves,
            marks=tuple({mark.where: mark for mark in self.marks}.values()),
            question=read_question(items, play.position, play.playable) if items else None,
            seat=play.seat,
            depth=self.depth,
            ended=bool(play.node and play.node.ended),
            line=self.line,
            arrows=self.arrows,
            glyphs=self.glyphs,
            map=self.map,
            is_set_apart=bool(self.heading) and any(piece.role == "rule" for piece in above),
        )
        facts = self.sets_up, self.shows_result, self.is_instead, self.is_ahead, self.said
        return Leaf(page, script, tuple(pieces), number, *facts)


class Typing:
    """This hands each block's own lines to its page. Blanks, rules and HTML comments go with whatever follows them."""

    def __init__(self, text: str) -> None:
        self.head: list[Piece] = []
        self.waiting: list[Piece] = []
        self._lines = textwrap.dedent(text).split("\n")
        self._last: tuple[Block, list[Piece]] | None = None
        self._shared = 0  # This line has been cut into its blocks.

    def keep(self, block: Block, role: Role, draft: Draft | None) -> None:
        text = "\n".join(self._lines[block.number - 1 : block.number - 1 + block.length])
        if self._last and block.number < self._last[0].number + self._last[0].length:
            self._cut_short(*self._last)
            text = "\n".join([_own_part(block), *text.split("\n")[1:]])
        if role in ("blank", "rule", "hidden") and (draft or self.waiting or role != "hidden"):
            pieces = self.waiting
        else:
            pieces = self.head if role == "title" or not draft else draft.pieces
            pieces += self.waiting
            self.waiting = []
        pieces.append(Piece(role, text))
        self._last = block, pieces

    def _cut_short(self, block: Block, pieces: list[Piece]) -> None:
        """A block that shares its line with the next gets a line of its own, so that either can be replaced."""
        role, text = pieces[-1]
        if block.kind == "comment":
            pieces[-1] = Piece(role, text[: text.index("-->") + 3] if "-->" in text else "")
        elif self._shared != block.number:
            pieces[-1] = Piece(role, " ".join([_own_part(block), *comments_in(text)]))
        self._shared = block.number + block.length - 1


def _own_part(block: Block) -> str:
    marks = {"title": "# ", "heading": "## "}.get(block.kind, "")
    return "> " * block.depth + marks + (block.part or block.text)
