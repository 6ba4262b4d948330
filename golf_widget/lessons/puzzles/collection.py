"""A puzzle, and the file that holds some: JSON Lines, with the version first."""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import count
from pathlib import Path
from typing import Annotated, Literal, get_args

import msgspec

from ...analysis import PRINCIPLES, Theme
from ...formats.files import read_file, write_file
from ...game import GolfError, Move, Position
from ...game.errors import brief

VERSION = 2
MAX_PUZZLES_FILE = 1_000_000
MAX_NUMBER = 1_000_000
SHIPPED = Path(__file__).with_name("puzzles.jsonl")

Difficulty = Literal["easy", "medium", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)


@dataclass(frozen=True)
class Puzzle:
    position: Position
    best: Move
    theme: Theme
    difficulty: Difficulty
    principle: str | None = None
    """The key of `PRINCIPLES` that its hint and its reason name."""
    number: int = 0
    """Its name for good. A puzzle that has none takes the next as it is saved."""
    lead: float | None = None
    """What play-outs gave the best move over its nearest rival, as points."""
    retired: bool = False
    """Whether its answer is no longer clear. It keeps its number, and is served only by that."""


class _Header(msgspec.Struct):
    golf_puzzles: int


class _Line(msgspec.Struct, kw_only=True, omit_defaults=True):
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
    unused = count(max((each.number for each in puzzles), default=0) + 1)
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
    """The puzzles in a file, or those that ship. The retired ones are left out unless they are asked for."""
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
            puzzle = _puzzle(text, f"{path}, line {at}", next(reversed(found), 0) + 1)
            if found.setdefault(puzzle.number, puzzle) is not puzzle:
                raise GolfError(f"{path}, line {at}: there is a puzzle {puzzle.number} already")
    return list(found.values())


def _puzzle(text: str, where: str, number: int) -> Puzzle:
    try:
        line = msgspec.json.decode(text, type=_Line)
        if line.principle not in (None, *PRINCIPLES):
            raise GolfError(f"there is no principle {brief(line.principle)}")
        position = Position.from_text(line.position)
        best, number = position.legal(line.best), line.number or number
        return Puzzle(position, best, line.theme, line.difficulty, line.principle, number, line.lead, line.retired)
    except (msgspec.DecodeError, RecursionError, GolfError) as error:
        raise GolfError(f"{where}: {error}") from None
