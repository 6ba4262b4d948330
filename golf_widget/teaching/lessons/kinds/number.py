"""A question that is answered with a number, which may be typed as a decimal, a fraction or a percentage."""

from __future__ import annotations

import random
import re
from collections.abc import Callable, Hashable, Iterator

from ....analysis import Analysis
from ....game import GolfError, Move, Position
from ....game.errors import brief
from ....game.skipped import skip
from ..numerals import NUMBER, read_number
from ..odds import ODDS_ASKED, dispute_odds
from ..phrases import comment
from ..questions import Answer, Dispute, Prompt, Question, mentions, typed_answer
from ..source import doubt
from ..targets import doubt_about, read_target, split_targets


class NumberQuestion(Question):
    """The teacher's choices are targets, such as "4/45" or "5 to 7". A number that meets none is wrong."""

    written = "number"
    instruction = "Type a number."

    @classmethod
    def read_answer(cls, text: str, prompt: Prompt) -> tuple[list[str], str] | None:
        targets, rest = ([], "") if prompt.asks_for_words else split_targets(text)
        if not targets:
            return None
        doubt(doubt_about(targets, rest, prompt.text))
        return targets, comment(rest, targets[-1])

    def validate(self, prompt: Prompt) -> None:
        super().validate(prompt)
        first = self.answers[0]
        if prompt.playable and prompt.asks_for_move and re.fullmatch("[1-9]", first.choice):
            skip(first.line, f"this is read as a number to type; for a move, write `swap {first.choice}`")

    def disputes(self, engine: Callable[[Position], Analysis]) -> Iterator[Dispute]:
        """Where the prompt asks for the chance of a draw, the cards are counted."""
        if self.position and (draw := ODDS_ASKED.search(self.prompt + "?")):
            for answer in self.solution:
                yield from dispute_odds(answer.line, draw, self.position, answer.choice)

    @property
    def is_chance(self) -> bool:
        """Every target is a percentage of at most 100, so a bare number above 1 has lost its sign."""
        numbers = (read_target(answer.choice).number for answer in self.answers)
        return all(number.is_percentage and number.value <= 1 for number in numbers)

    def judge(self, choice: Move | str) -> Answer:
        text = typed_answer(choice)
        number = read_number(text)
        targets = [(answer, read_target(answer.choice)) for answer in self.answers]
        if self.is_chance and number.value > 1 and not number.is_percentage:
            raise GolfError(f"a chance is at most 1: if {brief(text)} is a percentage, write % after it")
        met = [answer for answer, target in targets if target.accepts(number)]
        return max(met, key=lambda answer: answer.right, default=Answer(text, False))._replace(choice=text)

    def simulated_answer(self, skill: float, chance: random.Random) -> str:
        knows = chance.random() < skill
        number = read_target((self.solution[0] if knows else chance.choice(self.answers)).choice).number
        value = number.value
        if not knows and len(self.answers) == 1:  # The teacher lists no wrong number, so one is made up.
            value = 2 * value if number.is_percentage else 2 * value + 1
        if number.is_percentage:
            return f"{float(100 * value):g}%"
        return str(value) if number.is_fraction else f"{float(value):g}"

    def is_given_away_by(self, prose: str) -> bool:
        """The number gives the answer away even without its tolerance, and so does any side of an equation."""
        sides = (side for answer in self.solution for side in re.split("[=≈]", answer.choice))
        numbers = (re.search(NUMBER, side.strip()) for side in sides)
        return any(mentions(prose, number[0]) for number in numbers if number)

    def meaning(self, choice: str) -> Hashable:
        """Equal numbers, such as 4/52 and 1/13, mean the same however they are spelt."""
        try:
            return read_number(choice).value
        except GolfError:
            return choice
