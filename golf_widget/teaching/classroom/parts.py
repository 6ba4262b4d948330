"""What an assignment lists: lessons, puzzles and deals, and the help that it allows."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, get_args

from ...bots import Player
from ...bots.seating import seat_levels
from ...game import Match
from ...game.codes import DealCode
from ..lessons import Lesson, Question

Help = Literal["hints", "answers", "undo", "inspector", "tutor"]
HELP: tuple[Help, ...] = get_args(Help)


@dataclass(frozen=True)
class LessonPart:
    """This part is a lesson, or some puzzles that are written out as a lesson."""

    lesson: Lesson
    kind: Literal["lesson", "puzzles"] = "lesson"

    @property
    def title(self) -> str:
        return self.lesson.title

    @cached_property
    def questions(self) -> dict[int, Question]:
        """Each question is kept under the index of its page."""
        return {at: page.question for at, page in enumerate(self.lesson.pages) if page.question}

    def number(self, page: int) -> int:
        """A page's question has a number, from 1. Attempts are kept by it, so they outlast a change to the prose."""
        return list(self.questions).index(page) + 1


@dataclass(frozen=True)
class DealPart:
    """This part is a match in which every student has the same cards."""

    code: DealCode
    kind: Literal["deal"] = "deal"
    is_drawn: bool = field(default=False, compare=False)
    """The teacher asked for some holes in words, and gave no code."""

    @property
    def title(self) -> str:
        *others, last = (level.capitalize() for level in self.code.levels if level)
        holes = "1 hole" if self.code.holes == 1 else f"{self.code.holes} holes"
        return f"{holes} against {', '.join(others)}{' and ' * bool(others)}{last}"

    def players(self) -> list[Player]:
        return seat_levels(self.code.levels)

    def deal(self) -> Match:
        match = Match([player.name for player in self.players()], self.code.holes, self.code.seed, self.code.rules)
        match.levels = self.code.levels
        return match

    def is_played_by(self, match: Match) -> bool:
        dealt = (match.seed, match.levels, match.holes, match.rules, match.start)
        return dealt == (self.code.seed, self.code.levels, self.code.holes, self.code.rules, None)


Part = LessonPart | DealPart
