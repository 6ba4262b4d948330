"""Reviews of real cards, and of a lesson's main line."""

from pathlib import Path

import pytest

from golf_widget import GolfError, Lesson, Match, Rules, review
from tests.games import by_rank, random_match, real_copy

COURSE = Path(__file__).parents[3] / "notebooks" / "course"


def grades(report):
    return [(each.name, each.played, each.grade, each.best, round(each.loss, 4)) for each in report.decisions]


@pytest.mark.parametrize(("seats", "rules"), [(2, Rules()), (3, Rules(flip_on_discard="may"))])
@pytest.mark.slow
def test_a_real_cards_copy_gets_the_same_grades(seats, rules):
    dealt = random_match(seats, 2, seed=3, rules=rules)
    expected = review(dealt)
    assert real_copy(dealt).history == dealt.history
    copied = review(real_copy(dealt, by_rank))
    assert grades(copied) == grades(expected)
    assert copied.luck == pytest.approx(expected.luck, abs=1e-3)
    assert copied.skill == pytest.approx(expected.skill, abs=1e-3)


def test_a_move_that_waits_for_a_card_is_not_graded():
    match = real_copy(random_match(seed=1), by_rank)
    match.take_back()
    assert len(review(match).decisions) == len(match.history) - 1
    unpiled = Match.with_real_cards(["Ann", "Ben"])
    unpiled.play("flip 1", card="7")
    assert review(unpiled).decisions == ()


def test_a_lesson_made_from_real_cards_is_graded_as_the_match_was():
    match = real_copy(random_match(seed=1), by_rank)
    of_lesson, of_match = review(Lesson.from_match(match)), review(match)
    assert grades(of_lesson) == grades(of_match)
    assert (of_lesson.totals, of_lesson.is_over) == (match.totals, True)
    assert of_lesson.luck == pytest.approx(of_match.luck, abs=1e-3)


def test_side_lines_are_left_out_and_tables_may_differ():
    lesson = Lesson.from_text(
        "# Two tables\n\n```golf\nAnn: K 9 ? / ? ? ?\nBen: 4 5 ? / ? ? ?\npile: 2\n```\n\n"
        "**Move:** `pile, swap 1`\n\n> **Instead:** `stock (7), discard`\n\n"
        "```golf\nAnn: K 9 3 / 3 3 ?\nBen: 4 5 ? / ? ? ?\nCat: 6 6 ? / ? ? ?\npile: 8\n```\n\n"
        "**Move:** `stock (A), swap 6 (J)`\n"
    )
    report = review(lesson)
    assert [str(each.played) for each in report.decisions] == ["pile", "swap 1", "stock", "swap 6"]
    assert report.decisions[1].is_costly
    assert [player.decisions for player in report.players] == [4, 0, 0]
    assert "Cat" in report._repr_html_()


@pytest.mark.parametrize("path", sorted(COURSE.glob("1*.md")), ids=lambda path: path.stem)
def test_a_lesson_of_the_course_is_graded(path):
    lesson = Lesson.load(path)
    report = review(lesson)
    assert len(report.to_rows()) == sum(len(page.moves) for page in lesson.pages if not page.depth)
    assert all(abs(luck) < 60 for each in report.decisions for luck in each.luck)


def test_a_lesson_with_no_moves_says_so():
    with pytest.raises(GolfError, match="no `Move:`"):
        review(Lesson.from_text("# Words\n\nOnly words."))
