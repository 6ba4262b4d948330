"""Reading and writing users' text files."""

import math
import os
import secrets
from contextlib import suppress
from itertools import count
from pathlib import Path

from ..game.errors import GolfError, brief

_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
"""With ASCII listed, charset-normalizer stops at a sound UTF-8 reading, and does not weigh it against the rest."""
_SAMPLE, _SAMPLES = 14, 40
"""The bytes in a sample, and the most samples. Of the sizes from 6 to 48, this one misjudges the fewest files."""


def as_path(path: str | os.PathLike[str]) -> Path:
    with suppress(UnicodeEncodeError):
        if isinstance(path, str | os.PathLike) and b"\0" not in os.fsencode(path):
            return Path(os.path.expanduser(path))
    raise GolfError(f"{brief(path)} is not a file's path")


def read_file(path: str | os.PathLike[str], what: str, limit: int) -> str:
    """The text of a file of at most `limit` bytes, in UTF-8, UTF-16 or Windows-1252."""
    try:
        with as_path(path).open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise GolfError(f"cannot read {path}: {error.strerror}") from error
    return decode(data, str(path), what, limit)


def decode(data: bytes, source: str, what: str, limit: int) -> str:
    from charset_normalizer import from_bytes

    if len(data) > limit:
        raise GolfError(f"{source} is too large: a {what} may be at most {limit:,} bytes")
    # Judged whole, or against a threshold, rows of cards and short accented names would count as noise.
    reading = from_bytes(
        data,
        steps=max(1, min((len(data) - 1) // _SAMPLE, _SAMPLES)),
        chunk_size=_SAMPLE,
        threshold=math.inf,
        cp_isolation=_ENCODINGS,
        preemptive_behaviour=False,
    ).best()
    if reading is None or "\0" in str(reading):
        raise GolfError(f"{source} is not text in UTF-8, UTF-16 or Windows-1252")
    return str(reading)


def write_file(path: str | os.PathLike[str], content: str | bytes) -> None:
    """Write a whole file, or leave the old one as it was."""
    target = Path(os.path.realpath(as_path(path)))
    draft = target.parent / f".golf-{secrets.token_hex(6)}.tmp"
    try:
        if target.exists() and not target.is_file():
            raise GolfError(f"cannot write {path}: it is {'a folder' if target.is_dir() else 'not a regular file'}")
        with draft.open("xb") as file:
            try:
                file.write(content.encode() if isinstance(content, str) else content)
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
    """Write `stem`, or `stem`-2 and so on: never over a file, even one that appears meanwhile."""
    paths = (Path(folder, f"{stem}{f'-{number}' if number > 1 else ''}{suffix}").absolute() for number in count(1))
    path = next(filter(_claimed, paths))
    try:
        write_file(path, content)
    except GolfError:
        path.unlink(missing_ok=True)
        raise
    return path


def _claimed(path: Path) -> bool:
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        return False
    except OSError as error:
        raise GolfError(f"cannot write {path}: {error.strerror}") from error
    return True
