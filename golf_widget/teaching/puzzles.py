"""Puzzles, which are positions with one clearly best move: drills of them, their ratings, and their file."""

from __future__ import annotations

import itertools
import os
import random
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Annotated, Literal, NamedTuple, get_args

import msgspec

from ..analysis import PRINCIPLES, Theme
from ..game import GolfError, Move, Position
from ..game.deal import MAX_SEED
from ..game.errors import brief, whole_number
from ..game.files import read_file, write_file
from .lessons.kinds import MoveQuestion
from .lessons.lesson import Lesson
from .lessons.pages import Page

VERSION = 2
MAX_PUZZLES_FILE = 1_000_000
MAX_NUMBER = 1_000_000
SHIPPED = Path(__file__).with_name("puzzles.jsonl")

Difficulty = Literal["easy", "medium", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)

_RATING_BY_DIFFICULTY = {"easy": 1200, "medium": 1500, "hard": 1800}
_GUESS = 100
"""A guess solves half of the puzzles with two moves, so those are rated this much lower, and the rest higher."""
_PUZZLE_DEVIATION = 100
"""A puzzle's rating is this uncertain."""
_DRIFT = 12
"""A player's true rating may move this far between two answers."""
_LUCK = 123
"""With this much luck in an answer, a lead of 400 points gives odds of 10 to 1."""
_VARIETY = 100
"""A puzzle may be picked if it is up to this much further from the player's rating than the nearest one."""


@dataclass(frozen=True)
class Puzzle:
    position: Position
    best: Move
    theme: Theme
    difficulty: Difficulty
    principle: str | None = None
    """Its hint and its reason name this key of `PRINCIPLES`."""
    number: int = 0
    """A puzzle keeps its number for good. One that has none takes the next when it is saved."""
    lead: float | None = None
    """Play-outs put the best move this many points ahead of its nearest rival."""
    retired: bool = False
    """A puzzle is retired when its answer is no longer clear. It is then served only by its number."""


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
    """The puzzles come in a random order, which `seed` fixes. A notebook shows them with a running score.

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
    """The page names the theme and not the principle, which would often be the answer."""
    text = f"Theme: {_words(puzzle.theme)}. Difficulty: {puzzle.difficulty}."
    if puzzle.position.is_last_hole:
        text += " This is the match's last hole, so mind the totals."
    return Page.asking(MoveQuestion(puzzle.position, "Find the best move."), f"Puzzle {puzzle.number}", text)


def _one_of(what: str, asked: object, known: set[str]) -> str | None:
    if asked is None:
        return None
    name = "-".join(asked.lower().replace("_", " ").split()) if isinstance(asked, str) else None
    if name not in known:
        raise GolfError(f"no puzzle has the {what} {brief(asked)}: the choices are {', '.join(sorted(known))}")
    return name


def _words(theme: str) -> str:
    return theme.replace("-", " ")


# Ratings


class Rating(NamedTuple):
    """A player's rating has an uncertainty. The defaults are a newcomer's."""

    value: float = 1200.0
    deviation: float = 250.0

    def after(self, puzzle: float, *, solved: bool) -> Rating:
        from openskill.models import BradleyTerryFull  # It is loaded late, since only an answer needs it.

        model = BradleyTerryFull(beta=_LUCK, tau=_DRIFT)
        sides = [[model.rating(*self)], [model.rating(puzzle, _PUZZLE_DEVIATION)]]
        [player], _ = model.rate(sides, ranks=[1, 2] if solved else [2, 1])
        return Rating(player.mu, player.sigma)


def rating_of(puzzle: Puzzle) -> float:
    return _RATING_BY_DIFFICULTY[puzzle.difficulty] + (_GUESS if len(puzzle.position.legal_moves()) > 2 else -_GUESS)


def near(rating: Rating, puzzles: Iterable[Puzzle], chance: random.Random) -> Puzzle:
    """One of the puzzles nearest to the rating is picked at random."""
    return min(puzzles, key=lambda puzzle: abs(rating_of(puzzle) - rating.value) + chance.uniform(0, _VARIETY))


# The file


class _Header(msgspec.Struct):
    golf_puzzles: int


class _Line(msgspec.Struct, kw_only=True, omit_defaults=True):
    """After its header, the file has one line of JSON for each puzzle. Version 1 has no numbers."""

    number: Annotated[int, msgspec.Meta(ge=1, le=MAX_NUMBER)] | None = None
    principle: str | None = None
    theme: Theme
    difficulty: Difficulty
    best: str
    lead: float | None = None
    retired: bool = False
    position: str


def save_puzzles(puzzles: Iterable[Puzzle], path: str | os.PathLike[str]) -> None:
    puzzles = list(puzzles)
    unused = itertools.count(max((each.number for each in puzzles), default=0) + 1)
    lines = [
        _Line(
            number=each.number or next(unused),
            principle=each.principle,
            theme=each.theme,
            difficulty=each.difficulty,
            best=str(each.best),
            lead=each.lead,
            retired=each.retired,
            position=each.position.to_text(),
        )
        for each in puzzles
    ]
    write_file(path, msgspec.json.Encoder().encode_lines([_Header(VERSION), *lines]))


def load_puzzles(path: str | os.PathLike[str] | None = None, *, retired: bool = False) -> tuple[Puzzle, ...]:
    """With no path, the puzzles are those that ship. The retired ones are left out unless they are asked for."""
    return tuple(each for each in (_shipped() if path is None else _read(path)) if retired or not each.retired)


@cache
def _shipped() -> list[Puzzle]:
    return _read(SHIPPED)


def _read(path: str | os.PathLike[str]) -> list[Puzzle]:
    header, *lines = read_file(path, "puzzle file", MAX_PUZZLES_FILE).split("\n")
    try:
        version = msgspec.json.decode(header, type=_Header).golf_puzzles
    except (msgspec.DecodeError, RecursionError):
        raise GolfError(f'{path} is not a puzzle file: its first line is not {{"golf_puzzles":{VERSION}}}') from None
    if not 1 <= version <= VERSION:
        raise GolfError(f"{path} is version {version}, and this release reads puzzles up to version {VERSION}")
    found: dict[int, Puzzle] = {}
    for at, text in enumerate(lines, 2):
        if text.strip():
            puzzle = _read_line(text, f"{path}, line {at}", next(reversed(found), 0) + 1)
            if found.setdefault(puzzle.number, puzzle) is not puzzle:
                raise GolfError(f"{path}, line {at}: there is a puzzle {puzzle.number} already")
    return list(found.values())


def _read_line(text: str, where: str, next_number: int) -> Puzzle:
    try:
        line = msgspec.json.decode(text, type=_Line)
        if line.principle not in (None, *PRINCIPLES):
            raise GolfError(f"there is no principle {brief(line.principle)}")
        position = Position.from_text(line.position)
        best, number = position.legal(line.best), line.number or next_number
        return Puzzle(position, best, line.theme, line.difficulty, line.principle, number, line.lead, line.retired)
    except (msgspec.DecodeError, RecursionError, GolfError) as error:
        raise GolfError(f"{where}: {error}") from None
