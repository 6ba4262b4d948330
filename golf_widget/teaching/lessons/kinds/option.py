"""A multiple-choice question, whose options the teacher writes in quotes."""

from __future__ import annotations

from ....game import GolfError, Move
from ....game.errors import brief
from ..phrases import read_options
from ..questions import Answer, Prompt, Question


class OptionQuestion(Question):
    """Every answer that the teacher lists is an option, and there are no others."""

    ruled_lines = 0

    @classmethod
    def read_answer(cls, text: str, prompt: Prompt) -> tuple[list[str], str] | None:
        return read_options(text)

    @property
    def options(self) -> tuple[str, ...]:
        return tuple(answer.choice for answer in self.answers)

    def judge(self, choice: Move | str) -> Answer:
        for answer in self.answers:
            if answer.choice == choice:
                return answer
        raise GolfError(f"{brief(choice)} is not an option here: they are {', '.join(map(brief, self.options))}")
