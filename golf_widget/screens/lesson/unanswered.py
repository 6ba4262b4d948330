"""What a lesson may show beside its page, in its list and on the analysis board, while questions are unanswered."""

from collections.abc import Container, Sequence
from typing import Literal

from ...game import GameNode, GolfError, Position
from ...game.tree import Notes
from ...teaching.lessons import Page
from ..cursor.cursor import Cursor
from ..cursor.opening import Opening, Sealed

Sight = Literal["all", "heading", "nothing"]


def sights(pages: Sequence[Page], unanswered: Container[int]) -> list[Sight]:
    """Say how much of each page may be shown elsewhere.

    Any page after an unanswered question may speak of its answer, and in the same hand so may a heading.
    """
    found: list[Sight] = []
    sight: Sight = "all"
    root = None
    for at, page in enumerate(pages):
        is_new_hand = page.node.root is not root if page.node else not page.moves and (page.position or page.question)
        if is_new_hand and sight == "nothing":
            sight = "heading"
        root = page.node.root if page.node else root
        found.append(sight)
        if at in unanswered:
            sight = "nothing"
    return found


def opening_at(pages: Sequence[Page], at: int, unanswered: Sequence[int], title: str) -> Opening:
    """Copy for the board as much of a page's hand as gives no answer away. The copy has no questions."""
    page = pages[at]
    if not page.position:
        raise GolfError("this page has no position to analyse")
    asked = {index: _telling(pages, index, unanswered) for index in sorted(unanswered, key=lambda each: each != at)}
    for index, positions in asked.items():
        if index == at or page.position in Sealed(positions):
            where = "this question" if index == at else f"the question on page {index + 1}"
            raise GolfError(f"The board would give away the answer to {where}, so it opens here once that is answered.")
    sealed = Sealed(position for positions in asked.values() for position in positions)
    node = page.node or GameNode(page.position)
    seen = [each for each, sight in zip(pages, sights(pages, unanswered), strict=True) if sight == "all"]
    twins = _copied(node, [each.node for each in seen if each.node and each.node.root is node.root], sealed)
    for each in [*seen, page]:
        if twin := twins.get(node if each is page else each.node):
            _annotate(twin, each)
    twins[node].seat = page.seat
    return Opening(Cursor([twins[node].root], twins[node]), title, sealed)


def _telling(pages: Sequence[Page], at: int, unanswered: Container[int]) -> list[Position]:
    """The scores of these positions tell a question's answer. An open question has none to tell.

    The reason for taking the pile's card says where it goes, which is news unless that was an answered question.
    """
    page = pages[at]
    if not (page.position and page.question and page.question.is_scored):
        return []
    positions = [page.position]
    if page.node and page.node.parent and page.node.position.taken:
        answered = (each.node for index, each in enumerate(pages) if each.question and index not in unanswered)
        if page.node.parent not in answered:
            positions.append(page.node.parent.position)
    return positions


def _copied(node: GameNode, others: Sequence[GameNode], sealed: Sealed) -> dict[GameNode | None, GameNode]:
    """Copy the lines to these nodes, as far as they can be reached from `node` without passing a sealed position."""
    start = node
    while start.parent and start.parent.position not in sealed:
        start = start.parent
    wanted = {step for each in [node, *others] for step in each.line()}
    twins: dict[GameNode | None, GameNode] = {start: GameNode(start.position)}
    for each in start.walk():
        if each in wanted and each.move and each.parent in twins and each.position not in sealed:
            twins[each] = twins[each.parent].add(each.move, each.cards)
            twins[each].glyph = each.glyph
    return twins


def _annotate(node: GameNode, page: Page) -> None:
    if node.ended and page.position and page.position.is_over:
        node.turn_up(page.position)
    was = node.notes
    node.notes = Notes(page.text or was.comment, page.marks or was.marks, page.arrows or was.arrows, was.glyph)
