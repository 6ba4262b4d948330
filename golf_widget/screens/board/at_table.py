"""The analysis board in front of a table: the ways in, and the help that it gives on a hole in play."""

from ..actions import Viewer
from ..table.table import Table
from .board import AnalysisBoard
from .work import Work


class TableBoard:
    """Only the host has a board. It stays open while guests move, and closes when another match is seated."""

    def __init__(self, table: Table, board: AnalysisBoard) -> None:
        self._table, self.board = table, board
        self._dealer = table.dealer
        table.watchers.append(self._close_for_new_match)

    def open_hole(self, back: str) -> str | None:
        """Open the hole on the cloth. On a scorecard that is the finished one, though the match has dealt on."""
        dealer = self._table.live
        hole = dealer.result.hole if dealer.result else dealer.match.source.hole
        return self.board.open(Work.of(dealer.match, hole), back)

    def open_from_home(self, example: str) -> str | None:
        """Open the hole just finished, or else the latest unsaved work, or else an example.

        A hole in play is passed over, as the board would mark it as helped before anybody had asked about it.
        """
        back = "the home screen"
        if self._table.dealer and self._table.dealer.result:
            return self.open_hole(back)
        if self.board.open_latest(back):
            return "Your latest unsaved work is back."
        return self.board.open(Work.of(example), back)

    def settle(self, viewer: Viewer) -> None:
        """Call this at the end of every change. Any use of the board on the hole in play is help with its next move."""
        self.board.settle()
        if not (self.board.is_open and (dealer := self._table.dealer)):
            return
        node, match = self.board.cursor.node, dealer.match
        in_hole = {match.position, *(each.position for each in match.history if each.hole == match.source.hole)}
        is_in_play = any(hand.position in in_hole for hand in self.board.work.hands)
        self._table.note_help(viewer, [node.position, match.position] if is_in_play else [node.position])

    def _close_for_new_match(self) -> None:
        if self._table.dealer is not self._dealer:
            self._dealer = self._table.dealer
            self.board.close()
