"""Annotated hands: Markdown files to step through, check and print."""

from .lesson import Lesson
from .pages import Page
from .questions import Answer, Question
from .source import LessonError

__all__ = ["Answer", "Lesson", "LessonError", "Page", "Question"]
