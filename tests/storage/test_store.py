"""The store's file, its list of matches, the statistics and the drill's schedule."""

import csv
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from golf_widget import (
    GolfError,
    GolfWidget,
    Lesson,
    LessonWidget,
    Match,
    RecordError,
    ReviewWidget,
    Rules,
    Store,
    StoreError,
    StoreWarning,
    analyze,
    arena,
    review,
    statistics,
)
from golf_widget.analysis.review import grading
from tests.games import random_match
from tests.storage.playing import saved_match

FIXTURE = Path(__file__).parents[1] / "fixtures" / "store-v1.sqlite"


def edit(store, statement):
    with closing(sqlite3.connect(store.path)) as db, db:
        db.execute(statement)


def test_the_version_1_store_opens(golf_home):
    shutil.copy(FIXTURE, golf_home / "golf.sqlite")
    store = Store()
    assert store.settings() == {"speed": "fast", "four_colour": True}
    assert [(each.kind, each.finished) for each in store.matches()] == [
        ("unaided", False),
        ("helped", True),
        ("unaided", True),
    ]
    assert store.resume().match.position.drawn
    assert store.load(1).totals == store.matches()[-1].totals == (39, 15)
    assert store.statistics().overall.matches == 1
    assert store.mistakes()
    assert store.damage is None


def test_the_engine_and_the_arena_leave_the_store_alone(golf_home):
    analyze(random_match(moves=5).position)
    arena(["easy", "easy"], 2, match_holes=None, workers=1)
    assert list(golf_home.iterdir()) == []


@pytest.mark.parametrize("damage", ["noise", "cut", "page", "table", "foreign", "format", "text"])
def test_a_damaged_store_is_set_aside_whole(golf_home, damage):
    store = Store()
    saved_match(store, moves=3)
    statements = {
        "table": "DROP TABLE matches",
        "foreign": "PRAGMA application_id = 7",
        "text": "UPDATE matches SET summary = CAST(x'ff' AS TEXT)",
    }
    if damage in statements:
        edit(store, statements[damage])
    data = store.path.read_bytes()
    spoiled = {
        "noise": b"no database" * 50,
        "cut": data[:5000],
        "page": data[:4096].ljust(len(data), b"x"),
        "format": data[:47] + b"\x09" + data[48:],
    }
    data = spoiled.get(damage, data)
    store.path.write_bytes(data)
    with pytest.warns(StoreWarning, match="damaged, so a new one was started"):
        assert store.matches() == []
    [kept] = golf_home.glob("golf-damaged-*")
    assert kept.read_bytes() == data
    assert str(kept) in store.damage
    assert saved_match(store, moves=3).match.history == store.resume().match.history


def test_a_missing_column_is_not_taken_for_damage(golf_home):
    store = Store()
    saved_match(store, moves=3)
    edit(store, "ALTER TABLE matches RENAME COLUMN summary TO other")
    before = store.path.read_bytes()
    for use in (store.matches, lambda: saved_match(store, 1, moves=3)):
        with pytest.raises(StoreError, match=r"cannot be used \(.*column.*summary"):
            use()
    assert (list(golf_home.iterdir()), store.path.read_bytes(), store.damage) == ([store.path], before, None)


@pytest.mark.parametrize(
    "meet",
    [
        statistics,
        lambda: Store().settings(),
        lambda: Store().save_setting("sound", True),
        lambda: LessonWidget(Lesson.from_text("Prose.")),
        lambda: ReviewWidget(Match(["Ann", "Ben"])),
    ],
)
def test_whoever_meets_damage_first_says_where_the_file_went(golf_home, meet):
    (golf_home / "golf.sqlite").write_text("no database " * 99)
    with pytest.warns(StoreWarning) as caught:
        meet()
    assert str(next(golf_home.glob("golf-damaged-*"))) in str(caught.pop(StoreWarning).message)


@pytest.mark.filterwarnings("ignore::golf_widget.StoreWarning")
@pytest.mark.parametrize("meet", [GolfWidget.resume, lambda: GolfWidget.resume(1), lambda: Store().delete(1)])
def test_a_match_that_went_with_a_damaged_file_is_not_just_called_missing(golf_home, meet):
    (golf_home / "golf.sqlite").write_text("no database " * 99)
    with pytest.raises(StoreError, match=r"The store was damaged.*kept as .*golf-damaged-"):
        meet()


def test_a_kernel_goes_on_in_the_new_file_when_another_has_moved_the_old_one(golf_home):
    autosave = saved_match(Store(), moves=4)
    for part in list(golf_home.iterdir()):
        part.rename(golf_home / f"old-{part.name}")
    saved_match(Store(), seed=9, moves=2)
    autosave.match.play("stock")
    autosave.save()
    assert [len(Store().load(each.id).history) for each in Store().matches()] == [5, 2]


def test_a_newer_store_is_left_untouched(golf_home):
    store = Store()
    saved_match(store, moves=3)
    edit(store, "PRAGMA user_version = 5")
    before = store.path.read_bytes()
    with pytest.raises(StoreError, match="version 5, from a newer golf-widget"):
        store.save_setting("speed", "fast")
    assert (list(golf_home.iterdir()), store.path.read_bytes()) == ([store.path], before)


def test_an_edited_stored_record_names_its_bad_move_and_holds_nothing_up():
    store = Store()
    saved_match(store)
    edit(store, "UPDATE holes SET moves = replace(moves, 'Dale: flip', 'Dale: swap')")
    with pytest.raises(RecordError, match=r"stored match 1: line \d+: bad move 3"):
        store.load(1)
    with pytest.warns(StoreWarning, match="match 1 is damaged, so it is not graded"):
        assert store.statistics().overall.matches == 1
    assert store.ungraded() == 0


def test_statistics_add_up_by_level_and_table_size():
    store = Store()
    matches = [saved_match(store, seed, holes=2).match for seed in range(12)]
    saved_match(store, 20, levels=(None, "hard", "easy"), names=("Ann", "Dale", "Priya"))
    saved_match(store, 21, moves=9)
    found = store.statistics(grade=False)
    assert {table: totals.matches for table, totals in found.tables.items()} == {("easy", 2): 12, ("mixed", 3): 1}
    streaks = [0]
    for match in matches:
        streaks.append(streaks[-1] + 1 if "Ann" in match.winners else 0)
    scores = [result.scores[0] for match in matches for result in match.results]
    row = found.to_rows()[0]
    assert 1 < max(streaks) < 12
    assert (row["wins"], row["streak"], row["best_streak"]) == (sum(map(bool, streaks)), streaks[-1], max(streaks))
    assert (row["average_hole"], row["best_hole"]) == (sum(scores) / 24, min(scores))
    assert (found.overall.best_match, found.overall.best_match_holes) == (min(m.totals[0] for m in matches), 2)


def test_replays_help_and_positions_are_counted_apart():
    store = Store()
    saved_match(store, 1)
    saved_match(store, 1)
    saved_match(store, 2, hint=True)
    house = saved_match(store, 4, rules=Rules(jokers=2, flip_on_discard="may"))
    assert store.load(house.id).history == house.match.history
    saved_match(store, 3, levels=("easy", "hard"))
    study = store.autosave(Match.from_position(random_match(moves=8).position))
    while not study.match.is_over:
        study.match.play(study.match.position.legal_moves()[-1 if len(study.match.history) % 2 else 0])
    study.save()
    assert store.statistics(grade=False).kinds == {"unaided": 1, "helped": 1, "replay": 1, "house": 1, "position": 1}


def test_each_person_at_one_screen_has_statistics():
    match = saved_match(Store(), levels=(None, None), names=("Ann", "<b>'; --")).match
    found = statistics("<b>'; --")
    assert (found.overall.best_match, list(found.tables)) == (match.totals[1], [("people", 2)])
    assert "<b>'" not in found._repr_html_()
    assert "<polyline" in found._repr_html_()
    assert "people, 2 seats" in repr(found)
    with pytest.raises(GolfError, match="no finished match has a player named 'Zed'"):
        statistics("Zed")


def test_points_lost_agree_with_the_review_and_are_worked_out_once(monkeypatch):
    store = Store()
    report = review(saved_match(store).match, progress=False)
    assert store.statistics(grade=False).ungraded == 1
    assert store.statistics().trend[0].lost_per_decision == pytest.approx(report.players[0].loss_per_decision)
    monkeypatch.setattr(grading, "analyze_together", None)
    costly = {each.position for each in report.decisions if each.seat == 0 and each.is_costly}
    assert {each.position for each in store.mistakes(count=1000)} == costly != set()
    store.delete(1)
    assert (store.matches(), store.mistakes(), store.statistics().overall.matches) == ([], [], 0)


def test_mistakes_come_by_theme_and_wrong_answers_come_back_sooner(monkeypatch):
    store = Store()
    for seed in (1, 2):
        saved_match(store, seed)
    everything = store.mistakes(count=1000)
    themes = [each.theme for each in everything]
    assert themes == sorted(themes, key=themes.index)
    assert {each.theme: each.mistakes for each in store.themes()} == {theme: themes.count(theme) for theme in themes}
    assert {each.theme for each in store.mistakes(themes[-1])} == {themes[-1]}
    dearest, cheapest = store.mistakes(count=1)[0], min(everything, key=lambda each: each.cost)
    store.answer(dearest, right=True)
    store.answer(cheapest, right=False)
    assert store.mistakes(count=1) == [cheapest]
    assert dearest not in store.mistakes(count=len(everything) - 1)

    def resting_after(days, start=time.time()):  # noqa: B008
        monkeypatch.setattr(time, "time", lambda: start + days * 86_400)
        return sum(each.mistakes - each.due for each in store.themes())

    assert (resting_after(1.9), resting_after(2.1)) == (1, 0)
    store.answer(dearest, right=True)
    assert (resting_after(13.0), resting_after(13.2)) == (1, 0)


def test_an_export_keeps_a_name_that_reads_as_a_date_as_text(tmp_path):
    saved_match(store := Store(), names=("Mar 3", "Mark 3"))
    store.export(tmp_path / "all.csv")
    with open(tmp_path / "all.csv", encoding="utf-8-sig", newline="") as file:
        assert [row["name"] for row in csv.DictReader(file)] == ["'Mar 3", "Mark 3"]


def test_an_export_keeps_names_as_text(tmp_path):
    store = Store()
    match = saved_match(store, names=("=1+1", 'Zoë, "Z"\n'), levels=(None, "@Bot")).match
    store.export(tmp_path / "all.csv")
    with open(tmp_path / "all.csv", encoding="utf-8-sig", newline="") as file:
        rows = [(row["name"], row["level"], int(row["total"])) for row in csv.DictReader(file)]
    assert rows == [("'=1+1", "", match.totals[0]), ('Zoë, "Z"\n', "'@Bot", match.totals[1])]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda store: store.resume(), "no unfinished match"),
        (lambda store: store.load(4), "no stored match 4"),
        (lambda store: store.delete("1 OR 1"), "must be a whole number"),
        (lambda store: store.statistics(kind="all"), "kind must be one of"),
        (lambda store: store.mistakes("luck"), "theme must be one of"),
        (lambda store: Store(3), "not a file's path"),
    ],
)
def test_bad_arguments_are_named(call, message):
    with pytest.raises(GolfError, match=message):
        call(Store())


def test_a_setting_that_cannot_be_stored_is_refused(golf_home):
    with pytest.raises(GolfError, match="a setting is a name with text"):
        Store().save_setting("speed", object())


@pytest.mark.parametrize("path", ["a\0b", "\ud800", 7])
def test_what_is_no_path_is_refused(path):
    with pytest.raises(GolfError, match="is not a file's path"):
        Match.load(path)
