"""`AnalysisWidget` seats the analysis board in a notebook."""

import os
from collections.abc import Sequence
from typing import Any, ClassVar

from ...analysis import Analysis
from ...game import GameNode, GolfError, Match, Move, Position
from ...game.chance import CardNames
from ...game.errors import brief
from ...game.position import as_position
from ...screens.board.screen import AnalysisScreen
from ...screens.board.work import Source, Work
from ...screens.store import StoreChoice
from ...support.markup import render
from ...teaching.lessons import Lesson
from ..export.page import notebook_part
from .bundles import read_bundle
from .host import ScreenWidget
from .stills import Formats, Still
from .traits import ScreenTrait


def _node(screen: AnalysisScreen) -> GameNode:
    return screen.board.cursor.node


def _analysis(screen: AnalysisScreen) -> Analysis:
    return screen.board.scorebook.analysis(_node(screen).position)


def _checked_node(node: object) -> GameNode:
    if not isinstance(node, GameNode):
        raise GolfError(f"expected a GameNode, such as board.node.parent, not {brief(node)}")
    return node


class AnalysisWidget(ScreenWidget):
    """On this board both sides are played, every move is scored, and the hand is annotated and saved as a lesson.

    It opens a position or its text, a `GameNode`, a `hole` of a `Match`, a `Lesson`, or a lesson's path. Unsaved edits
    are kept in the `store`, and come back when the same thing is opened again. It takes the settings and `layout` too.
    """

    _esm, _css = read_bundle("analysis")
    _screen: AnalysisScreen
    _OWN_KEYWORDS: ClassVar[Sequence[str]] = ("hole", "store")

    node = ScreenTrait(
        _node,
        lambda screen, node: screen.board.go(node),
        check=_checked_node,
        help="The node on show. Setting it moves the cursor.",
    )
    position = ScreenTrait(
        lambda screen: _node(screen).position,
        lambda screen, position: screen.board.go_to_position(position),
        check=lambda value: value if isinstance(value, Position) else as_position(value),
        help="The position on show. Setting it moves to a node that has it, or else starts a hand from it.",
    )
    analysis = ScreenTrait(_analysis, help="Every move's score in the position on show.")

    def __init__(self, source: Source, *, hole: int | None = None, store: StoreChoice = True, **keywords: Any) -> None:
        settings = self._settings_in(keywords)
        work = Work.of(source, hole)
        is_in_play = isinstance(source, Match) and not work.hands[0].end().ended
        super().__init__(screen := AnalysisScreen(work, store, settings), keywords)
        self._still = Still(self._draw_still, lambda: (screen.board.work, screen.board.work.revision))
        with screen.changing():
            self._channel.tell(screen.notice)
        if isinstance(source, Match) and is_in_play:
            source.mark("hint")

    @property
    def lesson(self) -> Lesson:
        """This lesson has the hands as they stand now."""
        with self._screen.lock:
            return self._screen.board.work.lesson

    def play(self, move: Move | str, card: CardNames = None) -> GameNode:
        """Play a move for whoever is to play, and return its node. `card` names the card that it shows, if any."""
        with self._screen.changing():
            return self._screen.board.play(move, card)

    def back(self) -> None:
        """Go back one move. At the start of a hand this does nothing."""
        with self._screen.changing():
            self._screen.board.cursor.walk("back")

    def save(self, path: str | os.PathLike[str], *, overwrite: bool = False) -> None:
        """Write the lesson. Without `overwrite`, the only file replaced is the board's own, as it last saw it."""
        if not isinstance(overwrite, bool):
            raise GolfError(f"overwrite must be True or False, not {brief(overwrite)}")
        with self._screen.changing():
            self._screen.board.work.save(path, overwrite=overwrite)

    def __repr__(self) -> str:
        return f"<AnalysisWidget {self._screen.board.work.title!r} at {self.node!r}>"

    def _draw_still(self) -> Formats:
        """The picture is for exports that take no HTML, such as PDF."""
        formats = {"text/plain": repr(self), "image/svg+xml": self.node.to_svg()}
        try:
            return formats | {"text/html": notebook_part(self.lesson)}
        except GolfError as error:
            words = f"These hands cannot be stepped through without the kernel: {error}"
            return formats | {"text/html": render("hosts/notebook/notice.html.j2", words=words, code="")}
