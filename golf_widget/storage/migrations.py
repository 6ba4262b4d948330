"""How a store of an earlier version becomes one of this version."""

import sqlite3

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
    for old in range(version, VERSION):
        for statement in _TO_NEXT[old]:
            db.execute(statement)
        db.execute(f"PRAGMA user_version = {old + 1}")
