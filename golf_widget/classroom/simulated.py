"""A made-up class, for trying a report out. Computer players do the work, and every name says so."""

from __future__ import annotations

import os
import random
from pathlib import Path

from ..bots import Bot, Player, make_bot, play_computers
from ..formats.files import as_path, write_file
from ..game import GolfError, Move, Position
from ..game.deal import MAX_SEED
from ..game.errors import known_keywords, whole_number
from ..lessons import Question
from ..lessons.numbers import read_target
from .assignment import Assignment, as_assignment
from .hand_in import file_name, write_hand_in
from .parts import DealPart, Part
from .work import PartWork, Response, Work

MAX_STUDENTS = 1_000


class _Learner:
    """Plays as Hard does for a `skill` share of its moves, and otherwise as Standard or Easy."""

    def __init__(self, chance: random.Random) -> None:
        self._chance, self._skill = chance, chance.uniform(0.3, 0.95)
        self._bots: list[Bot] = [make_bot(level, chance.getrandbits(30)) for level in ("hard", "standard", "easy")]

    def choose(self, position: Position) -> Move | str:
        slip = (1 - self._skill) / 2
        return self._chance.choices(self._bots, [self._skill, slip, slip])[0].choose(position)

    def answer(self, question: Question) -> str:
        if not question.is_scored:
            return "A simulated student has no words of its own."
        knows = self._chance.random() < self._skill
        if not question.written:
            return question.solution[0].choice if knows else self._chance.choice(question.choices)
        number = read_target((question.solution[0] if knows else self._chance.choice(question.answers)).choice).number
        value = number.value if knows or len(question.answers) > 1 else 2 * number.value + 1 - number.is_percentage
        return (
            f"{float(100 * value):g}%"
            if number.is_percentage
            else str(value)
            if number.is_fraction
            else f"{float(value):g}"
        )

    def work_on(self, part: Part) -> PartWork:
        if isinstance(part, DealPart):
            match = part.deal()
            play_computers(match, [Player(name, bot or self) for name, bot in part.players()])
            return PartWork(record=match.to_text())
        answers = (Response([self.answer(question)]) for question in part.questions.values())
        return PartWork(dict(enumerate(answers, 1)), read=True)


@known_keywords
def simulate_class(
    assignment: Assignment | str | os.PathLike[str], folder: str | os.PathLike[str], students: int = 12, seed: int = 0
) -> list[Path]:
    """Write the hand-ins of "Simulated 01" and so on. Every tenth leaves the last of several parts undone."""
    assignment, chance = as_assignment(assignment), random.Random(whole_number("seed", seed, 0, MAX_SEED))
    count, paths = whole_number("students", students, 1, MAX_STUDENTS), []
    try:
        as_path(folder).mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise GolfError(f"cannot make the folder {folder}: {error.strerror}") from error
    for number in range(1, count + 1):
        parts = list(map(_Learner(chance).work_on, assignment.parts))
        if number % 10 == 0 and len(parts) > 1:
            parts[-1] = PartWork()
        work = Work(f"Simulated {number:02}", parts, f"simulated{number}", revision=1)
        paths.append(as_path(folder) / file_name(assignment, work))
        write_file(paths[-1], write_hand_in(assignment, work))
    return paths
