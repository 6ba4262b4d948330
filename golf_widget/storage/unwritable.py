"""Reading a store that SQLite would have to write to first, where it cannot: on a read-only or full disk."""

import os
import sqlite3
import struct
from pathlib import Path

_UNLOCKED = "win32-none" if os.name == "nt" else "unix-none"
_MAGIC = bytes.fromhex("d9d505f920a163d7")
_HEADER = struct.Struct(">8x5I")


def beside(path: Path, suffix: str) -> Path:
    """One of the files that SQLite keeps next to a database. It follows links to find the place."""
    return Path(os.path.realpath(path) + suffix)


def open_as_it_lies(path: Path) -> sqlite3.Connection:
    """What was last committed, with no lock taken and nothing written."""
    journal = beside(path, "-journal")
    if not _size(path):
        return sqlite3.connect(":memory:", isolation_level=None)
    if _size(journal):
        db = sqlite3.connect(":memory:", isolation_level=None)
        if pages := _rolled_back(journal.read_bytes(), bytearray(path.read_bytes())):
            pages[18:20] = b"\1\1"  # A database in memory cannot be marked as in write-ahead mode.
            db.deserialize(pages)
        return db
    # `immutable` ignores a `-wal` file. Exclusive locking reads one, and keeps its index in memory.
    how = f"vfs={_UNLOCKED}" if _size(beside(path, "-wal")) else "immutable=1"
    db = sqlite3.connect(f"{path.as_uri()}?mode=ro&{how}", uri=True, isolation_level=None)
    db.execute("PRAGMA locking_mode = EXCLUSIVE")
    return db


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0


def _rolled_back(journal: bytes, pages: bytearray) -> bytearray:
    """The file before a write that was cut short. The journal's format is in https://sqlite.org/fileformat2.html."""
    at = 0
    while journal.startswith(_MAGIC, at) and at + _HEADER.size <= len(journal):
        records, nonce, pages_before, sector, size = _HEADER.unpack_from(journal, at)
        if not sector or not size:
            break
        del pages[pages_before * size :]
        at += sector
        for _ in range(records):
            record = journal[at : at + size + 8]
            number, page, checksum = int.from_bytes(record[:4]), record[4:-4], int.from_bytes(record[-4:])
            if len(page) < size or checksum != (nonce + sum(page[size - 200 : 0 : -200])) % 2**32:
                return pages
            pages[(number - 1) * size : number * size] = page
            at += len(record)
        at += -at % sector
    return pages
