"""The table in a notebook: traits in, view out."""

from golf_widget.widget.lesson_widget import LessonWidget
from golf_widget.widget.reviewing.widget import ReviewWidget
from golf_widget.widget.table_widget import GolfWidget

__all__ = ["GolfWidget", "LessonWidget", "ReviewWidget"]
