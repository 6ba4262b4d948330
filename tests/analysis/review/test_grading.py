"""One seat's grades are the same at once, in steps, and in a review."""

import pytest

from golf_widget import review
from golf_widget.analysis.review.grading import grade_in_steps, grade_seat
from tests.games import random_match


@pytest.mark.parametrize("undone", [0, 4])
@pytest.mark.slow
def test_a_seat_is_graded_as_in_the_review(undone):
    match = random_match(holes=2)
    if undone:
        match.undo(undone)
    report = review(match, progress=False)
    player, costly = report.players[1], [each for each in report.select(1) if each.is_costly]
    *steps, in_steps = grade_in_steps(match, 1)
    assert steps == [None, None]
    for graded in (grade_seat(match, 1), in_steps):
        assert len(graded.losses.by_hole) == len(match.results)
        assert graded.losses.by_hole == pytest.approx(player.lost_by_hole, abs=0.01)
        assert graded.losses.cost / graded.losses.decisions == pytest.approx(player.loss_per_decision, abs=0.001)
        slips = [(slip.position, slip.played, slip.principle) for slip in graded.slips]
        assert slips == [(each.position, each.played, each.principle) for each in costly] != []
