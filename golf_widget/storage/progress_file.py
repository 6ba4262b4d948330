"""The file that carries progress from one store to another: JSON, with the version first."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from ..analysis import Theme
from ..game import GolfError
from .matches import Kind

VERSION = 1
MAX_PROGRESS_FILE = 250_000_000

_Time = Annotated[float, Meta(ge=0, le=1e11)]
"""In seconds since 1970."""
_Count = Annotated[int, Meta(ge=0, le=1_000_000)]
_Points = Annotated[float, Meta(ge=0, le=1e9)]
_Word = Annotated[str, Meta(max_length=200)]


class Drilled(Struct):
    """A mistake and its place in the schedule, named as the store's columns are."""

    position: str
    played: str
    cost: _Points
    theme: Theme
    principle: _Word | None
    streak: _Count | None
    due: _Time
    stability: Annotated[float, Meta(ge=0.001, le=1e6)] | None
    difficulty: Annotated[float, Meta(ge=1, le=10)] | None
    reviewed: _Time | None


class Graded(Struct):
    """One person's part in a match. The figures are null until it is graded."""

    mistakes: list[Drilled]
    seat: _Count
    kind: Kind
    decisions: _Count | None
    lost: _Points | None
    evaluator: _Word | None
    graded_holes: _Count | None
    given_up: _Points | None
    squares: _Points | None


class Finished(Struct):
    saved: _Time
    kind: Kind
    record: str
    results: list[Graded]


class Answered(Struct):
    answered: _Time
    position: Annotated[str, Meta(max_length=2_000)]
    puzzle_rating: Annotated[float, Meta(ge=0, le=4_000)]
    solved: bool


class Learner(Struct):
    """`lessons` has the time at which each was done."""

    name: str
    lessons: dict[_Word, _Time]
    puzzles: list[Answered]


class _Header(Struct):
    golf_progress: int


class ProgressFile(_Header):
    players: list[Learner]
    matches: list[Finished]


def read_progress(text: str) -> ProgressFile:
    text = text.removeprefix("\ufeff")
    try:
        if (version := msgspec.json.decode(text, type=_Header).golf_progress) != VERSION:
            raise GolfError(f"this progress file is version {version}, and this release reads version {VERSION}")
        return msgspec.json.decode(text, type=ProgressFile)
    except (msgspec.DecodeError, RecursionError) as error:
        if '"golf_progress"' in text[:100]:
            raise GolfError(f"this progress file is damaged or cut short: {error}") from None
        raise GolfError("this is not a progress file: choose one that was made by Export, under Progress") from None
