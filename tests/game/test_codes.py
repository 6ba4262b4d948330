"""Deal codes."""

from datetime import date, datetime, timedelta, timezone
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from golf_widget import LEVELS, DealCode, GolfError, Match, NotationError, Rules
from golf_widget.formats import codes
from tests.games import random_match

STORED = (Path(__file__).parents[1] / "fixtures" / "deal-codes-v1.txt").read_text().split()
CODE = STORED[0]


def test_version_1_codes_keep_their_meaning():
    assert list(map(DealCode.from_text, STORED)) == [
        DealCode(987_654_321_012),
        DealCode(0, (None, None), 1),
        DealCode(2**64 - 1, ("easy", "hard", "playouts", "expert"), 99),
        DealCode.today(date(2027, 1, 1)),
    ]
    assert len(CODE) == 17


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
        (checked("3" + "7" * 12), "version 3, from a newer"),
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
