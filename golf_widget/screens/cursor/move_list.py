"""A cursor's window as a move list, in the table's words."""

from collections.abc import Callable, Container
from functools import lru_cache

from ...analysis import Verdict
from ...game import GameNode
from ...teaching.lessons.prose import to_plain
from ..drawing.views import Line
from ..drawing.wording import decision_line
from .cursor import Cursor, Listed
from .views import MoveListView, MoveRow

_REMARK_LENGTH = 70


def move_list_view(
    cursor: Cursor, verdict: Callable[[GameNode], Verdict | None] = lambda _: None, dealt: Container[GameNode] = ()
) -> MoveListView:
    """List the moves round the cursor. A move with a `verdict` is graded, and those `dealt` at random say so."""
    before, window, after = cursor.window()
    rows = [
        _row(cursor, each, above.node if above else None, verdict(each.node), each.node in dealt)
        for above, each in zip([None, *window], window, strict=False)
    ]
    node = cursor.node
    return MoveListView(rows, cursor.number(node), before, after, node.parent is not None, bool(node.children))


def node_line(cursor: Cursor, node: GameNode) -> Line:
    """Say what was done to reach a node, or name the hand that starts there."""
    if decision := node.decision:
        return decision_line(decision)
    return Line(f"Hand {cursor.hands.index(node) + 1}" if len(cursor.hands) > 1 else "The start")


def _row(cursor: Cursor, listed: Listed, above: GameNode | None, verdict: Verdict | None, dealt: bool) -> MoveRow:
    node, parent = listed.node, listed.node.parent
    in_same_turn = parent and parent.parent and parent.parent.position.turn == parent.position.turn
    return MoveRow(
        node=cursor.number(node),
        line=node_line(cursor, node),
        depth=listed.depth,
        is_root=parent is None,
        opens=listed.opens,
        goes_on=bool(in_same_turn and above is parent),
        grade=verdict.grade if verdict else None,
        loss=verdict.figure if verdict and not verdict.right else "",
        glyph=node.glyph,
        remark=remark(node.comment),
        asks=node.question is not None,
        dealt=dealt,
    )


def remark(comment: str) -> str:
    """Return the start of a comment, as plain text."""
    return _shortened(comment[: 3 * _REMARK_LENGTH])


@lru_cache(maxsize=256)
def _shortened(comment: str) -> str:
    text = " ".join(to_plain(" ".join(comment.lstrip("#> \n").split())).split()) if comment.strip("#> \n") else ""
    return text if len(text) <= _REMARK_LENGTH else text[: _REMARK_LENGTH - 1].rstrip() + "…"
