"""What an author typed, cut into pages and hung on the nodes of the hands, so that it can be written again."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from ...game import GameNode
from ...game.chance import is_turned_up
from ...game.tree import Notes
from .pages import Page

Role = Literal[
    "title", "heading", "fence", "seat", "move", "prose", "mark", "arrow", "map", "question", "rule", "hidden", "blank"
]

ANNOTATIONS = {"comment": "text", "marks": "marks", "arrows": "arrows", "question": "question", "map": "map"}
"""Each of a node's annotations is this field of a page."""


class Piece(NamedTuple):
    """A piece is a line, a fence or an HTML comment, with its quote marks."""

    role: Role
    text: str = ""


@dataclass(eq=False)
class Script:
    """A script holds the parts of a lesson that stand on no node."""

    title: str = ""
    head: list[Piece] = field(default_factory=list)
    opening: list[Leaf] = field(default_factory=list)
    """These pages come before the first position."""
    closing: list[Leaf] = field(default_factory=list)
    """These pages have no position, and come after the last that has."""
    tail: list[Piece] = field(default_factory=list)
    shape: tuple[object, ...] = ()
    """The hands had this shape when they were read."""


@dataclass(frozen=True, eq=False)
class Leaf:
    """A leaf is one page as it was read. One that a program made has no pieces."""

    page: Page
    script: Script | None = None
    pieces: tuple[Piece, ...] = ()
    number: int = -1
    """The leaves of a script are numbered in order."""
    sets_up: bool = False
    shows_result: bool = False
    """The page has every card turned up, after the move that ended the hole."""
    is_instead: bool = False
    is_ahead: bool = False
    """The side line was typed before the move that it replaces."""
    said: str = ""
    """This much of the page's text stands on the line of its moves."""

    @property
    def is_own(self) -> bool:
        """The page shows its node's position, so it may hold the node's annotations."""
        return self.page.position is not None and not self.shows_result


def shape_of(hands: Iterable[GameNode]) -> tuple[object, ...]:
    """Hands of one shape have the same moves in the same order."""
    return tuple((node.move or node.position, node.cards, len(node.children)) for root in hands for node in root.walk())


def hang(script: Script, leaves: Sequence[tuple[Leaf, GameNode | None]]) -> None:
    """Gives each node its leaves, and the first comment, marks, arrows, map and question that they hold.

    A page with no position goes with the page that it leads up to, unless that is in another line.
    """
    placed = [at for at, (leaf, _) in enumerate(leaves) if leaf.page.position]
    start, end = (placed[0], placed[-1] + 1) if placed else (len(leaves), len(leaves))
    while end < len(leaves) and leaves[end][0].page.depth:
        end += 1
    script.opening, script.closing = [leaf for leaf, _ in leaves[:start]], [leaf for leaf, _ in leaves[end:]]
    found: dict[GameNode, list[Leaf]] = {}
    following: tuple[Leaf, GameNode] | None = None
    for leaf, node in reversed(leaves[start:end]):
        if not leaf.page.position and following and following[0].page.depth == leaf.page.depth:
            node = node if following[0].is_instead else following[1]
        assert node
        found.setdefault(node, []).insert(0, leaf)
        following = leaf, node
    for node, own in found.items():
        node.typed = tuple(sorted(own, key=lambda leaf: leaf.page.depth))
        pages = [leaf.page for leaf in node.typed if leaf.is_own]
        if pages and not node.parent:
            node.seat = pages[0].seat
        said = {note: [each for page in pages if (each := getattr(page, name))] for note, name in ANNOTATIONS.items()}
        if any(said.values()):
            node.notes = Notes(glyph=node.glyph, **{note: values[0] for note, values in said.items() if values})


def plant(pages: Sequence[Page]) -> tuple[Script, tuple[GameNode, ...], tuple[Page, ...]]:
    """Makes the hands of a program's own pages, and returns those pages with their nodes."""
    script, hands, planted = Script(), list[GameNode](), list[Page]()
    leaves: list[tuple[Leaf, GameNode | None]] = []
    latest: dict[object, GameNode] = {}
    depths: dict[GameNode, int] = {}
    node: GameNode | None = None
    for page in pages:
        page = replace(page, line=0)
        leaf = Leaf(replace(page, node=None), script)
        start = page.moves[0].position if page.moves else page.position
        if start is None:
            pass
        elif node and node.parent and not page.moves and is_turned_up(node.position, start):
            node.turn_up(start)
            leaf = replace(leaf, shows_result=True, sets_up=True)
        elif start in latest and (page.moves or page.node or not page.heading):
            node = latest[start]
        else:
            hands.append(node := GameNode(start))
            node.seat, latest = page.seat, {start: node}
            leaf = replace(leaf, sets_up=not page.moves)
        for decision, glyph in zip(page.moves, page.glyphs, strict=True):
            assert node
            parent, node = node, node.add(decision.move, decision.cards)
            node.glyph, latest[node.position] = glyph, node
            if page.depth < depths.get(parent, page.depth + 1):
                depths[parent] = page.depth
                node.reorder(0)
        if page.moves and page.question:
            leaves.append((replace(leaf, page=replace(leaf.page, question=None)), node))
            leaf = Leaf(Page(position=page.position, question=page.question, depth=page.depth), script)
        leaves.append((leaf, node))
        planted.append(replace(page, node=node if start else None))
    hang(script, leaves)
    return script, tuple(hands), tuple(planted)
