"""What makes a SQLite file a store: its marks, its version and its tables. `schema.sql` has the columns."""

import sqlite3
from pathlib import Path

VERSION = 4
TABLES = {
    "settings": 1,
    "matches": 1,
    "holes": 1,
    "results": 1,
    "mistakes": 1,
    "chosen": 3,
    "lessons": 3,
    "answers": 3,
    "retries": 4,
}
"""Each table is listed with the version that brought it."""
_APPLICATION = int.from_bytes(b"Golf")


class _NotAStoreError(sqlite3.DatabaseError):
    """SQLite can open the file, but the file is not a whole store."""

    sqlite_errorcode = sqlite3.SQLITE_NOTADB


def statements() -> list[str]:
    return Path(__file__).with_name("schema.sql").read_text("utf-8").split(";")


def create(db: sqlite3.Connection) -> None:
    """Add the tables and indexes that the file lacks, and mark it as a store of this version."""
    for statement in statements():
        db.execute(statement)
    db.execute(f"PRAGMA application_id = {_APPLICATION}")
    db.execute(f"PRAGMA user_version = {VERSION}")


def version_of(db: sqlite3.Connection) -> int:
    """Return the store's version, or 0 for an empty file. A newer version is not looked into any further."""
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    is_store = version > VERSION or (version > 0 and db.execute("PRAGMA application_id").fetchone()[0] == _APPLICATION)
    if not is_store and (version or db.execute("SELECT 1 FROM sqlite_master").fetchone()):
        raise _NotAStoreError("it is another program's database")
    return version


def check_tables(db: sqlite3.Connection) -> None:
    """Report damage if the file has lost a table of its version, or if SQLite cannot make out its list of tables."""
    try:
        present = {name for (name,) in db.execute("SELECT name FROM sqlite_master")}
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_ERROR:
            raise _NotAStoreError(str(error)) from error
        raise
    version = version_of(db)
    if lost := [table for table, since in TABLES.items() if since <= version and table not in present]:
        raise _NotAStoreError(f"no such table: {lost[0]}")
