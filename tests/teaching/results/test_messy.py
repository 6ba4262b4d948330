"""A folder of hand-ins as it really arrives. Each file is counted once, or listed with its reason."""

import io
import json
import os
import zipfile

import pytest

from golf_widget import Assignment, GolfError, Lesson, collect
from golf_widget.teaching.classroom.work import Work, write_hand_in
from golf_widget.teaching.lessons.study import Attempt
from golf_widget.teaching.results import files
from tests.teaching.classroom.samples import ODDS, played

QUIZ = Assignment.of_lesson(Lesson.from_text(ODDS))


def hand_in(name, answer="A two", assignment=QUIZ, **fields):
    work = Work.begin(assignment, name)
    work.parts[0].attempts[3] = Attempt([answer])
    for field, value in fields.items():
        setattr(work, field, value)
    return write_hand_in(assignment, work).encode()


def zipped(contents, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, content in contents.items():
            archive.writestr(name, content)
    return data.getvalue()


def written(folder, contents):
    for name, content in contents.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


@pytest.mark.parametrize("as_zip", [False, True])
def test_each_file_is_counted_once_or_listed(tmp_path, as_zip):
    ann, other = hand_in("Ann", id="a", revision=5), Assignment.from_text("# Old\n\nLesson: 4")
    counted = {
        "ann.golf": ann,
        "Sam Lee_123/work.golf": hand_in("Sam"),
        "Sam Wu_456/work.golf.txt": hand_in("sam").decode().replace("\n", "\r\n").encode("utf-16"),
        "eve.zip": zipped({"deep\\eve.golf": hand_in("Eve")}),
    }
    listed = {
        "ann (1).golf": (ann, "a copy of ann.golf"),
        "a.golf": (hand_in("Anne", id="a", revision=2), "an earlier copy of ann.golf, which has the name 'Ann'"),
        "__MACOSX/._ann.golf": (b"\0\5\26\7", "made for itself"),
        "IMG_1.JPG": (b"\xff\xd8\xff", "a picture"),
        "screenshot.golf": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\1", "not text"),
        "half.golf": (ann[: len(ann) // 2], "cut short"),
        "empty.golf": (b"", "empty"),
        "note.txt": (b"Sorry it is late", "neither a hand-in nor"),
        "last week.golf": (hand_in("Bo", assignment=other), "another assignment: 'Old'"),
        "newer.golf": (ann.replace(b'in": 2', b'in": 3'), "version 3"),
        "typed.golf": (ann.replace(b'"revision": 5', b'"revision": "x"'), "edited"),
        "deep.golf": (b'{"golf_hand_in": 1, "x": ' + b"[" * 100_000, "ask for it again"),
        "huge.golf": (ann + b" " * 2_000_000, "too large"),
        "broken.zip": (zipped({"x.golf": ann})[:200], "damaged or cut short"),
    }
    contents = counted | {name: content for name, (content, _) in listed.items()}
    source = written(tmp_path, {"all.zip": zipped(contents)}) / "all.zip" if as_zip else written(tmp_path, contents)
    results = collect(source)
    assert {row["file"]: row["name"] for row in results.to_rows()} == {
        "ann.golf": "Ann",
        "eve.zip/deep/eve.golf": "Eve",
        "Sam Lee_123/work.golf": "Sam",
        "Sam Wu_456/work.golf.txt": "sam",
    }
    assert "Sam (Sam Lee_123/work.golf)" in repr(results)
    assert sorted(file for file, _ in results.skipped) == sorted(listed)
    assert [(file, reason) for file, reason in results.skipped if listed[file][1] not in reason] == []


def test_no_score_and_no_answer_key_in_a_file_is_trusted(tmp_path):
    doctored = Assignment.of_lesson(Lesson.from_text(ODDS.replace('Wrong:** "A king"', 'Right:** "A king"')))
    claims = json.dumps(json.loads(hand_in("Cy", "A king")) | {"right": 3, "handicap": 0}).encode()
    contents = {"a": hand_in("Ann"), "b": hand_in("Bo", "A king", doctored, saved=9e9), "c": claims}
    rows = collect(written(tmp_path, contents)).to_rows()
    assert [(row["name"], row["right"], bool(row["notes"])) for row in rows] == [
        ("Ann", 1, 0),
        ("Bo", 0, 1),
        ("Cy", 0, 0),
    ]
    assert [row["right"] for row in collect(tmp_path, doctored).to_rows()] == [1, 1, 1]


def test_a_deal_that_does_not_replay_is_listed_and_a_sound_copy_counts(tmp_path):
    assignment = Assignment.from_text("Deal: 1 hole against easy")
    sound = played("You", "hard", assignment.parts[0].code.seed).to_text()
    records = {
        "sound": sound,
        "score": sound.replace("scores: ", "scores: 1"),
        "deal": played("You", "hard", 5).to_text(),
    }
    for revision, (name, record) in enumerate(records.items()):
        work = Work.begin(assignment, "Ann")
        work.id, work.revision, work.parts[0].record = "a", revision, record
        (tmp_path / name).write_text(write_hand_in(assignment, work), "utf-8")
    results = collect(tmp_path)
    assert [row["file"] for row in results.to_rows()] == ["sound"]
    assert ["does not replay" in reason for _, reason in results.skipped] == [True, True]


def test_a_friends_file_under_another_name_is_pointed_out(tmp_path):
    rows = collect(written(tmp_path, {"a": hand_in("Ann", id="a"), "b": hand_in("Bo", id="a")})).to_rows()
    assert [row["notes"] for row in rows] == ["the same work as b", "the same work as a"]


def test_records_of_one_name_are_two_students_unless_one_is_a_copy(tmp_path):
    whole, begun = played("You", "hard", 3), played("You", "hard", 3, moves=6)
    machines = played("You", "hard", 3)
    machines.levels = ("hard", "easy")
    matches = {"a": whole, "a (1)": whole, "0": begun, "b": played("You", "easy", 3), "bots": machines}
    results = collect(written(tmp_path, {name: match.to_text().encode() for name, match in matches.items()}))
    assert sorted(row["file"] for row in results.to_rows()) == ["a", "b"]
    assert dict(results.skipped) == {
        "0": "it is an earlier copy of a",
        "a (1)": "it is a copy of a",
        "bots": "every player in this record is a computer player",
    }


@pytest.mark.parametrize(
    ("limit", "contents", "says"),
    [
        ({"MAX_FILES": 10}, {f"{number}.golf": b"" for number in range(11)}, "too many files: at most 10"),
        ({"MAX_ZIP": 10**6}, {"bomb.golf": bytes(10**6 + 1)}, "unpack to at most 1 MB"),
        ({"MAX_ZIP": 50}, {"a.golf": b""}, "the zip is too large: it may be"),
    ],
)
def test_a_zip_past_a_limit_is_refused_with_nothing_unpacked(tmp_path, monkeypatch, limit, contents, says):
    written(tmp_path, {"big.zip": zipped(contents), "ann.golf": hand_in("Ann")})
    monkeypatch.setattr(files, *limit.popitem())
    monkeypatch.delattr(zipfile.ZipFile, "open")
    with pytest.raises(GolfError, match=says):
        collect(tmp_path / "big.zip")
    results = collect(tmp_path)
    assert (len(results.to_rows()), says in dict(results.skipped)["big.zip"]) == (1, True)


def test_odd_things_in_a_folder_stop_nothing(tmp_path):
    nested, bad = {"ann.golf": hand_in("Ann")}, bytearray(zipped({"x.golf": hand_in("X")}, zipfile.ZIP_STORED))
    for _ in range(4):
        nested = {"in.zip": zipped(nested)}
    bad[100] ^= 1
    written(tmp_path, nested | {"bad.zip": bad, os.fsdecode(b"caf\xe9.golf"): hand_in("Bo")})
    os.mkfifo(tmp_path / "pipe")
    (tmp_path / "loop").symlink_to(tmp_path)
    results = collect(tmp_path)
    assert [row["name"] for row in results.to_rows()] == ["Bo"]
    assert [reason.split(":")[0] for _, reason in results.skipped] == [
        "it is damaged in the zip",
        "it is a zip within 3 others",
        "it is not a regular file",
    ]
    assert results.to_html().encode()


def test_an_empty_folder_gives_an_empty_report_and_a_wrong_argument_an_error(tmp_path):
    results = collect(tmp_path)
    assert (results.to_rows(), results.to_csv()[:6]) == ([], '"name"')
    assert "No hand-in was found" in results.to_html()
    for source in (None, 3, [3], tmp_path / "nowhere.zip", written(tmp_path, {"cut.zip": b"PK\3\4"}) / "cut.zip"):
        with pytest.raises(GolfError):
            collect(source)


def test_an_empty_path_is_not_the_current_folder():
    with pytest.raises(GolfError, match="the path is empty"):
        collect("")
