"""The puzzles that ship, the choice among them, their file and their commands."""

import json
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest
from click.testing import CliRunner

from golf_widget import PRINCIPLES, GolfError, Position, analyze, analyze_many, make_bot, puzzles
from golf_widget.cli import main
from golf_widget.game.same_moves import same_moves
from golf_widget.hosts.notebook import LessonWidget
from golf_widget.teaching.puzzles import DIFFICULTIES, Puzzle, load_puzzles, save_puzzles
from golf_widget.tools.mining import played_lead

FIXTURE = Path(__file__).parents[1] / "fixtures" / "puzzles-v1.jsonl"
LAST_TURN = "You: Q 6 K / 5 6 ??\nBen: 9 4 A / 9 4 5\npile: 7 8 A"


def assert_sound(found):
    for puzzle, analysis in zip(found, analyze_many([each.position for each in found], progress=False), strict=True):
        answers = same_moves(puzzle.position, puzzle.best)
        assert {each.move for each in analysis.verdicts if each.right} == set(answers), puzzle
        assert puzzle.principle, puzzle
        assert analysis.reason().principle == puzzle.principle, puzzle
        lead = min(row.cost for row in analysis.moves if row.move not in answers)
        assert lead >= 0.9, puzzle
        assert puzzle.lead >= 0.5, puzzle  # Play-outs confirm the lead, though their figure is noisier.
        assert puzzle.difficulty == "easy" or make_bot("standard").choose(puzzle.position) not in answers, puzzle


def run(*arguments):
    return CliRunner().invoke(main, ["puzzles", *map(str, arguments)])


@pytest.mark.slow
def test_every_shipped_puzzle_has_one_clear_answer_and_the_principle_that_the_coach_names():
    """After a change to the networks, the coach or Standard, check them again: see docs/reference/lessons.md."""
    assert_sound(load_puzzles())


@pytest.mark.parametrize("key", PRINCIPLES)
def test_every_principle_has_its_puzzles(key):
    wanted = {each.position for each in load_puzzles() if each.principle == key}
    assert {page.position for page in puzzles(principle=key, seed=1).pages} == wanted
    assert len(wanted) >= 25


def test_the_halves_of_an_empty_column_are_one_answer():
    position = Position.from_text("You: 9 9 ?? / ?? ?? ??\nBen: 8 5 ?? / ?? ?? ??\npile: 7\ndrawn: 6")
    alike = {
        move: sorted(map(str, same_moves(position, position.legal(move)))) for move in ("swap 3", "swap 4", "discard")
    }
    assert alike == {"swap 3": ["swap 3", "swap 6"], "swap 4": ["swap 4", "swap 5"], "discard": ["discard"]}


def test_play_outs_confirm_a_clear_answer_and_refuse_a_close_one():
    assert played_lead(analyze(Position.from_text(LAST_TURN))) == pytest.approx(2.8, abs=0.5)
    level = "You: J 4 K / 9 3 ??\nBen: 8 7 A / 8 7 5\npile: 10 6\ndrawn: 3"  # Two places save exactly 7.
    assert played_lead(analyze(Position.from_text(level))) is None


def test_a_check_retires_a_wrong_answer_and_keeps_its_number(tmp_path):
    path, position = tmp_path / "own.jsonl", Position.from_text(LAST_TURN)
    right = Puzzle(position, position.legal("pile"), "last-turn", "easy")
    save_puzzles([replace(right, best=position.legal("stock")), right], path)
    before, result = path.read_text(), run("check", path)
    assert (result.exit_code, path.read_text()) == (1, before)
    assert "puzzle 1: was of no principle (easy), is retired" in result.output
    assert run("check", path, "--update").exit_code == run("check", path).exit_code == 0
    assert [(each.number, each.principle) for each in load_puzzles(path)] == [(2, "last-turn-sums")]
    assert [page.heading for page in puzzles(number=1, path=path).pages] == ["Puzzle 1"]


def test_filling_adds_only_what_a_principle_lacks(tmp_path):
    path, lacking = tmp_path / "own.jsonl", "take-the-pair"
    held = {each.principle: each for each in load_puzzles() if each.principle != lacking}
    save_puzzles(held.values(), path)
    assert run("fill", path, "--count=1", "--players=2").exit_code == 0
    *kept, added = load_puzzles(path)
    assert (kept, added.principle) == ([*held.values()], lacking)
    assert_sound([added])


def test_the_shipped_puzzles_are_many_and_varied():
    shipped = load_puzzles()
    assert len({each.position for each in shipped}) == len(shipped) == 510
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
    assert not widget.answer(analyze(second.position).moves[-1].move).right
    assert widget.answer(wanted[second.position].best).right
    assert widget.outcomes == {0: "right", 1: "helped"}


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ({"theme": "putting"}, "choices are .*going-out"),
        ({"principle": "luck"}, "choices are .*take-the-pair"),
        ({"principle": "open-two-columns", "theme": "last-turn"}, "no puzzle is all of: Open two columns, last turn"),
        ({"difficulty": 3}, "easy, hard"),
        ({"players": 5}, "2 to 4"),
    ],
)
def test_a_bad_choice_is_named(asked, cause):
    with pytest.raises(GolfError, match=cause):
        puzzles(**asked)


def test_the_first_format_is_read_and_written(tmp_path):
    save_puzzles(load_puzzles(FIXTURE), tmp_path / "copy")
    assert len(puzzles(path=FIXTURE).pages) == 2
    assert load_puzzles(tmp_path / "copy") == load_puzzles(FIXTURE)


def test_the_second_format_is_read_and_written(tmp_path):
    fixture = FIXTURE.with_name("puzzles-v2.jsonl")
    found = load_puzzles(fixture, retired=True)
    assert [(each.number, each.retired) for each in found] == [(1, False), (18, True)]
    save_puzzles(found, tmp_path / "copy")
    assert (tmp_path / "copy").read_text() == fixture.read_text()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (":1}", ":3}", "version 3"),
        ('"best":"', '"principle":"luck","best":"', "line 2: there is no principle"),
        ('"best":"', '"number":7,"best":"', "line 3: there is a puzzle 7 already"),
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
    assert_sound(load_puzzles(path))
