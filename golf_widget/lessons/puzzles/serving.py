"""`puzzles`: a choice of them as a drill."""

from __future__ import annotations

import os
import random

from ...game import GolfError
from ...game.deal import MAX_SEED
from ...game.errors import brief, known_keywords, whole_number
from ..lesson import Lesson
from ..pages import Page
from ..questions import Question, aim
from .collection import Puzzle, load_puzzles


@known_keywords
def puzzles(
    theme: str | None = None,
    difficulty: str | None = None,
    *,
    players: int | None = None,
    count: int | None = None,
    seed: int | None = None,
    path: str | os.PathLike[str] | None = None,
) -> Lesson:
    """Puzzles in a random order, which `seed` fixes. In a notebook they show on a table, with a running score.

    `theme`, `difficulty` and `players` narrow the choice, and `count` cuts it short. `path` is a file written by
    `golf-widget puzzles mine`, in place of those that ship.
    """
    everything = load_puzzles(path)
    theme = _one_of("theme", theme, {each.theme for each in everything})
    difficulty = _one_of("difficulty", difficulty, {each.difficulty for each in everything})
    seats = None if players is None else whole_number("players", players, 2, 4)
    chosen = [
        (number, each)
        for number, each in enumerate(everything, 1)
        if theme in (None, each.theme)
        and difficulty in (None, each.difficulty)
        and seats in (None, len(each.position.names))
    ]
    about = ", ".join(filter(None, [theme and _words(theme), difficulty, f"{seats} players" if seats else None]))
    if not chosen:
        raise GolfError(f"no puzzle is all of: {about}" if about else f"{path} holds no puzzles")
    random.Random(None if seed is None else whole_number("seed", seed, 0, MAX_SEED)).shuffle(chosen)
    most = None if count is None else whole_number("count", count, 1, 100_000)
    pages = [_page(number, puzzle) for number, puzzle in chosen[:most]]
    return Lesson.from_pages(f"Puzzles: {about}" if about else "Puzzles", pages)


def _one_of(what: str, asked: object, known: set[str]) -> str | None:
    if asked is None:
        return None
    name = "-".join(asked.lower().replace("_", " ").split()) if isinstance(asked, str) else None
    if name not in known:
        raise GolfError(f"no puzzle has the {what} {brief(asked)}: the choices are {', '.join(sorted(known))}")
    return name


def _words(theme: str) -> str:
    return theme.replace("-", " ")


def _page(number: int, puzzle: Puzzle) -> Page:
    text = f"Theme: {_words(puzzle.theme)}. Difficulty: {puzzle.difficulty}."
    question = Question(puzzle.position, "Find the best move.")
    if puzzle.position.is_last_hole:
        text += aim(question.analysis)
    return Page.asking(question, f"Puzzle {number}", text)
