"""What a command or a method may write over, and what it may not."""

import os
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from golf_widget import Assignment, GolfError, Lesson, Match, Store, collect, simulate_class
from golf_widget.cli import main, output
from tests.games import random_match
from tests.storage.playing import saved_match

LESSON = """# Pairs

```golf
Ann: 9c Ks 4d / 9h ?? 7s
Ben: 6d 6s Ah / 6c ?? ??
pile: 5h
```

**Question:** How many nines does Ann show?

- **Right:** 2
"""
WEEK = "# Week 1\n\n**Lesson:** pairs.md\n"


def golf(*arguments, **keywords):
    return CliRunner().invoke(main, arguments, catch_exceptions=False, **keywords)


def contents():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def refused(*arguments, **keywords):
    """Run a command that must fail and change no file, and return what it says."""
    before, result = contents(), golf(*arguments, **keywords)
    assert (result.exit_code, contents()) == (1, before)
    return result.stderr


@pytest.fixture(autouse=True)
def desk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("pairs.md").write_text(LESSON)
    Path("week.md").write_text(WEEK)
    Path("notes.md").write_text("# Notes\n\nBuy chalk.\n")
    Path("empty").mkdir()
    simulate_class("week.md", "in", students=2)


@pytest.fixture
def store():
    store = Store("home")
    saved_match(store)
    return store


@pytest.mark.parametrize("option", ["--csv", "--html"])
def test_an_empty_class_never_replaces_last_weeks_marks(option):
    assert golf("collect", "in", option, "marks").exit_code == 0
    assert "with nothing in it" in refused("collect", "empty", option, "marks", "--force")


@pytest.mark.parametrize("name", ["week.md", "empty/../week.md", "soft", "hard", "pairs.md", "a hand-in"])
def test_no_output_replaces_an_input_however_it_is_named(name):
    os.symlink("week.md", "soft")
    os.link("week.md", "hard")
    name = str(next(Path("in").iterdir())) if name == "a hand-in" else name
    for option in ("--csv", "--html"):
        assert "one of the inputs" in refused("collect", "in", "--assignment", "week.md", option, name, "--force")


def test_a_hand_in_that_is_reached_through_a_link_is_an_input():
    os.symlink("../in", "empty/linked")
    assert "one of the inputs" in refused("collect", "empty", "--csv", str(next(Path("in").iterdir())), "--force")


def test_a_zip_and_a_lesson_are_inputs_too():
    shutil.make_archive("class", "zip", "in")
    assert "one of the inputs" in refused("collect", "class.zip", "--csv", "./class.zip", "--force")
    os.link("pairs.md", "pairs.html")
    assert "one of the inputs" in refused("lesson", "export", "pairs.md", "--force")


def test_a_gradebook_may_be_kept_among_the_hand_ins():
    assert golf("collect", "in", "--csv", "in/marks.csv").exit_code == 0
    simulate_class("week.md", "in", students=3)
    assert golf("collect", "in", "--csv", "in/marks.csv", "--force").exit_code == 0
    assert "Simulated 03" in Path("in/marks.csv").read_text("utf-8-sig")


def test_a_taken_name_is_asked_about_before_any_file_is_written(monkeypatch):
    command = ("collect", "in", "--csv", "marks.csv", "--html", "notes.md")
    assert "notes.md exists already, so nothing was written" in refused(*command)
    monkeypatch.setattr(output, "_can_ask", lambda: True)
    assert "Replace it?" in refused(*command, input="\n")
    assert golf(*command, input="y\n").exit_code == 0
    assert "Simulated 01" in Path("notes.md").read_text("utf-8")
    assert golf(*command).stderr == ""  # The same files again lose nothing.


def test_a_gradebook_from_python_keeps_to_the_same_rules():
    Path("roster.csv").write_text("name\nSimulated 01\nZed\n")
    report = collect("in", "week.md", roster="roster.csv", progress=False)
    for name in ("week.md", "pairs.md", "roster.csv", next(Path("in").iterdir())):
        with pytest.raises(GolfError, match="one of the inputs"):
            report.to_csv(name, overwrite=True)
    with pytest.raises(GolfError, match="is not a gradebook"):
        report.to_csv("notes.md")
    collect("in", progress=False).to_csv("marks.csv")
    report.to_csv("marks.csv")
    with pytest.raises(GolfError, match="with nothing in it"):
        collect("empty", roster="roster.csv", progress=False).to_csv("marks.csv", overwrite=True)
    assert all(name in Path("marks.csv").read_text("utf-8-sig") for name in ("Simulated 02", "Zed"))


def test_two_outputs_cannot_share_a_name():
    assert "cannot both" in refused("collect", "in", "--csv", "marks", "--html", "./marks", "--force")


def test_a_lesson_renews_its_own_handout_but_asks_about_any_other_file():
    assert golf("lesson", "export", "pairs.md").exit_code == 0
    Path("pairs.md").write_text(LESSON.replace("Pairs", "Twins"))
    assert golf("lesson", "export", "pairs.md").exit_code == 0
    assert "Twins" in Path("pairs.html").read_text("utf-8")
    assert "--force" in refused("lesson", "export", "pairs.md", "--student", "-o", "pairs.html")
    Path("pairs.html").write_text("<!doctype html>My own page")
    assert "--force" in refused("lesson", "export", "pairs.md")


def test_long_work_asks_before_it_starts():
    assert "--force" in refused("puzzles", "mine", "notes.md")
    pytest.importorskip("jax")
    Path("empty/2-players.npz").write_bytes(b"hours of work")
    assert "--force" in refused("train", "--rival", "--out", "empty")


@pytest.mark.parametrize(
    "name", ["home/golf.sqlite", "home/golf.sqlite-journal", "home/golf.sqlite-wal", "soft", "hard"]
)
def test_nothing_replaces_the_store_or_its_journals(store, name):
    os.symlink(store.path, "soft")
    os.link(store.path, "hard")
    before = contents()
    for save in (store.export, store.export_progress, random_match().save, Lesson.load("pairs.md").save):
        with pytest.raises(GolfError, match="belongs to the store"):
            save(name, overwrite=True)
    assert contents() == before
    assert "belongs to the store" in refused("collect", "in", "--csv", name, "--force")
    assert "belongs to the store" in refused("puzzles", "mine", name, "--force")


def test_a_method_replaces_its_own_kind_and_any_other_only_when_told(store):
    def savers(number):
        saved_match(store, seed=number)
        return {
            "match": random_match(seed=number).save,
            "lesson": Lesson.from_text(LESSON.replace("Pairs", f"Pairs {number}")).save,
            "assignment": Assignment.from_text(f"# Week {number}\n\n**Deal:** 1 hole\n").save,
            "results": store.export,
            "progress": store.export_progress,
        }

    for name, save in savers(1).items():
        save(name)
    first = contents()
    for name, save in (again := savers(2)).items():
        for other in {*again, "notes.md", str(next(Path("in").iterdir()))} - {name}:
            with pytest.raises(GolfError, match=r"exists and is not .* pass overwrite=True"):
                save(other)
        save(name)
        assert Path(name).read_bytes() != first[Path(name)]
    again["match"]("notes.md", overwrite=True)
    assert Match.load("notes.md").seed == 2


def test_a_file_written_by_hand_is_known_for_its_kind():
    with pytest.raises(GolfError, match="is not a lesson"):
        Lesson.load("pairs.md").save("week.md")
    with pytest.raises(GolfError, match="is not an assignment"):
        Assignment.load("week.md").save("pairs.md")
    Assignment.load("week.md").save("week.md")
    assert "How many nines" in Path("week.md").read_text()


def test_an_empty_result_replaces_an_empty_file_but_never_a_full_one(store):
    new = Store("new")
    for full, empty in (
        (store.export, new.export),
        (store.export_progress, new.export_progress),
        (random_match().save, Match(["Ann", "Ben"]).save),
    ):
        empty("out", overwrite=True)
        full("out")
        before = Path("out").read_bytes()
        with pytest.raises(GolfError, match="with nothing in it"):
            empty("out", overwrite=True)
        assert Path("out").read_bytes() == before
        Path("out").unlink()
    Match(["Ann", "Ben"], seed=1).save("out")
    Match(["Ann", "Ben"], seed=2).save("out")
    assert Match.load("out").seed == 2
