"""What a move list draws, and how the browser moves its cursor. See js/src/moves."""

from typing import Literal

from msgspec import Struct

from ...analysis import Grade
from ..actions import Action
from ..drawing.views import Line

Way = Literal["back", "forward", "up", "down", "start", "end"]


class MoveRow(Struct):
    """A row stands for a node, by its number. The one that `opens` a side line is the first at its `depth`.

    A row that `goes_on` with the turn above it needs no name. `remark` is the start of the comment, as plain text.
    """

    node: int
    line: Line
    depth: int = 0
    is_root: bool = False
    opens: bool = False
    goes_on: bool = False
    grade: Grade | None = None
    loss: str = ""
    glyph: str = ""
    remark: str = ""
    asks: bool = False
    dealt: bool = False
    """The move's card was dealt at random."""


class MoveListView(Struct):
    """The rows are a window on the list, which has `before` more above them and `after` below. `at` is the cursor's."""

    rows: list[MoveRow]
    at: int
    before: int
    after: int
    can_go_back: bool
    can_go_on: bool


class Visit(Action):
    """Move the cursor to a node, by its number."""

    node: int


class Walk(Action):
    """Move the cursor along its line, or up or down the list."""

    way: Way


class Scroll(Action):
    """Show earlier or later rows of the list, and leave the cursor where it is."""

    later: bool


CursorAction = Visit | Walk | Scroll
