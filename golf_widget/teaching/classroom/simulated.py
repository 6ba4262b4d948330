"""Makes up a class, for trying a report out. Computer players do the work, and every name says so."""

from __future__ import annotations

import os
import random
from pathlib import Path

from ...bots import Bot, Player, make_bot, play_computers
from ...game import GolfError, Move, Position
from ...game.deal import MAX_SEED
from ...game.errors import whole_number
from ...game.files import FileKind, Output, as_path, save_file
from ..lessons.study import Attempt
from .assignment import Assignment, as_assignment
from .parts import DealPart, Part
from .work import PartWork, Work, file_name, is_hand_in, write_hand_in

MAX_STUDENTS = 1_000
_HAND_IN = FileKind("a hand-in", is_hand_in)


def simulate_class(
    assignment: Assignment | str | os.PathLike[str], folder: str | os.PathLike[str], students: int = 12, seed: int = 0
) -> list[Path]:
    """The folder gets hand-ins by "Simulated 01" and so on. Every tenth leaves the last of several parts undone."""
    assignment, chance = as_assignment(assignment), random.Random(whole_number("seed", seed, 0, MAX_SEED))
    count, paths = whole_number("students", students, 1, MAX_STUDENTS), []
    try:
        as_path(folder).mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise GolfError(f"cannot make the folder {folder}: {error.strerror}") from error
    for number in range(1, count + 1):
        parts = list(map(_SimulatedStudent(chance).work_on, assignment.parts))
        if number % 10 == 0 and len(parts) > 1:
            parts[-1] = PartWork()
        work = Work(f"Simulated {number:02}", parts, f"simulated{number}", revision=1)
        paths.append(as_path(folder) / file_name(assignment, work))
        save_file(Output(paths[-1], write_hand_in(assignment, work), _HAND_IN))
    return paths


class _SimulatedStudent:
    """The student plays as Hard does for a `skill` share of its moves, and otherwise as Standard or Easy."""

    def __init__(self, chance: random.Random) -> None:
        self._chance, self._skill = chance, chance.uniform(0.3, 0.95)
        self._bots: list[Bot] = [make_bot(level, chance.getrandbits(30)) for level in ("hard", "standard", "easy")]

    def choose(self, position: Position) -> Move | str:
        weaker = (1 - self._skill) / 2
        return self._chance.choices(self._bots, [self._skill, weaker, weaker])[0].choose(position)

    def work_on(self, part: Part) -> PartWork:
        if isinstance(part, DealPart):
            match = part.deal()
            play_computers(match, [Player(name, bot or self) for name, bot in part.players()])
            return PartWork(record=match.to_text())
        answers = (question.simulated_answer(self._skill, self._chance) for question in part.questions.values())
        return PartWork({number: Attempt([answer]) for number, answer in enumerate(answers, 1)}, read=True)
