"""Self-play and study, on a very small scale."""

import shutil
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner

from golf_widget.cli.commands.train import command
from golf_widget.evaluation import weights
from golf_widget.evaluation.network import POINTS, Network, raw_chances
from golf_widget.training import run
from golf_widget.training.experience import Examples, Seat, play
from golf_widget.training.learner import BRANCH_WEIGHTS, WIN_WEIGHT, Learner, gradients


@pytest.fixture(scope="module")
def examples():
    return Examples.joined(play([Seat(*[weights.shipped(2)] * 3)] * 2, 200, np.random.default_rng(0)))


def objective(network, examples, rows):
    found = network.run(examples.ranks[rows], examples.summary[rows])
    held = np.take_along_axis(found.traits, examples.cards[rows, :, None].astype(int), 1)
    by_card = np.einsum("nbt,nbts->nbs", held, found.recipes)
    errors = found.draw[:, None] + (np.pad(by_card, ((0, 0), (1, 0), (0, 0))) - examples.targets[rows]) / POINTS
    squares = (errors**2 / 2 * (examples.taught[rows] * BRANCH_WEIGHTS)[..., None]).sum()
    entropy = -(examples.wins[rows] * np.log(raw_chances(found.winning, examples.totals[rows]))).sum()
    return (squares + WIN_WEIGHT * entropy) / len(rows)


def test_the_gradients_are_those_of_the_objective(examples):
    rng, rows = np.random.default_rng(1), np.arange(0, 2000, 20)
    network = Network.untrained(2, rng)
    network.parameters = [array.astype(float) for array in network.parameters]
    for array, slope in zip(network.parameters, gradients(network, examples, rows)[0], strict=True):
        nudge, before = 1e-7 * rng.normal(size=array.shape), objective(network, examples, rows)
        array += nudge
        assert objective(network, examples, rows) - before == pytest.approx((slope * nudge).sum(), rel=0.02)


def test_study_lowers_the_error(examples):
    rng = np.random.default_rng(2)
    learner = Learner(Network.untrained(2, rng))
    errors = [learner.study(examples, 3e-3, rng) for _ in range(15)]
    assert errors[-1] < errors[0] / 2


def test_a_stopped_run_goes_on_from_its_checkpoint(tmp_path, monkeypatch):
    rounds = []

    def stopping(table, holes, rng):
        rounds.append(holes)
        if len(rounds) == 3:
            raise KeyboardInterrupt
        return play(table, holes, rng)

    monkeypatch.setattr(run, "ROUND", 16)
    monkeypatch.setattr(run, "_CHECKPOINT_EVERY", 2)
    monkeypatch.setattr(run, "play", stopping)
    with pytest.raises(KeyboardInterrupt):
        run.train(3, 48, tmp_path, progress=False)
    path = run.train(3, 48, tmp_path, progress=False)
    assert len(rounds) == 4
    assert list(tmp_path.iterdir()) == [path]
    assert weights.load(3, path).seats == 3


def test_a_version_1_checkpoint_is_taken_up(tmp_path):
    """The fixture was written after the first round, so a run of one round has nothing left to learn."""
    fixture = Path(__file__).parents[1] / "fixtures" / "checkpoint-v1.npz"
    shutil.copy(fixture, tmp_path / "2-players.checkpoint.npz")
    made = weights.load(2, run.train(2, 1, tmp_path, seed=5, progress=False))
    with np.load(fixture) as stored:
        for index, layer in enumerate(made.parameters):
            assert np.array_equal(layer, stored[f"arr_{index}"].astype(np.float16))


@pytest.mark.parametrize("options", [["--players", "2"], ["--rival"]])
def test_the_command_writes_weights_that_load(options, tmp_path):
    result = CliRunner().invoke(command, [*options, "--holes", "20", "--out", str(tmp_path / "new")])
    assert result.exit_code == 0, result.output
    made = weights.load(2, tmp_path / "new" / "2-players.npz")
    assert not np.array_equal(made.parameters[-2], weights.shipped(2).parameters[-2])
    with np.load(tmp_path / "new" / "2-players.npz") as stored:
        assert (stored["version"], stored["model"], stored["hole_spread"]) == (2, made.version, 6.8)
    assert made.version != weights.shipped(2).version
