"""The handicap counts a player's own choices, in points, and nothing else."""

import random

import pytest

from golf_widget import Match, analyze, make_bot, review
from golf_widget.analysis.review.handicap import Handicap, given_up, handicaps

LAST_HOLE = "You: 3c 10s 4h / 2c ?? 4c\nDale: 10d Kd 3h / ?? Ad 3d\npile: 6s 9c\ndrawn: 10h\nhole: 9 of 9\ntotals: {}"


def played(levels, holes, moves=None):
    match, bots = Match(["Ann", "Ben"], holes, 3), [make_bot(level) for level in levels]
    while not match.is_over and len(match.history) != moves:
        match.play(bots[match.position.turn].choose(match.position))
    return match


def test_it_is_the_players_own_losses_scaled_to_nine_holes():
    report = review(played(["easy", "expert"], 2), progress=False)
    easy, expert = report.players
    assert easy.lost_by_hole[0] == pytest.approx(sum(each.loss for each in report.select(0) if each.hole == 1))
    assert easy.handicap == pytest.approx(4.5 * sum(easy.lost_by_hole))
    assert easy.handicap > 10
    assert expert.handicap == pytest.approx(0, abs=0.01)
    assert easy.handicap_error > expert.handicap_error > 0
    assert f"{easy.handicap:.0f} (rough: " in repr(report)


def test_an_unfinished_hole_is_not_counted():
    player = review(played(["easy", "easy"], 2, moves=9), progress=False).players[0]
    assert (player.handicap, player.handicap_error, player.lost_by_hole) == (None, None, ())
    assert player.plays_like is None


@pytest.mark.parametrize("totals", ["75 72", "60 75", "90 72", "20 140", "140 20"])
def test_a_slip_on_a_last_hole_is_charged_in_points_however_the_match_stands(totals):
    analysis = analyze(LAST_HOLE.format(totals))
    broken_pair = analysis.row("swap 3")
    assert given_up(analysis, analysis.best.move) == 0
    assert 8 < given_up(analysis, broken_pair.move) <= broken_pair.loss < 22


def test_the_interval_covers_a_skewed_long_run_and_narrows_with_more_holes():
    chance = random.Random(0)
    rounds = [Handicap.of(chance.gammavariate(2, 2) for _ in range(9)) for _ in range(1000)]
    assert 0.93 < sum(abs(each.points - 36) <= each.error for each in rounds) / 1000 < 0.98
    whole = Handicap.pooled(rounds)
    assert whole.holes == 9000
    assert abs(whole.points - 36) < whole.error < 0.6


@pytest.mark.parametrize("levels", [["easy", "standard"], ["standard", "hard"]])
def test_a_player_plays_like_the_level_whose_handicap_is_nearest(levels):
    for player in review(played(levels, 1), progress=False).players:
        gaps = {level: abs(points - player.handicap) for level, points in handicaps(2).items()}
        assert gaps[player.plays_like] == min(gaps.values())
