"""A widget leaves nothing behind."""

import gc
import weakref

import psutil
import pytest

from golf_widget import GolfWidget, Lesson, LessonWidget, Match, ReviewWidget
from golf_widget.screens.settings import SETTINGS
from tests.widget.clicks import Browser, finish_work


def studied_table():
    table = GolfWidget(["Ann"], ["easy"], inspector=True)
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
    assert [each.path for each in psutil.Process().open_files() if str(golf_home) in each.path] == []


@pytest.mark.parametrize("name", SETTINGS)
def test_every_setting_is_a_trait(name):
    assert GolfWidget.class_traits()[name].default() == SETTINGS[name].default
