"""A question, and how an answer to it is judged."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple

from ..analysis import Analysis, analyze, hint
from ..game import GolfError, Move, Position
from ..game.errors import brief
from .numbers import read_number, read_target
from .prose import escape

MAX_WRITTEN = 2_000


class Answer(NamedTuple):
    """A move's text or one of a question's options, whether it is right, and what to say to it, in Markdown."""

    choice: str
    right: bool
    reply: str = ""
    line: int = 0


@dataclass(frozen=True)
class Question:
    """Asks for a move, or with `has_options` for one of its `answers`, or for something `written`, in Markdown.

    Whatever the teacher leaves unsaid comes from the engine, when it is first needed: the hints, the replies, and
    the verdict on each move that is not among the `answers`.
    """

    position: Position | None
    prompt: str = "What is your move?"
    hints: tuple[str, ...] = ()
    answers: tuple[Answer, ...] = ()
    has_options: bool = False
    known: Analysis | None = field(default=None, compare=False, repr=False)
    """The position's analysis, where one is at hand."""
    written: Literal["number", "open"] | None = None
    """A number's answers are such as "4/45" or "5.9 ± 0.1". An open question is not scored, and may have a sample."""
    tempting: Move | None = None
    """The move that a right answer is explained against, where that is known: the one played in a match."""

    def __post_init__(self) -> None:
        if self.known and self.known.position != self.position:
            raise GolfError("the analysis is of another position than the question's")

    def with_analysis(self, analysis: Analysis) -> Question:
        """The same question, judged by this analysis."""
        return replace(self, known=analysis)

    @property
    def asks_for_move(self) -> bool:
        return not self.has_options and not self.written

    @property
    def is_scored(self) -> bool:
        return self.written != "open"

    @property
    def choices(self) -> tuple[str, ...]:
        """None, where the answer is written."""
        if self.written:
            return ()
        if self.has_options:
            return tuple(answer.choice for answer in self.answers)
        return tuple(map(str, self._position.legal_moves()))

    @cached_property
    def analysis(self) -> Analysis:
        return self.known or analyze(self._position)

    @cached_property
    def steps(self) -> tuple[str, ...]:
        """The hints, mildest first."""
        if self.hints or not self.asks_for_move or self.solution[0].choice != self.analysis.best.move:
            return self.hints
        return (escape(hint(self.analysis).think),)

    @cached_property
    def solution(self) -> tuple[Answer, ...]:
        """The teacher's right answers, or else the engine's, best first."""
        if self.written:
            return tuple(answer for answer in self.answers if answer.right)
        stated = [answer.choice for answer in self.answers if answer.right]
        judged = map(self.judge, stated or [str(row.move) for row in self.analysis.moves])
        return tuple(answer for answer in judged if answer.right)

    def judge(self, choice: Move | str) -> Answer:
        """The verdict on a choice. The engine's reply to a wrong one does not give the right one away."""
        if self.written:
            return self._judge_written(str(choice).strip())
        if not self.has_options:
            choice = self._position.legal(choice)
        stated = next((answer for answer in self.answers if answer.choice == choice), None)
        if stated and (stated.reply or self.has_options):
            return stated
        if self.has_options:
            raise GolfError(f"{brief(choice)} is not an option here: they are {', '.join(map(brief, self.choices))}")
        verdict = self.analysis.verdict(choice)
        right = verdict.right or verdict.move == self._best_allowed
        if stated and stated.right != right:
            return stated
        if right:
            return Answer(str(choice), True, escape(self.analysis.reason(choice, self.tempting).text))
        return Answer(str(choice), False, f"`{choice}` gives up {verdict.amount}.")

    def _judge_written(self, text: str) -> Answer:
        if not text or len(text) > MAX_WRITTEN:
            raise GolfError(
                f"write an answer of at most {MAX_WRITTEN:,} characters" if text else "write an answer first"
            )
        if self.written == "open":
            return Answer(text, True, self.answers[0].reply if self.answers else "")
        number, targets = read_number(text), [(answer, read_target(answer.choice)) for answer in self.answers]
        in_percent = all(target.number.is_percentage and target.number.value <= 1 for _, target in targets)
        if in_percent and number.value > 1 and not number.is_percentage:
            raise GolfError(f"a chance is at most 1: if {brief(text)} is a percentage, write % after it")
        met = [answer for answer, target in targets if target.accepts(number)]
        return max(met, key=lambda answer: answer.right, default=Answer(text, False))._replace(choice=text)

    @property
    def _best_allowed(self) -> Move | None:
        """Where a teacher only rules moves out, the best of the rest, so that some answer is always right."""
        if any(answer.right for answer in self.answers):
            return None
        ruled_out = [answer.choice for answer in self.answers]
        return next((row.move for row in self.analysis.moves if row.move not in ruled_out), None)

    @property
    def _position(self) -> Position:
        if self.position is None:
            raise GolfError("a question about a move needs a position")
        return self.position


def aim(analysis: Analysis) -> str:
    """What to play for, on a match's last hole."""
    if analysis.note:
        return f" {analysis.note}"
    return " This hole decides the match, so play to win it." if analysis.objective == "match" else ""
