"""Reading and writing users' text files."""

import codecs
import os
import secrets
from pathlib import Path

from .errors import GolfError, brief


def _as_path(path: str | os.PathLike[str]) -> Path:
    if not isinstance(path, str | os.PathLike) or "\0" in str(path):
        raise GolfError(f"{brief(path)} is not a file's path")
    return Path(os.path.expanduser(path))


def read_file(path: str | os.PathLike[str], what: str, limit: int) -> str:
    """The text of a file of at most `limit` bytes, in UTF-8, UTF-16 or Windows-1252."""
    try:
        with _as_path(path).open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise GolfError(f"cannot read {path}: {error.strerror}") from error
    if len(data) > limit:
        raise GolfError(f"{path} is too large: a {what} may be at most {limit:,} bytes")
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ["utf-16"] if wide else ["utf-8-sig", "cp1252"]:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise GolfError(f"{path} is not text in UTF-8, UTF-16 or Windows-1252")


def write_file(path: str | os.PathLike[str], content: str | bytes) -> None:
    """Write a whole file, or leave the old one as it was."""
    target = Path(os.path.realpath(_as_path(path)))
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
