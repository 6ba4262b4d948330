"""Tools for somebody who writes a bot: check that it works, and see where it loses points."""

from __future__ import annotations

import random
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from ..analysis.review import Report, review
from ..game import BotError, GolfError, Match, Move, Position, Rules
from ..game.deal import MAX_SEED
from ..game.errors import brief, whole_number
from ..game.moves import STOCK
from ..game.rules import MAX_TURNS, checked_rules
from ..game.seats import MAX_NAME, MAX_SEATS, MIN_SEATS
from ..game.turns import shows_card
from . import Bot, Player, ask, play_computers
from .arena.duplicate import SEAT_NAMES, deal_match
from .arena.entrants import enter, entrant_for

_POSITIONS_A_SITUATION = 40
_RANDOM_GAMES = ((None, 0.0), (2, 0.3), (None, 0.9), (None, 0.97))
"""Each game has its holes, and how often its players draw and turn nothing up, which runs the stock out."""
_SLOW_SECONDS = 1.0
"""A person at the table would notice a move that took this long."""


class Problem(NamedTuple):
    """A problem is the first position of a situation in which the bot raised, or chose an illegal move."""

    situation: str
    position: Position
    error: BotError
    """Its `__cause__` is what the bot raised, with the traceback."""


@dataclass(frozen=True, repr=False)
class BotCheck:
    """A check is true if the bot has no problem. Warnings are about play that is legal but unwelcome."""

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


def check_bot(bot: Bot | str, *, rules: Rules = Rules(), seed: int = 0) -> BotCheck:
    """Try a bot in every kind of position, with two to six players, and against itself for whole holes.

    `bot` is an object with a `choose(position)` method, `"file.py:Class"` or a level. A copy of it plays.
    """
    rules, seed = checked_rules(rules), whole_number("seed", seed, 0, MAX_SEED)
    entrant = entrant_for(bot)
    exam = _Exam(entrant.make(seed), entrant.name)
    asked = _sample_situations(rules, seed)
    for situation, positions in asked.items():
        exam.sit(situation, positions)
    if exam.problems:
        return exam.result(*asked)
    exam.play_itself(rules, seed)
    return exam.result(*asked, _Exam.WHOLE_HOLES)


def review_bot(
    bot: Bot | str, against: Iterable[Bot | str] = ("hard",), holes: int = 9, *, seed: int = 0, rules: Rules = Rules()
) -> Report:
    """Review a match with `bot` in the first seat. `mistakes()` are its costliest decisions, worst first."""
    if isinstance(against, str) or not isinstance(against, Iterable):
        raise GolfError(f"against must be a list of one to three bots, such as ['hard'], not {brief(against)}")
    entrants = enter([bot, *against])
    match = Match([each.name[-MAX_NAME:] for each in entrants], holes, seed, rules)
    # A report is about the seats that have no level.
    match.levels = (None, *(each.level or each.name for each in entrants[1:]))
    play_computers(match, [Player(name, each.make(seed)) for name, each in zip(match.names, entrants, strict=True)])
    return review(match)


class _Exam:
    """An exam asks a bot for moves, and notes its time and its first problem in each situation."""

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
        for seats in _table_sizes(rules):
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
            f"its slowest move took {slowest:.1f} s, and a table waits for it.": slowest > _SLOW_SECONDS,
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


def _table_sizes(rules: Rules) -> list[int]:
    """Return the numbers of players that these rules can seat."""
    fitting = []
    for seats in range(MIN_SEATS, MAX_SEATS + 1):
        with suppress(GolfError):
            rules.check_table(seats)
            fitting.append(seats)
    return fitting


def _sample_situations(rules: Rules, seed: int) -> dict[str, list[Position]]:
    """Return some positions for each situation, under its name."""
    chance, found = random.Random(seed), defaultdict(list)
    for position in _random_play(rules, chance):
        found[_situation(position)].append(position)
    return {name: chance.sample(each, min(len(each), _POSITIONS_A_SITUATION)) for name, each in found.items()}


def _random_play(rules: Rules, chance: random.Random) -> Iterator[Position]:
    for seats in _table_sizes(rules):
        for holes, idling in _RANDOM_GAMES:
            match = deal_match(SEAT_NAMES[:seats], holes, chance.getrandbits(40), rules)
            while not match.is_over:
                yield match.position
                moves = match.position.legal_moves()
                idle = [
                    move
                    for move in moves
                    if move == STOCK or (move.kind == "swap" and not shows_card(match.position, move))
                ]
                match.play(idle[0] if idle and chance.random() < idling else chance.choice(moves))


def _situation(position: Position) -> str:
    kinds = {
        "turning up the first two cards": position.is_opening,
        "the flip after a discard": position.discarded,
        "an empty pile": not position.pile,
        "the last turn": position.out is not None,
        "after a reshuffle": position.stock is not None,
        "placing a stock card": position.drawn,
        "placing a pile card": position.taken,
    }
    return next((name for name, applies in kinds.items() if applies), "stock or pile")
