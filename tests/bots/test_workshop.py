"""Checking and reviewing somebody's own bot."""

import pytest

from golf_widget import GolfError, Rules, check_bot, review_bot
from tests.games import SINGLE_RULES


class First:
    """This bot draws, and covers its first face-down card."""

    def choose(self, position):
        if position.held:
            return f"swap {position.layouts[position.turn].index(None) + 1}"
        return position.legal_moves()[0]


class Careless(First):
    def choose(self, position):
        assert position.pile[-1]
        return "stock" if position.discarded else super().choose(position)


class Passer:
    def choose(self, position):
        moves = position.legal_moves()
        up = [slot for slot, card in enumerate(position.layouts[position.turn], 1) if card]
        return f"swap {up[0]}" if position.held else "pile" if "pile" in moves else moves[0]


@pytest.mark.parametrize("rules", [Rules(), *SINGLE_RULES[3:6]], ids=repr)
def test_a_sound_bot_passes_in_rare_situations_too(rules):
    check = check_bot(First(), rules=rules)
    assert check
    assert {"an empty pile", "the last turn", "after a reshuffle"} <= set(check.situations)
    assert repr(check).startswith("First passed")


def test_each_problem_comes_with_its_position_and_cause():
    check = check_bot(Careless(), rules=Rules(flip_on_discard="must"))
    problems = {problem.situation: problem for problem in check.problems}
    assert not check
    assert set(problems) == {"an empty pile", "the flip after a discard"}
    assert isinstance(problems["an empty pile"].error.__cause__, IndexError)
    assert problems["the flip after a discard"].position.to_text() in repr(check)
    assert "chose 'stock'" in repr(check)


def test_a_bot_that_never_goes_out_is_warned():
    check = check_bot(Passer())
    assert check.passed
    assert "never went out" in check.warnings[0]
    assert "never went out" not in repr(check_bot(First()))


@pytest.mark.parametrize("tool", [check_bot, review_bot])
@pytest.mark.parametrize(("bot", "cause"), [(First, r"First\(\)"), (3, "not a bot"), ("wizard", "the levels are")])
def test_what_is_no_bot_is_refused(tool, bot, cause):
    with pytest.raises(GolfError, match=cause):
        tool(bot)


def test_a_review_lists_the_bots_own_mistakes_worst_first():
    report = review_bot(First(), ["easy", First()], holes=2, rules=Rules(jokers=2))
    costs = [each.cost for each in report.mistakes()]
    assert report.is_over
    assert {each.name for each in report.mistakes()} == {"First #1"}
    assert costs == sorted(costs, reverse=True)
    assert report.decisions[0].position.rules.jokers == 2
