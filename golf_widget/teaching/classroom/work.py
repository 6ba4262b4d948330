"""One student's work on an assignment, and the file in which it is both saved and handed in.

The work holds the student's choices and no verdict, so whoever reads it does the grading.
"""

from __future__ import annotations

import re
import secrets
import zlib
from functools import lru_cache
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta, Struct, field

from ...game import GolfError, Match
from ...game.errors import located, printable
from ...game.seats import MAX_NAME
from ...game.skipped import gathering
from ..lessons.source import MAX_LESSON
from ..lessons.study import Attempt
from .assignment import Assignment
from .parts import DealPart, Part

VERSION = 2
MAX_HAND_IN = 2_000_000
MAX_JOINED = 50

_VERSION_FIELD = re.compile(r'"golf_hand_in"\s*:\s*([0-9]{1,9})')


class PartWork(Struct, omit_defaults=True):
    """A lesson's work is its attempts and its page, and a deal's is its match record."""

    attempts: dict[int, Attempt] = field(default_factory=dict, name="responses")
    """Each attempt is kept under its question's number in the lesson, from 1."""
    page: Annotated[int, Meta(ge=0)] = 0
    read: bool = False
    """This is true once the last page has been reached."""
    record: str | None = None

    def progress(self, part: Part) -> tuple[int, int]:
        """Progress is the questions answered or holes played, out of all. A lesson with no question counts as one."""
        if isinstance(part, DealPart):
            return (self.record or "").count("\nscores: "), part.code.holes
        if not part.questions:
            return int(self.read), 1
        attempts = (self.attempts.get(number, Attempt()) for number in range(1, len(part.questions) + 1))
        return sum(attempt.is_answered for attempt in attempts), len(part.questions)

    def match(self, part: DealPart) -> Match:
        """The match is replayed from its record, whose cards and scores must be those of the deal."""
        match = Match.from_text(self.record) if self.record else part.deal()
        if not part.is_played_by(match):
            raise GolfError("it is not the assignment's deal")
        return match


class Work(Struct):
    """A student's work has an entry for each part of the assignment. Its fields are a file format."""

    name: str
    parts: list[PartWork]
    id: Annotated[str, Meta(pattern="^[0-9a-z]{1,32}$")] = field(default_factory=lambda: secrets.token_hex(8))
    """The id tells two students of one name apart."""
    revision: int = 0
    """The revision rises with every change, so the later of two copies is known without a clock."""
    saved: float = 0.0
    """The time of the last save is in seconds since 1970."""
    at: int | None = None
    """This is the index of the part that is open."""
    joined: Annotated[list[str], Meta(max_length=MAX_JOINED)] = []
    """The student began again under these ids, as on another device, and that work is now part of this."""

    @property
    def ids(self) -> set[str]:
        return {self.id, *self.joined}

    @classmethod
    def begin(cls, assignment: Assignment, name: str) -> Work:
        return cls(student_name(name), [PartWork() for _ in assignment.parts])


def student_name(name: str) -> str:
    name = " ".join(name.split())
    if not name:
        raise GolfError("Type your name, as your teacher knows it.")
    if len(name) > MAX_NAME:
        raise GolfError(f"That name is too long: keep it to {MAX_NAME} letters.")
    return printable(name).encode(errors="replace").decode()[:MAX_NAME]


# The hand-in file


class HandIn(NamedTuple):
    assignment: Assignment
    work: Work


class _File(Struct):
    golf_hand_in: int
    title: str
    work: Work
    assignment: bytes
    """The assignment's text is compressed. That keeps the file small and the answers out of sight, but not secret."""
    ids: tuple[str, ...] = ()
    """These are the assignment's, so that work on another is known without unpacking it."""


def is_hand_in(text: str) -> bool:
    return bool(_VERSION_FIELD.search(text))


def write_hand_in(assignment: Assignment, work: Work, packed: bytes | None = None) -> str:
    data = msgspec.json.encode(_File(VERSION, assignment.title, work, packed or pack(assignment), assignment.ids))
    return msgspec.json.format(data, indent=1).decode() + "\n"


def file_name(assignment: Assignment, work: Work) -> str:
    """The name has only letters, digits and dashes round one underscore, so any system will take it."""
    name, title = (re.sub(r"[\W_]+", "-", words).strip("-")[:30] for words in (work.name, assignment.title))
    return f"{name or 'student'}_{title or 'assignment'}.golf"


def read_hand_in(text: str) -> HandIn:
    file = _read(text)
    assignment = _unpack(file.assignment)
    if len(file.work.parts) != len(assignment.parts):
        raise GolfError(f"it has work on {len(file.work.parts)} parts, but its assignment has {len(assignment.parts)}")
    return HandIn(assignment, file.work)


def may_be_for(assignment: Assignment, text: str) -> bool:
    """This quick look rules out most hand-ins for other assignments."""
    ids = _read(text).ids
    return not (ids and assignment.ids) or ids[0] in assignment.ids or assignment.key in ids


def _read(text: str) -> _File:
    if (version := _VERSION_FIELD.search(text)) and not 1 <= int(version[1]) <= VERSION:
        raise GolfError(f"the hand-in is version {version[1]} and this release reads up to {VERSION}: upgrade")
    try:
        file = msgspec.json.decode(text.strip("\ufeff\x1a \r\n"), type=_File)
    except msgspec.ValidationError as error:
        raise GolfError(f"the hand-in has been edited, and cannot be read: {error}") from None
    except (msgspec.DecodeError, RecursionError) as error:
        cause = "is cut short" if "truncated" in str(error) else f"is damaged ({error})"
        raise GolfError(f"the hand-in {cause}: ask for it again") from None
    if not file.work.name.strip():
        raise GolfError("the hand-in has no name in it")
    file.work.name = student_name(file.work.name)
    return file


def pack(assignment: Assignment) -> bytes:
    return zlib.compress(assignment.to_text().encode(), 9)


@lru_cache(maxsize=32)
def _unpack(packed: bytes) -> Assignment:
    """A whole class hands in the same assignment, so it is read once."""
    unpacker = zlib.decompressobj()
    try:
        text = unpacker.decompress(packed, MAX_LESSON + 1).decode()
    except (zlib.error, UnicodeDecodeError):
        text = ""
    if not text or not unpacker.eof:
        raise GolfError("the copy of the assignment in it is damaged or too large")
    with located("the copy of the assignment in it"), gathering():
        return Assignment.from_text(text)
