"""The hand-in file: one student's work, and a packed copy of the assignment, as JSON."""

from __future__ import annotations

import re
import zlib
from functools import lru_cache
from typing import NamedTuple

import msgspec

from ..formats.skipped import gathering
from ..game import GolfError
from ..game.errors import located
from ..lessons.source import MAX_LESSON
from .assignment import Assignment
from .work import Work, student_name

VERSION = 1
MAX_HAND_IN = 2_000_000

_START = re.compile(r'"golf_hand_in"\s*:\s*([0-9]{1,9})')


class HandIn(NamedTuple):
    assignment: Assignment
    work: Work


class _File(msgspec.Struct):
    golf_hand_in: int
    title: str
    work: Work
    assignment: bytes
    """Its text, compressed. That keeps the file small and the answers out of sight, but no secret."""


def is_hand_in(text: str) -> bool:
    return bool(_START.search(text))


def pack(assignment: Assignment) -> bytes:
    return zlib.compress(assignment.to_text().encode(), 9)


def write_hand_in(assignment: Assignment, work: Work, packed: bytes | None = None) -> str:
    data = msgspec.json.encode(_File(VERSION, assignment.title, work, packed or pack(assignment)))
    return msgspec.json.format(data, indent=1).decode() + "\n"


def file_name(assignment: Assignment, work: Work) -> str:
    """One that any system will take."""
    name, title = (re.sub(r"[\W_]+", "-", words).strip("-")[:30] for words in (work.name, assignment.title))
    return f"{name or 'student'}_{title or 'assignment'}.golf"


def read_work(text: str) -> Work:
    return _read(text).work


def read_hand_in(text: str) -> HandIn:
    file = _read(text)
    assignment = _unpacked(file.assignment)
    if len(file.work.parts) != len(assignment.parts):
        raise GolfError(f"it has work on {len(file.work.parts)} parts, but its assignment has {len(assignment.parts)}")
    return HandIn(assignment, file.work)


def _read(text: str) -> _File:
    if (version := _START.search(text)) and int(version[1]) != VERSION:
        raise GolfError(f"the hand-in is version {version[1]} and this release reads version {VERSION}: upgrade")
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


@lru_cache(maxsize=8)
def _unpacked(packed: bytes) -> Assignment:
    """A class shares one, so it is read once."""
    unpacker = zlib.decompressobj()
    try:
        text = unpacker.decompress(packed, MAX_LESSON + 1).decode()
    except (zlib.error, UnicodeDecodeError):
        text = ""
    if not text or not unpacker.eof:
        raise GolfError("the copy of the assignment in it is damaged or too large")
    with located("the copy of the assignment in it"), gathering():
        return Assignment.from_text(text)
