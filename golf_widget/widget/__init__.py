"""The notebook as a host for the screens: traits in, view out."""

from .lesson_widget import LessonWidget
from .review_widget import ReviewWidget
from .table_widget import GolfWidget

__all__ = ["GolfWidget", "LessonWidget", "ReviewWidget"]
