"""The SQLite file: its transactions, and what happens when it cannot be used.

It keeps SQLite's default rollback journal, the one mode that suits a network folder and is read without writing.
"""

from __future__ import annotations

import os
import secrets
import shutil
import sqlite3
import threading
import time
import warnings
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from ..game import GolfError
from .migrations import APPLICATION, VERSION, migrate, read_as_current
from .unwritable import beside, open_as_it_lies

FILE = "golf.sqlite"
PATIENCE = 3.0
"""Seconds to wait for another kernel's write."""
LOCK = threading.RLock()
"""One thread at a time uses any store: closing a file drops every lock that the process has on it."""

_T = TypeVar("_T")
_Work = Callable[[sqlite3.Connection], _T]
_READ, _WRITE = "BEGIN", "BEGIN IMMEDIATE"
_ONE_TRY = 0.008
"""Seconds. SQLite asks for a lock ever less often as it waits, so a long wait would starve beside busy writers."""
_CAUSES = {
    sqlite3.SQLITE_BUSY: "is locked by another program",
    sqlite3.SQLITE_LOCKED: "is locked by another program",
    sqlite3.SQLITE_FULL: "cannot grow, as its disk is full",
    sqlite3.SQLITE_IOERR: "cannot be used, as its disk is full, over a limit or out of reach",
    sqlite3.SQLITE_READONLY: "is read-only",
    sqlite3.SQLITE_CANTOPEN: "is in a folder that is read-only or full, or cannot be opened",
}


class StoreError(GolfError):
    """The store cannot be used now. Nothing in it has changed."""


class StoreWarning(UserWarning):
    """Damage was found in the store, and the work went on without the damaged part."""


class _ForeignError(sqlite3.DatabaseError):
    """A database that is not a store."""

    sqlite_errorcode = sqlite3.SQLITE_NOTADB


class Database:
    """The file is open only during a transaction, so it can be moved, deleted or protected at any other time."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.set_aside: Path | None = None
        """Where a damaged file was moved to."""
        self.warns = True
        """Whether setting a file aside gives a Python warning. A table says so itself."""
        self._locked_out: str | None = None
        """The kind of transaction that last waited in vain. Until one succeeds none waits, or every move would."""

    @property
    def damage(self) -> str | None:
        if not self.set_aside:
            return None
        return f"The store was damaged, so a new one was started. The old one is kept as {self.set_aside}."

    def read(self, work: _Work[_T]) -> _T:
        return self._run(_READ, work)

    def write(self, work: _Work[_T]) -> _T:
        """Do all of `work` or none. Once this returns, killing the process cannot undo it."""
        return self._run(_WRITE, work)

    def _run(self, begin: str, work: _Work[_T], *, may_start_afresh: bool = True) -> _T:
        with LOCK:
            met = self._identity()
            try:
                return self._when_free(begin, work)
            except (sqlite3.Error, OSError) as error:
                if may_start_afresh and _is_damage(error):
                    self._move_aside(met)
                    return self._run(begin, work, may_start_afresh=False)
                if _code(error) == sqlite3.SQLITE_BUSY:
                    self._locked_out = begin
                elif begin == _READ:
                    return self._read_as_it_lies(work)
                elif met and not _may_write(self.path):  # In write-ahead mode SQLite calls that an I/O error.
                    raise StoreError(f"the store {self.path} is read-only") from error
                raise StoreError(f"the store {self.path} {_cause(error)}") from error

    def _read_as_it_lies(self, work: _Work[_T]) -> _T:
        try:
            with closing(open_as_it_lies(self.path)) as db:
                return self._transact(db, _READ, work)
        except (sqlite3.Error, OSError) as error:
            raise StoreError(f"the store {self.path} {_cause(error)}") from error

    def _when_free(self, begin: str, work: _Work[_T]) -> _T:
        deadline = time.monotonic() + (0 if self._locked_out else PATIENCE)
        self.path.parent.mkdir(parents=True, exist_ok=True)
        while True:
            with suppress(sqlite3.Error, OSError):  # It is tried again each time, and the store works meanwhile.
                self._leave_write_ahead_mode()
            try:
                with closing(self._connect()) as db:
                    result = self._transact(db, begin, work)
            except sqlite3.OperationalError as error:
                if _code(error) != sqlite3.SQLITE_BUSY or time.monotonic() >= deadline:
                    raise
                time.sleep(0.001)
            else:
                if begin in (_WRITE, self._locked_out):
                    self._locked_out = None
                return result

    def _connect(self) -> sqlite3.Connection:
        db = sqlite3.connect(self.path, timeout=_ONE_TRY, isolation_level=None)
        if not _may_write(self.path):
            # Or a file in write-ahead mode would get a read-only `-wal` and `-shm`, and keep them.
            db.execute("PRAGMA locking_mode = EXCLUSIVE")
        return db

    def _transact(self, db: sqlite3.Connection, begin: str, work: _Work[_T]) -> _T:
        # Temporary tables stay in memory, so that reading needs no room on any disk.
        for pragma in ("synchronous = NORMAL", "foreign_keys = ON", "temp_store = MEMORY"):
            db.execute(f"PRAGMA {pragma}")
        with db:
            db.execute(begin)
            version = self._check_version(db)
            if begin == _WRITE or not version:
                migrate(db, version)
            else:
                read_as_current(db, version)
            return work(db)

    def _leave_write_ahead_mode(self) -> None:
        """Fold an earlier release's `-wal` file into the store. Exclusive locking does so without shared memory."""
        log = beside(self.path, "-wal")
        if log.exists() and not _may_write(log):
            shutil.copymode(self.path, log)  # It was made while the store was read-only.
        with closing(sqlite3.connect(self.path, timeout=0)) as db:
            db.execute("PRAGMA locking_mode = EXCLUSIVE")
            if self._check_version(db) and log.exists():
                db.execute("PRAGMA journal_mode = DELETE")
                beside(self.path, "-shm").unlink(missing_ok=True)

    def _check_version(self, db: sqlite3.Connection) -> int:
        """The schema's version, or 0 for an empty file."""
        version: int = db.execute("PRAGMA user_version").fetchone()[0]
        if version > VERSION:
            raise StoreError(
                f"the store {self.path} is version {version}, from a newer golf-widget, so it is left as it is: upgrade"
            )
        ours = version > 0 and db.execute("PRAGMA application_id").fetchone()[0] == APPLICATION
        if not ours and (version or db.execute("SELECT 1 FROM sqlite_master").fetchone()):
            raise _ForeignError("it is another program's database")
        return version

    def _identity(self) -> tuple[int, int] | None:
        try:
            status = self.path.stat()
        except OSError:
            return None
        return status.st_dev, status.st_ino

    def _move_aside(self, damaged: tuple[int, int] | None) -> None:
        """Keep a damaged file, and its journal, under a name that nothing else has."""
        if damaged != self._identity():  # Another kernel has just done it.
            return
        kept = self.path.with_name(f"golf-damaged-{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(3)}.sqlite")
        try:
            for suffix in ("-journal", "-wal", "-shm", ""):
                with suppress(FileNotFoundError):
                    beside(self.path, suffix).rename(beside(kept, suffix))
        except OSError as error:
            raise StoreError(f"the store {self.path} is damaged and cannot be moved: {error.strerror}") from error
        if kept.exists():
            self.set_aside = kept
            if self.warns:
                warnings.warn(StoreWarning(self.damage), stacklevel=1)


def _may_write(path: Path) -> bool:
    return os.access(path, os.W_OK, effective_ids=os.access in os.supports_effective_ids)


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _is_damage(error: Exception) -> bool:
    signs = ("no such table", "no such column", "has no column", "Could not decode", "unsupported file format")
    return _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) or any(sign in str(error) for sign in signs)


def _cause(error: Exception) -> str:
    if _is_damage(error):
        return f"is damaged ({error})"
    return _CAUSES.get(_code(error)) or f"cannot be used ({getattr(error, 'strerror', None) or error})"
