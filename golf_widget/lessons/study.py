"""One learner's way through a lesson: the page they are on, and what they have tried."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from ..game import GolfError, Move
from ..game.errors import whole_number
from .pages import Page
from .questions import Answer, Question

Outcome = Literal["right", "helped", "shown", "written"]


@dataclass
class Attempt:
    """The work done on one question."""

    tried: list[Answer] = field(default_factory=list)
    hints: int = 0
    outcome: Outcome | None = None
    """Right at the first try with no hint, helped if right later, shown if given up, and None while open.

    An open question is written, and has no score.
    """


class Study:
    """Steps through pages and marks the answers. Once a question is settled, other answers may be tried freely."""

    def __init__(self, pages: Sequence[Page]) -> None:
        self.pages = pages
        self.at = 0
        self.attempts: defaultdict[int, Attempt] = defaultdict(Attempt)

    @property
    def page(self) -> Page:
        return self.pages[self.at]

    @property
    def attempt(self) -> Attempt:
        return self.attempts[self.at]

    @property
    def outcomes(self) -> dict[int, Outcome]:
        """By page, for the questions settled so far."""
        return {at: attempt.outcome for at, attempt in self.attempts.items() if attempt.outcome}

    @property
    def score(self) -> tuple[int, int]:
        """How many questions were right first time, and of how many. Any answer or hint makes a question count."""
        scored = (each for at, each in self.attempts.items() if (asked := self.pages[at].question) and asked.is_scored)
        begun = [each.outcome for each in scored if each.tried or each.hints]
        return begun.count("right"), len(begun)

    @property
    def more_hints(self) -> bool:
        return self.page.question is not None and self.attempt.hints < len(self.page.question.steps)

    def go(self, page: int) -> None:
        self.at = whole_number("the page", page, 0, len(self.pages) - 1)

    def answer(self, choice: Move | str) -> Answer:
        answer, attempt = self._question.judge(choice), self.attempt
        if not self._question.is_scored:
            attempt.tried, attempt.outcome = [], "written"
        if answer.right and not attempt.outcome:
            attempt.outcome = "helped" if attempt.tried or attempt.hints else "right"
        attempt.tried = [*(each for each in attempt.tried if each != answer), answer]
        return answer

    def hint(self) -> str:
        steps, attempt = self._question.steps, self.attempt
        if not self.more_hints:
            raise GolfError("this question has no more hints")
        attempt.hints += 1
        return steps[attempt.hints - 1]

    def reveal(self) -> None:
        solution, attempt = self._question.solution, self.attempt
        if not self._question.is_scored:
            raise GolfError("an open question has no right answer to show")
        attempt.outcome = attempt.outcome or "shown"
        attempt.tried = [*(each for each in attempt.tried if each not in solution), *reversed(solution)]

    @property
    def _question(self) -> Question:
        if self.page.question is None:
            raise GolfError("this page asks no question")
        return self.page.question
