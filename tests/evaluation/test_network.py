"""The shipped network: its symmetries, its forecasts, and its chances of a match."""

import pickle
from dataclasses import replace

import numpy as np
import pytest

from golf_widget import Match, Position, analyze
from golf_widget.evaluation.batch.arrays import margins
from golf_widget.evaluation.batch.positions import PositionBatch
from golf_widget.evaluation.batch.simulator import Simulator, deal_seeds
from golf_widget.evaluation.evaluator import FINAL_SCORES
from golf_widget.evaluation.match.chances import LEADS, WIDEST_SWING, MatchTable
from golf_widget.evaluation.network import layers
from golf_widget.evaluation.network.features import features
from golf_widget.evaluation.played_forecast import RecordingSimulator
from golf_widget.evaluation.search.playouts import ExpertPlay
from golf_widget.evaluation.search.policy import luck_of_reveal, weigh_places, worth_trying
from golf_widget.evaluation.weights import shipped
from golf_widget.tools.training.holes import sample

MIDDLE = Position.from_text("A: 9 K 4 / ? ? 7\nB: 6 Q A / 6 ? ?\npile: 5 8 J")


def in_play(seats, count, turns=4):
    simulator = Simulator.new(seats, count, np.random.default_rng(seats))
    simulator.open()
    play = ExpertPlay(simulator, shipped(seats).quick)
    for _ in range(turns):
        play.turn()
    return simulator.holes


@pytest.mark.parametrize("seats", [2, 4])
def test_no_answer_depends_on_the_order_of_columns_or_rows(seats):
    holes, network = in_play(seats, 20), shipped(seats)
    moved = holes._replace(layouts=holes.layouts[..., [4, 2, 0, 1, 5, 3]])
    assert network.outlook(moved).taking == pytest.approx(network.outlook(holes).taking, abs=1e-3)
    assert network.forecast(moved).pairs == pytest.approx(network.forecast(holes).pairs[..., [1, 2, 0]], abs=1e-4)


def test_a_row_gets_the_same_answer_in_a_large_batch():
    holes, network, some = in_play(2, 1100, 1), shipped(2), np.array([0, 600, 1099])
    totals = np.random.default_rng(0).integers(30, size=(holes.rows, 2))
    every, few = network.outlook(holes, totals=totals), network.outlook(holes.pick(some), totals=totals[some])
    assert every.match.taking[some] == pytest.approx(few.match.taking, abs=1e-4)
    wins = every.win_chances(holes.card, every.takes(holes.card))
    assert wins[some] == pytest.approx(few.win_chances(holes.card[some], few.takes(holes.card[some])), abs=1e-4)


def test_one_set_of_weights_fits_more_seats_and_more_columns():
    weights, inputs = shipped(4, house=True).weights.full, features(in_play(3, 5))
    by_seat = {name: np.tile(getattr(inputs, name), (2, 1)) for name in ("seats", "standing", "behind")}
    wider = inputs._replace(columns=np.tile(inputs.columns[:, [0, 1, 2, 0]], (2, 1)), **by_seat)
    scores = layers.scores(np, weights, wider, layers.activations(np, weights, wider))
    assert scores.shape == (layers.OPTIONS, 6, 5)
    assert np.isfinite(scores).all()


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_quick_copy_is_near_the_network(seats):
    holes, network = in_play(seats, 100), shipped(seats)
    full, quick = (margins(each.outlook(holes).given(holes.card)) for each in (network, network.quick))
    assert 0 < abs(full - quick).mean() < 0.25


@pytest.mark.parametrize("seats", [2, 4])
def test_forecasts_come_true(seats):
    holes, network = in_play(seats, 600, 2 * seats), shipped(seats)
    said, played = network.forecast(holes), RecordingSimulator(holes, deal_seeds(np.random.default_rng(0), holes.rows))
    play = ExpertPlay(played, network.quick)
    while played.holes.rows:
        play.turn()
    columns, seat = played.layouts[..., [[0, 3], [1, 4], [2, 5]]], np.arange(seats)
    events = [
        (said.pairs, columns[..., 0] == columns[..., 1]),
        (said.goes_out, played.out[:, None] == seat),
        (said.scores[..., FINAL_SCORES <= 8].sum(-1), played.scores <= 8),
    ]
    for chances, came in events:
        for half in (chances < np.median(chances), chances >= np.median(chances)):
            assert chances[half].mean() == pytest.approx(came[half].mean(), abs=0.05)
        assert ((chances - came) ** 2).mean() < 0.95 * came.var()
    assert said.turns.mean() == pytest.approx(np.ceil((played.turns[:, None] - seat) / seats).mean(), rel=0.1)
    assert said.scores @ FINAL_SCORES == pytest.approx(network.outlook(holes).given(holes.card), abs=0.2)


def test_a_forecast_knows_what_is_settled():
    position = Position.from_text("A: 9 K 4 / ? ? 7\nB: 6 Q A / 6 3 K\nC: 5 5 ? / ? 8 ?\npile: 8 9\nturn: C\nout: B")
    said = shipped(3).forecast(PositionBatch.of([position]))
    assert (said.columns[0, 2].tolist(), said.pairs[0, 2].tolist()) == ([0, 13, 1], [1, 0, 0])
    assert (said.turns.tolist(), said.goes_out.tolist()) == ([[1, 1, 0]], [[0, 0, 1]])
    assert said.scores[0, 2, FINAL_SCORES == 14] == 1


def test_on_a_last_hole_the_totals_change_the_play():
    """Whoever needs a miracle gives up points for it."""
    holes, network = in_play(2, 200), shipped(2)
    behind = network.outlook(holes, totals=np.tile([14, 0], (holes.rows, 1)))
    level = network.outlook(holes, totals=np.zeros((holes.rows, 2), int))
    assert (behind.match.drawing[:, 0] < level.match.drawing[:, 0]).all()
    assert abs(behind.drawing - level.drawing).mean() > 0.2


def test_a_gamble_is_told_from_a_safe_play_with_no_look_ahead():
    """`swap 1` wins 82% if Ann pairs the thrown 5 and goes out, but 73% against her best reply, which is to draw."""
    text = "Ann: 5 9 K / ? 9 4\nBen: 5 A 2 / ? A K\npile: J 8 J 10 J Q 6 Q 7 8 10 6 10 7 3 8 7 Q\nturn: Ben\ndrawn: 2"
    quick = analyze(f"{text}\nhole: 9 of 9\ntotals: 40 44", depth=0)
    for analysis in (quick, analyze(quick.position, playouts=200)):
        assert analysis.best.move == "swap 1"
        assert analysis.best.match_win == pytest.approx(0.73, abs=0.025)
        assert analysis.row("swap 4").match_win == pytest.approx(0.687, abs=0.005)
    match = Match.from_position(quick.position)
    match.play("swap 1")
    assert analyze(match.position, playouts=200).row("stock").match_win == pytest.approx(0.27, abs=0.025)
    match.play("pile")
    assert analyze(match.position).row("swap 4").match_win == pytest.approx(0.18, abs=0.005)


def swings_of(*leaders_gains):
    swings = np.zeros((2, 2, 2 * WIDEST_SWING + 1))
    swings[[0, 1], [0, 1], WIDEST_SWING] = 1
    swings[0, 1, WIDEST_SWING + np.array(leaders_gains)] = 1 / len(leaders_gains)
    swings[1, 0] = swings[0, 1, ::-1]
    return swings


def test_the_table_counts_every_way_that_the_holes_could_go():
    """Whoever leads a hole gains 3 or loses 1. Two holes leave the first 4 ahead, level (twice) or 4 behind."""
    table = MatchTable(swings_of(3, -1))
    at = np.isin(LEADS, [-4, -3, 0, 1, 4])
    assert table.ahead(0, 1)[0, 1, at].tolist() == [0, 0.25, 0.5, 0.75, 1]
    assert table.ahead(1, 1)[0, 1, at].tolist() == [0, 0, 0.5, 0.5, 1]
    assert table.ahead(0, 2)[0, 1, at].tolist() == [0.125, 0.25, 0.5, 0.75, 0.875]


def test_leading_the_last_hole_is_worth_something():
    level, network = np.zeros((1, 2)), shipped(2)
    first, second = (
        network.match_chances(replace(MIDDLE, hole=holes - 1, holes=holes, totals=(40, 40)), level)[0]
        for holes in (9, 8)
    )
    assert 0.51 < first[0] < 0.6
    assert first == pytest.approx(second[::-1], abs=1e-3)


@pytest.mark.parametrize("totals", [(0, 0, 0), (30, 40, 90), (0, 900, 2000)])
def test_match_chances_add_up_and_follow_the_totals(totals):
    position = Position.from_text("A: 9 K 4 / ? ? 7\nB: 6 Q A / 6 ? ?\nC: 5 5 ? / ? 8 ?\npile: 8\nhole: 3 of 99")
    (chances,) = shipped(3).match_chances(replace(position, totals=totals), np.zeros((1, 3)))
    assert chances.sum() == pytest.approx(1)
    assert (np.diff(chances) <= 0.01).all()
    assert (chances[0] > 0.99) == (totals[1] > 100)


def test_it_can_be_sent_to_another_process():
    holes, quick = PositionBatch.of([MIDDLE]), shipped(2).quick
    assert np.array_equal(pickle.loads(pickle.dumps(quick)).outlook(holes).taking, quick.outlook(holes).taking)


def test_a_large_network_is_told_which_columns_wait_for_the_same_rank():
    holes = PositionBatch.of([Position.from_text("A: 9 9 10 / 10 ? ?\nB: 6 Q 6 / 6 ? ?\npile: 5")])
    beside_a_lone_one, beside_an_unpaired_one = features(holes).in_detail(holes).overlaps[:2, ..., 0].transpose(0, 2, 1)
    assert beside_a_lone_one.tolist() == [[1, 0, 0], [0, 0, 0]]
    assert beside_an_unpaired_one.tolist() == [[0, 1, 1], [0, 0, 0]]


def test_weighing_only_to_choose_gives_the_same_place_and_luck():
    holes, network = in_play(2, 300, 4), shipped(2)
    cards, rows = sample(holes.stock_odds(), np.random.default_rng(0)), np.arange(holes.rows)
    held = holes.drawing(cards)
    allowed = worth_trying(held, np.ones(holes.rows, bool), network.outlook(holes, holding=True).ratings[rows, cards])
    full, spared = (weigh_places(held, network, allowed, only_to_choose=each) for each in (False, True))
    assert (abs(full.best() - spared.best()) > 1).any()
    chosen = spared.equity.argmax(1)
    assert full.equity[rows, chosen] == pytest.approx(full.equity.max(1), abs=1e-4)
    after = held.placing(chosen, sample(held.unseen, np.random.default_rng(1)))
    assert luck_of_reveal(spared, chosen, after) == pytest.approx(luck_of_reveal(full, chosen, after), abs=1e-3)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_places_that_the_ratings_leave_out_are_hardly_ever_the_best(seats):
    holes, network = in_play(seats, 300, 2 * seats), shipped(seats)
    cards = sample(holes.stock_odds(), np.random.default_rng(0))
    held, drew = holes.drawing(cards), np.ones(holes.rows, bool)
    equity = weigh_places(held, network, held.legal(drew)).equity
    for evaluator in (network, network.quick):
        tried = worth_trying(held, drew, evaluator.outlook(holes, holding=True).ratings[np.arange(holes.rows), cards])
        assert tried.mean() < 0.5
        assert (equity.max(1) - np.where(tried, equity, -np.inf).max(1)).mean() < 0.01
