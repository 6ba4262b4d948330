"""A puzzle, and the file that holds some: JSON Lines, with the version first."""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, get_args

import msgspec

from ...analysis import Theme
from ...formats.files import read_file, write_file
from ...game import GolfError, Move, Position

VERSION = 1
MAX_PUZZLES_FILE = 1_000_000
SHIPPED = Path(__file__).with_name("puzzles.jsonl")

Difficulty = Literal["easy", "medium", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)


@dataclass(frozen=True)
class Puzzle:
    position: Position
    best: Move
    theme: Theme
    difficulty: Difficulty


class _Header(msgspec.Struct):
    golf_puzzles: int


class _Line(msgspec.Struct):
    theme: Theme
    difficulty: Difficulty
    best: str
    position: str


def save_puzzles(puzzles: Iterable[Puzzle], path: str | os.PathLike[str]) -> None:
    lines = [_Line(each.theme, each.difficulty, str(each.best), each.position.to_text()) for each in puzzles]
    write_file(path, msgspec.json.Encoder().encode_lines([_Header(VERSION), *lines]))


def load_puzzles(path: str | os.PathLike[str] | None = None) -> tuple[Puzzle, ...]:
    """The puzzles in a file, or those that ship."""
    path = SHIPPED if path is None else path
    header, *lines = read_file(path, "puzzle file", MAX_PUZZLES_FILE).split("\n")
    try:
        version = msgspec.json.decode(header, type=_Header).golf_puzzles
    except (msgspec.DecodeError, RecursionError):
        raise GolfError(f'{path} is not a puzzle file: its first line is not {{"golf_puzzles":{VERSION}}}') from None
    if version != VERSION:
        raise GolfError(f"{path} is version {version}, and this release reads puzzles of version {VERSION}")
    return tuple(_puzzle(text, f"{path}, line {number}") for number, text in enumerate(lines, 2) if text.strip())


def _puzzle(text: str, where: str) -> Puzzle:
    try:
        line = msgspec.json.decode(text, type=_Line)
        position = Position.from_text(line.position)
        return Puzzle(position, position.legal(line.best), line.theme, line.difficulty)
    except (msgspec.DecodeError, RecursionError, GolfError) as error:
        raise GolfError(f"{where}: {error}") from None
