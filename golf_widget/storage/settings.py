"""The table `settings`: the user's settings, the rules that families have saved, and bookmarks in lessons."""

import json
import sqlite3
from contextlib import suppress

from ..game import GolfError, Rules

_RULES = "rules 1:"
"""A name with this prefix holds a family's rules, in version 1 of their text."""
_BOOKMARK = "bookmark 1:"
"""A name with this prefix holds one player's place in one lesson, in version 1 of its JSON."""


def read(db: sqlite3.Connection) -> dict[str, object]:
    return {name: value for name, value in _everything(db).items() if not name.startswith((_RULES, _BOOKMARK))}


def save(db: sqlite3.Connection, name: str, value: str | bool) -> None:
    db.execute("REPLACE INTO settings VALUES (?, ?)", (name, json.dumps(value)))


def read_rules(db: sqlite3.Connection) -> dict[str, Rules]:
    """Rules that need a later release are left out, and stay in the store."""
    found = {}
    for name, text in sorted(_everything(db).items()):
        with suppress(GolfError):
            if name.startswith(_RULES) and isinstance(text, str):
                found[name.removeprefix(_RULES)] = Rules.from_text(text)
    return found


def save_rules(db: sqlite3.Connection, name: str, rules: Rules | None) -> None:
    if rules is None:
        db.execute("DELETE FROM settings WHERE name = ?", (_RULES + name,))
    else:
        save(db, _RULES + name, rules.to_text())


def read_bookmark(db: sqlite3.Connection, player: str, lesson: str) -> str | None:
    text = _everything(db).get(f"{_BOOKMARK}{lesson}:{player}")
    return text if isinstance(text, str) else None


def save_bookmark(db: sqlite3.Connection, player: str, lesson: str, text: str) -> None:
    save(db, f"{_BOOKMARK}{lesson}:{player}", text)


def _everything(db: sqlite3.Connection) -> dict[str, object]:
    """A value that is not JSON is left out."""
    found = {}
    for name, text in db.execute("SELECT name, value FROM settings").fetchall():
        with suppress(ValueError, TypeError, RecursionError):
            found[name] = json.loads(text)
    return found
