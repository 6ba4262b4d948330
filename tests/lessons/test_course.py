"""The shipped lessons."""

import pytest
from click.testing import CliRunner

from golf_widget import Lesson, arena
from golf_widget.cli import main
from golf_widget.runtime.shipped import shipped_notebooks

COURSE = shipped_notebooks() / "course"


@pytest.mark.parametrize("path", sorted(COURSE.glob("*.md")), ids=lambda path: path.stem)
def test_the_engine_agrees_with_every_shipped_lesson(path):
    result = CliRunner().invoke(main, ["lesson", "check", str(path)])
    assert result.exit_code == 0, result.output
    assert f"course/{path.name}" in (COURSE.parent / "course.ipynb").read_text("utf-8")


def test_each_of_the_twelve_lessons_has_hands_and_questions():
    lessons = [Lesson.load(path) for path in COURSE.glob("[0-9]*.md")]
    assert len(lessons) == 12
    for lesson in lessons:
        assert sum(page.question is not None for page in lesson.pages) >= 2, lesson
        assert any(page.moves for page in lesson.pages), lesson


def test_the_strategy_card_plays_whole_holes_at_a_full_table():
    result = arena([f"{COURSE / 'card_bot.py'}:CardBot", *["easy"] * 3], 8, match_holes=None, workers=1, progress=False)
    assert result.holes == 8
