"""Match records, and the stored playthrough that pins the deals."""

import os
from pathlib import Path

import pytest

from golf_widget import GolfError, Match, RecordError
from tests.games import opened, play, random_match

STORED = Path(__file__).parents[1] / "fixtures" / "record-v1.golf"
RECORD = STORED.read_text("utf-8")


def test_the_stored_playthrough_replays_card_for_card():
    match = Match.load(STORED)
    assert match.to_text() == RECORD
    assert match.is_over
    assert any(decision.reshuffled for decision in match.history)
    assert {aid for decision in match.history for aid in decision.aids} == {"hint", "undo"}


def test_an_unfinished_match_goes_on_with_the_same_cards(tmp_path):
    match = opened(3, holes=2, seed=4)
    match.mark("hint")
    match.save(tmp_path / "match.golf")
    assert Match.load(tmp_path / "match.golf").play("stock") == match.play("stock")


def test_a_match_taken_up_from_a_position_survives_its_record():
    match = play(Match.from_position(random_match(3, holes=4, moves=12).position, seed=9), "stock")
    assert Match.from_text(match.to_text()).history == match.history


def test_undo_marks_the_next_decision_alone():
    match = play(opened(), "stock")
    match.undo()
    assert [match.play(move).aids for move in ("pile", "swap 1")] == [("undo",), ()]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_saved_by_a_windows_editor_loads(tmp_path, encoding):
    (tmp_path / "match.golf").write_bytes(RECORD.replace("\n", "\r\n").encode(encoding))
    assert Match.load(tmp_path / "match.golf").to_text() == RECORD


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "not a match record"),
        (RECORD.replace("record: 1", "record: 5"), "newer golf-widget"),
        (RECORD[: RECORD.index("hole: 2")], r"line \d+: the record is cut short"),
        (RECORD.replace("seed: 7", "seed: 8"), r"line \d+: bad move .* on this deal it shows"),
        (RECORD.replace("seed: 7\n", ""), "no `seed:` line"),
        (RECORD.replace("Ann: stock", "Ann: discard", 1), r"line \d+: bad move .* illegal"),
        (RECORD.replace("scores: ", "scores: 1", 1), r"line \d+: hole 1 scores"),
        (RECORD + "Ann: stock", "goes on after `end:`"),
    ],
    ids=range(8),
)
def test_a_damaged_record_is_refused_with_the_cause(text, message):
    with pytest.raises(RecordError, match=message):
        Match.from_text(text)


def test_a_file_that_cannot_be_used_is_named(tmp_path):
    with pytest.raises(GolfError, match=r"cannot read .*missing\.golf"):
        Match.load(tmp_path / "missing.golf")
    with pytest.raises(GolfError, match=r"cannot write .*missing"):
        opened().save(tmp_path / "missing" / "match.golf")
    with pytest.raises(GolfError, match="it is a folder"):
        opened().save(tmp_path)
    (tmp_path / "huge.golf").write_bytes(bytes(5_000_001))
    with pytest.raises(GolfError, match="too large"):
        Match.load(tmp_path / "huge.golf")


def test_saving_never_replaces_a_special_file(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(GolfError, match="not a regular file"):
        opened().save(tmp_path / "pipe")
    assert (tmp_path / "pipe").is_fifo()


def test_a_failed_save_leaves_the_old_record(tmp_path, monkeypatch):
    def disk_full(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "match.golf"
    path.write_text("old")
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(GolfError, match="No space left"):
        opened().save(path, overwrite=True)
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "old")
