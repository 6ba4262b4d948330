"""The SQLite file: its transactions, and what happens when it cannot be used.

It keeps SQLite's default rollback journal, the one mode that suits a network folder and is read without writing.
"""

from __future__ import annotations

import secrets
import sqlite3
import threading
import time
import warnings
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from ..game import GolfError
from . import journals, schema

FILE = "golf.sqlite"
PATIENCE = 3.0
"""A transaction waits this many seconds for another kernel's write."""
LOCK = threading.RLock()
"""One thread at a time uses any store, because closing a file drops every lock that the process has on it."""

_T = TypeVar("_T")
_Work = Callable[[sqlite3.Connection], _T]
_READ, _WRITE = "BEGIN", "BEGIN IMMEDIATE"
_ONE_TRY = 0.008
"""One try lasts this many seconds. SQLite asks for a lock ever less often, so a long try starves among busy writers."""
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


class Database:
    """The file is open only during a transaction, so it can be moved, deleted or protected at any other time."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.damage: str | None = None
        """Once a damaged file has been moved aside, this tells the user where it went."""
        self.warns_of_damage = True
        self._locked_out: str | None = None
        """This kind of transaction last waited in vain. Until one succeeds none waits, or else every move would."""

    def read(self, work: _Work[_T]) -> _T:
        return self._run(_READ, work)

    def write(self, work: _Work[_T]) -> _T:
        """Do all of `work` or none. Once this returns, killing the process cannot undo it."""
        return self._run(_WRITE, work)

    def _run(self, begin: str, work: _Work[_T], *, may_start_afresh: bool = True) -> _T:
        with LOCK:
            identity = self._identity()
            try:
                return self._when_free(begin, work)
            except (sqlite3.Error, OSError) as error:
                if may_start_afresh and _is_damage(error):
                    self._move_aside(identity)
                    return self._run(begin, work, may_start_afresh=False)
                if _code(error) == sqlite3.SQLITE_BUSY:
                    self._locked_out = begin
                elif begin == _READ:
                    return self._read_unwritable(work)
                elif identity and not journals.may_write(self.path):  # In write-ahead mode SQLite blames the disk.
                    raise self._refusal(_CAUSES[sqlite3.SQLITE_READONLY]) from error
                raise self._refusal(_cause(error)) from error

    def _when_free(self, begin: str, work: _Work[_T]) -> _T:
        """Try the transaction again and again while another program has the lock."""
        deadline = time.monotonic() + (0 if self._locked_out else PATIENCE)
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if begin == _WRITE and journals.is_over_size_limit(self.path):
            raise self._refusal(_CAUSES[sqlite3.SQLITE_IOERR])
        while True:
            with suppress(sqlite3.Error, OSError):  # It is tried again each time, and the store works meanwhile.
                journals.leave_write_ahead_mode(self.path)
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

    def _read_unwritable(self, work: _Work[_T]) -> _T:
        """Read a store that SQLite would first have to write to, on a disk that is read-only or full."""
        try:
            with journals.open_unwritable(self.path) as db:
                return self._transact(db, _READ, work)
        except (sqlite3.Error, OSError) as error:
            raise self._refusal(_cause(error)) from error

    def _connect(self) -> sqlite3.Connection:
        db = sqlite3.connect(self.path, timeout=_ONE_TRY, isolation_level=None)
        if not journals.may_write(self.path):
            # Without this, a file in write-ahead mode would get a read-only `-wal` and `-shm`, and keep them.
            db.execute("PRAGMA locking_mode = EXCLUSIVE")
        return db

    def _transact(self, db: sqlite3.Connection, begin: str, work: _Work[_T]) -> _T:
        try:
            # Temporary tables stay in memory, so that reading needs no room on any disk.
            for pragma in ("synchronous = NORMAL", "foreign_keys = ON", "temp_store = MEMORY"):
                db.execute(f"PRAGMA {pragma}")
            with db:
                db.execute(begin)
                self._make_current(db, begin)
                return work(db)
        except sqlite3.OperationalError as error:
            # A lost table has the same code as any faulty statement, so only the file can say whether it is damaged.
            if _code(error) == sqlite3.SQLITE_ERROR:
                schema.check_tables(db)
            raise

    def _make_current(self, db: sqlite3.Connection, begin: str) -> None:
        """Let the transaction see this version's tables, whichever version the file has."""
        version = schema.version_of(db)
        if version > schema.VERSION:
            raise self._refusal(f"is version {version}, from a newer golf-widget, so it is left as it is: upgrade")
        if not version:
            schema.create(db)
        elif version < schema.VERSION:
            from . import migrations

            if begin == _WRITE:
                migrations.migrate(db, version)
            else:
                migrations.read_as_current(db, version)

    def _identity(self) -> tuple[int, int] | None:
        """Tell this file from another that later takes its path."""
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
                    journals.beside(self.path, suffix).rename(journals.beside(kept, suffix))
        except OSError as error:
            raise self._refusal(f"is damaged and cannot be moved: {error.strerror}") from error
        if kept.exists():
            self.damage = f"The store was damaged, so a new one was started. The old one is kept as {kept}."
            if self.warns_of_damage:
                warnings.warn(StoreWarning(self.damage), stacklevel=1)

    def _refusal(self, cause: str) -> StoreError:
        return StoreError(f"the store {self.path} {cause}")


def _code(error: Exception) -> int | None:
    """Return SQLite's primary result code, or None if the error did not come from SQLite."""
    extended: int | None = getattr(error, "sqlite_errorcode", None)
    return None if extended is None else extended & 0xFF


def _is_damage(error: Exception) -> bool:
    # Python raises an OperationalError of its own, with no code, when stored text is not UTF-8.
    is_garbled = isinstance(error, sqlite3.OperationalError) and _code(error) is None
    return is_garbled or _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def _cause(error: Exception) -> str:
    if _is_damage(error):
        return f"is damaged ({error})"
    if (code := _code(error)) in _CAUSES:
        return _CAUSES[code]
    return f"cannot be used ({getattr(error, 'strerror', None) or error})"
