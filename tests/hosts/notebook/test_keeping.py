"""What the table keeps and shares, and how it bears a store that fails."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from golf_widget import (
    DealCode,
    GolfError,
    GolfWidget,
    Lesson,
    LessonWidget,
    Match,
    ReviewWidget,
    Store,
    analyze,
    expert_in_your_seat,
    make_bot,
)
from golf_widget.storage import database
from tests.hosts.notebook.clicks import Browser, finish_work, next_move

SEED = 987_654_321_012


def dealt(*moves, bots=("easy",), **keywords):
    table = GolfWidget(humans=["Ann"], bots=list(bots), **{"seed": SEED, "holes": 1} | keywords)
    for move in moves:
        table.play(move)
    return table


def finish(table):
    while not table.match.is_over:
        table.play(next_move(table.position))
    return table


def kept(table):
    return table.view["content"]["store"]


def ask(browser, action, **fields):
    browser.post([browser.letter({"type": action} | fields)])


@pytest.fixture
def stored(golf_home):
    shutil.copy(Path(__file__).parents[2] / "fixtures" / "store-v1.sqlite", golf_home / "golf.sqlite")


class Dawdler:
    def choose(self, position):
        return next_move(position)


def test_a_move_is_in_the_store_before_its_view_goes_out():
    table, seen = dealt(), []
    table.observe(lambda _: seen.append(Store().resume().match.history), "view")
    Browser(table).send("play", move="flip 1")
    assert seen == [table.match.history] != [()]


def test_a_resumed_match_goes_on_as_the_first_would_have():
    opening, bots = ("flip 1", "flip 2", "stock"), ("easy", "standard")
    first = dealt(*opening, bots=bots)
    assert kept(first)["resume"] is None
    browser = Browser(GolfWidget())
    ask(browser, "handle", verb="resume", id=kept(browser.widget)["resume"]["id"])
    assert browser.widget.position == GolfWidget.resume().position == first.position
    assert finish(browser.widget).match.history == finish(dealt(*opening, bots=bots, store=False)).match.history
    assert kept(GolfWidget())["resume"] is None


def test_a_table_that_another_has_overtaken_catches_up():
    first = dealt("flip 1", "flip 2")
    second = GolfWidget.resume()
    second.play("stock")
    with pytest.raises(GolfError, match="moved on at another table"):
        first.play("pile")
    assert first.position == second.position
    first.play("discard")
    browser = Browser(second)
    browser.send("play", move="swap 1")
    assert "moved on at another table" in browser.error
    assert second.match.history == first.match.history
    assert len(Store().matches()) == 1


def test_standard_stands_in_for_a_custom_bot_unless_it_is_given_again():
    dealt("flip 1", bots=[Dawdler()])
    assert GolfWidget.resume(bots=[Dawdler()]).match.levels == (None, "Dawdler")
    with pytest.raises(GolfError, match="bots must list 1"):
        GolfWidget.resume(bots=[])
    table = GolfWidget.resume()
    assert "Dawdler, could not be stored, so standard plays" in table.view["receipt"]["notice"]
    assert list(finish(table).store.statistics(grade=False).tables) == [("custom", 2)]


def test_settings_persist_and_keywords_beat_them_for_one_table():
    table = GolfWidget(card_size="large")
    table.speed = "fast"
    ask(Browser(table), "configure", name="sound", value=False)
    Store().save_setting("faces", "from a later release")
    Store().save_setting("no_such_setting", True)
    assert GolfWidget(speed="slow").speed == "slow"
    later = GolfWidget()
    assert (later.speed, later.sound, later.card_size, later.faces) == ("fast", False, "medium", "company")


def test_store_false_touches_nothing(golf_home):
    table = dealt("flip 1", store=False)
    table.speed = "fast"
    assert list(golf_home.iterdir()) == []
    with pytest.raises(GolfError, match="store=False"):
        table.practise()
    with pytest.raises(GolfError, match="store must be True, False"):
        GolfWidget(store=3)


def test_a_locked_store_warns_once_and_is_made_up_for_later(monkeypatch):
    monkeypatch.setattr(database, "PATIENCE", 0.01)
    table, warnings = dealt("flip 1"), set()
    with closing(sqlite3.connect(table.store.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        for move in ("flip 2", "stock"):
            table.play(move)
            warnings.add(kept(table)["warning"])
    assert warnings == {table.store_warning}
    assert "locked by another program" in table.store_warning
    table.play("discard")
    assert (kept(table)["warning"], Store().resume().match.history) == (None, table.match.history)


def test_a_store_that_cannot_be_made_or_is_damaged_is_named(golf_home):
    (golf_home / "golf.sqlite").write_text("no database " * 99)
    assert "nothing is being saved" in dealt("flip 1", store=golf_home / "golf.sqlite" / "inside").store_warning
    table = dealt("flip 1")
    assert str(next(golf_home.glob("golf-damaged-*"))) in kept(table)["warning"]
    assert GolfWidget.resume().position == table.position


def test_the_seed_and_the_code_reach_the_browser_only_when_asked_for():
    table = dealt("flip 1")
    browser, code = Browser(table), str(table.deal_code)

    def told():
        return [secret for secret in (str(SEED), code) if secret in json.dumps(table.get_state())]

    ask(browser, "browse", player=None, kind="unaided", page=0, themes=True, grade=False)
    assert (len(kept(table)["archive"]["matches"]), told()) == (1, [])
    ask(browser, "handle", verb="export", id=1)
    assert told() == [str(SEED)]
    ask(browser, "fetch", what="nothing")
    assert told() == []
    ask(browser, "fetch", what="code")
    assert told() == [code]
    table.play("flip 2")
    assert told() == []


def test_a_code_gives_the_same_match_and_a_replay_is_counted_apart():
    first = finish(dealt(bots=["easy", "hard"]))
    again = GolfWidget.from_code(str(first.deal_code), ["Ann"])
    assert finish(again).match.history == first.match.history
    browser = Browser(again)
    browser.send("shared", code=None)
    assert again.deal_code == DealCode.today()
    assert again.match.names[0] == "Ann"
    assert [each.kind for each in Store().matches()] == ["replay", "unaided"]


def test_expert_in_your_seat_plays_the_same_deals():
    table = GolfWidget(humans=["<b>"], bots=["easy"], holes=1, seed=SEED)
    with pytest.raises(GolfError, match="once the match is over"):
        table.expert_in_your_seat()
    comparison = finish(table).expert_in_your_seat()
    expert, history = make_bot("expert"), comparison.expert.history
    assert history[0].position == table.match.history[0].position
    assert all(each.move == expert.choose(each.position) for each in history if each.seat == 0)
    assert expert_in_your_seat(Store().load(1)).expert.history == history
    assert comparison.to_rows() == [{"hole": 1, "played": table.match.totals[0], "expert": comparison.expert.totals[0]}]
    assert "<b>" not in comparison._repr_html_()
    assert len(Store().matches()) == 1


def test_the_panel_grades_one_match_at_a_time():
    browser = Browser(finish(dealt()))
    for grade, ungraded, points in ((False, 1, 0), (True, 0, 1)):
        ask(browser, "browse", player=None, kind="unaided", page=0, themes=True, grade=grade)
        finish_work()
        archive = kept(browser.widget)["archive"]
        assert (archive["ungraded"], len(archive["trend"]), archive["overall"]["matches"]) == (ungraded, points, "1")


@pytest.mark.usefixtures("stored")
def test_answers_in_the_drill_decide_what_comes_back():
    store, browser = Store(), Browser(GolfWidget())
    first, second, *_ = store.mistakes()
    browser.widget.practise()
    ask(browser, "exercisestep", step={"type": "choose", "page": 0, "choice": str(analyze(first.position).best.move)})
    ask(browser, "exercisestep", step={"type": "turn", "page": 1, "relative": False})
    ask(
        browser,
        "exercisestep",
        step={"type": "choose", "page": 1, "choice": str(analyze(second.position).moves[-1].move)},
    )
    assert store.mistakes()[0] == second
    assert first not in store.mistakes()


@pytest.mark.parametrize(
    ("widget", "subject"), [(LessonWidget, Lesson.from_text("Prose.")), (ReviewWidget, Match(["Ann", "Ben"]))]
)
def test_lessons_and_reviews_share_the_stored_settings(widget, subject):
    GolfWidget().faces = "classic"
    shown = widget(subject, speed="fast")
    assert (shown.faces, widget(subject, store=False).faces) == ("classic", "company")
    shown.sound = False
    assert Store().settings() == {"faces": "classic", "sound": False}


@pytest.mark.parametrize("level", ["", None, "expert"])
def test_a_bot_of_ones_own_never_passes_for_a_person_or_a_level(level):
    own = type("Own", (), {"level": level, "choose": staticmethod(next_move)})()
    assert dealt("flip 1", bots=[own]).match.levels == (None, "Own")
    assert GolfWidget.resume().match.levels == (None, "standard")


def test_expert_in_your_seat_takes_levels_for_the_other_seats():
    match = finish(dealt()).match
    assert expert_in_your_seat(match, bots=[None, "hard"]).expert.levels == ("expert", "hard")
    with pytest.raises(GolfError, match="a bot is a level's name"):
        expert_in_your_seat(match, bots=[None, 3])
