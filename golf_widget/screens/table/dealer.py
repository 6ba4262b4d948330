"""One match at a table: computer players move at once, and what everyone did is told as steps."""

from collections.abc import Iterable, Sequence

from ...bots import Player, play_computers
from ...game import BotError, Card, Decision, GolfError, HoleResult, Match, Move, Position
from ..drawing import board, wording
from ..drawing.views import Flight, Line, StepKind
from ..steps import LoggedStep, StepLog
from .views import LogEntry


class Dealer:
    """The dealer runs a match for its players.

    The match deals on as soon as a hole ends, but the dealer stays on the finished hole until `go_on`.
    """

    def __init__(self, match: Match, players: Sequence[Player], steps: StepLog, *, is_replay: bool = False) -> None:
        self.match = match
        self.players = tuple(players)
        self.is_replay = is_replay
        self.is_kept_apart = False
        """This is set while something other than the store, such as a student's work, keeps the match."""
        self.people = [seat for seat, player in enumerate(players) if player.bot is None]
        self.fault: str | None = None
        """This says why a computer player could not move."""
        self.status: Line | None = None
        """This says what to do next, where that is not the usual thing."""
        self.log: list[LogEntry] = []
        """The log has the decisions of the hole on show that have been told so far."""
        match.levels = tuple(player.level for player in players)
        self._steps = steps
        self._person = self.people[0] if self.people else 0
        self._start = 0
        """The hole on show starts at this index in the history."""
        self._history: Sequence[Decision] = ()
        """This is the match's history as the dealer last saw it."""
        self._scores_seen: set[Position] = set()

    @property
    def result(self) -> HoleResult | None:
        """The hole on show has a result once it has ended."""
        return self._history[self.log[-1].index].result if self.log else None

    @property
    def early_ending(self) -> str | None:
        """This says why the hole on show ended before its last turns were played, if it did."""
        return wording.early_ending(self._history[self.log[-1].index].after) if self.result else None

    @property
    def is_under_way(self) -> bool:
        """A match is under way from a person's first move until it is over."""
        return not self.match.is_over and any(decision.seat in self.people for decision in self._history)

    @property
    def position(self) -> Position:
        """This is the position on the cloth. On a scorecard it is the finished hole, though the match has dealt on."""
        return self.result.position if self.result else self.match.position

    @property
    def person_to_play(self) -> bool:
        return not self.result and self.match.position.turn in self.people

    @property
    def decisions_told(self) -> int:
        """The table has shown this many of the match's decisions."""
        return self._start + len(self.log)

    @property
    def can_go_on(self) -> bool:
        return not self.match.is_over and not self.person_to_play

    @property
    def can_put_back(self) -> bool:
        return self.undo_count == 1 and self._history[self.log[-1].index].move.kind == "pile"

    @property
    def undo_count(self) -> int:
        """An undo takes back this many decisions, to reach a person's last one. It is 0 if there is none."""
        if self.result:
            return 0
        return next((back for back, entry in enumerate(reversed(self.log), 1) if entry.seat in self.people), 0)

    def join(self, kind: StepKind) -> None:
        """Start from the match as it stands. One that is over, or is taken up between holes, is on its scorecard."""
        history = self._history = self.match.history
        last = self._scorecard_move() if kind == "deal" or self.match.is_over else None
        end = len(history) if last is None else last
        self._start = max((index + 1 for index in range(end) if history[index].result), default=0)
        self.log = [self._entry(index) for index in range(self._start, end)]
        if self.log:
            self._steps.cut()
            self._face_mover()
            self._step(kind, history[end - 1].after, self.log[-1].line)
        else:
            self._deal()
        if last is not None and not self.people:
            self._tell()
        else:
            self._advance()

    def lay_out(self) -> None:
        """Show the cards where they lie, with no deal."""
        self._steps.cut()
        self._step("undo", self.position, Line(""))

    def catch_up(self) -> None:
        """Show any change that was made to the match itself, behind the dealer's back."""
        if self.match.history != self._history:
            self.join("undo")

    def play(self, move: Move | str, card: Card | str | None = None) -> None:
        """Play for the person whose turn it is, then let the computer players move."""
        position = self.match.position
        if not self.match.is_over and position.turn not in self.people:
            raise GolfError(f"it is the turn of {position.names[position.turn]}, a computer player")
        self.match.play(move, card)
        if self.result:
            self._deal()
        self._advance()

    def go_on(self) -> None:
        """Leave a finished hole for the next, or ask a computer player that failed again."""
        if not self.can_go_on:
            raise GolfError("the match is over" if self.match.is_over else "this hole is not over yet")
        if self.result:
            self._deal()
        self._advance()

    def undo(self) -> None:
        """Return to the last decision that a person made in this hole. Putting the pile's card back is free."""
        count, free = self.undo_count, self.can_put_back
        if not count:
            raise GolfError("there is no move of yours to undo in this hole")
        self.match.undo(count, mark=not free)
        del self.log[-count:]
        self._history, self.fault = self.match.history, None
        self._mark_help()
        self._face_mover()
        if free:
            self._step("undo", self.match.position, Line("The card is back on the pile."), board.PUT_BACK)
        else:
            self._step("undo", self.match.position, Line("The move was taken back."))

    def note_help(self, positions: Iterable[Position]) -> None:
        """Note that these positions' movers have had help. The move is marked now, or when an undo returns there."""
        self._scores_seen.update(positions)
        self._mark_help()

    def _scorecard_move(self) -> int | None:
        """Find the move that ended the last hole, unless a person has moved since."""
        for index, decision in reversed(list(enumerate(self._history))):
            if decision.result:
                return index
            if decision.seat in self.people:
                break
        return None

    def _mark_help(self) -> None:
        # While the pile's card can be put back, the decision to take it is still in play.
        taking = [self._history[-1].position] if self.can_put_back else []
        if self.person_to_play and self._scores_seen.intersection([self.match.position, *taking]):
            self.match.mark("hint")

    def _deal(self) -> None:
        self._start, self.log = self.decisions_told, []
        played = self.match.history[self._start :]
        position = played[0].position if played else self.match.position
        if position.turn in self.people:
            self._person = position.turn
        self._steps.cut()
        self._step("deal", position, Line(f"Hole {position.hole or 1} is dealt."), board.deal_flights(position))

    def _advance(self) -> None:
        """Let computer players move until a person must, or for one hole if there is none, and tell of it."""
        self.fault = None
        try:
            play_computers(self.match, self.players, one_hole=not self.people)
        except BotError as error:
            self.fault = str(error)
        finally:
            self._tell()

    def _tell(self) -> None:
        self._history = self.match.history
        untold = self._history[self.decisions_told :]
        for decision in untold:
            self.log.append(entry := self._entry(self.decisions_told))
            self._step(decision.move.kind, decision.after, entry.line, board.move_flights(decision))
            if decision.result:
                self._score(decision, decision.result)
                return
        if self._face_mover() or (self.fault and not untold):
            self._step("turn", self.match.position, Line(""))

    def _score(self, last: Decision, result: HoleResult) -> None:
        turned_up = Line(self.early_ending or "All cards are turned up.")
        self._step("reveal", result.position, turned_up, board.reveal_flights(last.after))
        self._step("score", result.position, self._result_line(result))

    def _result_line(self, result: HoleResult) -> Line:
        if self.match.is_over:
            return wording.result_line(self.match.names, self.match.totals, "the match")
        return wording.result_line(self.match.names, result.scores, f"hole {result.position.hole}")

    def _face_mover(self) -> bool:
        """Note the person to play, and say whether that would turn a shared screen. Two just face each other."""
        before = self._person
        if self.person_to_play and not self.match.is_over:
            self._person = self.match.position.turn
        return self._person != before and len(self.players) > 2

    def _entry(self, index: int) -> LogEntry:
        decision = self._history[index]
        return LogEntry(index, decision.seat, wording.decision_line(decision))

    def _step(self, kind: StepKind, position: Position, line: Line, moving: Sequence[Flight] = ()) -> None:
        scores = self.result.scores if self.result and kind == "score" else None
        self._steps.append(LoggedStep(kind, position, line, moving, len(self.log), scores, self._person))
