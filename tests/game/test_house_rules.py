"""Known answers for each house rule, and what holds under any of them."""

import pytest

from golf_widget import DealCode, GolfError, Match, Position, Rules
from tests.games import SINGLE_RULES, play, random_match, random_rules


def scores(first, second, rules, out="A"):
    return Position.from_text(f"A: {first}\nB: {second}\npile: 8\nout: {out}\nrules: {rules}").showing


def test_jokers_are_worth_minus_two_and_pair_only_with_each_other():
    assert scores("Jk 5 K / 2 5 K", "joker 3 4 / 7 3 4", "jokers=2") == (-4, 5)
    assert scores("Jk 5 K / Jk 5 K", "A 3 4 / 7 3 4", "jokers=2") == (0, 8)
    assert Match(["A", "B"], rules=Rules(jokers=2)).position.stock_size == 41


def test_paired_twos_and_jokers_can_keep_their_points():
    assert scores("2 5 K / 2 5 K", "Jk 3 4 / Jk 3 A", "jokers=2, paired_twos_count=true") == (-4, 1)


def test_four_of_a_kind_needs_two_paired_columns_of_one_rank():
    assert scores("7 5 7 / 7 K 7", "9 9 4 / 3 9 9", "four_of_a_kind=-10") == (-5, 25)
    assert scores("2 5 2 / 2 K 2", "9 6 4 / 9 6 4", "four_of_a_kind=-10, paired_twos_count=true") == (-13, 0)


def test_the_penalty_is_for_going_out_and_being_beaten():
    three, four, also_four = "A K 5 / 2 4 5", "A K 6 / 3 K 6", "4 7 9 / K 7 9"
    assert scores(four, three, "going_out_penalty=10") == (14, 3)
    assert scores(four, three, "going_out_penalty=10", out="B") == (4, 3)
    assert scores(four, also_four, "going_out_penalty=10") == (4, 4)


def test_with_no_last_turn_going_out_ends_the_hole():
    text = "A: 9 K 4 / 9 ? 3\nB: 6 ? A / 6 ? A\npile: 5\ndrawn: 2\n"
    assert not play(Match.from_position(text, 1), "swap 5").is_over
    assert play(Match.from_position(text + "rules: last_turn=false", 1), "swap 5").is_over


@pytest.mark.parametrize(("reshuffles", "turns"), [(0, 39), (1, 78), (3, 156), (None, 200)])
def test_the_stock_is_remade_as_often_as_the_rules_say(reshuffles, turns):
    assert random_match(stalling=1, rules=Rules(reshuffles=reshuffles)).position.turns == turns


@pytest.mark.parametrize(("rule", "moves"), [("must", ("flip 5",)), ("may", ("flip 5", "pass"))])
def test_a_flip_follows_a_discard_and_the_last_one_goes_out(rule, moves):
    text = f"A: 9 K 4 / 9 ? 3\nB: 6 ? A / 6 ? A\npile: 5\ndrawn: Q\nrules: flip_on_discard={rule}"
    match = play(Match.from_position(text, 1), "discard")
    assert match.position.legal_moves() == moves
    if rule == "may":
        assert match.position.after("pass").out is None
    after = match.play("flip 5").after
    assert (after.out, after.turn, str(after.pile[-1])) == (0, 1, "Qc")
    assert match.replay().play("swap 1").after.turn == 1


@pytest.mark.parametrize("rules", [*SINGLE_RULES, *map(random_rules, range(20))], ids=repr)
def test_every_hole_ends_with_all_its_cards_and_survives_every_text_form(rules):
    match = random_match(2 + len(repr(rules)) % 3, 2, seed=3, stalling=0.8, rules=rules)
    for position in [*(each.position for each in match.history[::3]), *(each.position for each in match.results)]:
        down = sum(layout.count(None) for layout in position.layouts)
        assert len(position.unseen) == down + position.stock_size * (position.stock is None)
        assert len(position.seen) + len(position.unseen) == 52 + rules.jokers
        assert Position.from_text(position.to_text()) == position
    assert Match.from_text(match.to_text()).history == match.history
    assert DealCode.from_text(str(DealCode.from_match(match))).rules == rules


@pytest.mark.parametrize(
    ("rule", "allowed"),
    [
        ({"wild_cards": 1}, "last_turn, reshuffles, flip_on_discard, jokers"),
        ({"jokers": 1}, "0 or 2"),
        ({"last_turn": 0}, "True or False"),
        ({"reshuffles": -1}, "0 to 99, or None"),
        ({"flip_on_discard": "always"}, "'never', 'may', 'must' or 'must-unless-last'"),
        ({"four_of_a_kind": 10}, "-50 to 0"),
        ({"going_out_penalty": 2.5}, "0 to 50"),
    ],
)
def test_a_bad_rule_lists_what_is_allowed(rule, allowed):
    with pytest.raises(GolfError, match=allowed):
        Rules(**rule)
    with pytest.raises(GolfError, match=f"line 4: .*{allowed}"):
        Position.from_text(
            "A: ? ? ? / ? ? ?\nB: ? ? ? / ? ? ?\npile: 8\nrules: {}={}".format(*next(iter(rule.items())))
        )


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("pile: Jk", "line 3: there is a joker.*jokers=2"),
        ("pile: Jk Jk Jk\nrules: jokers=2", "line 3: a third joker"),
        ("pile: 5 8\ndiscarded: 8", "line 4: a discard ends the turn"),
        ("pile: 5 8\ndiscarded: 5\nrules: flip_on_discard=may", "line 4: .*the last one on the `pile:` line"),
        ("pile: 5\nstock: 8\nrules: reshuffles=0", "line 4: the rules allow 0 reshuffles"),
    ],
)
def test_a_position_that_its_rules_forbid_is_refused(lines, cause):
    with pytest.raises(GolfError, match=cause):
        Position.from_text("A: 9 K 4 / 9 ? 3\nB: 6 ? A / 6 ? A\n" + lines)
