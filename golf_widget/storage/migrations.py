"""How a store of an earlier version is read, and brought up to date. It is loaded only when one turns up."""

import sqlite3
from typing import NamedTuple

from . import schema


class _Column(NamedTuple):
    """A column came with `version`, and takes the SQL expression `value` in older rows."""

    version: int
    table: str
    name: str
    type: str
    value: str = "NULL"


_REST_DAYS = "CASE min(streak, 5) WHEN 1 THEN 1 WHEN 2 THEN 3 WHEN 3 THEN 7 WHEN 4 THEN 21 WHEN 5 THEN 60 END"
"""Before version 3, a mistake rested for this many days after a streak of right answers."""

_LAYOUT = (
    "(SELECT CASE WHEN header GLOB '*\nrules: *layout=2x4*' THEN '2x4' "
    "WHEN header GLOB '*\nrules: *layout=3x3*' THEN '3x3' ELSE '2x3' END FROM main.matches WHERE id = match)"
)
"""Before version 4, only a match's record had its layout."""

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
    _Column(4, "matches", "begun", "REAL", "saved"),
    _Column(4, "results", "layout", "TEXT", _LAYOUT),
    _Column(4, "results", "handed_over", "INTEGER"),
)


def migrate(db: sqlite3.Connection, version: int) -> None:
    """Bring the store up to date in the caller's transaction, so that it happens wholly or not at all."""
    for column in _COLUMNS:
        if version < column.version:
            db.execute(f"ALTER TABLE {column.table} ADD COLUMN {column.name} {column.type}")
            db.execute(f"UPDATE {column.table} SET {column.name} = {column.value} WHERE {column.value} NOT NULL")
    db.execute("DROP INDEX IF EXISTS results_ungraded")  # Its condition changed in version 3.
    schema.create(db)


def read_as_current(db: sqlite3.Connection, version: int) -> None:
    """Show an old store as it would be once migrated, so that one which cannot be written to still opens."""
    lacking = [column for column in _COLUMNS if version < column.version]
    for table in {column.table for column in lacking}:
        added = ", ".join(f"{column.value} AS {column.name}" for column in lacking if column.table == table)
        db.execute(f"CREATE TEMP VIEW {table} AS SELECT *, {added} FROM main.{table}")
    later_tables = [table for table, since in schema.TABLES.items() if version < since]
    for statement in schema.statements():
        if any(f"TABLE IF NOT EXISTS {table} " in statement for table in later_tables):
            db.execute(statement.replace("CREATE TABLE", "CREATE TEMP TABLE"))
