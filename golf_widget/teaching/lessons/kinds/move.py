"""A question that is answered with a move on the board, and that the engine can judge by itself."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property

from ....analysis import Analysis, hint
from ....analysis.vocabulary import loses, move_name
from ....game import GolfError, Move, Position
from ..phrases import read_moves
from ..prose import escape
from ..questions import Answer, Dispute, Prompt, Question
from ..source import LessonError


@dataclass(frozen=True)
class MoveQuestion(Question):
    """The engine supplies whatever the teacher leaves out: a hint, a reply, and the verdict on an unlisted move.

    The position is not analysed until one of those is needed.
    """

    tempting: Move | None = None
    """A right answer is explained against this move, which is the one that was played in a match."""

    asks_for_move = True

    @classmethod
    def read_answer(cls, text: str, prompt: Prompt) -> tuple[list[str], str] | None:
        try:
            written, reply = read_moves(text)
        except GolfError:
            if prompt.asks_for_words:
                return None
            raise
        if any(each.card for each in written):
            raise LessonError("an answer is one move with no card, such as `stock` or `swap 3`")
        if prompt.playable is None:
            raise LessonError("there is no move to make here; set up a position in a ```golf fence first")
        return [str(prompt.playable.legal(each.move)) for each in written], reply

    def validate(self, prompt: Prompt) -> None:
        if prompt.playable is None:
            advice = 'set up a position, or give options: `Right: "9"`'
            raise LessonError(f"line {prompt.line}: there is no move to make here; {advice}")
        super().validate(prompt)

    def disputes(self, engine: Callable[[Position], Analysis]) -> Iterator[Dispute]:
        for answer in self.answers:
            analysis = engine(self._position)
            verdict = analysis.verdict(answer.choice)
            if answer.right and not verdict.right:
                loss = f"it {loses(verdict)} to '{analysis.best.move}'"
                yield Dispute(answer.line, f"'{verdict.move}' is given as right, but {loss}")
            elif verdict.right and not answer.right:
                graded = "makes it a tie" if verdict.tied else f"grades it {verdict.grade}"
                yield Dispute(answer.line, f"'{verdict.move}' is given as wrong, but the engine {graded}")

    @property
    def choices(self) -> tuple[str, ...]:
        return tuple(map(str, self._position.legal_moves()))

    @cached_property
    def hint_steps(self) -> tuple[str, ...]:
        """The coach's hint points at the engine's best move, so it is given only if that is the solution."""
        if self.hints or self.solution[0].choice != self.analysis.best.move:
            return self.hints
        return (escape(hint(self.analysis).think),)

    def judge(self, choice: Move | str) -> Answer:
        move = self._position.legal(choice)
        if move not in self._judged:
            self._judged[move] = self._judge(move)
        return self._judged[move]

    @cached_property
    def solution(self) -> tuple[Answer, ...]:
        """Where the teacher gives no right answer, the engine's right moves are the solution."""
        stated = [answer.choice for answer in self.answers if answer.right]
        return tuple(answer for answer in map(self.judge, stated or self.ranked_choices) if answer.right)

    @property
    def wrong_answers(self) -> tuple[Answer, ...]:
        return tuple(self.judge(answer.choice) for answer in super().wrong_answers)

    @property
    def explanation(self) -> str:
        """The coach's reason follows the teacher's reply, unless it is that reply."""
        best = self.solution[0]
        reason = escape(self.analysis.reason(best.choice).text)
        return reason if reason == best.reply else f"{best.reply}\n\n**The coach:** {reason}".lstrip("\n")

    def is_given_away_by(self, prose: str) -> bool:
        """A move of one word, such as `pile`, is named only when it stands in backticks."""
        named = [move for move in self.choices if f"`{move}" in prose or (" " in move and move in prose)]
        # Finding the solution runs the engine, so that waits until some move is named.
        return bool(named) and any(answer.choice in named for answer in self.solution)

    @property
    def ranked_choices(self) -> tuple[str, ...]:
        return tuple(str(row.move) for row in self.analysis.moves)

    def describe(self, choice: str) -> str:
        moves = {str(move): move for move in self._position.legal_moves()}
        return move_name(self._position, moves[choice], unique=True) if choice in moves else choice

    def _judge(self, move: Move) -> Answer:
        """The teacher's verdict outranks the engine's. The engine's reply to a wrong move hides the right one."""
        stated = next((answer for answer in self.answers if answer.choice == move), None)
        if stated and stated.reply:
            return stated
        verdict = self.analysis.verdict(move)
        is_right = verdict.right or verdict.move == self._best_allowed
        if stated and stated.right != is_right:
            return stated
        if is_right:
            return Answer(str(move), True, escape(self.analysis.reason(move, self.tempting).text))
        return Answer(str(move), False, f"`{move}` {loses(verdict)}.")

    @cached_property
    def _judged(self) -> dict[Move, Answer]:
        """A class gives the same few moves, so each is judged once."""
        return {}

    @property
    def _best_allowed(self) -> Move | None:
        """Where a teacher only rules moves out, the best of the rest is right, so that some answer always is."""
        if any(answer.right for answer in self.answers):
            return None
        ruled_out = [answer.choice for answer in self.answers]
        return next((row.move for row in self.analysis.moves if row.move not in ruled_out), None)

    @property
    def _position(self) -> Position:
        if self.position is None:
            raise GolfError("a question about a move needs a position")
        return self.position
