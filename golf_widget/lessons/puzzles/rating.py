"""Puzzle ratings: an answer is a game between the player and the puzzle, on a scale like that of chess."""

from __future__ import annotations

import random
from collections.abc import Iterable
from typing import NamedTuple

from .collection import Puzzle

_BY_DIFFICULTY = {"easy": 1200, "medium": 1500, "hard": 1800}
_GUESS = 100
"""Taken off where there are only two moves, as a guess solves half of those, and added where there are more."""
_PUZZLE_DEVIATION, _DRIFT, _LUCK = 100, 12, 123
"""How unsure a puzzle's rating is; how far a player's may move between answers; and what makes 400 points 10 to 1."""
_VARIETY = 100
"""A puzzle this much further from the player's rating than the nearest may be picked."""


class Rating(NamedTuple):
    """By default, a newcomer's."""

    value: float = 1200.0
    deviation: float = 250.0

    def after(self, puzzle: float, *, solved: bool) -> Rating:
        from openskill.models import BradleyTerryFull  # Only an answer needs it.

        model = BradleyTerryFull(beta=_LUCK, tau=_DRIFT)
        sides = [[model.rating(*self)], [model.rating(puzzle, _PUZZLE_DEVIATION)]]
        [player], _ = model.rate(sides, ranks=[1, 2] if solved else [2, 1])
        return Rating(player.mu, player.sigma)


def rating_of(puzzle: Puzzle) -> float:
    return _BY_DIFFICULTY[puzzle.difficulty] + (_GUESS if len(puzzle.position.legal_moves()) > 2 else -_GUESS)


def near(rating: Rating, puzzles: Iterable[Puzzle], chance: random.Random) -> Puzzle:
    return min(puzzles, key=lambda puzzle: abs(rating_of(puzzle) - rating.value) + chance.uniform(0, _VARIETY))
