"""One learner's way through a lesson: the page that they are on, and their attempt at each question."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated, Literal

from msgspec import Meta, Struct

from ...game import GolfError, Move
from ...game.errors import whole_number
from .pages import Page
from .questions import MAX_WRITTEN, Answer, Question

MAX_TRIES = 50

Outcome = Literal["right", "helped", "shown", "written"]
"""A question ends "right" at the first try with no hint, "helped" if it is right any later, or "shown" if the learner
gives up. An open question ends "written"."""


class Attempt(Struct, omit_defaults=True):
    """An attempt records what one learner did about one question.

    It holds no verdict, so whoever reads it does the judging. A hand-in stores it, so its fields are a file format.
    """

    answers: Annotated[list[Annotated[str, Meta(max_length=MAX_WRITTEN)]], Meta(max_length=MAX_TRIES)] = []
    """The answers are in order, up to the first right one. An open question keeps only its latest."""
    helped: bool = False
    """This is true if a hint came before the first answer."""
    hints: Annotated[int, Meta(ge=0)] = 0
    shown: bool = False
    """This is true if the learner asked for the solution before finding it."""

    @property
    def is_answered(self) -> bool:
        """Asking for the solution counts as an answer."""
        return bool(self.answers) or self.shown

    def outcome(self, question: Question) -> Outcome | None:
        """The outcome is None until the question is settled."""
        if not question.is_scored:
            return "written" if self.answers else None
        for index, text in enumerate(self.answers):
            if question.mark(text).right:
                return "helped" if index or self.helped else "right"
        return "shown" if self.shown else None


class Study:
    """A study steps through pages and judges answers. Once a question is settled, more tries change nothing."""

    def __init__(self, pages: Sequence[Page]) -> None:
        self.pages = pages
        self.at = 0
        self._attempts = defaultdict[int, Attempt](Attempt)
        self._replies = defaultdict[int, list[Answer]](list)

    @property
    def page(self) -> Page:
        return self.pages[self.at]

    def attempt_at(self, page: int) -> Attempt:
        return self._attempts[page]

    @property
    def replies(self) -> list[Answer]:
        """The page shows a verdict on each of these, latest last. They include tries made after it was settled."""
        return self._replies[self.at]

    @property
    def outcome(self) -> Outcome | None:
        return self._outcome_at(self.at)

    @property
    def outcomes(self) -> dict[int, Outcome]:
        """Each settled question has its outcome here, under the index of its page."""
        return {at: outcome for at in self._attempts if (outcome := self._outcome_at(at))}

    @property
    def score(self) -> tuple[int, int]:
        """The score is the questions with the outcome "right", out of those that have had any answer or hint."""
        begun = [
            attempt.outcome(question)
            for at, attempt in self._attempts.items()
            if (question := self.pages[at].question) and question.is_scored and (attempt.is_answered or attempt.hints)
        ]
        return begun.count("right"), len(begun)

    @property
    def hints_taken(self) -> int:
        return self._attempts[self.at].hints

    @property
    def has_more_hints(self) -> bool:
        return self.page.question is not None and self.hints_taken < len(self.page.question.hint_steps)

    def go(self, page: int) -> None:
        self.at = whole_number("the page", page, 0, len(self.pages) - 1)

    def answer(self, choice: Move | str) -> Answer:
        question, attempt = self._question, self._attempts[self.at]
        answer = question.judge(choice)
        if not question.is_scored:
            attempt.answers = [answer.choice]
            self.replies.clear()
        elif not self.outcome:
            attempt.answers = [*attempt.answers[: MAX_TRIES - 1], answer.choice]
        self._show(self.at, [answer])
        return answer

    def hint(self) -> str:
        steps, attempt = self._question.hint_steps, self._attempts[self.at]
        if not self.has_more_hints:
            raise GolfError("this question has no more hints")
        attempt.hints += 1
        attempt.helped |= not attempt.answers
        return steps[attempt.hints - 1]

    def reveal(self) -> None:
        if not self._question.is_scored:
            raise GolfError("an open question has no right answer to show")
        if not self.outcome:
            self._attempts[self.at].shown = True
        self._show(self.at, self._question.solution[::-1])

    def resume(self, page: int, attempt: Attempt) -> None:
        """The study goes on with a saved attempt at a page's question, and changes that attempt in place."""
        question = self.pages[page].question
        assert question
        self._attempts[page] = attempt
        for text in attempt.answers:
            with suppress(GolfError):  # The teacher may have changed an option since.
                self._show(page, [question.judge(text)])
        if attempt.shown and question.is_scored:
            self._show(page, question.solution[::-1])

    def _show(self, page: int, answers: Sequence[Answer]) -> None:
        self._replies[page] = [*(each for each in self._replies[page] if each not in answers), *answers]

    def _outcome_at(self, page: int) -> Outcome | None:
        question = self.pages[page].question
        return self._attempts[page].outcome(question) if question else None

    @property
    def _question(self) -> Question:
        if self.page.question is None:
            raise GolfError("this page asks no question")
        return self.page.question
