"""A real-cards match at the table. Nothing moves until someone says that it has."""

from collections.abc import Sequence

from ...bots import Player
from ...bots.protocol import ask
from ...game import BotError, Card, GolfError, Move, Phase, RealMatch
from ...game.moves import STOCK
from ...game.real_hole import Entry, RealHole
from ...game.turns import shows_card, step
from ..drawing.views import Line, StepKind
from ..steps import StepLog
from ..table.dealer import Dealer
from . import wording


class RealDealer(Dealer):
    """A move that shows a card waits for it, and a computer player's waits until someone has made it."""

    match: RealMatch

    def __init__(self, match: RealMatch, players: Sequence[Player], steps: StepLog, *, is_replay: bool = False) -> None:
        super().__init__(match, players, steps, is_replay=is_replay)
        self.waiting: Sequence[Move] = ()
        """The next tap completes these moves."""
        self._begun = len(match.real_holes)
        """The table has gone on as far as this hole."""
        self._entries: Sequence[Entry] = ()

    @property
    def hole(self) -> RealHole:
        """This hole is on show. It may be finished while the match is already on the next."""
        return self.match.real_holes[self._begun - 1]

    @property
    def person_to_play(self) -> bool:
        return super().person_to_play and not self.match.awaited

    @property
    def decisions_told(self) -> int:
        return min(super().decisions_told, len(self.match.complete_history))

    @property
    def can_go_on(self) -> bool:
        return not self.match.is_over and bool(self.result or self.fault)

    @property
    def can_put_back(self) -> bool:
        return self.person_to_play and self.match.position.taken is not None

    @property
    def undo_count(self) -> int:
        return len(self._entries)

    @property
    def wanted(self) -> Entry | None:
        """The pad asks for the card that lies here. A person who has not chosen is taken to draw."""
        position = self.match.position
        if self.result:
            return None
        if self.match.awaited:
            return self.match.awaited[0]
        draws = self.person_to_play and position.phase is Phase.DRAWING
        move = self.waiting[-1] if self.waiting else STOCK if draws else None
        return Entry(None, position.turn, move) if move and shows_card(position, move) else None

    def join(self, kind: StepKind) -> None:
        self._show()

    def catch_up(self) -> None:
        if self.match.entries != self._entries:
            self._show()

    def play(self, move: Move | str, card: Card | str | None = None) -> None:
        """Without its `card`, a move that shows one waits for the pad."""
        position = self.match.position
        if card is None and self.person_to_play and shows_card(position, chosen := position.legal(move)):
            self._show(chosen)
            return
        if not self.match.is_over and not self.match.awaited and position.turn not in self.people:
            raise GolfError(f"it is the turn of {position.names[position.turn]}, a computer player")
        self.match.play(move, card)
        self._show()

    def tap(self, card: str | None) -> None:
        """Name the card that is `wanted`, or with none confirm a computer player's move that shows no card."""
        wanted = self.wanted
        if (card is None) != (wanted is None) or not (wanted or self.waiting):
            raise GolfError("tap the card's rank" if wanted else "no card is asked for: follow the line over the pad")
        if card and self.match.awaited:
            self.match.turn_up(card)
        else:
            *first, last = self.waiting or [STOCK]
            for move in first:
                self.match.play(move)
            try:
                self.match.play(last, card)
            except GolfError:
                for _ in first:
                    self.match.take_back()
                raise
        self._show()

    def correct(self, index: int, card: str) -> None:
        self.match.correct(index, card)
        self._show(chosen=self._chosen)

    def go_on(self) -> None:
        if not self.can_go_on:
            raise GolfError("the match is over" if self.match.is_over else "this hole is not over yet")
        self._begun = len(self.match.real_holes)
        self._show()

    def undo(self) -> None:
        """Take back the last tap. It is a slip of the hand, so it leaves no mark."""
        if not self._chosen:
            self.match.take_back()
            if self.match.position.taken and self.match.position.turn not in self.people:
                self.match.take_back()
        self._show()
        self._mark_help()

    @property
    def _chosen(self) -> Move | None:
        """A person has chosen this move, which waits for its card."""
        return self.waiting[0] if self.waiting and self.person_to_play else None

    def _show(self, chosen: Move | None = None) -> None:
        """Draw the table as it stands. The real cards do the moving, so there is no animation."""
        holes = self.match.real_holes
        self._begun = len(holes) if holes[-1].entries else min(max(self._begun, len(holes) - 1), len(holes))
        self._history, self._entries = self.match.history, self.match.entries
        self._start = sum(len(hole.decisions) for hole in holes[: self._begun - 1])
        told = 0 if self.hole.lacks_pile else len(self.hole.decisions)
        self.log = [self._entry(self._start + at) for at in range(told)]
        self.waiting, self.fault = [chosen] if chosen else [], None
        self._steps.cut()
        if self.result:
            self.status = None
            self._step("score", self.position, self._result_line(self.result))
        else:
            self.status = self._prompt(chosen)
            self._face_mover()
            self._step("turn", self.position, Line(""))

    def _prompt(self, chosen: Move | None) -> Line | None:
        """Return the line that says what to do next. A computer player chooses its move here."""
        position = self.match.position
        name, bot = self.players[position.turn]
        if self.match.awaited:
            return wording.awaited_line(position, self.match.awaited, ended=self.hole.ended)
        if bot is None:
            return wording.person_line(position, chosen)
        try:
            moves = [ask(bot, position, name)]
            if moves[0] == "pile":
                moves.append(ask(bot, step(position, moves[0], None)[0], name))
        except BotError as error:
            self.fault = str(error)
            return None
        self.waiting = moves
        return wording.computer_line(position, moves)
