"""A match at a table: computer players move at once, and what they did is told as steps for the browser to play."""

from collections.abc import Sequence

from ..bots import ask
from ..game import BotError, Decision, GolfError, HoleResult, Match, Move, Position
from . import flights, wording
from .board import board_view, move_place
from .house_rules import rules_on
from .seating import Player
from .views import Choice, Flight, Line, LogEntry, MatchView, Prompt, Step, StepKind


class Table:
    """Runs a match for its players. The match deals on as soon as a hole ends; the table stays on it until `go_on`.

    `first_step` numbers the first step, so that one widget's matches never name two decisions alike.
    """

    def __init__(self, match: Match, players: Sequence[Player], first_step: int = 1) -> None:
        self.match = match
        self.players = tuple(players)
        self._levels = tuple(player.level for player in players)
        match.levels = self._levels
        self._people = [seat for seat, player in enumerate(players) if player.bot is None]
        self._bottom = self._people[0] if self._people else 0
        self._next_step = first_step
        self._steps: list[Step] = []
        self._fault: str | None = None
        # The hole on show starts at this index of the history; these of its decisions have been told.
        self._start = 0
        self._told: list[Decision] = []
        self._known: Sequence[Decision] = ()
        self._join("deal")

    @property
    def decision(self) -> int:
        """Names the decision now waiting. It changes whenever the table does."""
        return self._next_step - 1

    @property
    def position(self) -> Position:
        """The position on the cloth. On a scorecard that is the finished hole, though the match has dealt on."""
        return self._result.position if self._result else self.match.position

    @property
    def person_to_play(self) -> bool:
        return not self._result and self.match.position.turn in self._people

    @property
    def decisions_told(self) -> int:
        """How much of the match's history the table has shown."""
        return self._start + len(self._told)

    def play(self, move: Move | str) -> None:
        """Play for the person whose turn it is, then let the computer players move."""
        self.catch_up()
        if not self.match.is_over and self.match.position.turn not in self._people:
            position = self.match.position
            raise GolfError(f"it is the turn of {position.names[position.turn]}, a computer player")
        self.match.play(move)
        self._begin()
        if self._result:
            self._deal()
        self._advance()

    def go_on(self) -> None:
        """Leave a finished hole for the next, or ask a computer player that failed again."""
        self.catch_up()
        if not self._can_go_on:
            raise GolfError("the match is over" if self.match.is_over else "this hole is not over yet")
        self._begin()
        if self._result:
            self._deal()
        self._advance()

    def undo(self) -> None:
        """Return to the last decision that a person made in this hole. Putting the pile's card back is free."""
        self.catch_up()
        count = self._undo_count
        if not count:
            raise GolfError("there is no move of yours to undo in this hole")
        free = self._can_put_back
        self.match.undo(count, mark=not free)
        del self._told[-count:]
        self._known = tuple(self.match.history)
        self._begin()
        self._face_mover()
        line = Line("The card is back on the pile." if free else "The move was taken back.")
        self._step("undo", self.match.position, line, flights.PUT_BACK if free else [])

    def lay_out(self) -> None:
        """Show the cards where they lie, with no deal."""
        self._begin()
        self._step("undo", self.position, Line(""))

    def catch_up(self) -> None:
        """Show any change that was made to the match itself, behind the table's back."""
        if tuple(self.match.history) != self._known:
            self._join("undo")

    def view(self) -> MatchView:
        over = self.match.is_over
        return MatchView(
            steps=self._steps,
            prompt=self._prompt(),
            log=[
                LogEntry(index, decision.seat, wording.decision_line(decision))
                for index, decision in enumerate(self._told, self._start)
            ],
            scores=[list(result.scores) for result in self.match.results],
            winners=[seat for seat, player in enumerate(self.players) if over and player.name in self.match.winners],
            watching=not self._people,
            house_rules=rules_on(self.match.rules),
        )

    @property
    def _result(self) -> HoleResult | None:
        """How the hole on show ended, if it has."""
        return self._told[-1].result if self._told else None

    @property
    def _can_go_on(self) -> bool:
        return not self.match.is_over and not self.person_to_play

    @property
    def _can_put_back(self) -> bool:
        return self._undo_count == 1 and self._told[-1].move.kind == "pile"

    @property
    def _undo_count(self) -> int:
        """How many decisions back a person last decided, or 0."""
        if self._result:
            return 0
        return next((back for back, each in enumerate(reversed(self._told), 1) if each.seat in self._people), 0)

    def _prompt(self) -> Prompt:
        position = self.match.position
        moves = position.legal_moves() if self.person_to_play else ()
        if self._result:
            status = self._steps[-1].line
        elif moves:
            status = wording.status_line(position, named=len(self._people) > 1)
        else:
            status = Line(" could not move.", position.names[position.turn])
        return Prompt(
            status=status,
            choices=[Choice(move_place(move, position.turn), str(move), wording.move_words(move)) for move in moves],
            can_undo=self._undo_count > 0,
            can_put_back=self._can_put_back,
            can_go_on=self._can_go_on,
            fault=None if self._result else self._fault,
        )

    def _begin(self) -> None:
        """Start a fresh run of steps."""
        self._steps = []
        self._fault = None

    def _join(self, kind: StepKind) -> None:
        """Start from the match as it stands; on its last move, if it is over."""
        history = self.match.history
        end = len(history) - self.match.is_over
        self._start = max((index + 1 for index in range(end) if history[index].result), default=0)
        self._told = list(history[self._start : end])
        self._begin()
        if self._told:
            self._face_mover()
            self._step(kind, self._told[-1].after, wording.decision_line(self._told[-1]))
        else:
            self._deal()
        self._advance()

    def _deal(self) -> None:
        self._start += len(self._told)
        self._told = []
        played = self.match.history[self._start :]
        position = played[0].position if played else self.match.position
        if position.turn in self._people:
            self._face(position.turn)
        self._step("deal", position, Line(f"Hole {position.hole or 1} is dealt."), flights.deal_flights(position))

    def _advance(self) -> None:
        """Let computer players move until a person must, or for one hole if there is none, and tell of it."""
        holes_played = len(self.match.results)
        try:
            while not self.match.is_over and (self._people or len(self.match.results) == holes_played):
                position = self.match.position
                player = self.players[position.turn]
                if player.bot is None:
                    break
                self.match.play(ask(player.bot, position, player.name))
        except BotError as error:
            self._fault = str(error)
        finally:
            self._tell()

    def _tell(self) -> None:
        self._known = tuple(self.match.history)
        for decision in self._known[self.decisions_told :]:
            self._told.append(decision)
            self._step(
                decision.move.kind, decision.after, wording.decision_line(decision), flights.move_flights(decision)
            )
            if decision.result:
                self._score(decision, decision.result)
                return
        if self._face_mover() or not self._steps:
            self._step("turn", self.match.position, Line(""))

    def _score(self, last: Decision, result: HoleResult) -> None:
        names = result.position.names
        if self.match.is_over:
            line = wording.result_line(names, self.match.totals, "the match")
        else:
            line = wording.result_line(names, result.scores, f"hole {result.position.hole}")
        self._step("reveal", result.position, Line("All cards are turned up."), flights.reveal_flights(last.after))
        self._step("score", result.position, line)

    def _face_mover(self) -> bool:
        return not self.match.is_over and self.person_to_play and self._face(self.match.position.turn)

    def _face(self, seat: int) -> bool:
        """Bring a person to the bottom, and say whether they moved. Two players just face each other."""
        moves = len(self.players) > 2 and seat != self._bottom
        if moves:
            self._bottom = seat
        return moves

    def _step(self, kind: StepKind, position: Position, line: Line, moving: Sequence[Flight] = ()) -> None:
        scores = self._result.scores if self._result and kind == "score" else None
        board = board_view(position, self._levels, bottom=self._bottom, scores=scores)
        self._steps.append(Step(self._next_step, kind, board, list(moving), line, len(self._told)))
        self._next_step += 1
