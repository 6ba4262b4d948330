"""Each person's progress, the file that carries it, and two people at one computer."""

import json
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from unittest import mock

import pytest

from golf_widget import GolfError, Store, review
from golf_widget.teaching.puzzles import Rating, load_puzzles
from tests.games import by_rank, random_match, real_copy
from tests.storage.playing import saved_match

FILE = Path(__file__).parents[1] / "fixtures" / "progress-v1.json"


def on_day(day):
    return mock.patch.object(time, "time", return_value=1.8e9 + day * 86_400)


def answer(store, when, *, solved):
    with mock.patch.object(time, "time", return_value=when):
        store.answer_puzzle("Ann", load_puzzles()[solved], solved=solved)


def test_the_handicap_and_the_costs_are_those_of_the_review():
    store = Store()
    player = review(saved_match(store, 1, holes=2).match, progress=False).players[0]
    found = store.progress("Ann")
    assert (found.handicap, found.handicap_error) == pytest.approx((player.handicap, player.handicap_error), abs=0.01)
    costs = {cost.principle: cost.lately for cost in found.costs}
    assert player.advice.leaks
    for leak in player.advice.leaks:
        assert costs[leak.principle] == pytest.approx(4.5 * leak.cost, abs=0.01)
    assert list(costs.values()) == sorted(costs.values(), reverse=True)
    assert f"Ann: handicap {found.handicap:.0f} (rough: " in repr(found)
    assert (store.progress("Zed").handicap, store.progress("Zed").costs) == (None, ())


def test_the_present_is_the_last_45_holes_and_help_counts_only_for_want_of_better():
    store = Store()
    for seed in range(8):
        saved_match(store, seed, hint=seed == 7)
    saved_match(store, 0)
    with closing(sqlite3.connect(store.path)) as db, db:
        db.execute(
            "UPDATE results SET (decisions, lost, graded_holes, given_up, squares, leaks) = "
            "(9, 9, 9, 100 - 10 * match, 999, json_object('wait', match))"
        )
    found = store.progress("Ann")
    assert (found.handicap, found.holes, found.unaided) == (50, 45, True)
    assert [point.handicap for point in found.trend] == [90, 80, 70, 60, 50, 40, 30]
    assert found.costs == (("wait", 6, (1, 2, 3, 4, 5, 6, 7, 8)),)
    for number in range(1, 8):
        store.delete(number)
    assert (store.progress("Ann").handicap, store.progress("Ann").unaided) == (20, False)


def test_the_45_holes_go_by_when_they_were_played_and_not_by_when_they_came(tmp_path):
    home, away = Store(), Store(tmp_path)
    for day in range(7):
        with on_day(day):
            saved_match(store := away if day in (0, 1, 6) else home, day)
        with closing(sqlite3.connect(store.path)) as db, db:
            graded = "(decisions, lost, graded_holes, given_up, squares, leaks) = (9, 9, 9, ?, 999, '{}')"
            db.execute(f"UPDATE results SET {graded} WHERE decisions IS NULL", (10 * day,))
    assert (home.progress("Ann").holes, home.progress("Ann").handicap) == (36, 35)
    away.export_progress(tmp_path / "away.json")
    home.import_progress(tmp_path / "away.json")
    with on_day(1_000):
        found = home.progress("Ann")
    assert (found.holes, found.handicap) == (45, 40)
    assert [point.handicap for point in found.trend] == [0, 10, 20, 30, 40, 50, 60]


def test_a_puzzle_is_new_again_after_30_days_and_only_its_solver_has_met_it():
    store, (first, second) = Store(), load_puzzles()[:2]
    for day, puzzle in ((0, first), (10, second)):
        with on_day(day):
            store.answer_puzzle("Ann", puzzle, solved=puzzle is first)
    for day, met in ((29.99, [first, second]), (30.01, [second]), (39.99, [second]), (40.01, [])):
        with on_day(day):
            assert store.recent_puzzles("Ann") == {each.position.to_text() for each in met}
            assert store.recent_puzzles("Ben") == set()


def test_a_mistake_comes_due_after_ever_longer_rests_until_it_is_missed():
    store, asked_on = Store(), []
    with on_day(0):
        saved_match(store, 1)
        everything = store.mistakes(count=99)
    for day in range(70):
        with on_day(day):
            if store.count_due("Ann", 99) == len(everything):
                asked_on.append(day)
                store.answer(everything[0], right=len(asked_on) != 4)
    assert asked_on[:5] == [0, 2, 13, 59, 60]


@pytest.mark.parametrize("order", [("before", "after"), ("after", "before")])
@pytest.mark.slow
def test_a_real_match_that_was_corrected_after_an_export_comes_in_once(tmp_path, order):
    home, away = Store(), Store(tmp_path)
    match = real_copy(random_match(seed=1), by_rank)
    autosave, totals = home.autosave(match), match.totals
    with on_day(0):
        autosave.save()
        home.grade_next()
        home.export_progress(tmp_path / "before")
    with on_day(1):
        match.correct(len(match.entries) - 1, "Q" if match.entries[-1].card.rank == "A" else "A")
        autosave.save()
        home.export_progress(tmp_path / "after")
    assert [away.import_progress(tmp_path / name).matches for name in order] == [1, 0]
    assert home.import_progress(tmp_path / "before").matches == 0
    for store in (home, away):
        assert [each.totals for each in store.matches()] == [match.totals] != [totals]
    assert away.statistics("Ann") == home.statistics("Ann")


def test_a_rating_moves_further_for_a_surprise_and_settles_where_half_are_solved():
    new = Rating()
    assert new.after(1900, solved=True).value > new.after(1100, solved=True).value > new.value
    assert new.after(1100, solved=False).value < new.after(1900, solved=False).value < new.value
    for number in range(60):
        new = new.after(1700, solved=number % 2 == 0)
    assert abs(new.value - 1700) < 50
    assert 40 < new.deviation < 100


def test_a_deal_is_a_replay_only_for_those_who_have_met_it():
    store = Store()
    saved_match(store, 5)
    saved_match(store, 5, names=("Ben", "Dale"))
    saved_match(store, 5, names=("Cy", "Ann"), levels=(None, None), hint=True)
    saved_match(store, 6, names=("Dale", "Priya"), levels=("easy", "easy"))
    saved_match(store, 6, names=("Ben", "Dale"))
    kinds = {name: store.statistics(name, grade=False).kinds for name in store.players()}
    assert {name: [kind for kind, count in each.items() if count] for name, each in kinds.items()} == {
        "Ann": ["unaided", "replay"],
        "Ben": ["unaided", "replay"],
        "Cy": ["helped"],
    }
    assert [each.kind for each in reversed(store.matches())] == ["unaided", "unaided", "replay", "unaided", "replay"]


def test_two_people_do_not_share_a_streak():
    store = Store()
    for seed, name in enumerate(["Ann", "Ben", "Ann", "Ben", "Ann"]):
        saved_match(store, seed, names=(name, "Dale"))
    with closing(sqlite3.connect(store.path)) as db, db:
        db.execute("UPDATE results SET won = match != 4")
    overall = store.statistics(grade=False).overall
    assert (overall.wins, overall.streak, overall.best_streak) == (4, 3, 3)


def test_an_export_carries_everything_and_a_second_import_adds_nothing(tmp_path):
    store, other, path = Store(), Store(tmp_path), tmp_path / "ann.json"
    store.import_progress(FILE)
    store.export_progress(path, "Ann")
    assert other.import_progress(path) == (("Ann",), 2, 1, 3)
    assert other.import_progress(path) == (("Ann",), 0, 0, 0)
    assert other.progress("Ann", grade=False) == store.progress("Ann", grade=False)
    assert other.themes("Ann", grade=False) == store.themes("Ann", grade=False)
    assert (other.players(), other.load(1).to_text()) == (["Ann"], store.load(1).to_text())
    with pytest.raises(GolfError, match="nothing is stored for 'Zed'"):
        store.export_progress(path, "Zed")


def test_work_done_in_two_places_is_merged(tmp_path):
    home, away, path = Store(), Store(tmp_path), tmp_path / "ann.json"
    for store in (home, away):
        store.import_progress(FILE)
    answer(home, 4e9, solved=True)
    answer(away, 3e9, solved=False)
    wrong = away.mistakes(player="Ann", count=1000, grade=False)[-1]
    away.answer(wrong, right=False)
    for source, target in ((home, away), (away, home)):
        source.export_progress(path)
        assert target.import_progress(path).puzzles == 1
    assert home.progress("Ann", grade=False) == away.progress("Ann", grade=False)
    for store in (home, away):
        assert store.mistakes(player="Ann", count=1, grade=False)[0].position == wrong.position


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_has_saved_again_is_read(tmp_path, encoding):
    text = json.dumps(json.loads(FILE.read_text("utf-8")), indent=2).replace("\n", "\r\n")
    (tmp_path / "edited.json").write_bytes(text.encode(encoding))
    assert Store().import_progress(tmp_path / "edited.json").matches == 3


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda text: text[:-40], "damaged or cut short"),
        (lambda text: "golf record: 1\n", "not a progress file"),
        (lambda text: "[" * 100_000, "not a progress file"),
        (lambda text: text.replace('"golf_progress":1', '"golf_progress":3'), "is version 3"),
        (lambda text: text.replace("Ben: flip", "Ben: swap"), r"match 3: line \d+: bad move"),
        (lambda text: text.replace('"seat":0', '"seat":1'), "seat 1, where no person sits"),
        (lambda text: text.replace('"cost":', '"cost":-'), r"damaged.*cost"),
        (lambda text: text.replace('"played":"', '"played":"x'), "match 1: "),
        (lambda text: text.replace('"theme":"', '"theme":"x'), "match 1: .*unknown theme"),
        (lambda text: text.replace('"name":"Ben"', '"name":" "'), "a name must be"),
    ],
)
def test_a_bad_file_is_refused_whole(tmp_path, spoil, message):
    (tmp_path / "bad.json").write_text(spoil(FILE.read_text("utf-8")), "utf-8")
    with pytest.raises(GolfError, match=message):
        Store().import_progress(tmp_path / "bad.json")
    assert (Store().matches(), Store().progress("Ann").lessons) == ([], ())
