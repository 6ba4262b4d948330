"""Reads users' text files, writes files whole or not at all, and decides what a new file may replace."""

import os
import re
import secrets
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from itertools import count
from pathlib import Path
from typing import NamedTuple

from .errors import GolfError, brief
from .skipped import gathering

_ENCODINGS = ("utf-8", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
_CODE_PAGES = ("cp1252", "cp1250", "cp1251", "gb18030")
_WORD = re.compile(rb"[A-Za-z\x8a-\x8f\x9a-\x9f\xa1-\xff]{2,}")
_STORE_NAME = re.compile(r"golf(-damaged-.+)?\.sqlite", re.I)
_JOURNAL_ENDING = re.compile(r"-(journal|wal|shm)$", re.I)
_STORE_START = re.compile(rb"SQLite format 3\0.{52}Golf", re.S)
_TELLING_BYTES = 1_000_000
"""A file's kind is told from this much of its start."""

_inputs: ContextVar[tuple[set[Path], ...]] = ContextVar("inputs", default=())


class NameTakenError(GolfError):
    """The file is replaced only if the user says so. `cause` is the message without Python's way to say it."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"{cause}: choose another name, or pass overwrite=True")
        self.cause = cause


class FileKind(NamedTuple):
    """A kind of file is told by its text. So is whether one holds any work."""

    name: str
    is_like: Callable[[str], object]
    is_full: Callable[[str], object] = bool


class Output(NamedTuple):
    """An output is bound for a path that a user named. `is_empty` is for one whose text does not show that it is."""

    path: str | os.PathLike[str]
    content: str | bytes
    kind: FileKind
    is_empty: bool = False


def as_path(path: str | os.PathLike[str]) -> Path:
    with suppress(UnicodeEncodeError):
        if isinstance(path, str | os.PathLike) and b"\0" not in os.fsencode(path):
            return Path(os.path.expanduser(path))
    raise GolfError(f"{brief(path)} is not a file's path")


def read_file(path: str | os.PathLike[str], what: str, limit: int) -> str:
    """Returns the text of a file of at most `limit` bytes, in UTF-8, UTF-16 or Windows-1252."""
    try:
        with as_path(path).open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise GolfError(f"cannot read {path}: {error.strerror}") from error
    note_input(path)
    return decode(data, str(path), what, limit)


@contextmanager
def noting_inputs() -> Iterator[set[Path]]:
    """Lists the files that are read inside. No output that is saved inside may replace one of them."""
    inputs: set[Path] = set()
    token = _inputs.set((*_inputs.get(), inputs))
    try:
        yield inputs
    finally:
        _inputs.reset(token)


def note_input(path: str | os.PathLike[str]) -> None:
    """Counts a file, or a folder whose files are read, among the inputs."""
    for inputs in _inputs.get():
        inputs.add(_real(path))


def decode(data: bytes, source: str, what: str, limit: int) -> str:
    """Turns at most `limit` bytes into text. An error calls them `source`, and their format `what`."""
    if len(data) > limit:
        raise GolfError(f"{source} is too large: a {what} may be at most {limit:,} bytes")
    with suppress(UnicodeDecodeError):
        if b"\0" not in data:
            return data.decode("utf-8-sig")
    from chardet import detect  # It is slow to load, and UTF-8 has no need of it.

    encoding = detect(data, max_bytes=len(data), include_encodings=_ENCODINGS, no_match_encoding=None)["encoding"]
    with suppress(UnicodeDecodeError):
        is_garbled = encoding == "Windows-1252" and _is_another_code_page(data)
        if encoding and not is_garbled and "\0" not in (text := data.decode(encoding)):
            return text
    raise GolfError(f"{source} is not text in UTF-8, UTF-16 or Windows-1252: save it as UTF-8")


def _is_another_code_page(data: bytes) -> bool:
    """Czech, Russian or Chinese in its own code page is valid Windows-1252 too, but would be read garbled.

    Only the accented words are judged, as cards and keywords are ASCII in every language. A Western name alone can
    look a little foreign, so another code page must be four times as likely.
    """
    from chardet import detect_all

    accented = b" ".join(word for word in _WORD.findall(data) if not word.isascii())
    guesses = detect_all(accented, include_encodings=_CODE_PAGES, ignore_threshold=True) if accented else []
    odds = {guess["encoding"]: guess["confidence"] for guess in guesses}
    western = odds.pop("Windows-1252", 0)
    return max(odds.values(), default=0) > max(4 * western, 0.01)


def save_file(output: Output, *, overwrite: bool = False, inputs: Collection[Path] = ()) -> None:
    """Saves over an earlier file of the same kind, but over any other only with `overwrite`."""
    if not isinstance(overwrite, bool):
        raise GolfError(f"overwrite must be True or False, not {brief(overwrite)}")
    if would_replace(output, inputs) and not overwrite and not holds(output.path, output.kind):
        raise NameTakenError(f"{output.path} exists and is not {output.kind.name}")
    write_file(output.path, output.content)


def would_replace(output: Output, inputs: Collection[Path] = ()) -> bool:
    """Says whether saving would lose a file, which is a thing to ask about.

    Some files are never replaced, whatever the answer: the store, an input, and a full file by an empty one.
    """
    path, kind, data = output.path, output.kind, _as_bytes(output.content)
    if not is_taken(path):
        return False
    target = _real(path)
    if any(_is_input(path, each, kind) for each in set(inputs).union(*_inputs.get())):
        raise GolfError(f"{path} is one of the inputs, so it is left as it is: choose another name")
    if _size(target) == len(data) and _start(target, len(data)) == data:
        return False
    is_empty = output.is_empty or not kind.is_full(_as_text(data[:_TELLING_BYTES]))
    if is_empty and (not holds(target, kind) or kind.is_full(_as_text(_start(target)))):
        raise GolfError(f"{path} is left as it is, as {kind.name} with nothing in it would replace it")
    return True


def is_taken(path: str | os.PathLike[str]) -> bool:
    """Says whether a file holds anything, for work that must ask before it has an output."""
    return _size(_writable(path)) > 0


def holds(path: str | os.PathLike[str], kind: FileKind) -> bool:
    """Says whether the file is of this kind."""
    with suppress(GolfError), gathering():
        return bool(kind.is_like(_as_text(_start(_real(path)))))
    return False


def is_same_file(one: str | os.PathLike[str], other: str | os.PathLike[str]) -> bool:
    """Sees through links and other spellings, whether or not the file exists yet."""
    with suppress(OSError):
        return as_path(one).samefile(as_path(other))
    return os.path.normcase(_real(one)) == os.path.normcase(_real(other))


def write_file(path: str | os.PathLike[str], content: str | bytes) -> None:
    """Writes a whole file, or leaves the old one as it was. A path that a user named goes through `would_replace`."""
    target = _writable(path)
    draft = target.parent / f".golf-{secrets.token_hex(6)}.tmp"
    try:
        with draft.open("xb") as file:
            try:
                file.write(_as_bytes(content))
                file.flush()
                os.fsync(file.fileno())
                file.close()
                if target.is_file():
                    draft.chmod(target.stat().st_mode)
                draft.replace(target)
            finally:
                draft.unlink(missing_ok=True)
    except OSError as error:
        raise GolfError(f"cannot write {path}: {error.strerror}") from error


def save_new(content: str | bytes, stem: str, suffix: str, folder: str | os.PathLike[str] = ".") -> Path:
    """Writes `stem`, or `stem`-2 and so on. It never replaces a file, even one that appears meanwhile."""
    paths = (Path(folder, f"{stem}{f'-{number}' if number > 1 else ''}{suffix}").absolute() for number in count(1))
    path = next(filter(_claimed, paths))
    try:
        write_file(path, content)
    except GolfError:
        path.unlink(missing_ok=True)
        raise
    return path


def _writable(path: str | os.PathLike[str]) -> Path:
    """Returns the file that a path leads to, unless nothing may ever be written there."""
    target = _real(path)
    if os.path.exists(target) and not os.path.isfile(target):
        raise GolfError(f"cannot write {path}: it is {'a folder' if target.is_dir() else 'not a regular file'}")
    if _is_of_a_store(as_path(path)) or _is_of_a_store(target):
        raise GolfError(f"cannot write {path}: that name belongs to the store, which keeps matches and progress")
    return target


def _is_of_a_store(path: Path) -> bool:
    """The name is tried first, since closing a store's file would drop any lock that this process has on it."""
    name = _JOURNAL_ENDING.sub("", path.name)
    return bool(_STORE_NAME.fullmatch(name) or _STORE_START.match(_start(path.parent / name, 100)))


def _is_input(path: str | os.PathLike[str], source: Path, kind: FileKind) -> bool:
    """Every file in a folder that was read is an input, except an earlier output of this kind."""
    if not os.path.isdir(source):
        return is_same_file(path, source)
    folders = {*_real(path).parents, *Path(os.path.abspath(as_path(path))).parents}
    return any(is_same_file(folder, source) for folder in folders) and not holds(path, kind)


def _real(path: str | os.PathLike[str]) -> Path:
    return Path(os.path.realpath(as_path(path)))


def _size(path: Path) -> int:
    return os.path.getsize(path) if os.path.isfile(path) else 0


def _start(path: Path, count: int = _TELLING_BYTES) -> bytes:
    """A file that cannot be read starts with nothing, and so is of no kind."""
    with suppress(OSError):
        if os.path.isfile(path):
            with path.open("rb") as file:
                return file.read(count)
    return b""


def _as_bytes(content: str | bytes) -> bytes:
    return content.encode() if isinstance(content, str) else content


def _as_text(data: bytes) -> str:
    """The marks of a kind are ASCII, so a wrong guess at other letters does no harm."""
    return data.decode("utf-16" if data.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8-sig", "replace")


def _claimed(path: Path) -> bool:
    """Makes an empty file, unless the name is taken."""
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        return False
    except OSError as error:
        raise GolfError(f"cannot write {path}: {error.strerror}") from error
    return True
