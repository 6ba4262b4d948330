"""The files that SQLite keeps beside a store, and how to read a store when they cannot be written.

A `-journal` undoes a write that was cut short. A `-wal` and a `-shm` belong to the write-ahead mode of version 1.
"""

from __future__ import annotations

import os
import shutil
import sqlite3
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path, PurePath

from . import schema

_VFS_WITHOUT_LOCKS = "win32-none" if os.name == "nt" else "unix-none"


def beside(path: Path, suffix: str) -> Path:
    """Name one of the files that SQLite keeps next to a database. SQLite follows links to find the place."""
    return Path(os.path.realpath(path) + suffix)


def may_write(path: Path) -> bool:
    return os.access(path, os.W_OK, effective_ids=os.access in os.supports_effective_ids)


def is_over_size_limit(path: Path) -> bool:
    """Say whether the file is larger than this process may write. SQLite could then neither finish nor undo a write."""
    if sys.platform == "win32" or sys.platform == "emscripten":
        return False
    import resource  # Only Unix has it.

    limit, _ = resource.getrlimit(resource.RLIMIT_FSIZE)
    return limit != resource.RLIM_INFINITY and limit < _size(path)


def leave_write_ahead_mode(path: Path) -> None:
    """Fold an earlier release's `-wal` file into the store. Exclusive locking does so without shared memory."""
    log = beside(path, "-wal")
    if log.exists() and not may_write(log):
        shutil.copymode(path, log)  # The log was made while the store was read-only.
    with closing(sqlite3.connect(path, timeout=0)) as db:
        db.execute("PRAGMA locking_mode = EXCLUSIVE")
        if 0 < schema.version_of(db) <= schema.VERSION and log.exists():
            db.execute("PRAGMA journal_mode = DELETE")
            beside(path, "-shm").unlink(missing_ok=True)


@contextmanager
def open_unwritable(path: Path) -> Iterator[sqlite3.Connection]:
    """Open what was last committed, with no lock taken and nothing written in the store's folder."""
    if not _size(path):
        with _connect(":memory:") as db:
            yield db
    elif _size(journal := beside(path, "-journal")):
        # SQLite undoes the unfinished write as it opens the file, so it is given a copy that it may change.
        with tempfile.TemporaryDirectory() as folder:
            copy = Path(folder, path.name)
            shutil.copyfile(journal, beside(copy, "-journal"))
            shutil.copyfile(path, copy)
            with _connect(sqlite_uri(copy)) as db:
                yield db
    else:
        # `immutable` ignores a `-wal` file. Exclusive locking reads one, and keeps its index in memory.
        how = f"vfs={_VFS_WITHOUT_LOCKS}" if _size(beside(path, "-wal")) else "immutable=1"
        with _connect(f"{sqlite_uri(path)}?mode=ro&{how}") as db:
            db.execute("PRAGMA locking_mode = EXCLUSIVE")
            yield db


def sqlite_uri(path: PurePath) -> str:
    """SQLite refuses a URI that names a host, so the server of a Windows share goes into the URI's path."""
    uri = path.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def _connect(uri: str) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(uri, uri=True, isolation_level=None))


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0
