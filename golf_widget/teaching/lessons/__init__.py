"""Lessons: annotated hands in Markdown files, to step through, check and print.

A text is cleaned (`source`), cut into `blocks`, searched for `labels`, and replayed by the `reader` into trees and
their `pages`. The trees keep what was `typed`. The `writer` puts them in order (`ordering`), and uses `spelling` for
whatever has changed.
"""

from .authoring import add_expert_notes, move_question
from .kinds import MoveQuestion, NumberQuestion, OpenQuestion, OptionQuestion
from .lesson import Lesson
from .pages import Page
from .questions import Answer, Question
from .source import LessonError

__all__ = [
    "Answer",
    "Lesson",
    "LessonError",
    "MoveQuestion",
    "NumberQuestion",
    "OpenQuestion",
    "OptionQuestion",
    "Page",
    "Question",
    "add_expert_notes",
    "move_question",
]
