"""How an empty file, or a store of an earlier version, becomes a store of this version."""

import sqlite3
from pathlib import Path
from typing import NamedTuple

APPLICATION = int.from_bytes(b"Golf")
VERSION = 3


class _Column(NamedTuple):
    """One that came with a version, and the value that it takes in older rows."""

    version: int
    table: str
    name: str
    type: str
    value: str = "NULL"


_REST_DAYS = "CASE min(streak, 5) WHEN 1 THEN 1 WHEN 2 THEN 3 WHEN 3 THEN 7 WHEN 4 THEN 21 WHEN 5 THEN 60 END"
"""Until version 3, how long a mistake rested after a streak of right answers."""

_COLUMNS = (
    _Column(2, "results", "evaluator", "TEXT", "CASE WHEN decisions NOT NULL THEN 'unrecorded' END"),
    _Column(3, "results", "graded_holes", "INTEGER"),
    _Column(3, "results", "given_up", "REAL"),
    _Column(3, "results", "squares", "REAL"),
    _Column(3, "results", "leaks", "TEXT"),
    _Column(3, "mistakes", "principle", "TEXT"),
    _Column(3, "mistakes", "stability", "REAL", _REST_DAYS),
    _Column(3, "mistakes", "difficulty", "REAL", "CASE WHEN streak > 0 THEN 5 END"),
    _Column(3, "mistakes", "reviewed", "REAL", f"due - 86400 * {_REST_DAYS}"),
)
_TABLES = {"chosen": 3, "lessons": 3, "answers": 3}
"""With the version that brought each."""


def migrate(db: sqlite3.Connection, version: int) -> None:
    """In the caller's transaction, so that it happens wholly or not at all."""
    if version == VERSION:
        return
    for column in _COLUMNS:
        if 0 < version < column.version:
            db.execute(f"ALTER TABLE {column.table} ADD COLUMN {column.name} {column.type}")
            db.execute(f"UPDATE {column.table} SET {column.name} = {column.value} WHERE {column.value} NOT NULL")
    db.execute("DROP INDEX IF EXISTS results_ungraded")
    for statement in _schema():
        db.execute(statement)
    db.execute(f"PRAGMA application_id = {APPLICATION}")
    db.execute(f"PRAGMA user_version = {VERSION}")


def read_as_current(db: sqlite3.Connection, version: int) -> None:
    """Show an old store as it would be once migrated, so that one which cannot be written to still opens."""
    if version == VERSION:
        return
    lacking = [column for column in _COLUMNS if version < column.version]
    for table in {column.table for column in lacking}:
        added = ", ".join(f"{column.value} AS {column.name}" for column in lacking if column.table == table)
        db.execute(f"CREATE TEMP VIEW {table} AS SELECT *, {added} FROM main.{table}")
    for statement in _schema():
        if any(version < since and f"TABLE IF NOT EXISTS {table} " in statement for table, since in _TABLES.items()):
            db.execute(statement.replace("CREATE TABLE", "CREATE TEMP TABLE"))


def _schema() -> list[str]:
    return Path(__file__).with_name("schema.sql").read_text("utf-8").split(";")
