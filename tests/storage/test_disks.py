"""The store on a read-only or full disk, and one that an earlier release left in write-ahead mode."""

import multiprocessing
import os
import shutil
import sqlite3
from contextlib import closing
from itertools import product
from pathlib import Path, PurePosixPath, PureWindowsPath

import pytest

from golf_widget import Store, StoreError, review
from golf_widget.storage.journals import sqlite_uri
from tests.storage.disks import UNWRITABLE, protected, size_limit
from tests.storage.playing import saved_match

FIXTURES = Path(__file__).parents[1] / "fixtures"
KILLED = FIXTURES / "store-v1-killed"
"""A killed kernel left this version 1 store. Its second match and its setting are in the `-wal` file alone."""


def _names(folder):
    return sorted(path.name for path in folder.iterdir())


def _all(store):
    records = [store.load(each.id).to_text() for each in store.matches()]
    return records, store.settings(), store.statistics(grade=False).kinds


def _copy(folder, *suffixes):
    for suffix in ("", *suffixes):
        shutil.copyfile(KILLED / f"golf.sqlite{suffix}", folder / f"golf.sqlite{suffix}")


STORES = {
    "current": lambda folder: saved_match(Store(folder)),
    "version 1": lambda folder: shutil.copyfile(FIXTURES / "store-v1.sqlite", folder / "golf.sqlite"),
    "version 1 with -wal": lambda folder: _copy(folder, "-wal"),
    "version 1 with -wal and -shm": lambda folder: _copy(folder, "-wal", "-shm"),
}


@pytest.mark.parametrize("suffixes", [["-wal"], ["-wal", "-shm"]])
def test_a_version_1_store_opens_with_what_its_log_holds_and_becomes_one_file(golf_home, tmp_path, suffixes):
    _copy(tmp_path)
    _copy(golf_home, *suffixes)
    store = Store()
    assert (len(Store(tmp_path).matches()), len(store.matches())) == (1, 2)
    assert (store.settings(), store.resume().match.to_text()) == ({"speed": "fast"}, (KILLED / "last.golf").read_text())
    assert _names(golf_home) == ["golf.sqlite"]
    with closing(sqlite3.connect(store.path)) as db:
        assert db.execute("PRAGMA journal_mode").fetchone() == ("delete",)


# With all three of its files there to be written to, write-ahead mode needs nothing of the folder.
REFUSING = [
    each for each in product(STORES, UNWRITABLE) if each != ("version 1 with -wal and -shm", "read-only folder")
]


@pytest.mark.parametrize(("kind", "disk"), REFUSING)
def test_an_unwritable_store_is_read_whole_and_works_again_afterwards(golf_home, tmp_path, kind, disk):
    STORES[kind](golf_home)
    whole, store = _all(Store(shutil.copytree(golf_home, tmp_path / "copy"))), Store()
    with UNWRITABLE[disk](golf_home):
        assert _all(store) == whole
        with pytest.raises(StoreError, match="read-only" if "read-only" in disk else "full"):
            store.save_setting("sound", True)
        assert _all(store) == whole
    with protected():
        assert _all(store) == whole
        store.save_setting("sound", True)
    assert (_names(golf_home), store.damage) == (["golf.sqlite"], None)


@pytest.mark.parametrize("disk", ["read-only folder and files", "room for part of a journal"])
def test_an_unwritable_store_reviews_and_exports(golf_home, tmp_path, disk):
    _copy(golf_home, "-wal")
    with UNWRITABLE[disk](golf_home):
        store = Store()
        store.export(tmp_path / "all.csv")
        assert review(store.load(1), progress=False).decisions
        assert store.statistics().overall.matches == 1
    assert len((tmp_path / "all.csv").read_text("utf-8").splitlines()) == 5


@pytest.mark.parametrize("disk", ["read-only folder", "no room"])
def test_a_store_that_cannot_be_made_reads_as_empty(golf_home, disk):
    with UNWRITABLE[disk](golf_home):
        assert (Store().matches(), Store(golf_home / "inside").statistics().overall.matches) == ([], 0)


def test_a_size_limit_anywhere_in_the_file_leaves_it_readable():
    """Below the file's size SQLite could neither finish a write nor roll it back, so none is begun."""
    store = Store()
    for seed in range(8):
        autosave = saved_match(store, seed, holes=3, moves=60)
    refused = 0
    for size in range(30_000, store.path.stat().st_size, 4_096):
        before = store.load(autosave.id).history
        autosave.match.play(autosave.match.position.legal_moves()[0])
        with size_limit(size):
            try:
                autosave.save()
                before = autosave.match.history
            except StoreError:
                refused += 1
                assert not Path(f"{store.path}-journal").exists()
            assert store.load(autosave.id).history == before
        autosave.save()
    assert refused
    assert store.load(autosave.id).history == autosave.match.history


def test_a_write_cut_short_is_not_seen_in_a_folder_that_then_became_read_only(golf_home):
    def die_writing():
        db = sqlite3.connect(store.path)
        db.execute("PRAGMA cache_size = 1")
        db.execute("DELETE FROM holes")
        db.executemany("INSERT INTO settings VALUES (?, ?)", [(at, "1" * 2_000) for at in range(99)])
        db.execute("DELETE FROM matches")
        db.executemany("INSERT INTO settings VALUES (?, ?)", [(at, "1" * 2_000) for at in range(99, 200)])
        os._exit(0)

    saved_match(store := Store())
    whole, before = _all(store), store.path.read_bytes()
    (writer := multiprocessing.get_context("fork").Process(target=die_writing)).start()
    writer.join()
    assert store.path.read_bytes()[: len(before)] != before
    with protected(golf_home, *golf_home.iterdir()):
        assert _all(store) == whole


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\server\share\my golf.sqlite"), "file:////server/share/my%20golf.sqlite"),
        (PureWindowsPath(r"C:\golf.sqlite"), "file:///C:/golf.sqlite"),
        (PurePosixPath("/a?b#/golf.sqlite"), "file:///a%3Fb%23/golf.sqlite"),
    ],
)
def test_a_uri_names_no_host(path, uri):
    assert sqlite_uri(path) == uri


def test_read_only_files_that_an_earlier_release_left_beside_the_store_do_not_hold_it_back(golf_home):
    _copy(golf_home, "-wal", "-shm")
    with protected(*golf_home.glob("golf.sqlite-*")):
        saved_match(Store(), moves=2)
    assert (len(Store().matches()), _names(golf_home)) == (3, ["golf.sqlite"])


def test_a_store_that_an_earlier_release_still_has_open_works_meanwhile(golf_home):
    _copy(golf_home, "-wal")
    with closing(sqlite3.connect(golf_home / "golf.sqlite")) as earlier:
        assert earlier.execute("SELECT count(*) FROM matches").fetchall() == [(2,)]
        saved_match(Store(), moves=2)
        assert earlier.execute("SELECT count(*) FROM matches").fetchall() == [(3,)]
    assert (len(Store().matches()), _names(golf_home)) == (3, ["golf.sqlite"])


def test_damage_in_a_read_only_folder_is_named(golf_home):
    (golf_home / "golf.sqlite").write_text("no database " * 99)
    with protected(golf_home), pytest.raises(StoreError, match="is damaged and cannot be moved"):
        Store().matches()
