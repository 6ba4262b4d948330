"""The shipped lessons are listed in order, are whole, and agree with the engine."""

import re
import runpy

import pytest
from click.testing import CliRunner

from golf_widget import PRINCIPLES, Lesson, Position, analyze, arena
from golf_widget.cli import main
from golf_widget.game import columns
from golf_widget.support.runtime import shipped_notebooks
from golf_widget.teaching.course import PARTS, course_lesson, course_names, course_titles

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
def test_every_principle_ends_its_lesson(key):
    assert course_lesson(PRINCIPLES[key].lesson).pages[-1].text.startswith(f"**{PRINCIPLES[key].name}.**")


@pytest.mark.parametrize("name", ["expert-two-players", "expert-three-players"])
def test_an_annotated_hole_is_whole_and_has_no_mistake(name):
    pages = course_lesson(name).pages
    played = [decision for page in pages if not page.depth for decision in page.moves]
    assert not any(map(any, played[0].position.layouts))
    assert pages[-1].position.is_over
    assert [each for each in played if not analyze(each.position).verdict(each.move).right] == []


def test_the_first_answer_is_not_printed_on_the_table():
    question = questions("01-scoring")[0]
    stacks = [column for layout in question.position.layouts for column in columns(layout)]
    sums = [0 if top.rank == bottom.rank else top.points + bottom.points for top, bottom in stacks]
    assert int(question.solution[0].choice) not in [*question.position.showing, *sums]


@pytest.mark.parametrize(
    ("rule", "yours", "bens", "rest", "move"),
    [
        (1, "K ?? ?? / ?? ?? ??", "?? ?? ?? / ?? ?? ??", "pile: 8", "flip 2"),
        (2, "8 6 ?? / ?? ?? ??", "9 J ?? / ?? ?? ??", "pile: K", "pile"),
        (2, "8 6 ?? / ?? ?? ??", "9 J ?? / ?? ?? ??", "pile: 3", "stock"),
        (3, "8 6 ?? / ?? ?? ??", "9 J ?? / ?? ?? ??", "pile: 3; drawn: 6", "swap 5"),
        (4, "K Q ?? / ?? ?? ??", "9 J ?? / ?? ?? ??", "pile: 3; drawn: A", "swap 4"),
        (5, "K 7 ?? / ?? ?? ??", "9 J ?? / ?? ?? ??", "pile: 3; drawn: Q", "swap 3"),
        (6, "Q 7 6 / ?? ?? ??", "9 J 8 / ?? ?? ??", "pile: 3; drawn: 4", "swap 6"),
        (7, "Q 7 6 / ?? ?? ??", "9 J 8 / 9 ?? ??", "pile: 3; drawn: 4", "swap 1"),
        (8, "5 7 6 / ?? ?? ??", "9 J 8 / 9 ?? ??", "pile: 3; drawn: Q", "discard"),
        (8, "5 7 6 / ?? ?? ??", "9 J 8 / 9 ?? ??", "pile: 3; drawn: J", "swap 2"),
        (9, "2 7 7 / ?? 7 7", "9 J 8 / 9 ?? ??", "pile: 3; drawn: 2", "discard"),
        (10, "J 7 6 / ?? ?? ??", "9 J 8 / 9 ?? ??", "pile: 3; drawn: 4", "swap 2"),
        (11, "5 K 3 / 5 A ??", "6 K A / 6 2 ??", "pile: 8; drawn: 4", "discard"),
        (11, "5 K 3 / 5 A ??", "9 Q ?? / 7 ?? ??", "pile: 8; drawn: 4", "swap 6"),
        (12, "8 6 K / ?? 6 ??", "9 4 A / 9 4 5", "pile: 10; drawn: A", "swap 1"),
    ],
)
def test_the_bot_follows_each_rule_of_the_card(rule, yours, bens, rest, move):
    position = Position.from_text(f"You: {yours}\nBen: {bens}\n" + rest.replace("; ", "\n"))
    assert runpy.run_path(str(COURSE / "card_bot.py"))["CardBot"]().choose(position) == move, rule


def test_the_card_has_twelve_rules():
    numbers = re.findall(r"^(\d+)\. ", (COURSE / "strategy-card.md").read_text("utf-8"), re.MULTILINE)
    assert numbers == [str(each) for each in range(1, 13)]


def test_the_strategy_card_plays_whole_holes_at_a_full_table():
    result = arena([CARD_BOT, *["easy"] * 3], 8, match_holes=None, workers=1, progress=False)
    assert result.holes == 8


@pytest.mark.parametrize("name", PARTS["Part 4: Annotated hands"])
def test_a_hand_on_the_shelf_is_a_whole_hole_with_side_lines_and_arrows(name):
    [hand] = course_lesson(name).hands
    assert not any(map(any, hand.position.layouts))
    assert hand.end().result.is_over
    assert any(node.arrows for node in hand.walk())
    assert sum(len(node.children) > 1 for node in hand.walk()) >= 2


def test_check_says_which_figures_it_could_not_check():
    table = "```golf\nAnn: 9 K 4 / 5 ?? ??\nBen: 6 Q A / 6 ?? ??\npile: 10\n```\n\n"
    prose = "A 10: `pile` loses 1.2.\n\nThe chance of drawing a king is 3/43.\n\nHer 9 costs 14, or 40% of 2.5."
    assert Lesson.from_text(table + prose).unchecked_figures() == {11: ["14", "40%", "2.5"]}
