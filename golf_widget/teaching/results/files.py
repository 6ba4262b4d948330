"""Finds the files in what a teacher points at: folders, zips and zips within them. Nothing is unpacked to disk."""

from __future__ import annotations

import io
import os
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from ...game import GolfError
from ...game.errors import brief, printable
from ...game.files import as_path, decode, note_input
from ..classroom.work import MAX_HAND_IN

MAX_FILES = 5_000
MAX_ZIP = 200_000_000
"""One zip may have this many bytes, and so may everything that is unpacked from zips."""
MAX_DEPTH = 3

Paths = str | os.PathLike[str] | Iterable[str | os.PathLike[str]]

_SYSTEM_FILES = {"__macosx", ".ds_store", "thumbs.db", "desktop.ini"}
_NOT_TEXT = {
    "a picture": (".bmp", ".gif", ".heic", ".jpeg", ".jpg", ".png", ".tif", ".tiff", ".webp"),
    "a document": (".doc", ".docx", ".odt", ".pages", ".pdf", ".pptx", ".xlsx"),
    "a recording": (".m4a", ".mov", ".mp3", ".mp4", ".webm"),
}
_BAD_ZIP = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, RuntimeError, OverflowError)


class File(NamedTuple):
    """A file's `name` is its path from the folder or the zip that was named."""

    name: str
    text: str


class SkippedFile(NamedTuple):
    file: str
    reason: str


class _ZipLimitError(GolfError):
    """A zip is past one of the limits."""


def find_files(source: Paths) -> Iterator[File | SkippedFile]:
    """One path must be there, and within the limits. Of several, one that is not is skipped like any other file."""
    if source == "":
        raise GolfError("the path is empty: name the folder or the zip of hand-ins")
    finder = _Finder()
    if isinstance(source, str | os.PathLike):
        note_input(source)
        yield from finder.in_only_path(as_path(source))
        return
    if not isinstance(source, Iterable) or isinstance(source, bytes):
        raise GolfError(f"hand-ins come as a folder, a zip or a list of paths, not {brief(source)}")
    paths = [as_path(each) for each in islice(source, MAX_FILES + 1)]
    if len(paths) > MAX_FILES:
        raise GolfError(f"the list has too many files: at most {MAX_FILES:,} are collected at once")
    for path in paths:
        note_input(path)
        yield from finder.in_folder(path, path) if os.path.isdir(path) else finder.in_file(path, str(path))


class _Finder:
    """A finder keeps count of how many more files and bytes the limits allow."""

    def __init__(self) -> None:
        self._files_left, self._bytes_left = MAX_FILES, MAX_ZIP
        self._seen: set[str] = set()
        """These files and folders have been looked at, so a second way to one of them is passed over."""

    def in_only_path(self, path: Path) -> Iterator[File | SkippedFile]:
        if os.path.isdir(path):
            return self.in_folder(path, Path())
        if not os.path.isfile(path):
            raise GolfError(f"cannot collect from {path}: there is no such folder or file")
        try:
            is_zip = _is_zip(path.name, data := _read(path, path.name))
            return self._in_zip(data, "", 1) if is_zip else self.in_file(path, path.name)
        except GolfError as error:
            if isinstance(error, _ZipLimitError) or _is_zip(path.name, b""):
                raise GolfError(f"cannot collect from {path}: {error}") from None
            return self.in_file(path, path.name)

    def in_folder(self, folder: Path, shown_as: Path) -> Iterator[File | SkippedFile]:
        passed_over: list[tuple[Path, str]] = []
        paths = sorted(islice(self._walk(folder, passed_over), self._files_left + 1))
        if len(paths) > self._files_left:
            raise GolfError(f"{folder} has too many files: at most {MAX_FILES:,} are collected at once")
        self._files_left -= len(paths)
        for path in paths:
            if os.path.islink(path):
                note_input(path)
            yield from self.in_file(path, (shown_as / path.relative_to(folder)).as_posix())
        for path, reason in passed_over:
            yield SkippedFile(_printable_name((shown_as / path.relative_to(folder)).as_posix()), reason)

    def _walk(self, folder: Path, passed_over: list[tuple[Path, str]]) -> Iterator[Path]:
        """Linked folders are walked last, so that a file which is also here is known by its own path."""

        def unreadable(error: OSError) -> None:
            passed_over.append((Path(error.filename), f"the folder cannot be read: {error.strerror}"))

        tops, home = [folder], Path(os.path.realpath(folder))
        while tops:
            if Path(os.path.realpath(top := tops.pop(0))) in home.parents:
                passed_over.append((top, "it is a link to a folder that holds this one"))
                continue
            note_input(top)
            for at, folders, names in os.walk(top, onerror=unreadable):
                if self._is_new(os.path.realpath(at)):
                    tops += sorted(Path(at, name) for name in folders if os.path.islink(Path(at, name)))
                    yield from (Path(at, name) for name in names)
                else:
                    folders.clear()

    def _is_new(self, path: str) -> bool:
        is_new = path not in self._seen
        self._seen.add(path)
        return is_new

    def in_file(self, path: Path, name: str) -> Iterator[File | SkippedFile]:
        if not self._is_new(os.path.join(os.path.realpath(path.parent), path.name)):
            return
        try:
            yield from self._in_bytes(_read(path, name), name, 0)
        except GolfError as error:
            yield SkippedFile(_printable_name(name), str(error))

    def _in_bytes(self, data: bytes, name: str, depth: int) -> Iterator[File | SkippedFile]:
        if _is_zip(name, data):
            return self._in_zip(data, f"{name}/", depth + 1)
        if not data:
            raise GolfError("it is empty")
        return iter([File(_printable_name(name), decode(data, "it", "hand-in", MAX_HAND_IN))])

    def _in_zip(self, data: bytes, prefix: str, depth: int) -> Iterator[File | SkippedFile]:
        """The limits are checked now, and the files are unpacked as they are asked for."""
        if depth > MAX_DEPTH:
            raise _ZipLimitError(f"it is a zip within {MAX_DEPTH} others: unpack it first")
        if len(data) > MAX_ZIP:
            raise _ZipLimitError(f"the zip is too large: it may be at most {MAX_ZIP // 10**6} MB")
        # Each entry's signature is counted first, since `zipfile` is slow to list a million.
        if data.count(b"PK\x01\x02") > self._files_left:
            raise _ZipLimitError(f"the zip has too many files: at most {MAX_FILES:,} are collected at once")
        try:
            archive = zipfile.ZipFile(io.BytesIO(data))
        except _BAD_ZIP:
            raise GolfError("the zip is damaged or cut short: download it again") from None
        members = [each for each in archive.infolist() if not each.filename.endswith(("/", "\\"))]
        if prefix and not members:
            raise GolfError("the zip is empty")
        if (size := sum(each.file_size for each in members)) > self._bytes_left:
            raise _ZipLimitError(f"the zip is too large: zips may unpack to at most {MAX_ZIP // 10**6} MB in all")
        self._files_left, self._bytes_left = self._files_left - len(members), self._bytes_left - size
        members.sort(key=lambda each: each.filename)
        return (found for each in members for found in self._in_member(archive, each, prefix, depth))

    def _in_member(
        self, archive: zipfile.ZipFile, member: zipfile.ZipInfo, prefix: str, depth: int
    ) -> Iterator[File | SkippedFile]:
        name = prefix + _member_name(member)
        try:
            _check_name(name)
            yield from self._in_bytes(_unpack(archive, member), name, depth)
        except GolfError as error:
            yield SkippedFile(_printable_name(name), str(error))


def _check_name(name: str) -> None:
    path = PurePosixPath(name.lower())
    if path.name.startswith("._") or not _SYSTEM_FILES.isdisjoint(path.parts):
        raise GolfError("it is a file that the computer made for itself")
    for kind, suffixes in _NOT_TEXT.items():
        if path.suffix in suffixes:
            raise GolfError(f"it is {kind}: ask for the file that Hand in gives")


def _read(path: Path, name: str) -> bytes:
    """Reading stops just past the limit, so a huge file is known to be too large and is not loaded."""
    _check_name(name)
    try:
        if not path.is_file():
            raise GolfError("it is not a regular file" if path.exists() else "there is no such file")
        with path.open("rb") as file:
            start = file.read(MAX_HAND_IN + 1)
            return start + file.read(MAX_ZIP) if _is_zip(name, start) else start
    except OSError as error:
        raise GolfError(f"it cannot be read: {error.strerror}") from None


def _is_zip(name: str, data: bytes) -> bool:
    return name.lower().endswith(".zip") or data.startswith(b"PK\x03\x04")


def _unpack(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    if member.flag_bits & 1:
        raise GolfError("it is locked with a password: unpack the zip first")
    # With the other methods, one read may unpack far more than the size that the zip states.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise GolfError("it is packed by an unusual method: unpack the zip first")
    try:
        with archive.open(member) as file:
            return file.read(member.file_size + 1)
    except _BAD_ZIP:
        raise GolfError("it is damaged in the zip: download that again") from None


def _member_name(member: zipfile.ZipInfo) -> str:
    """A Mac writes names in UTF-8 and does not say so, and Windows may write backslashes."""
    name = member.filename
    if not member.flag_bits & 0x800:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return name.replace("\\", "/")


def _printable_name(name: str) -> str:
    return printable(name).encode(errors="replace").decode()
