"""The PettingZoo environment."""

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from golf_widget import LEVELS, GolfError, IllegalMoveError, Match, Rules, make_bot
from golf_widget.environment import ACTIONS, env
from golf_widget.environment.encoding import observation
from golf_widget.game import margin
from tests.games import random_rules

# PettingZoo advises against observations with a mask in them, though its own card games have them.
pytestmark = pytest.mark.filterwarnings("ignore:Observation", "ignore:Action mask")

TABLES = [
    *({"players": players} for players in (2, 3, 4)),
    {"opponents": ["easy"]},
    {"players": 4, "opponents": ["standard"], "holes": 2, "rules": Rules(jokers=2, flip_on_discard="may")},
]


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_pettingzoos_own_tests_pass(table):
    api_test(env(**table), num_cycles=200)
    seed_test(lambda: env(**table), num_cycles=100)


def episode(golf, seed):
    """Standard plays for every agent. This returns each one's summed rewards, and the finished holes."""
    golf.reset(seed=seed)
    earned = dict.fromkeys(golf.agents, 0.0)
    for agent in golf.agent_iter():
        seen, reward, ended, _, _ = golf.last()
        earned[agent] += reward
        assert golf.observation_space(agent).contains(seen)
        assert {ACTIONS[at] for at in np.flatnonzero(seen["action_mask"])} == set(golf.position.legal_moves())
        golf.step(None if ended else ACTIONS.index(make_bot("standard").choose(golf.position)))
    return earned


@pytest.mark.parametrize("seed", range(4))
def test_rewards_add_up_to_the_matchs_margins_under_any_rules(seed):
    golf = env(3, opponents=["easy"] * (seed % 3), holes=2, rules=random_rules(seed))
    earned, last = episode(golf, seed), golf.position
    totals = np.add(last.totals, last.showing).tolist()
    assert earned == pytest.approx({agent: margin(totals, last.names.index(agent)) for agent in golf.possible_agents})


@pytest.mark.parametrize("level", LEVELS)
def test_any_level_is_an_opponent(level):
    golf = env(opponents=[level])
    assert list(episode(golf, 1)) == ["player_0"]
    assert golf.position.is_over


def test_an_agent_both_leads_and_follows():
    golf, seats = env(opponents=["easy"]), set()
    for seed in range(8):
        golf.reset(seed=seed)
        seats.add(golf.position.names.index("player_0"))
    assert seats == {0, 1}


def test_deals_that_differ_only_in_hidden_cards_look_alike():
    golf, by_top_card = env(), {}
    for seed in range(30):
        golf.reset(seed=seed)
        by_top_card.setdefault(golf.position.pile[-1].rank, set()).add(golf.last()[0]["observation"].tobytes())
    assert {len(seen) for seen in by_top_card.values()} == {1}
    assert len(set.union(*by_top_card.values())) == len(by_top_card)


def test_the_observation_starts_with_the_observers_cards():
    position = Match.from_position("A: K 2 ? / ? ? ?\nB: A 3 ? / ? ? ?\npile: 9").position
    assert [observation(position, seat)[:45].reshape(3, 15).argmax(1).tolist() for seat in (0, 1)] == [
        [12, 1, 14],
        [0, 2, 14],
    ]
    assert observation(position, 0).shape == (93 * 2 + 80,)


def test_a_bad_action_changes_nothing():
    golf = env(render_mode="ansi")
    golf.reset(seed=1)
    before = golf.render()
    with pytest.raises(IllegalMoveError, match="flip 1"):
        golf.step(ACTIONS.index("stock"))
    with pytest.raises(GolfError, match="0 to 15"):
        golf.step(-1)
    assert golf.render() == before


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"players": 7}, "2 to 6"),
        ({"opponents": "hard"}, "must be a list"),
        ({"opponents": ["wizard"]}, "the levels are"),
        ({"opponents": ["easy"] * 6}, "no seat for an agent"),
        ({"rules": "jokers=2"}, "must be a Rules"),
        ({"render_mode": "rgb_array"}, "ansi"),
    ],
)
def test_bad_options_are_refused(options, cause):
    with pytest.raises(GolfError, match=cause):
        env(**options)


def test_an_unknown_keyword_is_refused_by_name():
    with pytest.raises(TypeError, match="unexpected keyword argument 'seats'"):
        env(seats=2)
