"""An open question, which is answered in the student's own words and is not scored."""

from __future__ import annotations

import random

from ....game import Move
from ..questions import Answer, Prompt, Question, typed_answer
from ..source import LessonError


class OpenQuestion(Question):
    """The teacher may give one sample answer. It is kept as the reply to an empty choice."""

    written = "open"
    is_scored = False
    instruction = "Write your answer."
    ruled_lines = 5

    @classmethod
    def read_answer(cls, text: str, prompt: Prompt) -> tuple[list[str], str]:
        return [""], text

    def validate(self, prompt: Prompt) -> None:
        for index, sample in enumerate(self.answers):
            if index or not sample.right:
                raise LessonError(
                    f"line {sample.line}: an open question is not scored, and takes one `Answer:` as a sample"
                )

    def judge(self, choice: Move | str) -> Answer:
        return Answer(typed_answer(choice), True, self.answers[0].reply if self.answers else "")

    def simulated_answer(self, skill: float, chance: random.Random) -> str:
        return "A simulated student has no words of its own."
