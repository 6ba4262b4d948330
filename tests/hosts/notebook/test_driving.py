"""Widgets are driven from Python, linked to others, and observed."""

import gc
import json
import sys

import ipywidgets
import pytest
import traitlets

from golf_widget import (
    Assignment,
    GolfError,
    GolfWidget,
    Lesson,
    LessonWidget,
    Match,
    Position,
    ReviewWidget,
    Store,
    make_bot,
)
from golf_widget.hosts.notebook.bundles import Lender
from golf_widget.screens.settings import SETTINGS
from golf_widget.teaching.course import course_lesson
from tests.hosts.notebook.clicks import Browser, next_move, send

START = Position.from_text("Ann: 9c Ks 4d / 9h ?? ??\nBen: 6h ?? ?? / ?? 4s ??\npile: 5d")
FINISHED = Position.from_text("Ann: 9 K 4 / 9 2 3\nBen: 6 7 8 / 6 4 Q\npile: 5")
MAKERS = [
    GolfWidget,
    lambda **keywords: GolfWidget(START, controls=False, **keywords),
    lambda **keywords: LessonWidget(Lesson.from_text("Prose."), **keywords),
    lambda **keywords: ReviewWidget(Match(["Ann", "Ben"]), **keywords),
]


def played(moves=None):
    match, bot = Match(["Ann", "Ben"], holes=2, seed=5), make_bot("hard")
    while not match.is_over and len(match.history) != moves:
        match.play(bot.choose(match.position))
    return match


def last_step(table):
    return table.view["content"]["match"]["steps"][-1]


@pytest.mark.parametrize("make", MAKERS)
def test_every_widget_takes_the_usual_keywords(make):
    layout = ipywidgets.Layout(width="50%")
    widget = make(layout=layout, tooltip="Hole 3", tabbable=False)
    assert (widget.layout, widget.tooltip, widget.tabbable) == (layout, "Hole 3", False)
    own = make(layout={"width": "400px"})
    assert own.layout.width == "400px"
    widget.close(), own.close()
    assert (layout.comm is None, own.layout.comm is None) == (False, True)
    for wrong in ({"layout": "3x3"}, {"tooltip": 3}, {"speed": "zippy"}):
        with pytest.raises(GolfError, match=next(iter(wrong))):
            make(**wrong)


@pytest.mark.parametrize("make", MAKERS)
def test_settings_link_in_python_and_in_the_browser(make):
    widget, box = make(), ipywidgets.Checkbox()
    traitlets.link((widget, "four_colour"), (box, "value"))
    box.value = True
    assert widget.get_state("four_colour") == {"four_colour": True}
    widget.set_state({"four_colour": False, "speed": "fast"})
    assert (box.value, widget.view["content"]["settings"][0]["value"]) == (False, "fast")
    assert [ipywidgets.jslink((widget, name), (box, "value")).source[1] for name in SETTINGS] == list(SETTINGS)


def test_a_value_from_the_browser_that_is_refused_is_explained_and_put_back(monkeypatch):
    table, sent = GolfWidget(), []
    monkeypatch.setattr(table, "_send", lambda data, **_: sent.append(data))
    table.set_state({"speed": "zippy"})
    assert "speed must be one of" in table.view["receipt"]["error"]
    assert {"speed": "normal"} in [each["state"] for each in sent if each["method"] == "update"]


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("position", "Ann: K K K / K K ?\nBen: 6 ? ? / ? 4 ?\npile: 5", "fifth K"),
        ("position", None, "expected a Position"),
        ("position", Match.with_real_cards(["Ann", "Ben"]).position, "until you name"),
        ("inspector", 1, "True or False"),
        ("sound", "loud", "sound must be"),
        ("totals", (0, 0), "read-only"),
        ("last_move", None, "read-only"),
        ("is_over", True, "read-only"),
    ],
)
def test_a_refused_value_names_its_cause_and_changes_nothing(name, value, cause):
    table = GolfWidget(humans=["Ann"], bots=["easy"])
    before = table.get_state(), table.match
    with pytest.raises(GolfError, match=cause) as raised:
        setattr(table, name, value)
    assert isinstance(raised.value, traitlets.TraitError)
    assert (table.get_state(), table.match) == before


def test_a_slider_turns_a_lessons_pages_and_follows_them():
    lesson = LessonWidget(course_lesson("04-pairs"), page=1)
    slider = ipywidgets.IntSlider()
    traitlets.link((lesson, "page"), (slider, "value"))
    assert slider.value == 1
    slider.value = 3
    assert lesson._screen.lesson.study.at == 3
    lesson.go(2)
    assert slider.value == 2
    for wrong in (-1, 999, 2.0, "3", True):
        with pytest.raises(traitlets.TraitError, match="the page must be a whole number"):
            lesson.page = wrong
    assert lesson.page == 2


def test_a_position_takes_the_place_of_a_match_which_stays_in_the_store():
    table = GolfWidget(humans=["Ann"], bots=["easy"], seed=1)
    table.play("flip 1")
    record = table.match.to_text()
    table.review()
    table.position = START.to_text()
    assert (table.position, table.last_move, table.view["content"]["review"]) == (START, None, None)
    assert last_step(table)["board"]["seats"][0]["cards"] == ["9c", "Ks", "4d", "9h", None, None]
    assert [Store().load(each.id).to_text() for each in Store().matches()] == [record]
    Browser(table).send("play", move="pile")
    assert table.position == START.after("pile")


def test_the_cards_travel_to_a_position_that_is_set():
    table = GolfWidget(START, store=False)
    table.position = START.after("pile").after("swap 3")
    flights = {tuple(each.values()) for each in last_step(table)["flights"]}
    assert flights == {("pile", "slot-0-3", False), ("slot-0-3", "pile", False)}


def test_a_computer_players_turn_is_shown_as_it_is_and_its_seat_is_given_back():
    table = GolfWidget(START, bots=["easy"], store=False)
    table.position = bens = START.after("pile").after("swap 3")
    assert table.position == bens
    table.position = START
    assert table.match.levels == (None, "easy")


@pytest.mark.parametrize("controls", [True, False])
def test_any_position_of_a_match_can_be_set_and_leaves_no_trail(controls):
    history = played().history
    positions = [each.position for each in history] + [history[-1].after, FINISHED, START]
    table, seen = GolfWidget(controls=controls), []
    table.observe(lambda change: seen.append((change.new, table.is_over)), "position")
    for position in positions:
        table.position = position
    assert seen == [(position, position.is_over) for position in positions]
    assert Store().matches() == []


def hinted():
    table = GolfWidget(START, tutor=True)
    table.play("pile")
    table.play("swap 1")
    table.hint(4)
    send(table, type="recall", index=0)
    return table


def at_homework():
    table = GolfWidget.from_assignment(Assignment.from_text("**Deal:** 1 hole against easy"))
    send(table, type="sign", name="Ann", correct=False)
    send(table, type="openpart", part=0)
    assert table.view["content"]["homework"]["playing"]
    return table


@pytest.mark.parametrize("position", [START.after("stock", "2"), FINISHED], ids=["live", "finished"])
@pytest.mark.parametrize("make", [hinted, at_homework, lambda: GolfWidget(Match.with_real_cards(["Ann", "Ben"]))])
def test_a_position_takes_over_from_whatever_was_on_show(make, position):
    table = make()
    table.position = position
    shown = table.view["content"]
    assert (table.position, table.analysis.position) == (position, position)
    assert [shown["home"], shown["real"], shown["aids"]["hint"], shown["homework"]["page"]] == [None] * 4
    assert (shown["homework"]["playing"], shown["homework"]["withheld"]) == (None, [])


def test_setting_a_position_a_hundred_times_keeps_nothing_more_alive():
    table, positions = GolfWidget(START), [START, START.after("pile")]

    def alive_after(count):
        for at in range(count):
            table.position = positions[at % 2]
        gc.collect()
        return len(gc.get_objects())

    before = alive_after(6)
    assert alive_after(100) - before < 20


def test_totals_moves_and_the_end_are_observed():
    table, heard = GolfWidget(humans=["Ann", "Ben"], holes=2, seed=3, store=False), []
    table.observe(lambda change: heard.append((change.name, change.new)), ["totals", "last_move", "is_over"])
    assert (table.totals, table.last_move, table.is_over) == ((0, 0), None, False)
    for move in ("flip 1", "flip 2", "flip 2", "flip 1"):
        table.play(move)
    while not table.is_over:
        table.play(next_move(table.position))
    match = table.match
    assert [new for name, new in heard if name == "last_move"] == [each.move for each in match.history]
    assert [new for name, new in heard if name == "totals"] == [match.results[0].scores, match.totals]
    assert [new for name, new in heard if name == "is_over"] == [True]


@pytest.mark.parametrize(
    ("seats", "levels"),
    [({}, (None, None)), ({"bots": ["easy"]}, (None, "easy")), ({"humans": ["Ann"]}, (None, "expert"))],
)
def test_a_table_goes_on_with_a_match_and_saves_it_once_it_is_played_there(seats, levels):
    match = played(moves=1)
    table = GolfWidget(match, **seats)
    assert (table.match, match.levels, table.inspector, Store().matches()) == (match, levels, False, [])
    table.play(next_move(table.position))
    assert [Store().load(each.id).to_text() for each in Store().matches()] == [match.to_text()]


def test_a_finished_match_opens_on_its_scorecard_and_a_match_brings_its_own_rules():
    table = GolfWidget(match := played())
    assert (last_step(table)["kind"], table.totals, Store().matches()) == ("score", match.totals, [])
    with pytest.raises(GolfError, match="brings its own"):
        GolfWidget(match, holes=3)


def test_figures_share_one_script_and_are_sent_only_the_cloth():
    figures = [GolfWidget(START, controls=False) for _ in range(6)]
    states = [each.get_state() for each in figures]
    assert {state["_lender"] for state in states} == {f"anywidget:{Lender.of('figure').model_id}"}
    assert max(len(json.dumps(state)) for state in states) < 6000
    figures[0].position = FINISHED
    assert figures[0].view["content"]["board"]["turn"] is None
    assert send(figures[1], type="configure", name="faces", value="classic") is None
    Lender.of("figure").close()
    assert GolfWidget(START, controls=False).get_state()["_lender"] != states[0]["_lender"]


def test_in_marimo_a_figure_has_its_own_script(monkeypatch):
    monkeypatch.setitem(sys.modules, "marimo", sys)
    state = GolfWidget(START, controls=False).get_state()
    assert (state["_lender"], "golf-figure" in state["_esm"], "golf-figure" in state["_css"]) == (None, True, True)
