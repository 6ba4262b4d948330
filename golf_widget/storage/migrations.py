"""How an empty file, or a store of an earlier version, becomes a store of this version."""

import sqlite3
from pathlib import Path

APPLICATION = int.from_bytes(b"Golf")
VERSION = 2

_TO_NEXT = {
    1: (
        "ALTER TABLE results ADD COLUMN evaluator TEXT",
        "UPDATE results SET evaluator = 'unrecorded' WHERE decisions IS NOT NULL",
    ),
}
"""By version, the statements that make the next."""


def migrate(db: sqlite3.Connection, version: int) -> None:
    """In the caller's transaction, so that it happens wholly or not at all."""
    if not version:
        for statement in Path(__file__).with_name("schema.sql").read_text("utf-8").split(";"):
            db.execute(statement)
        db.execute(f"PRAGMA application_id = {APPLICATION}")
        db.execute(f"PRAGMA user_version = {VERSION}")
        return
    for old in range(version, VERSION):
        for statement in _TO_NEXT[old]:
            db.execute(statement)
        db.execute(f"PRAGMA user_version = {old + 1}")


def read_as_current(db: sqlite3.Connection, version: int) -> None:
    """Show an old store as it would be once migrated, so that one which cannot be written to still opens."""
    if version == 1:
        db.execute(
            "CREATE TEMP VIEW results AS "
            "SELECT *, CASE WHEN decisions NOT NULL THEN 'unrecorded' END AS evaluator FROM main.results"
        )
