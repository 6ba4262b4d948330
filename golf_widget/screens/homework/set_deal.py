"""A deal of an assignment at the table. Until it is over, it is kept in the student's work and not in the store."""

from contextlib import suppress

from ...classroom.parts import DealPart
from ...classroom.workbooks import Workbook
from ...game import GolfError
from ..table.table import Table


class SetDeal:
    """`name` is the assignment's."""

    def __init__(self, table: Table, name: str, book: Workbook, index: int, part: DealPart) -> None:
        self.name, self.book = name, book
        self._table, self._index, self._part = table, index, part
        self._record: str | None = None
        """As this table last read or wrote it."""
        self._seat()

    @property
    def is_on_table(self) -> bool:
        return self._table.dealer is self._dealer

    @property
    def is_over(self) -> bool:
        return self._dealer.match.is_over

    def catch_up(self) -> None:
        """With the moves made at another table."""
        if self.book.work.parts[self._index].record != self._record:
            with suppress(GolfError):  # A damaged record gives way to the match that is here.
                self._seat()

    def write_down(self) -> None:
        record = self._dealer.match.to_text()
        if record != self._record:
            self.book.work.parts[self._index].record = self._record = record
            self._dealer.is_kept_apart = not self.is_over
            if self.is_over and self.book.work.at == self._index:
                self.book.work.at = None

    def _seat(self) -> None:
        done = self.book.work.parts[self._index]
        self._table.seat(done.match(self._part), self._part.players())
        self._dealer, self._record = self._table.live, done.record
        self._dealer.is_kept_apart = True
