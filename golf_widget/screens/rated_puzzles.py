"""Puzzles are picked near the learner's rating, and the first try at each one moves that rating."""

import random
from dataclasses import replace

from ..analysis import Theme
from ..teaching.lessons import Page
from ..teaching.lessons.kinds import MoveQuestion
from ..teaching.puzzles import Puzzle, load_puzzles, near, puzzle_page, rating_of
from .exercise import Section
from .learner import Solver


class RatedPuzzles(Section):
    """Each puzzle is picked only when its page is reached, so that it follows the answers before it.

    It keeps to any `principle` or `theme`, and there avoids the puzzles that the learner has met lately.
    """

    def __init__(self, learner: Solver, count: int, principle: str | None = None, theme: Theme | None = None) -> None:
        super().__init__([Page.asking(MoveQuestion(None), f"Puzzle {at + 1} of {count}") for at in range(count)])
        self._learner, self._principle, self._theme = learner, principle, theme
        self._rating = learner.rating()
        self._recent = learner.recent_puzzles()
        self._picked: dict[int, Puzzle] = {}
        self._changes: dict[int, str] = {}
        """For each page that has been answered, in that order, this has the new rating and its change."""

    def page(self, at: int) -> Page:
        if at not in self._picked:
            puzzle = self._picked[at] = self._pick()
            page = puzzle_page(puzzle)
            text = f"{page.text} {page.heading}, rated {rating_of(puzzle):.0f}."
            self.pages[at] = replace(page, heading=self.pages[at].heading, text=text)
        return self.pages[at]

    def answered(self, at: int, *, right: bool) -> None:
        puzzle, before = self._picked[at], self._rating
        if self._is_repeat(puzzle):
            change = "a repeat is not rated"
        else:
            self._rating = self._learner.answer_puzzle(puzzle, before, solved=right)
            change = f"{round(self._rating.value) - round(before.value):+}".replace("-", "−")
        self._changes[at] = f"{self._rating.value:.0f} ({change})"

    def remark(self, at: int) -> str:
        if at not in self._changes:
            return ""
        is_latest = at == next(reversed(self._changes))
        return f"Your rating{'' if is_latest else ' after this puzzle'}: {self._changes[at]}."

    def _pick(self) -> Puzzle:
        left = [each for each in load_puzzles() if each not in self._picked.values()]
        on_topic = [
            each for each in left if self._principle in (None, each.principle) and self._theme in (None, each.theme)
        ]
        new = [each for each in on_topic if not self._is_repeat(each)]
        return near(self._rating, new or on_topic or left, random.Random())

    def _is_repeat(self, puzzle: Puzzle) -> bool:
        return puzzle.position.to_text() in self._recent
