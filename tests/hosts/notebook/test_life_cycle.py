"""A widget leaves nothing behind."""

import gc
import weakref

import psutil
import pytest
import traitlets

from golf_widget import DealCode, GolfError, GolfWidget, Lesson, LessonWidget, Match, ReviewWidget
from golf_widget.screens.settings import SETTINGS
from tests.hosts.notebook.clicks import Browser, finish_work


def studied_table():
    table = GolfWidget(humans=["Ann"], bots=["easy"], inspector=True)
    table.play("flip 1")
    table.hint(4)
    Browser(table).send("play", move="flip 2")
    table.review()
    return table


WIDGETS = [studied_table, lambda: LessonWidget(Lesson.from_text("Prose.")), lambda: ReviewWidget(Match(["Ann", "Ben"]))]


@pytest.mark.parametrize("make", WIDGETS)
def test_a_closed_widget_is_freed(make):
    widget = make()
    freed = [weakref.ref(widget), weakref.ref(widget._screen)]
    widget.close()
    del widget
    finish_work()
    gc.collect()
    assert [each() for each in freed] == [None, None]


@pytest.mark.parametrize("make", WIDGETS)
def test_a_widget_that_is_left_open_holds_no_file(make, golf_home):
    widget = make()
    widget.speed = "fast"
    assert (golf_home / "golf.sqlite").exists()
    untouched = make()
    assert untouched.speed == "fast"
    assert [each.path for each in psutil.Process().open_files() if str(golf_home) in each.path] == []


@pytest.mark.parametrize("name", SETTINGS)
def test_every_setting_is_a_trait(name):
    assert GolfWidget.class_traits()[name].default() == SETTINGS[name].default


def test_a_closed_table_can_still_be_played_from_python():
    table = GolfWidget(humans=["Ann"], bots=["easy"], store=False)
    table.close()
    table.play("flip 1")
    assert table.position == table.match.history[0].after


def test_a_subclass_has_its_own_defaults_which_stored_settings_beat():
    class Quick(GolfWidget):
        @traitlets.default("speed")
        def _fast(self):
            return "fast"

    table = Quick()
    assert (table.speed, table.view["content"]["settings"][0]["value"]) == ("fast", "fast")
    table.speed = "normal"
    assert Quick().speed == "normal"


def test_a_move_made_while_notifications_are_held_undoes_no_assignment():
    table = GolfWidget(humans=["Ann"], bots=["easy"])
    with table.hold_trait_notifications():
        table.speed, table.inspector = "fast", True
        table.play("flip 1")
    assert (table.speed, table.inspector, GolfWidget().speed) == ("fast", True, "fast")
    assert table.view["content"]["aids"]["inspector"]


def test_an_observer_of_one_setting_may_change_another():
    table = GolfWidget(store=False)
    table.observe(lambda _: setattr(table, "sound", False), "speed")
    tab = Browser(table)
    tab.post([tab.letter({"type": "configure", "name": "speed", "value": "fast"})])
    assert (table.speed, table.sound) == ("fast", False)


@pytest.mark.parametrize(
    "refused", [GolfWidget.resume, lambda: GolfWidget.from_code(DealCode.today(), ["A", "B", "C"])]
)
def test_a_table_that_fails_to_open_is_not_left_behind(refused):
    def tables():
        gc.collect()
        return {id(each) for each in gc.get_objects() if type(each) is GolfWidget}

    before = tables()
    with pytest.raises(GolfError):
        refused()
    assert tables() <= before
