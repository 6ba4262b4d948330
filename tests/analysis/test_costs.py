"""The scale passes from the match to points as the match is decided, and no mistake rests on a figure in doubt."""

import random
from dataclasses import replace

import numpy as np
import pytest

from golf_widget import Position, analyze, analyze_many, make_bot, review
from golf_widget.analysis.costs import Measure, match_costs
from golf_widget.analysis.grades import grade
from golf_widget.analysis.rows import ErrorWeights, quick_rows
from golf_widget.evaluation.search.values import move_values
from golf_widget.evaluation.weights import evaluator_for
from tests.analysis.test_verdicts import MIDDLE, last_hole, played
from tests.games import random_match

NEARLY_LOST = """
Ann: Kc 9c 6s / ?? ?? 6c
Ben: 4h 10h 6d / 4d 10c ??
pile: Jc 10d
drawn: 8c
hole: 5 of 5
totals: 19 8
"""
IN_DOUBT = """
A:     2s ?? 4c / Js 7c Jd
B:     Qc 2h Ad / 7h Ac ??
C:     Qh 8c Jh / ?? 9h 5d
D:     ?? 8h 7s / 4s 7d ??
pile:  10s 8d 10d 3s 8s 5h 4d 6h Qd 6s 3c 3d
drawn: 9d
turns: 11
"""


def costs(margins, chances, ends_match=1.0, error=0.0):
    """Return the costs of some moves, of which the first is the top row."""
    errors = np.full(len(margins), error)
    return match_costs(0, Measure(np.array(margins), 24 * errors), Measure(np.array(chances), errors), ends_match)


@pytest.mark.parametrize("playouts", [0, 60])
def test_breaking_a_pair_with_the_match_nearly_lost_is_a_blunder_in_points(playouts):
    analysis = analyze(NEARLY_LOST, playouts)
    verdict = analysis.verdict("swap 3")
    assert (verdict.grade, verdict.unit) == ("blunder", "points")
    assert verdict.cost == analysis.best.margin - analysis.row("swap 3").margin > 15
    assert "points" in analysis.note


def test_a_level_match_is_graded_by_its_chance_alone():
    found = costs([0, -8, 3], [0.5, 0.5, 0.45])
    assert found.cost == pytest.approx([0, 0, 24 * 0.05], abs=0.01)
    assert not found.in_points.any()


def test_a_last_chance_thrown_away_is_not_right_though_it_gains_points():
    assert grade(costs([-4, 0], [0.01, 0]).cost[1]) == "doubtful"


def test_a_gamble_is_not_charged_for_its_points():
    assert grade(costs([-2, -6, 0], [0.03, 0.029, 0.005]).cost[1]) in ("best", "fine")
    assert grade(costs([-2, -6, 0], [0.03, 0.029, 0.029]).cost[1]) == "mistake"


def test_points_count_in_full_on_a_hole_that_is_unlikely_to_end_the_match():
    assert costs([0, -2], [0.5, 0.47], ends_match=0).cost[1] == 2


def test_the_cost_of_points_rises_smoothly_as_the_match_is_decided():
    by_chance = [costs([0, -4], [chance, chance]).cost[1] for chance in np.linspace(0.5, 1, 501)]
    assert (by_chance[0], by_chance[-1]) == (0, 4)
    assert 0 <= np.diff(by_chance).min() <= np.diff(by_chance).max() < 0.1


def test_a_move_far_behind_in_points_and_in_chance_is_never_right_whatever_the_error():
    chance = random.Random(0)
    for _ in range(500):
        top = chance.choice([chance.random(), chance.random() ** 6, 1 - chance.random() ** 6])
        mine = top - min(top / 4, (1 - top) / 3)
        found = costs([-1, -4.01, 0], [top, mine, chance.random() * mine], error=chance.choice([0, 0.1]))
        assert found.cost[1] >= 0.5
        assert not found.tied[1]


def test_no_last_hole_accepts_such_a_move():
    chance, positions, seen = random.Random(1), [], 0
    for seed in range(12):
        match = random_match(2 + seed % 3, seed=seed)
        totals = tuple(chance.randint(0, 30) for _ in match.names)
        some = chance.sample(match.history[8:], 3)
        positions += [replace(each.position, hole=9, holes=9, totals=totals) for each in some]
    for analysis in analyze_many(positions, progress=False):
        best = analysis.best
        for row in analysis.moves:
            least = min(best.match_win / 4, (1 - best.match_win) / 3)
            if best.margin - row.margin > 3 and best.match_win - row.match_win >= least:
                seen += 1
                assert not analysis.verdict(row.move).right
    assert seen > 20


@pytest.mark.parametrize(
    ("text", "weights"),
    [(MIDDLE, "RATED_LOSS"), (MIDDLE + "\nrules: jokers=2", "LOSS"), (last_hole(MIDDLE, "50 50"), "LOSS")],
)
def test_a_cost_that_stays_within_its_error_is_at_worst_doubtful(text, weights, monkeypatch):
    assert analyze(text).verdicts[-1].grade == "blunder"
    monkeypatch.setattr(f"golf_widget.analysis.rows.{weights}", ErrorWeights(1000, 0))
    analysis = analyze(text)
    assert analysis.moves[-1].unsure
    assert (analysis.verdicts[-1].grade, analysis.verdicts[-1].right) == ("doubtful", False)


def test_a_mistake_in_doubt_is_looked_at_more_deeply_and_the_review_agrees():
    position = Position.from_text(IN_DOUBT)
    first = quick_rows(move_values(position, evaluator_for(position)), None).rows
    doubted = next(row.move for row in first if row.unsure)
    analysis = analyze(position)
    assert analysis.moves == analyze(position, depth=2).moves != first
    assert analysis.best.move == make_bot("expert").choose(position)
    assert not analysis.row(doubted).unsure
    [graded] = review(played(position, doubted), progress=False).decisions
    assert graded.verdict == analysis.verdict(doubted)
    assert graded.skill[position.turn] == pytest.approx(-graded.loss, abs=1e-3)
