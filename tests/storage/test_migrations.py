"""Stores of earlier versions, and the evaluator's version on stored grades."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from golf_widget import Rules, Store, StoreError
from golf_widget.evaluation import weights
from golf_widget.storage import database
from tests.storage.playing import saved_match

FIXTURES = Path(__file__).parents[1] / "fixtures"
TABLES = ("matches", "holes", "results", "mistakes", "settings")


def rows(path, query):
    with closing(sqlite3.connect(path)) as db:
        return db.execute(query).fetchall()


def contents(path):
    return {table: rows(path, f"SELECT * FROM {table}") for table in TABLES}


def version(path):
    return rows(path, "PRAGMA user_version")[0][0]


@pytest.fixture
def old(golf_home):
    return shutil.copy(FIXTURES / "store-v1.sqlite", golf_home / "golf.sqlite")


def test_the_first_write_migrates_and_loses_nothing(old):
    before = contents(old)
    Store().save_setting("sound", True)
    after = contents(old)
    assert version(old) == 2
    assert after["settings"].pop() == ("sound", "true")
    named = [(decisions is not None, evaluator) for *_, decisions, _, evaluator in after["results"]]
    assert (True, "unrecorded") in named
    assert set(named) <= {(True, "unrecorded"), (False, None)}
    assert after | {"results": [row[:-1] for row in after["results"]]} == before


def test_a_migrated_store_has_the_columns_of_a_new_one(old, tmp_path):
    new = Store(tmp_path)
    for store in (Store(), new):
        saved_match(store)
    for table in TABLES:
        assert rows(old, f"PRAGMA table_info({table})") == rows(new.path, f"PRAGMA table_info({table})")


def test_an_old_store_is_read_while_it_cannot_be_written(old, monkeypatch):
    monkeypatch.setattr(database, "PATIENCE", 0.0)
    with closing(sqlite3.connect(old, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert (len(Store().matches()), Store().statistics().overall.matches) == (3, 1)
        assert Store().mistakes()
    assert version(old) == 1


def test_a_write_that_fails_takes_the_migration_with_it(old):
    def failing(db):
        raise OSError("the disk is gone")

    before = contents(old)
    with pytest.raises(StoreError, match="the disk is gone"):
        database.Database(old).write(failing)
    assert (version(old), contents(old)) == (1, before)


def test_a_grade_names_the_model_that_made_it():
    store = Store()
    saved_match(store, 1)
    saved_match(store, 2, rules=Rules(jokers=2))
    query = "SELECT evaluator FROM results ORDER BY match"
    assert rows(store.path, query) == [(None,), (None,)]
    store.statistics()
    assert rows(store.path, query) == [(weights.shipped(2).version,), (weights.shipped(2, house=True).version,)]


@pytest.mark.parametrize("need", [Store.statistics, Store.themes, Store.mistakes])
def test_another_evaluators_grades_are_remade_when_needed_and_the_schedule_is_kept(need):
    store = Store()
    saved_match(store, 1)
    store.answer(store.mistakes()[0], right=True)
    fresh = contents(store.path)
    with closing(sqlite3.connect(store.path)) as db, db:
        db.execute("UPDATE results SET evaluator = 'another', lost = 999")
        db.execute("UPDATE mistakes SET cost = 99, theme = 'other'")
        db.execute("INSERT INTO mistakes VALUES (NULL, 1, 0, 'a mistake to that one', 'stock', 1, 'pairs', NULL, 0)")
    assert store.ungraded() == store.statistics(grade=False).ungraded == 1
    need(store)
    assert (contents(store.path), store.ungraded()) == (fresh, 0)


def test_version_1_grades_are_shown_until_they_are_remade(old):
    store = Store()
    before = store.statistics(grade=False)
    assert (before.ungraded, len(before.trend)) == (1, 1)
    assert store.statistics().ungraded == 0
    assert rows(old, "SELECT DISTINCT evaluator FROM results") == [(weights.shipped(2).version,)]


def test_the_version_2_store_opens(golf_home):
    path = shutil.copy(FIXTURES / "store-v2.sqlite", golf_home / "golf.sqlite")
    store = Store()
    assert store.settings() == {"speed": "fast"}
    assert [each.finished for each in store.matches()] == [False, True]
    assert store.resume().match.position.names == ("Ann", "Dale")
    assert store.mistakes(grade=False)
    assert rows(path, "SELECT evaluator FROM results") == [("2-players-8f148aedcfca",)]
    assert store.set_aside is None
