"""The shipped networks, which are also the fixtures of their format."""

import io
import subprocess
import sys

import numpy as np
import pytest

from golf_widget import GolfError, make_bot
from golf_widget.evaluation import weights
from tests.games import opened


def test_the_shipped_weights_are_small_and_whole():
    assert sum(path.stat().st_size for path in weights.SHIPPED.iterdir()) < 2_000_000
    assert [weights.shipped(seats, house).seats for house in (False, True) for seats in (2, 3, 4)] == [2, 3, 4] * 2


def test_they_load_at_first_use():
    code = "import golf_widget as g; g.make_bot('expert'); print(g.evaluation.weights.shipped.cache_info().misses)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "0"


def archive(**arrays):
    content = io.BytesIO()
    np.savez(content, **arrays)
    return content.getvalue()


GOOD = weights.file_for(2, weights.SHIPPED).read_bytes()
DAMAGE = {
    "missing": (None, "missing"),
    "empty": (b"", "damaged"),
    "cut short": (GOOD[:5000], "damaged"),
    "one byte changed": (GOOD[:9000] + bytes([GOOD[9000] ^ 1]) + GOOD[9001:], "damaged"),
    "for three players": (weights.file_for(3, weights.SHIPPED).read_bytes(), "do not fit"),
    "newer": (archive(version=2), "version 2"),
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
