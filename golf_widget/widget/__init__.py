"""The table in a notebook: traits in, view out."""

from .lesson_widget import LessonWidget
from .reviewing.widget import ReviewWidget
from .table_widget import GolfWidget

__all__ = ["GolfWidget", "LessonWidget", "ReviewWidget"]
