"""The screens use one vocabulary: the same name for a move, and the same figure for its loss, wherever they stand."""

import pytest

from golf_widget import GameNode, Lesson, analyze, review
from golf_widget.analysis.vocabulary import move_name
from golf_widget.screens.cursor.replay import Replay
from golf_widget.screens.drawing.board import move_choices
from golf_widget.screens.drawing.ranking import card_line, ranking_view
from golf_widget.screens.review.report_view import report_view
from golf_widget.teaching.lessons.authoring import add_expert_notes
from tests.games import random_match

HOLDING = "You: 9c ?? ?? / ?? 5d ??\nBen: 3h ?? ?? / 4h ?? ??\npile: Jc\ndrawn: 9s"


def test_a_row_its_card_and_its_details_agree_on_the_name_and_the_loss():
    analysis = analyze(HOLDING)
    ranking = ranking_view(analysis)
    badges = {mark.place: mark.label for mark in ranking.marks}
    spoken = {choice.move: choice.label for choice in move_choices(analysis.position)}
    assert (ranking.loss_heading, badges["slot-0-4"]) == ("Points lost", "Best")
    for row in ranking.rows[1:]:
        assert (row.name, row.short_name.lower()) == (card_line(row.short_name), spoken[row.move].lower())
        assert float(row.loss) > 0
        assert (badges[row.place], row.figures[0].value) == (f"loses {row.loss}", row.loss)
        assert row.judgement.endswith(f"it loses {row.loss} points")
        assert all(figure.means.endswith(".") for figure in row.figures)


def test_any_two_moves_can_be_compared_and_a_what_if_still_follows():
    analysis, replay = analyze(HOLDING), Replay()
    replay.wonder(analysis, "discard", show=False, named=False, against="swap 5")
    ranking = ranking_view(analysis, asked=replay.asked(analysis))
    assert ranking.compared.reason == card_line(analysis.reason("discard", "swap 5").text)
    assert ranking.compared.reason not in [row.reason for row in ranking.rows]
    assert not any(row.what_if for row in ranking.rows)
    replay.wonder(analysis, "discard", show=False, named=False)
    assert [row.move for row in ranking_view(analysis, asked=replay.asked(analysis)).rows if row.what_if] == ["discard"]


def test_a_saved_note_grades_the_move_that_was_played_and_then_names_the_best():
    root = GameNode(HOLDING)
    played = root.add("swap 5")
    add_expert_notes(root)
    assert played.comment.startswith("“Replace 5♦” is a blunder: it loses ")
    assert "The best move is “Put it under 9♣”." in played.comment

    hand = Lesson.from_match(random_match(seed=2)).hands[0]
    blunders = [node for node in hand.main_line() if "a blunder" in node.comment]
    assert blunders
    assert all(node.comment.startswith(f"“{move_name(node.parent.position, node.move)}” is") for node in blunders)


@pytest.mark.parametrize("seats", [2, 5])
@pytest.mark.slow
def test_the_chances_on_a_reviews_chart_add_up_at_every_move(seats):
    view = report_view(review(random_match(seats=seats, seed=1), progress=False), 0)
    assert {sum(round(100 * chance) for chance in moment) for moment in view.chances} == {100}
