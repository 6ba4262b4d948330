"""Play-outs and luck."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from loky import ProcessPoolExecutor

from golf_widget import GolfError, Match, Position, make_bot
from golf_widget.analysis import analyze
from golf_widget.evaluation.batch.showdown import win_shares
from golf_widget.evaluation.search.luck import luck
from golf_widget.evaluation.search.playouts import play_out
from golf_widget.evaluation.weights import shipped
from golf_widget.game import margin
from golf_widget.game.turns import candidates, step
from tests.games import random_match

MIDDLE = "A: 9 K 4 / ? ? 7\nB: 6 Q A / 6 ? ?\npile: 5 8 J\ndrawn: 9"


def test_subtracting_luck_keeps_the_mean_and_narrows_the_spread():
    played = play_out(Position.from_text(MIDDLE), shipped(2), ["swap 4"], 1500)
    taken_out = played.raw[0] - played.scores[0]
    assert (abs(taken_out.mean(0)) < 3.5 * taken_out.std(0) / 1500**0.5).all()
    assert np.diff(played.raw[0]).std() > 3 * np.diff(played.scores[0]).std()


def test_play_outs_agree_with_an_exact_ending():
    position = Position.from_text("A: 6 6 A / 6 4 A\nB: 9 K 4 / ? ? 7\npile: 5 8 9\nturn: B")
    played, exact = play_out(position, shipped(2), None, 2000), analyze(position)
    for move, margins, wins in zip(played.moves, played.margins, played.wins(), strict=True):
        assert margins.mean() == pytest.approx(exact.row(move).margin, abs=0.1)
        assert wins[:, 1].mean() == pytest.approx(exact.row(move).hole_win, abs=0.03)


def test_equal_moves_and_equal_seeds_give_equal_results():
    position = Position.from_text("A: 9 ? 4 / ? ? 7\nB: 6 Q A / 6 ? ?\npile: 5\ndrawn: 3")
    played = play_out(position, shipped(2), ["swap 2", "swap 5"], 40, seed=3)
    assert np.array_equal(*played.scores)
    assert np.array_equal(played.scores, play_out(position, shipped(2), played.moves, 40, seed=3).scores)
    assert not np.array_equal(played.scores, play_out(position, shipped(2), played.moves, 40, seed=4).scores)


@pytest.mark.parametrize("pool", [ThreadPoolExecutor, ProcessPoolExecutor])
def test_an_executor_changes_no_result(pool):
    late = "A: 9 K 4 / 9 ? 7\nB: 6 2 A / 6 ? 3\npile: 5 8 J\ndrawn: 4"
    with pool(2) as executor:
        assert analyze(late, 300, executor=executor) == analyze(late, 300)
    with pytest.raises(GolfError, match="executor must be"):
        analyze(late, 300, executor=pool)


def test_a_last_hole_is_played_out_for_the_match():
    """B must end on 0 or less, and so takes risks that play for margin would not."""
    position = Position.from_text("A: 6 6 A / 6 6 A\nB: K K Q / K K ?\npile: 5\nturn: B\nhole: 9 of 9\ntotals: 41 40")
    played, exact = play_out(position, shipped(2), None, 1000), analyze(position)
    for move, chances, margins in zip(played.moves, played.chances, played.margins, strict=True):
        assert chances[:, 1].mean() == pytest.approx(exact.row(move).match_win, abs=0.02)
        assert margins.mean() == pytest.approx(exact.row(move).margin, abs=0.3)


def test_luck_adds_no_bias_to_the_chance_of_the_match():
    played = play_out(Position.from_text(MIDDLE + "\nhole: 9 of 9\ntotals: 40 43"), shipped(2), ["swap 4"], 1000)
    raw = win_shares(played.raw[0] + (40, 43))[:, 0]
    taken_out = raw - played.chances[0, :, 0]
    assert abs(taken_out.mean()) < 3.5 * taken_out.std() / 1000**0.5
    assert played.chances[0, :, 0].std() < raw.std() / 2


@pytest.mark.parametrize("seats", [2, 4])
def test_each_cards_luck_averages_exactly_zero(seats):
    history = random_match(seats, seed=seats, stalling=0.95).history
    chances = [each for each in history[1:] if each.card and not each.result]
    assert any(each.position.stock for each in chances)
    for decision in chances[:: len(chances) // 15]:
        position, move = decision.position, decision.move
        others = [decision._replace(card=c, after=step(position, move, c)[0]) for c in candidates(position, move)]
        assert abs(luck(others, shipped(seats)).mean(0)).max() < 1e-4


def test_luck_explains_most_of_a_result_between_good_players():
    match, hard = Match(["A", "B"], 30, seed=1), make_bot("hard")
    while not match.is_over:
        match.play(hard.choose(match.position))
    lucks = np.bincount([each.hole - 1 for each in match.history], luck(match.history, shipped(2))[:, 0])
    results = np.array([margin(result.scores, 0) for result in match.results])
    assert results.std() > 2.5 * (results - lucks).std()


def test_luck_is_for_one_table_size():
    with pytest.raises(GolfError, match="one number of players"):
        luck([*random_match(2, moves=1).history, *random_match(3, moves=1).history], shipped(2))
