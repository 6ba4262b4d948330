"""The positions that training meets, and the targets that it gives them."""

from itertools import product

import numpy as np
import pytest

from golf_widget import Position, Rules, analyze
from golf_widget.evaluation import weights
from golf_widget.evaluation.features import features
from golf_widget.evaluation.holes import Holes
from golf_widget.evaluation.layers import HOLD, TAKE
from golf_widget.evaluation.ranks import DOWN, ONE, copies, rank_of
from golf_widget.game import GAMES
from golf_widget.training import starts
from golf_widget.training.experience import Seat, play
from golf_widget.training.learner import judge_with
from golf_widget.training.rounds import self_play, some_rules, worst_judged
from golf_widget.training.tables import Tables
from tests.games import any_rules

pytestmark = pytest.mark.xdist_group("training")
HOUSE = Rules(jokers=2, four_of_a_kind=-10, paired_twos_count=True, reshuffles=2, flip_on_discard="may")


def every_kind_of_start(seats, rules, rng):
    typed, dealt = starts.typed(seats, 60, rules, rng), starts.dealt(seats, 30, rules, rng)
    kinds = [dealt, starts.played(seats, 30, rules, rng), typed]
    if rules.flips:
        kinds.append(starts.in_opening(dealt, rng))
    return Tables.joined([starts.at_stake(each, rng) for each in (*kinds, starts.short_of_cards(typed, rng))])


@pytest.mark.parametrize(
    ("seats", "rules"),
    [*product([2, 3, 4], [Rules(), HOUSE]), *zip((6, 3, 2), GAMES.values(), strict=True), *map(any_rules, range(8))],
)
def test_the_compiled_features_are_the_plain_ones(seats, rules):
    tables = every_kind_of_start(seats, rules, np.random.default_rng(seats))
    for compiled, plain in zip(tables.features(), features(*tables), strict=True):
        np.testing.assert_allclose(compiled, plain, atol=1e-4)


@pytest.mark.parametrize("seed", range(15))
def test_every_start_could_come_from_one_deck(seed):
    rng = np.random.default_rng(seed)
    seats, rules = any_rules(seed) if seed > 8 else (2 + seed % 3, some_rules(rng) if seed > 2 else Rules())
    holes = every_kind_of_start(seats, rules, rng).holes
    under_the_top = copies(holes.rules) - holes.unseen - holes.stock - ONE[holes.layouts].sum((1, 2)) - ONE[holes.card]
    assert min(under_the_top.min(), holes.unseen.min(), holes.stock.min()) == 0 < holes.size.min()
    assert np.array_equal(holes.unseen.sum(1) + holes.stock.sum(1), (holes.layouts == DOWN).sum((1, 2)) + holes.size)


def test_a_last_turns_targets_are_its_exact_scores():
    text = "A: 9 K 4 / ? ? 7\nB: 6 Q A / 6 3 K\npile: 5 9\nout: B"
    position, judge = Position.from_text(text), judge_with(weights.shipped(2).parts.network)
    start = Tables(Holes.of([position]), np.zeros((1, 2), int), np.zeros(1, bool))
    (turn,) = play(start, [Seat(judge, judge, judge)] * 2, np.zeros(1, int), np.random.default_rng(0))
    taken = turn.targets[0, TAKE + rank_of(position.pile[-1]), 0]
    assert taken == pytest.approx([analyze(position).row("pile").score, 14], abs=1e-4)
    assert turn.weights[0, HOLD:].any()
    assert (turn.fate.turns[0], turn.fate.out[0], turn.fate.layouts[0, 0, 3]) == (1, 1, rank_of(position.pile[-1]))


def test_the_hunt_picks_the_greatest_misses():
    rng = np.random.default_rng(0)
    met = self_play(judge_with(weights.shipped(2).parts.network), 2, 60, Rules(), rng)
    misses = abs(met.tables.utility(met.misses))
    assert misses[worst_judged(met, 10, rng)].min() >= np.quantile(misses, 0.9) > 2 * np.median(misses)
