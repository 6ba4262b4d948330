"""A figure is the table's cloth alone, with nothing to press."""

from msgspec import Struct

from .channel import Channel
from .drawing.board import board_view
from .drawing.views import BoardView, SettingView
from .golf import GolfScreen


class FigureView(Struct):
    """A figure has no board until it is given a position or a match."""

    settings: list[SettingView]
    board: BoardView | None


class FigureChannel(Channel):
    """This channel sends the cloth in place of the game's whole view."""

    _screen: GolfScreen

    def _content(self) -> FigureView:
        with self._screen.lock:
            return FigureView(self._screen.settings.view(), self._board())

    def _board(self) -> BoardView | None:
        if dealer := self._screen.table.dealer:
            scores = dealer.result.scores if dealer.result else None
            return board_view(dealer.position, bottom=min(dealer.people, default=0), scores=scores)
        return board_view(finished) if (finished := self._screen.inspector.draft) else None
