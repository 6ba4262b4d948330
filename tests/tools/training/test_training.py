"""Learning, checkpoints and the command, on a very small scale."""

import shutil
import sys
from pathlib import Path

import jax
import numpy as np
import pytest
from click.testing import CliRunner

from golf_widget import GolfError, Rules, analyze
from golf_widget.cli.commands.train import command
from golf_widget.evaluation import weights
from golf_widget.evaluation.network import layers
from golf_widget.evaluation.network.kinds import NetworkKind
from golf_widget.evaluation.network.network import Network, Subnetworks, weight_shapes
from golf_widget.tools.training import plan, run, starts
from golf_widget.tools.training.losses import Minibatch, distillation_loss, forecast_loss, value_loss
from golf_widget.tools.training.self_play import rival_play, self_play
from golf_widget.tools.training.trainer import BATCH_ROWS, Checkpoint, Trainer, value_function

FIXTURES = Path(__file__).parents[2] / "fixtures"
MIDDLE = "A: 9 K 4 / ? ? 7\nB: 6 Q A / 6 ? ?\npile: 5 8 J\ndrawn: 9"
pytestmark = pytest.mark.xdist_group("training")  # They share what JAX compiles.


def trained(folder, *options):
    result = CliRunner().invoke(command, [*options, "--out", str(folder)])
    assert result.exit_code == 0, result.output
    return result.output


def same(one, other):
    return jax.tree.all(jax.tree.map(np.array_equal, one, other))


def test_learning_lowers_every_loss():
    rng, teacher = np.random.default_rng(0), weights.shipped(2).weights.full
    examples, trainer = self_play(value_function(teacher), 2, 60, Rules(), rng), Trainer.from_nothing(rng)
    # The steps of a round depend on its minibatches, so their count must not be left to the length of the holes.
    examples = examples.pick(np.resize(np.arange(examples.turns.rows), 2 * BATCH_ROWS))
    batch, before = Minibatch.of(examples.pick(np.arange(BATCH_ROWS))), trainer.states
    for number in range(60):
        trainer.learn([examples], plan.Round(number, NetworkKind(2), 60, 3e-3), rng)
    network = trainer.states.full.average
    lessons = zip((value_loss, distillation_loss, forecast_loss), ((), (network,), (network,)), strict=True)
    for (loss, more), old, new, share in zip(lessons, before, trainer.states, (0.5, 0.5, 0.9), strict=True):
        measure = jax.jit(loss)
        assert measure(new.average, batch, *more) < share * measure(old.average, batch, *more)


def test_the_command_writes_networks_that_play(tmp_path):
    output = trained(tmp_path / "new", "--players", "2", "--holes", "6")
    paths = [weights.file_for(2, tmp_path / "new", house) for house in (False, True)]
    assert set((tmp_path / "new").iterdir()) == set(paths)
    assert all(f"Wrote {path}" in output for path in paths)
    assert f"golf-widget train --players 2 --from {paths[0]} --out" in output
    standard, house = weights.load(2, paths[0]), weights.load(2, paths[1], house=True)
    assert len({standard.version, house.version, weights.shipped(2).version}) == 3
    best = analyze(MIDDLE, depth=0, evaluator=standard).best
    assert (best.move, sum(best.forecast.columns)) == ("swap 4", pytest.approx(best.score))


def test_a_rival_owes_nothing_to_the_shipped_weights(tmp_path):
    trained(tmp_path, "--rival", "--holes", "6")
    rival, shipped = weights.load(2, tmp_path / "2-players.npz"), weights.shipped(2)
    assert abs(np.corrcoef(*(each.weights.full["trunk"].ravel() for each in (rival, shipped)))[0, 1]) < 0.05
    assert [path.name for path in tmp_path.iterdir()] == ["2-players.npz"]


@pytest.mark.slow
def test_a_network_trains_further_from_one_for_another_table(tmp_path):
    start = weights.file_for(4, weights.SHIPPED)
    trained(tmp_path, "--players", "2", "--from", str(start), "--holes", "6")
    assert [path.name for path in tmp_path.iterdir()] == ["2-players.npz"]
    made, known = weights.load(2, tmp_path / "2-players.npz"), weights.shipped(4)
    assert 0 < abs(made.weights.full["trunk"] - known.weights.full["trunk"]).max() < 0.01
    assert analyze(MIDDLE, evaluator=made).best.move == "swap 4"


def test_a_stopped_run_does_not_go_on_from_another_network_of_the_same_name(tmp_path, monkeypatch):
    def stopped(trainers, rounds, play_round, checkpoint, *_):
        checkpoint.resume([])
        checkpoint.save([], 1)
        raise KeyboardInterrupt

    monkeypatch.setattr(run, "_run_rounds", stopped)
    monkeypatch.setattr(Trainer, "grown_from", lambda *_: None)  # Growing takes seconds, and does not matter here.
    start = weights.file_for(2, weights.SHIPPED)
    with pytest.raises(KeyboardInterrupt):
        run.train_further(2, start, 6, tmp_path)
    (tmp_path / "other").mkdir()
    other = shutil.copy(FIXTURES / "weights-v3.npz", tmp_path / "other" / start.name)
    with pytest.raises(GolfError, match=f"is from a run of --players 2 --from {weights.shipped(2).version}"):
        run.train_further(2, other, 6, tmp_path)


def test_a_network_that_grows_large_keeps_what_it_knew():
    small = weights.load(2, FIXTURES / "weights-v3.npz")
    states = Trainer.grown_from(small.weights, 2, np.random.default_rng(0)).states
    large = Network(small.kind, Subnetworks(*(state.average for state in states)), small.swings)
    holes = starts.made_up(2, 200, Rules(), np.random.default_rng(0))
    assert large.outlook(holes, holding=True).ratings.shape == (200, 14, 7)
    assert abs(large.outlook(holes).taking - small.outlook(holes).taking).mean() < 0.2


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--from START", "give one --players"),
        ("--from START --players 2 --players 3", "give one --players"),
        ("--rival --layout 3x3", "no --layout"),
        ("--rival --from START", "not both"),
        ("--from START --players 2 --force", "is the network to start from"),
        ("--from OLD --players 3", "earlier design"),
    ],
)
def test_options_that_cannot_be_met_change_no_file(options, message, tmp_path):
    start = shutil.copy(FIXTURES / "weights-v3.npz", tmp_path / "2-players.npz")
    paths = {"START": str(start), "OLD": str(FIXTURES / "weights-v2.npz")}
    with pytest.raises(GolfError, match=message):
        command.main(
            [*(paths.get(word, word) for word in options.split()), "--out", str(tmp_path)], standalone_mode=False
        )
    assert list(tmp_path.iterdir()) == [start]
    assert start.read_bytes() == (FIXTURES / "weights-v3.npz").read_bytes()


@pytest.mark.parametrize("seat", [0, 2])
def test_each_of_a_rivals_networks_learns_from_the_turns_of_one_seat(seat):
    asked_about = [set() for _ in range(4)]

    def noting(seats):
        def value_of(turns):
            seats.update((turns.holes.turns % 4).tolist())
            return np.zeros((turns.rows, layers.OPTIONS, 2, 4), np.float32)

        return value_of

    examples = rival_play(noting(set()), list(map(noting, asked_about)), seat, 20, np.random.default_rng(0))
    learnt_from = [set((each.turns.holes.turns % 4).tolist()) for each in examples]
    assert asked_about == learnt_from == [{(seat + after) % 4} for after in range(4)]


def test_a_stopped_run_goes_on_from_its_checkpoints(tmp_path, monkeypatch):
    played = []

    def stopping(value_of, seats, holes, rules, rng, *more):
        played.append(rules.is_standard)
        if len(played) == 6:
            raise KeyboardInterrupt
        return self_play(value_of, seats, holes, Rules(), rng)

    monkeypatch.setattr(run, "self_play", stopping)
    with pytest.raises(KeyboardInterrupt):
        list(run.train([2], 6, tmp_path, progress=False))
    first = weights.load(2, tmp_path / "2-players.npz").version
    with pytest.raises(GolfError, match=r"is from a run of .* --seed 0, not of .* --seed 1: delete that file"):
        list(run.train([2], 6, tmp_path, seed=1, progress=False))
    paths = list(run.train([2], 6, tmp_path, progress=False))
    assert played[6:] == [False] * 3, "only the last round, under its three sets of house rules, was left"
    assert set(tmp_path.iterdir()) == set(paths)
    assert weights.load(2, paths[0]).version == first


def test_a_checkpoint_keeps_the_optimiser_too(tmp_path):
    stopped, fresh = (Trainer.from_nothing(np.random.default_rng(seed)) for seed in range(2))
    stopped.states = jax.tree.map(lambda array: array + 3, stopped.states)
    checkpoint = Checkpoint(tmp_path / "together.checkpoint.npz", "a test")
    checkpoint.save([stopped], 7)
    assert checkpoint.resume([fresh]) == 7
    assert same(fresh.states, stopped.states)
    checkpoint.path.write_bytes(checkpoint.path.read_bytes()[:5000])
    with pytest.raises(GolfError, match=r"damaged.*delete that file"):
        checkpoint.resume([fresh])


def test_the_version_2_checkpoint_is_taken_up():
    """In the fixture every number of the nth array is n, which makes it a small file."""
    trainer = Trainer.from_nothing(np.random.default_rng(0))
    assert Checkpoint(FIXTURES / "checkpoint-v2.npz", "--rival --holes 6 --seed 0").resume([trainer]) == 10
    assert all(np.all(array == number) for number, array in enumerate(jax.tree.leaves(trainer.states)))
    shapes = ({name: matrix.shape for name, matrix in each.average.items()} for each in trainer.states)
    assert Subnetworks(*shapes) == weight_shapes()


def test_a_version_1_checkpoint_becomes_a_network(tmp_path, monkeypatch):
    monkeypatch.setattr(run, "train", lambda *options, **more: [])
    shutil.copy(FIXTURES / "checkpoint-v1.npz", tmp_path / "2-players.checkpoint.npz")
    assert "2-players.unfinished.npz" in trained(tmp_path)
    made = weights.load(2, tmp_path / "2-players.unfinished.npz")
    with np.load(FIXTURES / "checkpoint-v1.npz") as stored:
        for index, layer in enumerate(made.layers):
            assert np.array_equal(layer, stored[f"arr_{index}"].astype(np.float16))


def test_without_the_extra_the_command_says_what_to_install(tmp_path, monkeypatch):
    for name in ("golf_widget.tools.training.run", "golf_widget.tools.training.trainer"):
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.setitem(sys.modules, "jax", None)
    with pytest.raises(GolfError, match=r"needs jax.*\[train\]"):
        command.main(["--out", str(tmp_path)], standalone_mode=False)


@pytest.mark.parametrize("holes", [1, 5000, 1_000_000])
def test_a_plan_plays_about_the_holes_that_were_asked_for(holes):
    for kind in plan.CLASSIC_KINDS:
        rounds = [*plan.together([kind], holes), *plan.apart(kind, holes)]
        assert holes <= sum(each.holes for each in rounds) <= 1.01 * holes + 2
        assert rounds[-1].thorough


def test_jax_and_numpy_give_the_same_answers():
    rng, network = np.random.default_rng(1), weights.shipped(2)
    value_of = value_function(network.weights.full)
    turns = self_play(value_of, 2, 20, Rules(), rng).turns
    turns = turns.pick(np.flatnonzero(turns.for_match))
    values, outlook = value_of(turns), network.outlook(turns.holes, totals=turns.totals)
    assert values[:, layers.TAKE : layers.HOLD, 0] == pytest.approx(outlook.taking, abs=1e-3)
    assert values[:, layers.DRAW, 1] == pytest.approx(outlook.match.drawing, abs=1e-4)
