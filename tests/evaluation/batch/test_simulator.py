"""The batched rules against the plain ones."""

import numpy as np
import pytest

from golf_widget import Match, Position, make_bot
from golf_widget.evaluation.batch.arrays import DOWN, ONE_HOT, rank_of
from golf_widget.evaluation.batch.positions import PositionBatch, places_for
from golf_widget.evaluation.batch.rule_of_thumb import play_on, self_play
from golf_widget.evaluation.batch.simulator import Simulator, deal_seeds
from golf_widget.game import GAMES
from tests.games import any_rules, random_match, random_rules

SEATS = [2, 3, 4]


def assert_same(batched, plain):
    for name, ours, theirs in zip(PositionBatch._fields, batched, plain, strict=True):
        assert np.array_equal(ours, theirs), name


def decisions(seats):
    matches = [random_match(seats, 2, seed, stalling=stalling) for seed, stalling in enumerate([0, 0.5, 0.9, 1])]
    passing = Match(matches[0].names, 1, 0)
    while not passing.is_over:
        passing.play(next(m for m in passing.position.legal_moves() if m != "stock"))
    return [decision for match in [*matches, passing] for decision in match.history]


def assert_steps_agree(played):
    draws = [each for each in played if each.move.kind in ("stock", "pile")]
    before = PositionBatch.of([each.position for each in draws])
    assert_same(before.drawing(np.array([rank_of(d.card) for d in draws])), PositionBatch.of([d.after for d in draws]))

    placings = [each for each in played if each.after.turns > each.position.turns]
    held = PositionBatch.of([each.position for each in placings])
    places = np.array([places_for(each.position, each.move)[0] for each in placings])
    drawn = np.array([not each.position.taken and each.move != "knock" for each in placings])
    assert held.legal(drawn)[np.arange(held.rows), places].all()
    assert list(held.ends(places)) == [each.result is not None for each in placings]
    after = held.placing(places, np.array([rank_of(each.card) for each in placings]))
    for turned in range(2):
        knocked = [[*each.knocked.items(), (1, None), (1, None)][turned] for each in placings]
        cards, rows = np.array([rank_of(card) for _, card in knocked]), np.arange(held.rows)
        slots = np.array([slot - 1 for slot, _ in knocked])
        after.layouts[rows, -1, slots] = np.where(cards == DOWN, after.layouts[rows, -1, slots], cards)
        after = after._replace(unseen=after.unseen - ONE_HOT[cards])
    assert_same(after, PositionBatch.of([each.after for each in placings]))

    for last in (each for each in placings if each.result):
        # With the true face-down cards as its deal, the simulator must reach the true scores.
        simulator = Simulator(PositionBatch.of([last.position]), np.zeros(1, int))
        simulator._down = PositionBatch.of([last.result.position], [last.seat]).layouts
        simulator.place(np.array(places_for(last.position, last.move)[:1]))
        assert tuple(np.roll(simulator.scores[0], last.seat)) == last.result.scores


@pytest.mark.parametrize("seats", SEATS)
def test_every_step_agrees_with_the_plain_rules(seats):
    played = decisions(seats)
    assert_steps_agree(played)
    ends = [each.after for each in played if each.result]
    assert any(end.turns == 200 for end in ends)
    assert any(end.stock == frozenset() for end in ends)
    assert any(end.out is not None for end in ends)


@pytest.mark.parametrize("seed", range(24))
def test_both_engines_agree_under_any_house_rules(seed):
    rules, seats = random_rules(seed), SEATS[seed % 3]
    matches = [random_match(seats, 6, seed, rules=rules), random_match(seats, 1, seed, stalling=0.97, rules=rules)]
    assert_steps_agree([decision for match in matches for decision in match.history])


@pytest.mark.parametrize("seed", range(60))
def test_both_engines_agree_under_any_mix_of_all_the_rules(seed):
    seats, rules = any_rules(seed)
    matches = [random_match(seats, 2, seed, rules=rules), random_match(seats, 1, seed, stalling=0.97, rules=rules)]
    assert_steps_agree([decision for match in matches for decision in match.history])


def test_imagined_twins_are_no_nearer_than_other_cards():
    simulator = Simulator.new(2, 3000, np.random.default_rng(0), GAMES["Nine-card"])
    stock = simulator._stock[:, :80]
    assert (stock[:, 1:] == stock[:, :-1]).mean() == pytest.approx(7 / 103, abs=0.003)


@pytest.mark.parametrize("seats", SEATS)
def test_imagined_deals_use_only_cards_that_are_left(seats):
    rng = np.random.default_rng(seats)
    simulator = Simulator.new(seats, 200, rng)
    simulator.open()
    reshuffled = False
    while rows := simulator.holes.rows:
        simulator.draw(np.ones(rows, bool))
        holes = simulator.place(np.where(rng.random(rows) < 0.85, simulator.holes.throw, rng.integers(6, size=rows)))
        assert holes.unseen.min() >= 0
        assert holes.stock.min() >= 0
        assert (holes.unseen + holes.stock + ONE_HOT[holes.layouts].sum((1, 2)) + ONE_HOT[holes.card]).max() <= 4
        assert np.array_equal((holes.unseen + holes.stock).sum(1), holes.size + (holes.layouts == DOWN).sum((1, 2)))
        reshuffled |= holes.reshuffled.any()
    assert reshuffled


def test_batched_hard_scores_what_hard_scores_in_a_match():
    position = Position.from_text("A: 9 K 4 / 9 ? 7\nB: 6 6 A / 6 ? ?\npile: 5 8 J")
    hard, totals = make_bot("hard"), []
    for seed in range(300):
        match = Match.from_position(position, seed)
        while not match.is_over:
            match.play(hard.choose(match.position))
        totals.append(match.totals)
    batched = play_on(
        Simulator(
            PositionBatch.of([position]).pick(np.zeros(20_000, int)), deal_seeds(np.random.default_rng(0), 20_000)
        )
    )
    assert (abs(batched.mean(0) - np.mean(totals, 0)) < 3.5 * batched.std(0) / 300**0.5).all()


def test_rows_of_one_deal_meet_the_same_cards():
    position = random_match(3, moves=12).position
    simulator = Simulator(
        PositionBatch.of([position]).pick(np.zeros(40, int)), np.tile(deal_seeds(np.random.default_rng(0), 20), 2)
    )
    scores = play_on(simulator)
    assert np.array_equal(scores[:20], scores[20:])
    assert len(np.unique(scores, axis=0)) > 10


def test_self_play_repeats_for_a_seed():
    assert np.array_equal(self_play(2, 100, 1), self_play(2, 100, 1))
    assert not np.array_equal(self_play(2, 100, 1), self_play(2, 100, 2))
