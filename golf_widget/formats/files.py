"""Reading and writing users' text files."""

import codecs
import os
import secrets
from contextlib import suppress
from pathlib import Path

from ..game.errors import GolfError, brief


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
    if len(data) > limit:
        raise GolfError(f"{source} is too large: a {what} may be at most {limit:,} bytes")
    for encoding in _encodings(data):
        with suppress(UnicodeDecodeError):
            if "\0" not in (text := data.decode(encoding)):
                return text
    raise GolfError(f"{source} is not text in UTF-8, UTF-16 or Windows-1252")


def _encodings(data: bytes) -> list[str]:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ["utf-16"]
    if data.count(0) > len(data) // 4:  # UTF-16 with no BOM: every other byte of plain text is zero.
        return ["utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"]
    return ["utf-8-sig"] if data.startswith(codecs.BOM_UTF8) else ["utf-8", "cp1252"]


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
