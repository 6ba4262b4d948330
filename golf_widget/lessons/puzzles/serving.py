"""`puzzles`: a choice of them as a drill."""

from __future__ import annotations

import os
import random

from ...analysis import PRINCIPLES
from ...game import GolfError
from ...game.deal import MAX_SEED
from ...game.errors import brief, known_keywords, whole_number
from ..lesson import Lesson
from ..pages import Page
from ..questions import Question
from .collection import MAX_NUMBER, Puzzle, load_puzzles


@known_keywords
def puzzles(
    theme: str | None = None,
    difficulty: str | None = None,
    *,
    principle: str | None = None,
    players: int | None = None,
    number: int | None = None,
    count: int | None = None,
    seed: int | None = None,
    path: str | os.PathLike[str] | None = None,
) -> Lesson:
    """Puzzles in a random order, which `seed` fixes. In a notebook they show on a table, with a running score.

    `theme`, `difficulty`, `principle` (a key of `PRINCIPLES`), `players` and `number` narrow the choice, and `count`
    cuts it short. `path` is a file written by `golf-widget puzzles mine`, in place of those that ship.
    """
    number = None if number is None else whole_number("number", number, 1, MAX_NUMBER)
    everything = load_puzzles(path, retired=number is not None)
    theme = _one_of("theme", theme, {each.theme for each in everything})
    difficulty = _one_of("difficulty", difficulty, {each.difficulty for each in everything})
    principle = _one_of("principle", principle, set(PRINCIPLES))
    seats = None if players is None else whole_number("players", players, 2, 4)
    chosen = [
        each
        for each in everything
        if theme in (None, each.theme)
        and difficulty in (None, each.difficulty)
        and principle in (None, each.principle)
        and seats in (None, len(each.position.names))
        and number in (None, each.number)
    ]
    asked = [
        principle and PRINCIPLES[principle].name,
        theme and _words(theme),
        difficulty,
        seats and f"{seats} players",
        number and f"number {number}",
    ]
    about = ", ".join(str(each) for each in asked if each)
    if not chosen:
        raise GolfError(f"no puzzle is all of: {about}" if about else f"{path} holds no puzzles")
    random.Random(None if seed is None else whole_number("seed", seed, 0, MAX_SEED)).shuffle(chosen)
    most = None if count is None else whole_number("count", count, 1, 100_000)
    return Lesson.from_pages(f"Puzzles: {about}" if about else "Puzzles", map(puzzle_page, chosen[:most]))


def puzzle_page(puzzle: Puzzle) -> Page:
    """It names the theme and not the principle, which would often be the answer."""
    text = f"Theme: {_words(puzzle.theme)}. Difficulty: {puzzle.difficulty}."
    if puzzle.position.is_last_hole:
        text += " This is the match's last hole, so mind the totals."
    return Page.asking(Question(puzzle.position, "Find the best move."), f"Puzzle {puzzle.number}", text)


def _one_of(what: str, asked: object, known: set[str]) -> str | None:
    if asked is None:
        return None
    name = "-".join(asked.lower().replace("_", " ").split()) if isinstance(asked, str) else None
    if name not in known:
        raise GolfError(f"no puzzle has the {what} {brief(asked)}: the choices are {', '.join(sorted(known))}")
    return name


def _words(theme: str) -> str:
    return theme.replace("-", " ")
