"""Stores of earlier versions, and the evaluator's version on stored grades."""

import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from golf_widget import Rules, Store, StoreError
from golf_widget.analysis.grades import SCALE
from golf_widget.evaluation import weights
from golf_widget.storage import database
from tests.storage.playing import saved_match

FIXTURES = Path(__file__).parents[1] / "fixtures"
TABLES = ("matches", "holes", "results", "mistakes", "settings")
ADDED = ("chosen", "lessons", "answers", "retries")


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


@pytest.fixture(params=[1, 2])
def any_old(request, golf_home):
    return shutil.copy(FIXTURES / f"store-v{request.param}.sqlite", golf_home / "golf.sqlite")


def test_the_first_write_migrates_and_loses_nothing(any_old):
    before = contents(any_old)
    Store().save_setting("sound", True)
    after = contents(any_old)
    assert version(any_old) == 4
    assert after["settings"].pop() == ("sound", "true")
    assert {table: [row[: len(before[table][0])] for row in after[table]] for table in TABLES} == before
    assert rows(any_old, "SELECT DISTINCT (decisions IS NULL) = (evaluator IS NULL) FROM results") == [(1,)]


def test_a_migrated_store_has_the_columns_and_indexes_of_a_new_one(any_old, tmp_path):
    new = Store(tmp_path)
    for store in (Store(), new):
        saved_match(store)
    indexes = "SELECT name, sql FROM sqlite_master WHERE type = 'index' ORDER BY name"
    for query in (indexes, *(f"PRAGMA table_info({table})" for table in TABLES + ADDED)):
        assert rows(any_old, query) == rows(new.path, query) != []


def test_old_matches_gain_a_handicap_and_can_be_exported_before_any_write(any_old, tmp_path):
    store, was = Store(), version(any_old)
    player = store.players()[0]
    before = store.progress(player, grade=False)
    store.export_progress(tmp_path / "all.json")
    assert (before.handicap, before.ungraded > 0, version(any_old)) == (None, True, was)
    other = Store(tmp_path)
    other.import_progress(tmp_path / "all.json")
    assert other.progress(player).handicap == store.progress(player).handicap > 0


def test_an_old_streak_keeps_its_rest_and_fsrs_goes_on_from_it(old):
    store, due = Store(), time.time() - 1
    mistake = store.mistakes(grade=False)[0]
    with closing(sqlite3.connect(old)) as db, db:
        db.execute("UPDATE mistakes SET streak = 4, due = ? WHERE id = ?", (due, mistake.id))
    query = f"SELECT due FROM mistakes WHERE id = {mistake.id}"
    store.save_setting("sound", True)
    assert rows(old, query) == [(due,)]
    store.answer(mistake, right=True)
    assert 40 < (rows(old, query)[0][0] - due) / 86_400 < 100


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


def graded_by(*, house=False):
    return f"{weights.shipped(2, house=house).version}-scale{SCALE}"


def test_grades_on_the_released_scale_are_shown_until_they_are_remade():
    store = Store()
    saved_match(store, 1)
    store.answer(store.mistakes()[0], right=True)
    fresh, kept = contents(store.path), store.mistakes()
    with closing(sqlite3.connect(store.path)) as db, db:
        db.execute("UPDATE results SET evaluator = ?", (weights.shipped(2).version,))
    assert (store.ungraded(), store.mistakes(grade=False)) == (1, kept)
    store.statistics()
    assert (contents(store.path), store.ungraded()) == (fresh, 0)


def test_a_grade_names_the_model_that_made_it():
    store = Store()
    saved_match(store, 1)
    saved_match(store, 2, rules=Rules(jokers=2))
    query = "SELECT evaluator FROM results ORDER BY match"
    assert rows(store.path, query) == [(None,), (None,)]
    store.statistics()
    assert rows(store.path, query) == [(graded_by(),), (graded_by(house=True),)]


@pytest.mark.parametrize("need", [Store.statistics, Store.themes, Store.mistakes])
@pytest.mark.slow
def test_another_evaluators_grades_are_remade_when_needed_and_the_schedule_is_kept(need):
    store = Store()
    saved_match(store, 1)
    store.answer(store.mistakes()[0], right=True)
    fresh = contents(store.path)
    with closing(sqlite3.connect(store.path)) as db, db:
        db.execute("UPDATE results SET evaluator = 'another', lost = 999")
        db.execute("UPDATE mistakes SET cost = 99, theme = 'other'")
        db.execute(
            "INSERT INTO mistakes (match, seat, position, played, cost, theme, due) "
            "VALUES (1, 0, 'a mistake to that one', 'stock', 1, 'pairs', 0)"
        )
    assert store.ungraded() == store.statistics(grade=False).ungraded == 1
    need(store)
    assert (contents(store.path), store.ungraded()) == (fresh, 0)


def test_version_1_grades_are_shown_until_they_are_remade(old):
    store = Store()
    before = store.statistics(grade=False)
    assert (before.ungraded, len(before.trend)) == (1, 1)
    assert store.statistics().ungraded == 0
    assert rows(old, "SELECT DISTINCT evaluator FROM results") == [(graded_by(),)]


def test_the_version_2_store_opens(golf_home):
    path = shutil.copy(FIXTURES / "store-v2.sqlite", golf_home / "golf.sqlite")
    store = Store()
    assert store.settings() == {"speed": "fast"}
    assert [each.finished for each in store.matches()] == [False, True]
    assert store.resume().match.position.names == ("Ann", "Dale")
    assert store.mistakes(grade=False)
    assert rows(path, "SELECT evaluator FROM results") == [("2-players-8f148aedcfca",)]
    assert store.damage is None


def test_the_version_4_store_and_its_progress_file_open(golf_home, tmp_path):
    shutil.copy(FIXTURES / "store-v4.sqlite", golf_home / "golf.sqlite")
    other = Store(tmp_path)
    assert other.import_progress(FIXTURES / "progress-v2.json") == (("Ann", "Ben"), 2, 0, 0)
    for store in (Store(), other):
        ann, ben = (store.progress(name, grade=False) for name in ("Ann", "Ben"))
        assert (ann.holes, ben.holes, ben.layout) == (2, 1, "2x3")
        assert [store.statistics(name, grade=False).overall.matches for name in ("Ann", "Ben")] == [1, 0]
        assert rows(store.path, "SELECT layout FROM results WHERE kind = 'house'") == [("3x3",)]


def test_a_version_3_store_learns_each_layout_and_still_knows_its_own_export(golf_home):
    path = shutil.copy(FIXTURES / "store-v3.sqlite", golf_home / "golf.sqlite")
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE matches SET header = header || 'rules: layout=3x3\n' WHERE id = 1")
    before = Store().progress("Ann", grade=False)
    Store().save_setting("sound", True)
    assert (version(path), Store().progress("Ann", grade=False)) == (4, before)
    assert rows(path, "SELECT DISTINCT match = 1, layout FROM results ORDER BY 1") == [(0, "2x3"), (1, "3x3")]
    shutil.copy(FIXTURES / "store-v3.sqlite", path)
    assert Store().import_progress(FIXTURES / "progress-v1.json").matches == 0


def test_the_version_3_store_and_its_progress_file_open(golf_home, tmp_path):
    shutil.copy(FIXTURES / "store-v3.sqlite", golf_home / "golf.sqlite")
    other = Store(tmp_path)
    assert other.import_progress(FIXTURES / "progress-v1.json") == (("Ann", "Ben"), 3, 1, 3)
    for store in (Store(), other):
        ann = store.progress("Ann", grade=False)
        assert (ann.holes, len(ann.trend), ann.lessons, ann.puzzles, ann.solved) == (2, 2, ("04-pairs",), 3, 2)
        assert (round(ann.handicap), round(ann.rating)) == (401, 1395)
        assert rows(store.path, "SELECT count(*) FROM mistakes WHERE reviewed") == [(1,)]
        assert store.damage is None
