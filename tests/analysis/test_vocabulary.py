"""A move has one name, a loss has one word and no sign, and figures that stand together agree."""

import random
import statistics

import pytest

from golf_widget import Lesson, Move, Position, Rules, analyze, review
from golf_widget.analysis.review.display import DETAILS, FIRST, figures
from golf_widget.analysis.review.handicap import Handicap, holes_wanted, in_words
from golf_widget.analysis.vocabulary import MEANINGS, ahead, chance, helped, move_name, verdict_on, whole_percents
from golf_widget.screens.lesson.open_lesson import OpenLesson
from golf_widget.screens.lesson.views import Choose
from tests.games import random_match

HOLDING = "Ann: 9c ?? ?? / ?? 5d ??\nBen: 3h ?? ?? / 4h ?? ??\npile: Jc\ndrawn: 9s"


def names(text, **options):
    position = Position.from_text(text)
    return {str(move): move_name(position, move, **options) for move in position.legal_moves()}


def test_a_move_is_named_by_its_cards():
    assert names(HOLDING) == {
        "swap 1": "Replace 9♣",
        "swap 2": "Put it above 5♦",
        "swap 3": "Start an empty column",
        "swap 4": "Put it under 9♣",
        "swap 5": "Replace 5♦",
        "swap 6": "Start an empty column",
        "discard": "Discard it",
    }
    assert names(HOLDING, unique=True)["swap 6"] == "Start an empty column (bottom right)"
    assert names(HOLDING.replace("\ndrawn: 9s", "")) == {"stock": "Draw from the stock", "pile": "Take J♣"}


@pytest.mark.parametrize(
    ("seats", "rules"),
    [(2, Rules()), (6, Rules(jokers=2)), (3, Rules(layout="2x4")), (4, Rules(layout="3x3", rows_cancel=True))],
)
def test_moves_share_a_name_only_if_they_leave_the_same_columns(seats, rules):
    for decision in random_match(seats=seats, holes=2, seed=1, rules=rules).history:
        position, width = decision.position, rules.shape.width
        layout, moves, seen = position.layouts[position.turn], position.legal_moves(), {}
        assert len({move_name(position, move, unique=True) for move in moves}) == len(moves)
        for move in (move for move in moves if move.slot):
            column = sorted(card.rank for card in layout[(move.slot - 1) % width :: width] if card)
            place = move.slot if rules.rows_cancel and any(layout) else None
            effect = layout[move.slot - 1], column, place
            assert seen.setdefault(move_name(position, move), effect) == effect


def test_a_verdict_names_the_move_that_it_judges_before_the_best_one():
    analysis = analyze(HOLDING)
    verdict = analysis.verdict("swap 5")
    assert verdict.figure == f"{verdict.cost:.1f}"
    assert verdict_on(analysis.position, verdict, Move.from_text("swap 4")) == (
        f"“Replace 5♦” is a blunder: it loses {verdict.figure} points. The best move is “Put it under 9♣”."
    )


def test_a_lesson_shows_its_written_moves_by_name_and_keeps_its_file():
    text = (
        f"```golf\n{HOLDING}\n```\n\nSome would `discard`, or try `swap 2`.\n\n"
        "**Question:** Where?\n\n- **Right:** `swap 4`\n- **Wrong:** `discard` loses 5 points.\n"
    )
    lesson = Lesson.from_text(text)
    shown = OpenLesson(lesson)
    shown.act(Choose(page=0, choice="discard"))
    page = shown.view().page
    assert "<code>discard</code>, or try “Put it above 5♦”" in page.html
    assert page.question.reply.choice == "Discard it"
    assert "“Discard it” loses 5 points" in page.question.reply.html
    assert "swap" not in lesson.to_html("key").split("</head>")[1]
    assert "`swap 2`" in lesson.to_text()


def test_a_figure_says_its_direction_in_words():
    assert [ahead(each) for each in (3.14, -6, -0.04)] == ["3.1 ahead", "6.0 behind", "level"]
    assert [helped(each) for each in (5.2, -3.1, 0.04)] == ["saved 5.2", "cost 3.1", "even"]
    assert [chance(each) for each in (0, 0.001, 0.5, 0.999, 1)] == ["0%", "under 1%", "50%", "over 99%", "100%"]


def test_chances_that_stand_together_add_up():
    assert whole_percents([0.765, 0.235]) in ([77, 23], [76, 24])
    chooser = random.Random(0)
    for _ in range(500):
        weights = [chooser.random() ** 3 for _ in range(chooser.randint(2, 6))]
        chances = [each / sum(weights) for each in weights]
        whole = whole_percents(chances)
        assert sum(whole) == 100
        assert all(abs(shown - 100 * each) < 1 for shown, each in zip(whole, chances, strict=True))


def test_a_noisy_handicap_says_how_many_more_holes_it_needs():
    assert in_words(92, 127, 1) == "92 (rough: 7 more holes to be sure)"
    assert in_words(53, 12, 45) == "53 (give or take 12)"
    assert in_words(0, 3, 9) == "0 (give or take 3)"


def test_the_holes_that_a_handicap_asks_for_are_about_enough():
    chooser, left = random.Random(0), []
    for _ in range(200):
        lost = [chooser.expovariate(1 / 6) for _ in range(2)]
        early = Handicap.of(lost)
        lost += [chooser.expovariate(1 / 6) for _ in range(holes_wanted(early.points, early.error, early.holes))]
        later = Handicap.of(lost)
        left.append(later.error / later.points)
    assert 0.3 < statistics.median(left) < 0.6


def test_the_details_split_skill_into_a_players_own_errors_and_the_others():
    for player in review(random_match(seats=2, holes=1, seed=4), progress=False).players:
        worded = figures(player)
        assert worded["Own errors"] == f"cost {player.lost:.1f}"
        assert float(worded["Others' errors"].removeprefix("saved ")) == pytest.approx(player.given, abs=0.11)
        assert worded["Skill"] == f"{helped(player.skill)} points"
    assert {"Own errors", "Others' errors"} <= set(DETAILS)


def test_a_report_explains_every_figure_that_it_shows():
    report = review(random_match(seats=2, holes=1, seed=4), progress=False)
    page = report._repr_html_().replace("&#39;", "'")
    assert all(f"<b>{term}:</b> {MEANINGS[term]}" in page for term in (*FIRST, *DETAILS))
    assert "more holes" in figures(report.players[0])["Handicap"]
    for jargon in ("emainder", "a decision", "swap", "flip", "±"):
        assert jargon not in repr(report).replace("swap the", "").replace("swapping", "")
