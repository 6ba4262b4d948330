"""Deal codes."""

from datetime import date, datetime, timedelta, timezone
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from golf_widget import LEVELS, DealCode, GolfError, Match, NotationError, Rules
from golf_widget.game import codes
from golf_widget.game.rules import CHOICES
from tests.games import random_match

STORED = (Path(__file__).parents[1] / "fixtures" / "deal-codes-v1.txt").read_text().split()
CODE = STORED[0]
WITH_HOUSE_RULES = {
    "1600K-0015V-769": "last_turn=false, reshuffles=none, flip_on_discard=must, jokers=2",
    "1600K-0KMFP-7PW": "paired_twos_count=true, four_of_a_kind=-10, going_out_penalty=5",
    "20C00-0K003-W8ETE-87HS": "eight-card",
    "20C00-0K1N9-C6NDT-37GJ": "nine-card, decks=2, opening_flips=1, knock=true, rows_cancel=true, play_to=100",
}


def test_version_1_codes_keep_their_meaning():
    assert list(map(DealCode.from_text, STORED)) == [
        DealCode(987_654_321_012),
        DealCode(0, (None, None), 1),
        DealCode(2**64 - 1, ("easy", "hard", "playouts", "expert"), 99),
        DealCode.today(date(2027, 1, 1)),
    ]
    assert len(CODE) == 17


@pytest.fixture
def new_rules(monkeypatch):
    """The game gains a rule, and an old rule gains a choice in the middle of its list."""
    monkeypatch.setitem(CHOICES, "king_points", (0, -1))
    monkeypatch.setattr(Rules, "king_points", 0, raising=False)
    monkeypatch.setitem(CHOICES, "jokers", (0, 1, 2))


@pytest.mark.usefixtures("new_rules")
@pytest.mark.parametrize(("text", "rules"), WITH_HOUSE_RULES.items())
def test_a_new_rule_cannot_change_what_a_code_means(text, rules):
    code = DealCode(7, (None, "hard"), 9, Rules.from_text(rules))
    assert (DealCode.from_text(text), str(code)) == (code, text)


@pytest.mark.usefixtures("new_rules")
@pytest.mark.parametrize("rule", ["king_points=-1", "jokers=1"])
def test_a_rule_that_no_code_can_hold_is_refused_and_its_record_keeps_it(rule):
    match = Match(["Ann", "Ben"], seed=1, rules=Rules.from_text(f"knock=true, {rule}"))
    with pytest.raises(GolfError, match=f"cannot hold {rule}: share the match's record"):
        DealCode.from_match(match)
    assert Match.from_text(match.to_text()).rules.house_rules == match.rules.house_rules


@given(
    st.integers(0, 2**64 - 1), st.lists(st.sampled_from([None, *LEVELS]), min_size=2, max_size=4), st.integers(1, 99)
)
def test_any_match_has_a_code(seed, levels, holes):
    match = Match(["A", "B", "C", "D"][: len(levels)], holes, seed)
    match.levels = tuple(levels)
    assert DealCode.from_text(str(DealCode.from_match(match))) == DealCode(seed, match.levels, holes, Rules())


def test_every_wrong_character_and_every_swap_is_caught():
    digits = CODE.replace("-", "")
    wrong = {digits[:at] + new + digits[at + 1 :] for at in range(len(digits)) for new in codes._DIGITS}
    swapped = {
        digits[:a] + digits[b] + digits[a + 1 : b] + digits[a] + digits[b + 1 :]
        for b in range(len(digits))
        for a in range(b)
    }
    for text in (wrong | swapped) - {digits}:
        with pytest.raises(NotationError, match="fails its check"):
            DealCode.from_text(text)


@pytest.mark.parametrize(
    "text",
    [
        CODE.lower(),
        CODE.replace("-", ""),
        CODE.replace("-", "\u00a0 "),
        CODE.replace("-", "\u2013"),
        CODE.replace("-", "-\r\n  "),
        CODE.replace("1", "l").replace("0", "O"),
        f"\ufeff\u201c{CODE}\u201d.",
        f"Deal code: {CODE}  # for Friday",
        f"Lesson 3\n\n{CODE[:8]}\n{CODE[8:]}\n",
    ],
)
def test_a_code_is_read_as_it_was_pasted(text):
    assert DealCode.from_text(text) == DealCode.from_text(CODE)


def checked(body):
    return body + codes._check(body)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" ", "there is no deal code"),
        (CODE[:7], "too short"),
        (CODE[:-1], "fails its check"),
        (CODE + "!", "has no '!'"),
        (checked("4" + "7" * 12), "version 4, from a newer"),
        (checked("1" + "4G03" + "ZZZZZ" + "7"), "house rules are from a newer"),
        (checked("1" + "0002" + "7"), "levels must be"),
        ("1" * 2000, "at most 1,000"),
        (7, "is text"),
    ],
    ids=range(9),
)
def test_a_bad_code_is_refused_with_the_cause(text, message):
    with pytest.raises(NotationError, match=message):
        DealCode.from_text(text)


def test_todays_deal_follows_the_utc_date():
    auckland = datetime(2027, 1, 2, 9, tzinfo=timezone(timedelta(hours=13)))
    assert DealCode.today(auckland) == DealCode.today(date(2027, 1, 1)) != DealCode.today(date(2027, 1, 2))


def test_what_cannot_travel_in_a_code():
    match = Match(["Ann", "Dale"], seed=1)
    match.levels = (None, "MyBot")
    assert DealCode.from_match(match).levels == (None, "standard")
    with pytest.raises(GolfError, match="taken up from a position"):
        DealCode.from_match(Match.from_position(random_match(moves=5).position))
