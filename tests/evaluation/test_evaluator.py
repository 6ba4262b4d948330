"""An evaluator that is no network drives the search, play-outs, luck and Expert."""

import random
from dataclasses import dataclass

import numpy as np
import pytest

from golf_widget import GolfError, Match, Position, Rules, analyze, make_bot
from golf_widget.analysis import deepen
from golf_widget.bots.expert import Expert
from golf_widget.evaluation import weights
from golf_widget.evaluation.batch.arrays import DOWN
from golf_widget.evaluation.batch.rule_of_thumb import likely_points
from golf_widget.evaluation.batch.scores import expected_scores
from golf_widget.evaluation.evaluator import MatchOutlook, Outlook
from golf_widget.evaluation.match.chances import normal_match_chances
from golf_widget.evaluation.played_forecast import played_forecast
from golf_widget.evaluation.search.luck import luck
from golf_widget.evaluation.search.playouts import play_out
from golf_widget.game import margin
from golf_widget.game.turns import candidates, step
from tests.games import random_match

MIDDLE = "A: 9 K 4 / ? ? 7\nB: 6 Q A / 6 ? ?\npile: 5 8 J\ndrawn: 9"
MATE = [3, 4, 5, 0, 1, 2]


@dataclass(frozen=True)
class LowestLeads(Outlook):
    def win_chances(self, tops, takes):
        return lowest(self.scores(tops, takes))


def lowest(totals):
    odds = np.exp(-totals / 5)
    return odds / odds.sum(-1, keepdims=True)


def lowest_leads(drawing, taking, held, totals):
    doubt, match = np.full(len(drawing), 0.5), None
    if totals is not None:
        by_rank = [lowest(scores + totals[:, None]) for scores in (taking, held)]
        match = MatchOutlook(lowest(drawing + totals), *by_rank, doubt / 20)
    return LowestLeads(drawing, taking, held, doubt, match)


class OneMoreCard:
    """This evaluator scores the cards as they lie, less what the mover gains by putting one card in its best slot."""

    version = "one more card"

    @property
    def quick(self):
        return self

    def forecast(self, holes, *, totals=None):
        return played_forecast(holes)

    def outlook(self, holes, *, holding=False, totals=None):
        costs, mine = likely_points(holes.rules), holes.layouts[:, 0]
        gains = (costs[mine, mine[:, MATE]] - costs[:DOWN, mine[:, MATE]]).max(2).T
        taking = np.repeat(expected_scores(holes)[:, None], DOWN, axis=1)
        held = taking.copy()
        taking[:, :, 0] -= gains
        held[:, :, 0] -= np.maximum(gains, 0)
        return lowest_leads(np.einsum("nr,nrs->ns", holes.stock_odds(), held), taking, held, totals)

    def match_chances(self, position, scores):
        return normal_match_chances(position, scores, hole_spread=9)


class AsTheyLie(OneMoreCard):
    """Nobody will gain anything more."""

    def outlook(self, holes, *, holding=False, totals=None):
        by_rank = np.repeat(expected_scores(holes)[:, None], DOWN, axis=1)
        return lowest_leads(by_rank[:, 0], by_rank, by_rank, totals)


@pytest.fixture(autouse=True)
def no_networks(monkeypatch):
    monkeypatch.setattr(weights, "shipped", lambda *table: pytest.fail("a network was asked for"))


def test_the_search_gives_the_evaluators_values():
    """The 9 pairs a column that showed 12, or takes the place of a 7."""
    position = Position.from_text("A: 9 K 4 / 3 ? 7\nB: 6 Q A / 6 ? ?\npile: 5 8 J\ndrawn: 9")
    analysis = analyze(position, depth=0, evaluator=AsTheyLie())
    thrown = analysis.row("discard")
    assert analysis.best.move == "swap 4"
    assert analysis.row("swap 4").margin - thrown.margin == pytest.approx(12, abs=1e-4)
    assert analysis.row("swap 6").score - thrown.score == pytest.approx(2, abs=1e-4)
    assert thrown.error > 0
    assert thrown.hole_win == pytest.approx(1 / (1 + np.exp(-thrown.margin / 5)), abs=1e-4)
    parts = analysis.reason("discard").parts
    assert parts == pytest.approx({"now": 12, "prospects": 0, "gift": 0, "timing": 0}, abs=1e-4)


def test_play_outs_follow_it_and_their_luck_adds_no_bias():
    position = Position.from_text(MIDDLE)
    played = play_out(position, OneMoreCard(), ["swap 4"], 1500)
    taken_out = played.raw[0] - played.scores[0]
    assert (abs(taken_out.mean(0)) < 3.5 * taken_out.std(0) / 1500**0.5).all()
    assert np.diff(played.scores[0]).std() < np.diff(played.raw[0]).std()
    assert not np.array_equal(played.raw, play_out(position, AsTheyLie(), ["swap 4"], 1500).raw)


def test_a_deeper_analysis_uses_it_throughout():
    deep = analyze(MIDDLE, 60, evaluator=OneMoreCard())
    assert (deep.best.move, deep.best.method) == ("swap 4", "playouts")
    assert list(deepen(MIDDLE, 60, evaluator=OneMoreCard()))[-1] == deep
    assert "pair" in deep.reason().text


def test_its_luck_averages_zero_and_a_good_card_is_lucky():
    history = random_match(3, seed=3).history
    for decision in [each for each in history[1:] if each.card and not each.result][::4]:
        position, move = decision.position, decision.move
        others = [decision._replace(card=c, after=step(position, move, c)[0]) for c in candidates(position, move)]
        by_card = luck(others, OneMoreCard())[:, decision.seat]
        assert abs(by_card.mean()) < 1e-4 < by_card.std()
    match = Match.from_position(Position.from_text("A: 9 K 4 / ? ? 7\nB: 6 Q A / 6 ? ?\npile: 5 8 J"))
    match.play("stock")
    draw = match.history[0]
    cards = {card.rank: card for card in draw.position.unseen}
    nine, ten = luck([draw._replace(card=cards[rank]) for rank in ("9", "10")], OneMoreCard())[:, 0]
    assert nine > 0 > ten


@pytest.mark.parametrize(("seats", "rules"), [(2, Rules()), (3, Rules(flip_on_discard="may", jokers=2))])
@pytest.mark.slow
def test_expert_plays_its_top_row_and_far_outscores_random_play(seats, rules):
    evaluator, match = OneMoreCard(), Match(list("ABC"[:seats]), 5, 1, rules)
    expert, chance = Expert(evaluator=evaluator), random.Random(0)
    while not match.is_over:
        position = match.position
        match.play(chance.choice(position.legal_moves()) if position.turn else expert.choose(position))
    own = [each for each in match.history if each.seat == 0]
    assert [analyze(each.position, evaluator=evaluator).best.move for each in own] == [each.move for each in own]
    assert expert.choose_together([each.position for each in own]) == [each.move for each in own]
    assert margin(match.totals, 0) > 5 * match.holes


@pytest.mark.parametrize("given", ["expert", OneMoreCard, make_bot("hard")], ids=["a name", "a class", "a bot"])
def test_what_is_no_evaluator_is_refused(given):
    with pytest.raises(GolfError, match="an evaluator is an object with version"):
        analyze(MIDDLE, evaluator=given)
