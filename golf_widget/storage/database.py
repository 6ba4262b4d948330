"""The SQLite file: opening it, its transactions, and what happens when it cannot be used."""

from __future__ import annotations

import os
import secrets
import sqlite3
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from ..game import GolfError
from .migrations import VERSION, migrate

APPLICATION = int.from_bytes(b"Golf")
FILE = "golf.sqlite"
PATIENCE = 3.0
"""Seconds to wait for another kernel's write."""

_T = TypeVar("_T")
_READ, _WRITE = "BEGIN", "BEGIN IMMEDIATE"
_CAUSES = {
    sqlite3.SQLITE_BUSY: "is locked by another program",
    sqlite3.SQLITE_LOCKED: "is locked by another program",
    sqlite3.SQLITE_FULL: "cannot grow, as its disk is full",
    sqlite3.SQLITE_READONLY: "is read-only",
    sqlite3.SQLITE_CANTOPEN: "cannot be opened for writing",
}


class StoreError(GolfError):
    """The store cannot be used now. Nothing in it has changed."""


class _ForeignError(sqlite3.DatabaseError):
    """A database that is not a store."""

    sqlite_errorcode = sqlite3.SQLITE_NOTADB


class Database:
    """One connection, opened when it is first needed and again after any failure."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.set_aside: Path | None = None
        """Where a damaged file was moved to."""
        self._lock = threading.RLock()
        self._connection: sqlite3.Connection | None = None
        self._opened: tuple[int, int] | None = None
        self._ready = self._failing = False

    def read(self, work: Callable[[sqlite3.Connection], _T]) -> _T:
        return self._run(_READ, work)

    def write(self, work: Callable[[sqlite3.Connection], _T]) -> _T:
        """Do all of `work` or none. Once this returns, killing the process cannot undo it."""
        with self._lock:
            result = self._run(_WRITE, work)
            if self._failing:
                self._failing = False
                self.close()
            return result

    def close(self) -> None:
        with self._lock:
            if self._connection:
                self._connection.close()
            self._connection, self._ready = None, False

    __del__ = close

    def _run(self, begin: str, work: Callable[[sqlite3.Connection], _T], *, may_start_afresh: bool = True) -> _T:
        with self._lock:
            try:
                with self._connect() as connection:
                    connection.execute(begin)
                    version = self._check_version(connection)
                    # An old store is read as it is, so that one which cannot be written to still opens.
                    if begin == _WRITE:
                        migrate(connection, version)
                    return work(connection)
            except (sqlite3.Error, OSError) as error:
                if may_start_afresh and _is_damage(error):
                    self._move_aside()
                    return self._run(begin, work, may_start_afresh=False)
                self._failing = True
                self.close()
                raise StoreError(f"the store {self.path} {_cause(error)}") from error

    def _identity(self) -> tuple[int, int] | None:
        try:
            status = self.path.stat()
        except OSError:
            return None
        return status.st_dev, status.st_ino

    def _connect(self) -> sqlite3.Connection:
        # Another kernel may have set the file aside, or its owner removed it.
        if self._connection and self._ready and self._opened == self._identity():
            return self._connection
        self.close()
        self.path.parent.mkdir(parents=True, exist_ok=True)
        # A store that has failed is not waited for again, or every move would be slow.
        patience = 0.0 if self._failing else PATIENCE
        self._connection = sqlite3.connect(self.path, timeout=patience, isolation_level=None, check_same_thread=False)
        self._opened = self._identity()
        deadline = time.monotonic() + patience
        while True:
            try:
                self._prepare(self._connection)
                self._ready = True
                return self._connection
            except sqlite3.OperationalError as error:
                # SQLite does not wait by itself when two kernels make a new store at once.
                if _code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
                time.sleep(0.01)

    def _prepare(self, connection: sqlite3.Connection) -> None:
        with connection:
            connection.execute(_READ)
            version = self._check_version(connection)
        for pragma in ("journal_mode = WAL", "synchronous = NORMAL", "foreign_keys = ON"):
            connection.execute(f"PRAGMA {pragma}")
        if not version:
            with connection:
                connection.execute(_WRITE)
                if not self._check_version(connection):
                    for statement in Path(__file__).with_name("schema.sql").read_text("utf-8").split(";"):
                        connection.execute(statement)
                    connection.execute(f"PRAGMA application_id = {APPLICATION}")
                    connection.execute(f"PRAGMA user_version = {VERSION}")

    def _check_version(self, connection: sqlite3.Connection) -> int:
        """The schema's version, or 0 for an empty file."""
        version: int = connection.execute("PRAGMA user_version").fetchone()[0]
        if version > VERSION:
            raise StoreError(
                f"the store {self.path} is version {version}, from a newer golf-widget, so it is left as it is: upgrade"
            )
        ours = version > 0 and connection.execute("PRAGMA application_id").fetchone()[0] == APPLICATION
        if not ours and (version or connection.execute("SELECT 1 FROM sqlite_master").fetchone()):
            raise _ForeignError("it is another program's database")
        return version

    def _move_aside(self) -> None:
        """Keep a damaged file, and its log, under a name that nothing else has."""
        name = f"golf-damaged-{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(3)}.sqlite"
        if os.name == "nt":  # Elsewhere it is moved while open, since closing would write its log into it.
            self.close()
        try:
            if self._opened == self._identity():
                for suffix in ("-wal", "-shm", ""):
                    if (part := self.path.with_name(self.path.name + suffix)).exists():
                        part.rename(self.path.with_name(name + suffix))
                self.set_aside = self.path.with_name(name)
        except OSError as error:
            raise StoreError(f"the store {self.path} is damaged and cannot be moved: {error.strerror}") from error
        finally:
            self.close()


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _is_damage(error: Exception) -> bool:
    signs = ("no such table", "no such column", "has no column", "Could not decode", "unsupported file format")
    return _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) or any(sign in str(error) for sign in signs)


def _cause(error: Exception) -> str:
    return _CAUSES.get(_code(error)) or f"cannot be used ({getattr(error, 'strerror', None) or error})"
