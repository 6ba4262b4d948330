"""`check_bot`: does a bot answer every kind of position with a legal move?"""

from __future__ import annotations

import time
from dataclasses import dataclass
from typing import NamedTuple

from ..arena.duplicate import SEAT_NAMES, deal_match
from ..arena.entrants import entrant_for
from ..bots import Bot, ask
from ..game import BotError, Move, Position, Rules
from ..game.deal import MAX_SEED
from ..game.errors import known_keywords, whole_number
from ..game.rules import MAX_TURNS, checked_rules
from .situations import situations, tables

SLOW = 1.0
"""Seconds over one move that a person at the table would notice."""


class Problem(NamedTuple):
    """The first position of a situation in which the bot raised, or chose an illegal move."""

    situation: str
    position: Position
    error: BotError
    """Its `__cause__` is what the bot raised, with the traceback."""


@dataclass(frozen=True, repr=False)
class BotCheck:
    """True if the bot has no problem. Warnings are about play that is legal but unwelcome."""

    bot: str
    situations: tuple[str, ...]
    problems: tuple[Problem, ...]
    warnings: tuple[str, ...]
    decisions: int
    seconds_a_move: float

    @property
    def passed(self) -> bool:
        return not self.problems

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        failed = {problem.situation for problem in self.problems}
        verdict = f"failed in {len(failed)} of {len(self.situations)} situations" if failed else "passed"
        lines = [f"{self.bot} {verdict}: {self.decisions:,} decisions, {1000 * self.seconds_a_move:.3f} ms each"]
        lines += [f"  {'FAILED' if each in failed else 'ok':6}  {each}" for each in self.situations]
        lines += [f"Warning: {warning}" for warning in self.warnings]
        # One slip often shows in several situations, and is told once.
        causes = {str(each.error).partition("\n")[0]: each for each in reversed(self.problems)}
        lines += [f"\n{each.situation.capitalize()}: {each.error}" for each in reversed(causes.values())]
        return "\n".join(lines)


@known_keywords
def check_bot(bot: Bot | str, *, rules: Rules = Rules(), seed: int = 0) -> BotCheck:
    """Try a bot in every kind of position, with two to six players, and against itself for whole holes.

    `bot` is an object with a `choose(position)` method, `"file.py:Class"` or a level. A copy of it plays.
    """
    rules, seed = checked_rules(rules), whole_number("seed", seed, 0, MAX_SEED)
    entrant = entrant_for(bot)
    exam = _Exam(entrant.make(seed), entrant.name)
    asked = situations(rules, seed)
    for situation, positions in asked.items():
        exam.sit(situation, positions)
    if exam.problems:
        return exam.result(*asked)
    exam.play_itself(rules, seed)
    return exam.result(*asked, _Exam.WHOLE_HOLES)


class _Exam:
    WHOLE_HOLES = "whole holes against itself"

    def __init__(self, bot: Bot, name: str) -> None:
        self._bot, self._name = bot, name
        self._seconds: list[float] = []
        self._stalls = False
        self.problems: list[Problem] = []

    def sit(self, situation: str, positions: list[Position]) -> None:
        for position in positions:
            if not self._answer(situation, position):
                return

    def play_itself(self, rules: Rules, seed: int) -> None:
        for seats in tables(rules):
            match = deal_match(SEAT_NAMES[:seats], None, seed, rules)
            while not match.is_over:
                if not (move := self._answer(self.WHOLE_HOLES, match.position)):
                    return
                match.play(move)
            self._stalls |= match.position.turns == MAX_TURNS

    def result(self, *names: str) -> BotCheck:
        slowest, count = max(self._seconds), len(self._seconds)
        warnings = {
            f"against itself it never went out, and a hole was stopped at {MAX_TURNS} turns.": self._stalls,
            f"its slowest move took {slowest:.1f} s, and a table waits for it.": slowest > SLOW,
        }
        due = tuple(warning for warning, applies in warnings.items() if applies)
        return BotCheck(self._name, names, tuple(self.problems), due, count, sum(self._seconds) / count)

    def _answer(self, situation: str, position: Position) -> Move | None:
        start = time.perf_counter()
        try:
            return ask(self._bot, position, self._name)
        except BotError as error:
            self.problems.append(Problem(situation, position, error))
            return None
        finally:
            self._seconds.append(time.perf_counter() - start)
