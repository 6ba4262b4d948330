"""The register remembers each assignment file that this computer has opened, so that it is known when it changes."""

from __future__ import annotations

import hashlib
import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Literal

import msgspec

from ...game import GolfError
from ...game.files import write_file
from ...support.runtime import data_folder

_MARKS_OF_A_COPY = r"(?:[\W_]*(?:\(\d+\)|v\d+|[^\W\d_]+))*[\W_]*"


class Entry(msgspec.Struct, kw_only=True):
    """An entry holds an assignment as it was last opened. Its fields are a file format."""

    golf_register: Literal[1]
    ids: tuple[str, ...]
    title: str
    path: str
    """The path is empty once the file has become another assignment."""
    copies: tuple[str, ...] = ()
    """These files were opened as copies of it."""
    text: str
    spare: str = ""
    """This assignment holds the deals and puzzles that were taken out, in case they are put back."""

    def has_copy_at(self, path: Path) -> bool:
        """A copy has the file's name, perhaps with such as "(1)", "fixed" or "Copy of"."""
        shorter, longer = sorted((Path(self.path).stem.casefold(), path.stem.casefold()), key=len)
        return bool(re.fullmatch(rf"(?:copy of )?{re.escape(shorter)}(?>{_MARKS_OF_A_COPY})", longer))

    def save(self) -> None:
        """Where nothing can be written, a file is still known by its title."""
        data = msgspec.json.encode(self)
        with suppress(OSError, GolfError):
            path = _folder() / f"{self.ids[0]}.json"
            if not path.is_file() or path.read_bytes() != data:
                path.parent.mkdir(parents=True, exist_ok=True)
                write_file(path, data)


def read_entries() -> list[Entry]:
    """The latest entry comes first. One that cannot be read is left where it lies."""
    entries = []
    with suppress(OSError):
        for path in sorted(_folder().glob("*.json"), key=os.path.getmtime, reverse=True):
            with suppress(OSError, msgspec.DecodeError, RecursionError):
                entries.append(msgspec.json.decode(path.read_bytes(), type=Entry))
    return [each for each in entries if each.ids]


def id_for(name: str) -> str:
    """An assignment's first id comes from its title, so that every computer gives it the same one."""
    return hashlib.sha256(f"golf assignment {name}".encode(errors="replace")).hexdigest()[:16]


def _folder() -> Path:
    return data_folder() / "assignments"
