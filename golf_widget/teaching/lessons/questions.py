"""What every question has and does. Each kind of question is a subclass, in a file of its own under `kinds/`."""

from __future__ import annotations

import random
import re
from abc import abstractmethod
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import ClassVar, Literal, NamedTuple

from ...analysis import Analysis, analyze
from ...game import GolfError, Move, Position
from ...game.errors import brief
from ...game.skipped import gathering
from ...game.tree import Askable
from .signs import write_choice
from .source import MAX_ITEMS, LessonError

MAX_WRITTEN = 2_000
"""A typed answer has at most this many characters."""

TextBox = Literal["number", "open"]

_ASKS_FOR_WORDS = re.compile(
    r"(?:^|[.?!:] )[\W_]*+(?:why|discuss|explain|describe|justify|compare|in your own words)\b"
    r"|\b(?:discuss|what do you (?:think|notice)|how would you explain)\b",
    re.I,
)
_ASKS_FOR_A_FIGURE = re.compile(
    r"\bhow (?:many|much|likely|often)\b|\bwhat (?:is|are) the (?:chance|probability|odds|expected|average)\b", re.I
)
_ASKS_FOR_A_MOVE = re.compile(
    r"\b(?:(?:your|best|right|which|what) move|to play|stock or (?:the )?pile|pile or (?:the )?stock|which card"
    r"|where (?:does|do|should|would)|what (?:do|does|should|would) \w+ (?:do|play))\b",
    re.I,
)


class Answer(NamedTuple):
    """An answer is a choice with its verdict, the reply to it in Markdown, and its line in the lesson's text."""

    choice: str
    right: bool
    reply: str = ""
    line: int = 0


class Prompt(NamedTuple):
    """A prompt is a question as the teacher worded it, before its kind is known."""

    text: str
    line: int
    playable: Position | None
    """This is the page's position, if a move can be made in it."""

    @property
    def asks_for_move(self) -> bool:
        return bool(_ASKS_FOR_A_MOVE.search(self.text))

    @property
    def asks_for_figure(self) -> bool:
        return bool(_ASKS_FOR_A_FIGURE.search(self.text))

    @property
    def asks_for_words(self) -> bool:
        """The first request decides, so "What is your move? Explain" does not ask for words."""
        if not (request := _ASKS_FOR_WORDS.search(self.text)):
            return False
        so_far = self._replace(text=self.text[: request.end()])
        return not (so_far.asks_for_move or so_far.asks_for_figure)


class Dispute(NamedTuple):
    """The engine disagrees with a line of a lesson."""

    line: int
    message: str
    correction: tuple[str, str] | None = None
    """A wrong figure comes as the teacher wrote it, and then as it should be written."""


@dataclass(frozen=True)
class Question(Askable):
    """A question has a prompt, hints and the teacher's answers, all in Markdown.

    A kind must say how its answers are read and judged, and which of the browser's inputs it takes: the board
    (`asks_for_move`), buttons (`options`) or a text box (`written`). The rest has a default.
    """

    position: Position | None
    prompt: str = "What is your move?"
    hints: tuple[str, ...] = ()
    answers: tuple[Answer, ...] = field(default=(), compare=False)
    _verdicts: tuple[object, ...] = field(init=False, repr=False)
    """Questions are equal whichever lines their answers stand on."""
    known: Analysis | None = field(default=None, compare=False, repr=False)
    """An analysis of the position that is already at hand is used in place of a new one."""

    asks_for_move: ClassVar[bool] = False
    written: ClassVar[TextBox | None] = None
    is_scored: ClassVar[bool] = True
    instruction: ClassVar[str] = "Choose an answer."
    ruled_lines: ClassVar[int] = 1
    """A student's paper copy has this many lines to write the answer on."""

    def __post_init__(self) -> None:
        try:
            hints = (self.hints,) if isinstance(self.hints, str) else tuple(self.hints)
            answers = tuple(Answer(*each)._replace(choice=str(each[0])) for each in self.answers)
        except (TypeError, ValueError):
            raise GolfError('a question takes a list of hints, and one of answers like Answer("pile", True)') from None
        texts = (self.prompt, *hints, *(answer.reply for answer in answers))
        if not all(isinstance(text, str) for text in texts) or not all(each.right in (True, False) for each in answers):
            raise GolfError("a question's prompt, hints and replies are text, and each verdict is True or False")
        if not isinstance(self.position, Position | None):
            raise GolfError(f"a question takes a Position or None before its prompt, not {brief(self.position)}")
        self.__dict__.update(hints=hints, answers=answers, _verdicts=tuple(answer[:3] for answer in answers))
        if self.known and self.known.position != self.position:
            raise GolfError("the analysis is of another position than the question's")

    def at(self, position: Position) -> Question:
        """A question that was made with no position takes that of the node which it is put on."""
        if self.position not in (None, position):
            raise GolfError("the question is about another position than this node's")
        if self.position and self.answers and all(answer.line for answer in self.answers):
            return self  # The reader has checked it.
        if len(self.hints) + len(self.answers) > MAX_ITEMS:
            raise GolfError(f"a question may have at most {MAX_ITEMS} hints and answers")
        if self.written and not self.prompt.strip():
            raise GolfError("a question needs a prompt")
        if not self.answers and self.is_scored and not self.asks_for_move:
            raise GolfError("this question needs a right answer")
        prompt = Prompt("", 0, position if position.legal_moves() else None)
        try:
            with gathering():
                answers = tuple(answer._replace(choice=self._as_read(answer.choice, prompt)) for answer in self.answers)
                is_ready = self.position and answers == self.answers
                question = self if is_ready else replace(self, position=position, answers=answers)
                question.validate(prompt)
        except GolfError as error:
            raise LessonError(str(error).removeprefix("line 0: ").replace(" on line 0", "")) from None
        return question

    def _as_read(self, choice: str, prompt: Prompt) -> str:
        text = write_choice(choice, is_move=self.asks_for_move, is_typed=bool(self.written))
        choices, rest = self.read_answer(text, prompt) or ([], "")
        if len(choices) != 1 or rest:
            raise GolfError(f"{brief(choice)} is not an answer that this kind of question can take")
        return choices[0]

    # Reading a lesson

    @classmethod
    @abstractmethod
    def read_answer(cls, text: str, prompt: Prompt) -> tuple[list[str], str] | None:
        """The text after `Right:` or `Wrong:` splits into choices and a reply, or gives None if of another kind."""

    def validate(self, prompt: Prompt) -> None:
        """A question that cannot be asked as it was written raises a `LessonError`."""
        lines: dict[str, int] = {}
        for choice, _, _, line in self.answers:
            if choice in lines:
                raise LessonError(f"line {line}: {brief(choice)} is already answered on line {lines[choice]}")
            lines[choice] = line
        wrong = {answer.choice for answer in self.answers if not answer.right}
        if wrong.issuperset(self.choices or lines):
            raise LessonError(f"line {prompt.line}: every answer to this question is wrong; mark one `Right:`")

    def disputes(self, engine: Callable[[Position], Analysis]) -> Iterator[Dispute]:
        """`lesson check` reports these objections to the teacher's answers."""
        return iter(())

    # Asking and judging

    @property
    def options(self) -> tuple[str, ...]:
        """Each option gets a button in the browser and a bullet on paper."""
        return ()

    @property
    def choices(self) -> tuple[str, ...]:
        """These are all the answers that can be given. A typed answer has no such list."""
        return self.options

    @property
    def hint_steps(self) -> tuple[str, ...]:
        """A learner gets these hints one at a time, mildest first."""
        return self.hints

    @cached_property
    def analysis(self) -> Analysis:
        if self.position is None:
            raise GolfError("a question about a move needs a position")
        return self.known or analyze(self.position)

    @abstractmethod
    def judge(self, choice: Move | str) -> Answer:
        """A choice gets its verdict and its reply. What is no answer to this question raises a `GolfError`."""

    def mark(self, text: str) -> Answer:
        """A recorded answer is wrong if it cannot be judged, as when the teacher has since changed an option."""
        try:
            return self.judge(text)
        except GolfError:
            return Answer(text, False)

    def simulated_answer(self, skill: float, chance: random.Random) -> str:
        """A simulated student knows the answer with probability `skill`, and otherwise guesses."""
        if chance.random() < skill:
            return self.solution[0].choice
        return chance.choice(self.choices or [answer.choice for answer in self.answers])

    # Showing the solution

    @property
    def solution(self) -> tuple[Answer, ...]:
        """The solution lists the right answers, best first."""
        return tuple(answer for answer in self.answers if answer.right)

    @property
    def wrong_answers(self) -> tuple[Answer, ...]:
        """An answer key prints these after the solution."""
        return tuple(answer for answer in self.answers if not answer.right)

    @property
    def explanation(self) -> str:
        """A live class reads this Markdown once its answers are revealed."""
        return self.solution[0].reply if self.solution else ""

    def is_given_away_by(self, prose: str) -> bool:
        """The prose quotes a right answer, as it is written under the question."""
        return any(mentions(prose, answer.choice) for answer in self.solution)

    # Tallying a class's answers

    @property
    def ranked_choices(self) -> tuple[str, ...]:
        """A live tally lists these in this order, even if nobody chose them."""
        return self.choices

    def meaning(self, choice: str) -> Hashable:
        """Choices with the same meaning share a row of a tally."""
        return choice

    def describe(self, choice: str) -> str:
        """A class's report names a choice in these words."""
        return choice


def typed_answer(choice: Move | str) -> str:
    """What was typed in a text box is trimmed, and refused if it is empty or too long."""
    text = str(choice).strip()
    if not text:
        raise GolfError("write an answer first")
    if len(text) > MAX_WRITTEN:
        raise GolfError(f"write an answer of at most {MAX_WRITTEN:,} characters")
    return text


def mentions(prose: str, answer: str) -> bool:
    """A whole number or a very short answer turns up in any sentence, so it does not count as a mention."""
    if len(answer) <= 2 or answer.strip().isdigit():
        return False
    return bool(re.search(rf"(?<![\w.]){re.escape(answer.strip())}(?!\w)", prose))


def aim(analysis: Analysis) -> str:
    """On a match's last hole, a prompt ends with a sentence that says what to play for."""
    if analysis.note:
        return f" {analysis.note}"
    decides = "decides" if analysis.position.is_last_hole else "can decide"
    return f" This hole {decides} the match, so play to win it." if analysis.objective == "match" else ""
