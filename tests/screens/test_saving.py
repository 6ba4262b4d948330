"""A match that the store cannot take is kept until it can, and a deleted one stays deleted."""

import os
import sqlite3
import subprocess
import sys
from pathlib import Path

import pytest

from golf_widget import GolfError, Match, Store
from golf_widget.storage import database
from tests.screens.seated import Seated
from tests.storage.disks import UNWRITABLE, locked

FAILING = UNWRITABLE | {"locked": locked}
BROWSE = {"player": None, "kind": "unaided", "page": 0, "themes": True, "grade": False}


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(database, "PATIENCE", 0.01)


def started(**keywords):
    seated = Seated.dealt(bots=["easy"], holes=1, store=True, **keywords)
    seated.play("flip 1")
    return seated


def stored():
    return [Store().load(each.id).history for each in Store().matches()]


@pytest.mark.parametrize("disk", FAILING)
def test_a_finished_match_is_saved_by_replay_once_the_store_is_back(golf_home, disk):
    seated = started()
    with FAILING[disk](golf_home):
        seated.finish_hole()
        assert "1 match is waiting" in seated.view().store.warning
    finished = seated.match
    seated.act("command", name="replay")
    assert finished.history in stored()
    assert (seated.view().store.warning, seated.view().store.unsaved) == (None, [])


@pytest.mark.parametrize("disk", FAILING)
def test_matches_wait_through_other_matches_and_can_be_downloaded_meanwhile(golf_home, disk):
    seated, played = started(), []
    with FAILING[disk](golf_home):
        for kind, fields in (("command", {"name": "replay"}), ("shared", {"code": None})):
            seated.finish_hole()
            played.append(seated.match)
            seated.act(kind, **fields)
        for waiting, match in zip(seated.view().store.unsaved[:2], played, strict=True):
            seated.act("rescue", number=waiting.number)
            assert Match.from_text(seated.view().store.download.text).history == match.history
        seated.act("handle", verb="export", id=1)
        assert seated.view().store.download.text == played[0].to_text()
    seated.act("browse", **BROWSE)
    kinds = [each.kind for each in Store().matches(finished=True)]
    assert (kinds, seated.view().store.archive.overall.matches) == (["replay", "unaided"], "1")
    assert stored()[-2:] == [match.history for match in reversed(played)]
    with pytest.raises(GolfError, match="no unsaved match 99"):
        seated.act("rescue", number=99)


def test_the_next_table_takes_over_from_one_that_was_closed(golf_home):
    first = started()
    with locked(golf_home):
        first.play("flip 2", "stock")
        first.screen.close()
        second = Seated.dealt(store=True, seed=None)
        second.act("handle", verb="resume", id=1)
        assert second.match.position.drawn == first.match.position.drawn is not None
        assert second.view().store.unsaved
    second.screen.close()
    assert second.match.history in stored()


def test_python_saves_what_is_waiting_as_it_ends():
    program = """
from tests.screens.test_saving import *
database.PATIENCE = 0
seated = started()
with locked(Store().path.parent):
    seated.finish_hole()
assert not Store().matches()[0].finished
"""
    subprocess.run([sys.executable, "-c", program], check=True, cwd=Path(__file__).parents[2])
    assert Store().matches()[0].finished


def test_unsaved_moves_that_another_kernel_overtook_become_a_match_of_their_own(golf_home):
    seated = started()
    theirs = Store().resume()
    with locked(golf_home):
        seated.finish_hole()
    theirs.match.play(theirs.match.position.legal_moves()[-1])
    theirs.save()
    seated.act("browse", **BROWSE)
    assert stored() == [seated.match.history, theirs.match.history]


def test_the_match_in_play_is_deleted_for_good():
    seated = started()
    seated.act("handle", verb="delete", id=1)
    assert "was deleted" in seated.view().store.warning
    seated.finish_hole()
    assert stored() == []
    seated.act("command", name="replay")
    seated.play("flip 1")
    assert (stored(), seated.view().store.warning) == ([seated.match.history], None)


def test_a_click_that_changes_nothing_stored_does_not_open_the_file(monkeypatch):
    seated = started()
    monkeypatch.setattr(sqlite3, "connect", None)
    seated.act("fetch", what="code")
    seated.act("configure", name="speed", value="normal")
    assert seated.view().store.code


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_no_file_is_open_between_clicks(golf_home):
    seated = started()
    seated.finish_hole()
    seated.act("browse", **BROWSE | {"grade": True})
    seated.work()
    held = [os.path.realpath(link) for link in Path("/proc/self/fd").iterdir()]
    assert [path for path in held if path.startswith(str(golf_home))] == []
