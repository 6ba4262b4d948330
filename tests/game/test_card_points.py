"""A family's own card values, in the rules and in every format that carries rules."""

import dataclasses
import json
import pickle
import random
from pathlib import Path

import pytest

from golf_widget import DealCode, GolfError, Match, NotationError, Position, Rules
from golf_widget.game import GAMES, codes
from tests.games import any_card_points, any_rules, random_match, real_copy

FIXTURES = Path(__file__).parents[1] / "fixtures"
FAMILY = Rules(card_points={"J": 0, "5": -5})


def test_the_named_ranks_change_and_the_rest_keep_their_points():
    position = Position.from_text(
        "Ann: J 5 Q / K 9 2\nBen: 5 J A / 5 4 ?\npile: 3\nturn: Ben\nrules: card_points=J:0 5:-5"
    )
    assert (position.rules, position.showing) == (FAMILY, (12, 5))
    assert "rules: card_points=J:0 5:-5" in position.to_text()
    assert dataclasses.replace(position, rules=FAMILY.changed(paired_twos_count=True)).showing == (12, -5)


def test_rules_that_mean_the_same_are_equal_and_hash_alike():
    same = [Rules(card_points={5: -5, "j": 0, "K": 0}), eval(repr(FAMILY)), pickle.loads(pickle.dumps(FAMILY))]
    assert {FAMILY, *same, dataclasses.replace(FAMILY), Rules(**json.loads(json.dumps(FAMILY.house_rules)))} == {FAMILY}
    assert Rules(card_points={"K": 0}) == Rules() != FAMILY
    assert Rules(card_points={"2": 2, "joker": -5}) == Rules(two_points=2, joker_points=-5)


def test_the_values_cannot_be_changed_afterwards():
    given = {"J": 0}
    rules = Rules(card_points=given)
    given["J"] = 7
    with pytest.raises(TypeError):
        rules.card_points["J"] = 7
    assert rules.card_points == {"J": 0}


def test_twos_and_jokers_keep_their_own_names_and_their_text():
    rules = Rules(card_points={"2": 2, "Jk": -5}, knock=True)
    assert (rules.two_points, rules.joker_points) == (2, -5)
    assert rules.to_text() == "two_points=2, joker_points=-5, knock=true"
    assert (str(DealCode(7, rules=rules))[0], Match(["A", "B"], rules=rules).to_text()[:14]) == ("2", "golf record: 3")


def test_a_change_keeps_the_ranks_that_it_does_not_name():
    rules = Rules.from_text("eight-card, card_points=J:0")
    assert rules == GAMES["Eight-card"].changed(card_points={"J": 0})
    assert rules.card_points == {"Jk": -5, "J": 0, "2": 2}
    assert rules.changed(two_points=-2, card_points={"J": 10}).card_points == {"Jk": -5}


@pytest.mark.parametrize(
    "text",
    [
        "card_points=5:-5 j:0, knock=true",
        "knock=true; Card_Points = J : 0, 5: \N{MINUS SIGN}5",
        "card_points=J:+0 5:-5 T:10 knock=true",
        "card_points={'J': 0, '5': -5}, knock=True",
        "card_points=J:0 5:-5, six-card, knock=true",
    ],
)
def test_the_values_are_read_as_they_were_typed(text):
    assert Rules.from_text(text) == FAMILY.changed(knock=True)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"J": 14}, "rank J must be a whole number from -5 to 13, not 14"),
        ({"5": -6}, "rank 5 must be a whole number from -5 to 13, not -6"),
        ({"J": 0.5}, "rank J .* not 0.5"),
        ({"J": True}, "rank J .* not True"),
        ({"Z": 0}, "'Z', which is not a rank"),
        ({"Jh": 0}, "'Jh', which is not a rank"),
        ({1: 0}, "1, which is not a rank"),
        ({"10": 0, "T": 1}, "rank 10 twice"),
        ([("J", 0)], "must give points by rank"),
        (None, "must give points by rank"),
    ],
)
def test_a_bad_value_is_refused_by_name(given, message):
    with pytest.raises(GolfError, match=f"card_points .*{message}"):
        Rules(card_points=given)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("card_points=J:0 5", "each rank with its points, as in J:0 5:-5, not '5'"),
        ("card_points=J:ten", "rank J .* not 'ten'"),
        ("card_points=J:0,5", "each rank with its points"),
        ("card_points=J:" + "9" * 5000, "rank J must be"),
        ("card_points=J:0 J:0", "rank J twice"),
        ("card_points=J:0, card_points=Q:0", "card_points is given twice"),
        ("card_points", "each rank with its points"),
        ("card_points=2:3, two_points=2", "two_points is 2, but card_points has 2:3"),
        ("knock=true J:0", "unknown rule 'j:0'"),
    ],
    ids=range(9),
)
def test_bad_text_is_refused_with_its_cause(text, message):
    with pytest.raises(GolfError, match=message):
        Rules.from_text(text)


@pytest.mark.parametrize("seed", range(6))
def test_every_format_gives_any_values_back(seed):
    seats, rules = any_rules(seed)
    rules = rules.changed(card_points=any_card_points(random.Random(seed)))
    match = random_match(seats, 1, seed, rules=rules)
    position = match.history[-1].position
    assert Position.from_text(position.to_text()) == position
    assert DealCode.from_text(str(DealCode.from_match(match))).rules == rules
    for each in match, real_copy(match), Match.from_position(position):
        again = Match.from_text(each.to_text())
        assert (again.rules, again.totals) == (rules, each.totals)


def test_a_version_4_record_and_version_3_codes_keep_their_meaning():
    text = (FIXTURES / "record-v4.golf").read_text("utf-8")
    match = Match.from_text(text)
    assert (match.rules, match.to_text(), text[:14]) == (FAMILY, text, "golf record: 4")
    stored = (FIXTURES / "deal-codes-v3.txt").read_text("utf-8").split()
    every_rank = dict(zip(Rules().points, range(13, -6, -1), strict=False)) | {"7": -5}
    meant = [
        DealCode(7, (None, "hard"), 9, FAMILY),
        DealCode(2**64 - 1, (None, *["expert"] * 5), 18, GAMES["Eight-card"].changed(card_points=every_rank)),
    ]
    assert (list(map(DealCode.from_text, stored)), list(map(str, meant))) == (meant, stored)


@pytest.mark.parametrize(
    ("values", "message"), [("1Z07", "from a newer"), ("10Z7", "from a newer"), ("3A57", "missing"), ("", "missing")]
)
def test_a_code_with_bad_values_is_refused(values, message):
    body = str(DealCode(7, rules=FAMILY)).replace("-", "")[:16] + values
    with pytest.raises(NotationError, match=message):
        DealCode.from_text(body + codes._check(body))
