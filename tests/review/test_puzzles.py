import json
from collections import Counter
from pathlib import Path

import pytest
from click.testing import CliRunner

from golf_widget import GolfError, analyze, make_bot, puzzles
from golf_widget.cli import main
from golf_widget.lessons.puzzles import DIFFICULTIES, load_puzzles, save_puzzles
from golf_widget.widget import LessonWidget

FIXTURE = Path(__file__).parents[1] / "fixtures" / "puzzles-v1.jsonl"


def assert_sound(puzzle):
    assert [each.move for each in analyze(puzzle.position).verdicts if each.right] == [puzzle.best], puzzle
    assert make_bot("standard").choose(puzzle.position) != puzzle.best, puzzle


def test_every_shipped_puzzle_has_a_clear_best_move_that_standard_misses():
    """After a change to the networks or to Standard, mine them again: see docs/puzzles.md."""
    for puzzle in load_puzzles():
        assert_sound(puzzle)


def test_the_shipped_puzzles_are_many_and_varied():
    shipped = load_puzzles()
    assert len({each.position for each in shipped}) == len(shipped) >= 200
    assert len(Counter(each.theme for each in shipped)) >= 7
    assert all(sum(each.difficulty == name for each in shipped) >= 20 for name in DIFFICULTIES)
    assert {len(each.position.names) for each in shipped} == {2, 3, 4}


def test_puzzles_are_chosen_and_scored():
    wanted = {each.position: each for each in load_puzzles() if each.theme == "going-out"}
    lesson = puzzles(theme="Going out", seed=1)
    assert {page.position for page in lesson.pages} == set(wanted)
    assert puzzles("going-out", count=2, seed=1).pages == lesson.pages[:2]
    widget, (first, second) = LessonWidget(lesson), lesson.pages[:2]
    assert widget.answer(wanted[first.position].best).right
    widget.go(1)
    assert not widget.answer(make_bot("standard").choose(second.position)).right
    assert widget.answer(wanted[second.position].best).right
    assert widget.outcomes == {0: "right", 1: "helped"}


@pytest.mark.parametrize(
    ("asked", "cause"),
    [({"theme": "putting"}, "choices are .*going-out"), ({"difficulty": 3}, "easy, hard"), ({"players": 5}, "2 to 4")],
)
def test_a_bad_choice_is_named(asked, cause):
    with pytest.raises(GolfError, match=cause):
        puzzles(**asked)


def test_the_first_format_is_read_and_written(tmp_path):
    save_puzzles(load_puzzles(FIXTURE), tmp_path / "copy")
    assert len(puzzles(path=FIXTURE).pages) == 2
    assert load_puzzles(tmp_path / "copy") == load_puzzles(FIXTURE)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (":1}", ":2}", "version 2"),
        ("golf_", "", "not a puzzle file"),
        ('"best":"', '"best":"x', "line 2: .*not a move"),
    ],
)
def test_a_bad_file_is_named(tmp_path, old, new, cause):
    (tmp_path / "bad").write_text(FIXTURE.read_text().replace(old, new))
    with pytest.raises(GolfError, match=cause):
        load_puzzles(tmp_path / "bad")


def test_the_command_mines_sound_puzzles(tmp_path):
    path = str(tmp_path / "new.jsonl")
    result = CliRunner().invoke(main, ["puzzles", "mine", path, "--count=2", "--players=2", "--seed=5", "--json"])
    assert json.loads(result.stdout)["players"] == {"2": 2}
    for puzzle in load_puzzles(path):
        assert_sound(puzzle)
