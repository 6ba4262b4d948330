"""The shipped lessons."""

import re

import pytest
from click.testing import CliRunner

from golf_widget import PRINCIPLES, analyze, arena
from golf_widget.cli import main
from golf_widget.lessons.course import course_lesson, course_names, course_titles
from golf_widget.runtime.shipped import shipped_notebooks

COURSE = shipped_notebooks() / "course"
CARD_BOT = f"{COURSE / 'card_bot.py'}:CardBot"


def questions(name):
    return [page.question for page in course_lesson(name).pages if page.question]


@pytest.mark.parametrize("name", course_names())
def test_the_engine_agrees_with_every_shipped_lesson(name):
    result = CliRunner().invoke(main, ["lesson", "check", str(COURSE / f"{name}.md")])
    assert result.exit_code == 0, result.output


def test_the_notebook_lists_the_course_in_its_order():
    listed = re.findall(
        r"### (\d+)\. \[(.*?)\]\(course/(.*?)\.md\)", (COURSE.parent / "course.ipynb").read_text("utf-8")
    )
    assert listed == [(str(at), title, name) for at, (name, title) in enumerate(course_titles().items(), 1)]
    assert sorted(course_names()) == sorted(path.stem for path in COURSE.glob("*.md"))


def test_every_lesson_asks_and_every_question_has_a_hint_and_replies():
    asked = {name: questions(name) for name in course_names() if name != "strategy-card"}
    assert sum(map(len, asked.values())) >= 100
    for name, its in asked.items():
        assert len(its) >= 3, name
        assert all(each.hints and len(each.answers) >= 2 for each in its), name


@pytest.mark.parametrize("key", PRINCIPLES)
def test_every_principle_ends_a_lesson(key):
    endings = [course_lesson(name).pages[-1].text for name in course_names()]
    assert sum(text.startswith(f"**{PRINCIPLES[key].name}.**") for text in endings) == 1


@pytest.mark.parametrize("name", ["expert-two-players", "expert-three-players"])
def test_an_annotated_hole_is_whole_and_has_no_mistake(name):
    pages = course_lesson(name).pages
    played = [decision for page in pages for decision in page.moves]
    assert not any(map(any, played[0].position.layouts))
    assert pages[-1].position.is_over
    assert [each for each in played if not analyze(each.position).verdict(each.move).right] == []


def test_the_strategy_card_plays_whole_holes_at_a_full_table():
    result = arena([CARD_BOT, *["easy"] * 3], 8, match_holes=None, workers=1, progress=False)
    assert result.holes == 8
