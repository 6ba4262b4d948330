"""A row's forecast of how the hole will go."""

import pickle

import pytest

from golf_widget import Position, analyze
from tests.games import random_match

MIDDLE = "A: 9 K 4 / ? ? 7\nB: 6 Q A / 6 ? ?\npile: 5 8 J\ndrawn: 9"


@pytest.mark.parametrize("seats", [2, 3])
def test_it_agrees_with_its_row(seats):
    for decision in random_match(seats, 1, seats).history[::7]:
        row = analyze(decision.position).best
        forecast = row.forecast
        assert sum(forecast.columns) == pytest.approx(row.score, abs=1e-4)
        assert sum(forecast.scores.values()) == pytest.approx(1, abs=1e-3)
        assert all(0 <= chance <= 1 for chance in (*forecast.pairs, forecast.goes_out))
        assert sum(each.goes_out for each in forecast.by_seat) <= 1.05
        assert forecast.by_seat[decision.seat].columns == forecast.columns


def test_columns_are_given_as_they_lie():
    forecast = analyze("A: 4 K 9 / 7 ? ?\nB: 6 Q A / 6 ? ?\npile: 5\ndrawn: 9").row("swap 6").forecast
    assert forecast.pairs[2] > 0.95 > max(forecast.pairs[:2])
    assert forecast.by_seat[1].pairs[0] > 0.95 > max(forecast.by_seat[1].pairs[1:])
    assert abs(forecast.columns[2]) < 0.2 < forecast.columns[0]


def test_going_out_is_certain():
    analysis = analyze("B: 6 Q A / 6 ? ?\nA: 9 K 4 / 9 ? 7\npile: 5\nturn: A\ndrawn: 2")
    out, waiting = analysis.row("swap 5").forecast, analysis.row("swap 6").forecast
    assert out.columns == pytest.approx((0, -2, 11), abs=1e-4)
    assert (*out.pairs, out.turns, out.goes_out, out.spread) == pytest.approx((1, 0, 0, 0, 1, 0), abs=1e-3)
    assert out.scores == pytest.approx({9: 1})
    assert (out.by_seat[0].turns, out.by_seat[0].goes_out) == pytest.approx((1, 0))
    assert waiting.turns > 0.95
    assert waiting.goes_out < 1


def test_a_last_turn_is_counted_card_by_card():
    position = Position.from_text("A: 9 K 4 / 9 ? 7\nB: 6 6 A / 6 4 A\npile: 5\ndrawn: 3")
    row, unseen = analyze(position).row("swap 6"), position.unseen
    assert row.forecast.pairs == pytest.approx((1, 3 / len(unseen), 0))
    assert row.forecast.scores[7 + 10] == pytest.approx(12 / len(unseen))
    assert (row.forecast.turns, row.forecast.goes_out, row.margin_error) == (0, 0, 0)


def test_it_stays_out_of_plain_rows_and_survives_a_pickle():
    analysis = analyze(MIDDLE)
    assert "margin_error" in analysis.to_rows()[0]
    assert not any("forecast" in name for name in analysis.to_rows()[0])
    assert pickle.loads(pickle.dumps(analysis)).best.forecast == analysis.best.forecast
