"""What will happen in the rest of a hole."""

import numpy as np
import pytest

from golf_widget import Position
from golf_widget.evaluation.batch.positions import PositionBatch
from golf_widget.evaluation.evaluator import FINAL_SCORES
from golf_widget.evaluation.played_forecast import played_forecast


def test_a_played_forecast_knows_what_is_settled():
    position = Position.from_text("A: 9 K 4 / ? ? 7\nB: 6 Q A / 6 3 K\nC: 5 5 ? / ? 8 ?\npile: 8 9\nturn: C\nout: B")
    forecast = played_forecast(PositionBatch.of([position]))
    assert forecast.columns[0, 2].tolist() == [0, 13, 1]
    assert forecast.pairs[0, 2].tolist() == [1, 0, 0]
    assert (forecast.turns.tolist(), forecast.goes_out.tolist()) == ([[1, 1, 0]], [[0, 0, 1]])
    assert forecast.scores @ FINAL_SCORES == pytest.approx(forecast.columns.sum(-1))
    assert np.allclose(forecast.scores.sum(-1), 1)
