"""The notebook as a host for the screens: traits in, view out."""

from weakref import WeakValueDictionary

from ipywidgets import Widget

from ...analysis import Sweep
from ...analysis.review import Report
from ...teaching.classroom import Assignment
from ...teaching.lessons import Lesson
from .analysis_widget import AnalysisWidget
from .cells import CELLS
from .lesson_widget import LessonWidget
from .review_widget import ReviewWidget
from .sweep_widget import SweepWidget
from .table_widget import GolfWidget

__all__ = ["AnalysisWidget", "GolfWidget", "LessonWidget", "ReviewWidget", "SweepWidget", "widget_for"]

_showing: WeakValueDictionary[tuple[str | None, int], Widget] = WeakValueDictionary()
"""Each widget here is keyed by its cell and by its value's `id`."""


def widget_for(value: object) -> Widget:
    """Return the widget that shows a lesson, a review, a map, an assignment or a class's report.

    Nobody else holds it, so it serves each display of the value in one cell, and closes when that is run again.
    """
    key = CELLS.latest_id, id(value)
    widget = _showing.get(key)
    if widget is None or widget.comm is None:
        widget = _showing[key] = _new_widget(value)
        widget._value_shown = value  # No other value can take its `id` while the widget lives.
        CELLS.when_run_again(widget.close, needs_id=True)
    return widget


def _new_widget(value: object) -> Widget:
    if isinstance(value, Lesson):
        return LessonWidget(value)
    if isinstance(value, Report):
        return ReviewWidget(value)
    if isinstance(value, Sweep):
        return SweepWidget(value)
    if isinstance(value, Assignment):
        return GolfWidget.from_assignment(value)
    from ...teaching.results.report import ClassReport  # A table has no need of these two.
    from .class_widget import ClassWidget

    assert isinstance(value, ClassReport)
    return ClassWidget(value)
