"""The game's screen in a notebook, where Python code can put any position or match on the table."""

from collections.abc import Sequence

from ...bots import Player
from ...bots.seating import seat_as_before
from ...game import Decision, Match, Position
from ...screens.actions import HOST
from ...screens.drawing.changes import flights_between
from ...screens.drawing.views import Line
from ...screens.golf import GolfScreen
from ...screens.inspector.views import Inspect
from ...screens.steps import LoggedStep
from ...screens.table.dealer import Dealer


class TableScreen(GolfScreen):
    """What is only put on show is not saved. The store gets it with the first move that is made here."""

    _handed_in: tuple[Dealer, Sequence[Decision]] | None = None
    """This dealer's match came from Python with this history."""
    _set_out: Match | None = None
    _seating: Sequence[Player] = ()
    """These players had the table before positions began to be set out on it."""

    @property
    def match(self) -> Match | None:
        return self.table.dealer.match if self.table.dealer else None

    @property
    def position(self) -> Position | None:
        """A finished position makes no match, so the inspector holds it."""
        return self.match.position if self.match else self.inspector.draft

    @property
    def totals(self) -> tuple[int, ...]:
        if self.match:
            return self.match.totals
        return (self.position.totals or (0,) * len(self.position.names)) if self.position else ()

    @property
    def last_decision(self) -> Decision | None:
        return history[-1] if self.match and (history := self.match.history) else None

    @property
    def is_over(self) -> bool:
        return self.match.is_over if self.match else self.position is not None

    def open_match(self, match: Match) -> None:
        with self.changing():
            history = match.history
            self.table.seat(match, self.table.players)
            self._handed_in = self.table.live, history
            self.table.live.is_kept_apart = True

    def set_position(self, position: Position) -> None:
        """Put a position on the table in place of whatever is on show."""
        with self.changing():
            match = None if position.is_over else Match.from_position(position)
            before = self.table.dealer.position if self.table.dealer else self.position
            if not self._seating or self.match not in (None, self._set_out):
                self._seating = self.table.players
            self._set_out = match
            self.homework.leave()
            self.review.close()
            self.exercises.close()
            if match:
                self.table.seat(match, seat_as_before(position, self._seating), dealt=False)
                flights = flights_between(before, position) if before else []
                self.steps.cut()
                self.steps.append(LoggedStep("undo", position, Line(""), flights, person=position.turn))
            else:
                self._clear_table()
                self.open_position(position)
                self.inspector.act(HOST, Inspect("open"))

    def _clear_table(self) -> None:
        """The features are told that the cards have moved, so that they put away what they show of the match."""
        if self.table.dealer:
            with self.table.moving():
                self.steps.cut(skip=True)
        self.table.dealer = None

    def _after_change(self) -> None:
        if self._handed_in and self._handed_in[0].match.history != self._handed_in[1]:
            self._handed_in[0].is_kept_apart, self._handed_in = False, None
        super()._after_change()
