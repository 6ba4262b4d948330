"""A network's file, in every version."""

import io
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from golf_widget import GolfError, analyze, make_bot
from golf_widget.evaluation import weights
from tests.games import opened

FIXTURES = Path(__file__).parents[1] / "fixtures"
CLOSE_MATCH = "A: 9 K 4 / ? ? 7\nB: 6 Q A / 6 ? ?\npile: 5 8 J\ndrawn: 9\nhole: 8 of 9\ntotals: 40 44"


def test_the_shipped_weights_are_small_and_whole():
    assert sum(path.stat().st_size for path in weights.SHIPPED.iterdir()) < 4_000_000
    assert [weights.shipped(seats, house).kind.seats for house in (False, True) for seats in (2, 3, 4)] == [2, 3, 4] * 2


def test_they_load_at_first_use():
    code = "import golf_widget as g; g.make_bot('expert'); print(g.evaluation.weights.shipped.cache_info().misses)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "0"


@pytest.mark.parametrize("name", ["weights-v1.npz", "weights-v2.npz"])
def test_each_version_opens_as_the_model_that_was_released(name):
    network = weights.load(2, FIXTURES / name)
    row = analyze(CLOSE_MATCH, depth=0, evaluator=network).row("discard")
    assert (row.hole_win, row.match_win) == pytest.approx((0.2927, 0.472), abs=1e-4)
    assert row.loss == pytest.approx(4.83, abs=0.15)
    assert network.version == "2-players-8f148aedcfca"


@pytest.mark.parametrize(
    ("name", "chances", "model"),
    [
        ("weights-v3.npz", (0.3007, 0.5203, 0.2244), "2-players-a33202cf57f7"),
        ("weights-v4.npz", (0.3004, 0.5328, 0.2198), "2-players-5c7f25cc60ca"),
    ],
)
def test_a_small_or_a_large_network_opens_whole_and_is_saved_as_it_was(name, chances, model, tmp_path):
    network = weights.load(2, FIXTURES / name)
    row = analyze(CLOSE_MATCH, depth=0, evaluator=network).row("discard")
    assert (row.hole_win, row.match_win, row.forecast.goes_out) == pytest.approx(chances, abs=1e-3)
    weights.save(network, tmp_path / "again.npz")
    assert weights.load(2, tmp_path / "again.npz").version == network.version == model
    network.weights.forecast["table"][0, 0] += 1
    weights.save(network, tmp_path / "changed.npz")
    assert weights.load(2, tmp_path / "changed.npz").version != network.version


def test_the_old_reader_loads_only_when_an_old_file_turns_up(tmp_path):
    code = f"""
import sys
from pathlib import Path
from golf_widget import analyze
from golf_widget.evaluation import weights
from golf_widget.tools.training.old_checkpoints import convert_old_checkpoints

analyze({CLOSE_MATCH!r}, depth=0).best.forecast
list(convert_old_checkpoints(Path({str(tmp_path)!r})))
print("golf_widget.evaluation.network.version1" in sys.modules)
weights.load(2, Path({str(FIXTURES / "weights-v2.npz")!r}))
print("golf_widget.evaluation.network.version1" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == ["False", "True"]


def test_a_version_2_files_own_calibration_and_name_are_used(tmp_path):
    changes = {"model": "bolder", "boldness_level": 2, "error_base": 1, "error_slope": 3, "hole_spread": 100}
    (tmp_path / "changed.npz").write_bytes(archive(**VERSION_2 | changes))
    usual, changed = weights.load(2, FIXTURES / "weights-v2.npz"), weights.load(2, tmp_path / "changed.npz")
    before, after = (analyze(CLOSE_MATCH, depth=0, evaluator=each).row("discard") for each in (usual, changed))
    assert changed.version != usual.version
    assert after.loss == before.loss
    assert after.error > 3 * before.error
    assert abs(after.hole_win - 0.5) > 1.3 * abs(before.hole_win - 0.5)
    assert abs(after.match_win - 0.5) < abs(before.match_win - 0.5) / 10


@pytest.mark.parametrize(
    ("seats", "house", "message"), [(3, False, "is for 3 players, not 2"), (2, True, "is only for house rules")]
)
def test_a_network_refuses_another_table(seats, house, message):
    with pytest.raises(GolfError, match=message):
        analyze(CLOSE_MATCH, evaluator=weights.shipped(seats, house))


def archive(**arrays):
    content = io.BytesIO()
    np.savez(content, **arrays)
    return content.getvalue()


GOOD = weights.file_for(2, weights.SHIPPED).read_bytes()
NEWEST, VERSION_2 = dict(np.load(io.BytesIO(GOOD))), dict(np.load(FIXTURES / "weights-v2.npz"))
DAMAGE = {
    "missing": (None, "missing"),
    "empty": (b"", "damaged"),
    "cut short": (GOOD[:5000], "damaged"),
    "one byte changed": (GOOD[:9000] + bytes([GOOD[9000] ^ 1]) + GOOD[9001:], "damaged"),
    "for three players": (weights.file_for(3, weights.SHIPPED).read_bytes(), "do not fit"),
    "of another size": (archive(**NEWEST | {"large_for": 4}), "neighbours"),
    "for house rules": (archive(**NEWEST | {"house": True}), "not for the standard rules"),
    "no forecasts": (archive(**{name: NEWEST[name] for name in NEWEST if "forecast" not in name}), "forecast/"),
    "a layer that is no number": (archive(**NEWEST | {"quick/trunk": NEWEST["quick/trunk"] * np.nan}), "do not fit"),
    "swings that are no chances": (archive(**NEWEST | {"swings": 2 * NEWEST["swings"]}), "swings are not chances"),
    "newer": (archive(version=5), "version 5"),
    "no calibration": (archive(**{name: VERSION_2[name] for name in VERSION_2 if name != "error_base"}), "error_base"),
    "a spread of 0": (archive(**VERSION_2 | {"hole_spread": 0.0}), "hole_spread is not a number above 0"),
    "an error in words": (archive(**VERSION_2 | {"error_slope": "small"}), "error_slope is not a number"),
    "a boldness that is no number": (
        archive(**VERSION_2 | {"boldness_level": np.nan}),
        "boldness_level is not a number",
    ),
    "no name": (archive(**VERSION_2 | {"model": ""}), "model is not a name"),
    "a pickle": (archive(version=1, arr_0=np.array([{}])), "damaged"),
}


@pytest.mark.parametrize(("content", "cause"), DAMAGE.values(), ids=DAMAGE)
def test_expert_refuses_to_play_without_sound_weights(content, cause, tmp_path, monkeypatch):
    if content is not None:
        weights.file_for(2, tmp_path).write_bytes(content)
    monkeypatch.setattr(weights, "SHIPPED", tmp_path)
    weights.shipped.cache_clear()
    with pytest.raises(GolfError, match=f"2-players.npz.*{cause}.*reinstall"):
        make_bot("expert").choose(opened().position)
