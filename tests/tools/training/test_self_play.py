"""The positions that training meets, and the targets that it gives them."""

from itertools import product

import numpy as np
import pytest

from golf_widget import Position, Rules, analyze
from golf_widget.evaluation import weights
from golf_widget.evaluation.batch.arrays import DOWN, ONE_HOT, deck_counts, rank_of
from golf_widget.evaluation.batch.positions import PositionBatch
from golf_widget.evaluation.network.features import features
from golf_widget.evaluation.network.layers import HOLD, TAKE
from golf_widget.game import GAMES
from golf_widget.tools.training import starts
from golf_widget.tools.training.examples import Agent, play
from golf_widget.tools.training.holes import StakedHoles
from golf_widget.tools.training.lookahead import promising_places
from golf_widget.tools.training.self_play import self_play, worst_judged
from golf_widget.tools.training.trainer import value_function
from tests.games import any_rules

pytestmark = pytest.mark.xdist_group("training")
HOUSE = Rules(jokers=2, four_of_a_kind=-10, paired_twos_count=True, reshuffles=2, flip_on_discard="may")


def every_kind_of_start(seats, rules, rng):
    made_up, dealt = starts.made_up(seats, 60, rules, rng), starts.dealt(seats, 30, rules, rng)
    kinds = [dealt, starts.after_weak_play(seats, 30, rules, rng), made_up, starts.after_a_blunder(made_up, rng)]
    if rules.flips:
        kinds.append(starts.in_opening(dealt, rng))
    return StakedHoles.joined(
        [starts.with_stakes(each, rng) for each in (*kinds, starts.with_short_stock(made_up, rng))]
    )


@pytest.mark.parametrize(
    ("seats", "rules"),
    [*product([2, 3, 4], [Rules(), HOUSE]), *zip((6, 3, 2), GAMES.values(), strict=True), *map(any_rules, range(8))],
)
def test_training_gives_each_hole_of_a_mixed_batch_the_inputs_that_play_does(seats, rules):
    staked = every_kind_of_start(seats, rules, np.random.default_rng(seats))
    for_match, for_margin = np.flatnonzero(staked.for_match), np.flatnonzero(~staked.for_match)
    for rows, totals in ((for_match, staked.totals[for_match]), (for_margin, None)):
        holes = staked.holes.pick(rows)
        for in_training, in_play in zip(staked.features(), features(holes, totals).in_detail(holes), strict=True):
            np.testing.assert_allclose(in_training[..., rows], in_play, atol=1e-4, equal_nan=False)


@pytest.mark.parametrize("seed", range(15))
def test_every_start_could_come_from_one_deck(seed):
    rng = np.random.default_rng(seed)
    seats, rules = (
        any_rules(seed) if seed > 8 else (2 + seed % 3, starts.random_house_rules(rng) if seed > 2 else Rules())
    )
    holes = every_kind_of_start(seats, rules, rng).holes
    under_the_top = (
        deck_counts(holes.rules) - holes.unseen - holes.stock - ONE_HOT[holes.layouts].sum((1, 2)) - ONE_HOT[holes.card]
    )
    assert min(under_the_top.min(), holes.unseen.min(), holes.stock.min()) == 0 < holes.size.min()
    assert np.array_equal(holes.unseen.sum(1) + holes.stock.sum(1), (holes.layouts == DOWN).sum((1, 2)) + holes.size)


def test_a_last_turns_targets_are_its_exact_scores():
    text = "A: 9 K 4 / ? ? 7\nB: 6 Q A / 6 3 K\npile: 5 9\nout: B"
    position, value_of = Position.from_text(text), value_function(weights.shipped(2).weights.full)
    start = StakedHoles.for_margin(PositionBatch.of([position]))
    (turn,) = play(start, [Agent(value_of, value_of, value_of)] * 2, np.zeros(1, int), np.random.default_rng(0))
    taken = turn.targets[0, TAKE + rank_of(position.pile[-1]), 0]
    assert taken == pytest.approx([analyze(position).row("pile").score, 14], abs=1e-4)
    assert turn.importance[0, HOLD:].any()
    assert (turn.ending.turns[0], turn.ending.out[0], turn.ending.layouts[0, 0, 3]) == (
        1,
        1,
        rank_of(position.pile[-1]),
    )


def test_the_worst_judged_turns_have_the_greatest_errors():
    rng = np.random.default_rng(0)
    met = self_play(value_function(weights.shipped(2).weights.full), 2, 60, Rules(), rng)
    errors = met.error_sizes()
    assert errors[worst_judged(met, 10, rng)].min() >= np.quantile(errors, 0.9) > 2 * np.median(errors)


def test_places_that_are_alike_are_tried_or_left_together():
    """Slots 2, 3, 5 and 6 are all face down over face down, and only the first of them is ever played."""
    held = PositionBatch.of([Position.from_text("A: 9 ? ? / 4 ? ?\nB: 6 Q A / 6 ? ?\npile: 5\ndrawn: 3")]).repeated(400)
    ratings = np.tile([5.0, 0, 0, 4.5, 0, 0, 0], (held.rows, 1))
    tried = promising_places(held, np.ones(held.rows, bool), ratings, 0.8, np.random.default_rng(0))
    assert tried[:, [0, 3]].all()
    assert (tried[:, [2, 4, 5]] == tried[:, [1]]).all()
    assert 0 < tried[:, 1].mean() < 0.1


def test_holes_that_are_cut_short_teach_no_forecast():
    rng, value_of = np.random.default_rng(0), value_function(weights.shipped(2).weights.full)
    start = StakedHoles.for_margin(starts.dealt(2, 90, Rules(), rng))
    turns = play(start, [Agent(value_of, value_of, value_of)] * 2, np.zeros(start.rows, int), rng, cut_short=0.5)
    assert 30 < turns[1].turns.rows < 60
    assert (turns[0].ending.turns > 0).mean() < 0.05
