"""The advice that opens a review."""

import json

import pytest

from golf_widget import PRINCIPLES, Match, make_bot, review
from golf_widget.analysis.review import leaks


@pytest.fixture(scope="module")
def report():
    match, bots = Match(["Ann", "Ben"], 2, seed=5), [make_bot("easy", 1), make_bot("expert")]
    while not match.is_over:
        match.play(bots[match.position.turn].choose(match.position))
    return review(match, progress=False)


def test_advice_names_the_costliest_principles_with_an_example_of_each(report):
    mistakes, advice = report.mistakes("Ann"), report.players[0].advice
    costs = {key: sum(each.cost for each in mistakes if each.principle == key) for key in PRINCIPLES}
    assert 2 <= len(advice.leaks) <= 3
    assert [leak.cost for leak in advice.leaks] == pytest.approx(sorted(costs.values())[::-1][: len(advice.leaks)])
    assert advice.leaks == leaks(report.select("Ann"))[:3]
    for leak in advice.leaks:
        assert leak.cost == pytest.approx(costs[leak.principle])
        assert leak.example is next(each for each in mistakes if each.principle == leak.principle)


def test_a_faultless_player_is_told_so_and_praised_for_a_best_move(report):
    advice = report.players[1].advice
    assert advice.leaks == ()
    assert advice.text.startswith("No costly moves.\nBest move: hole")
    example = advice.best.example
    assert (example.name, example.played) == ("Ben", example.best)
    assert advice.best.gain == example.analysis.row(example.explanation.worse).cost >= 0.5


def test_a_report_opens_with_advice_and_its_rows_carry_principles(report):
    advice = report.players[0].advice
    name = PRINCIPLES[advice.leaks[0].principle].name
    assert repr(report).splitlines()[2].startswith(f"- {name}: ")
    assert report._repr_html_().index("Advice for Ann") < report._repr_html_().index("<table")
    example = report.decisions[json.loads(json.dumps(advice.to_row()))["leaks"][0]["example"]]
    assert example.to_row()["principle"] == advice.leaks[0].principle
