"""A position's text form and picture."""

from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from golf_widget import Card, GolfError, ImpossiblePositionError, Match, NotationError, Position

TEXT = """\
Ann:   9c Ks 4d / 9h ?? 7s
Ben:   6d 6s Ah / 6c 4h As
pile:  5h 8d Jc
turn:  Ann
drawn: 2c
out:   Ben"""


def test_the_text_form_is_read_and_written():
    position = Position.from_text(TEXT)
    assert position.to_text() == TEXT
    assert (position.showing, position.stock_size, position.out) == ((11, 10), 36, 1)
    assert (position.drawn, position.pile[-1]) == (Card("2", "c"), Card("J", "c"))


def test_turn_out_and_suits_may_be_left_out():
    position = Position.from_text("Ann: 9 9c 4 / 9 ?? 7\nBen: 6 6 A / 6 4 A\npile: 5")
    assert (position.turn, position.out) == (0, 1)
    assert len(set(position.seen)) == 12


def test_pasted_text_is_read():
    pasted = "\ufeff# A note\r\n" + TEXT.replace("\n", "  \r\n\r\n").replace("9c ", "9♣\u00a0").replace("pile", "Pile")
    assert Position.from_text(pasted) == Position.from_text(TEXT)


def test_a_position_cannot_be_changed():
    with pytest.raises(AttributeError):
        Position.from_text(TEXT).turn = 1


@pytest.mark.parametrize(
    ("old", "new", "error", "message"),
    [
        ("5h 8d Jc", "K K K K", ImpossiblePositionError, "line 3: a fifth K"),
        ("5h 8d", "5h 9c", ImpossiblePositionError, "line 3: 9c appears twice"),
        ("6c 4h As", "6c 4h", ImpossiblePositionError, "line 2: a layout has six slots"),
        ("turn:  Ann", "turn:  Ben", ImpossiblePositionError, "line 4: Ben has six cards up"),
        ("out:   Ben", "out: Ann", ImpossiblePositionError, "line 6: Ann cannot be out"),
        ("5h 8d Jc", "", ImpossiblePositionError, "line 3: the pile is empty"),
        ("out:   Ben", "taken: 3c", ImpossiblePositionError, "line 6: .*not both"),
        ("out:   Ben", "stock: 3c", ImpossiblePositionError, "line 6: after the reshuffle"),
        ("out:   Ben", "hole: 10 of 9", ImpossiblePositionError, "line 6: the hole must be"),
        ("out:   Ben", "totals: 1 2 3", ImpossiblePositionError, "line 6: 2 players need 2 totals"),
        ("out:   Ben", "turn: Ann", NotationError, "line 6: `turn:` is already given on line 4"),
        ("out:   Ben", "score: 3", NotationError, "line 6: 'score' is neither a keyword"),
        ("out:   Ben", "rules: self=1", GolfError, "line 6: unknown rule 'self'"),
        ("turn:  Ann", "turn:  Zed", NotationError, "line 4: no player is named 'Zed'"),
        ("Ben:  ", "Ann:", GolfError, "line 2: two players are named"),
        ("Ks", "Zs", NotationError, "line 1: 'Zs' is not a card"),
        ("pile:  5h 8d Jc", "", NotationError, "no `pile:` line"),
        ("Ks", " " * 70_000, NotationError, "at most 64,000 characters"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_position_is_refused_with_its_line(old, new, error, message):
    with pytest.raises(error, match=message):
        Position.from_text(TEXT.replace(old, new))


@given(st.integers(0, len(TEXT)), st.integers(0, 8), st.text('AK29?cdhs:/#" \n') | st.text())
def test_damaged_text_is_read_or_refused_but_never_crashes(start, length, noise):
    try:
        position = Position.from_text(TEXT[:start] + noise + TEXT[start + length :])
    except GolfError:
        return
    assert Position.from_text(position.to_text()) == position


def test_the_picture_shows_names_as_text():
    picture = ElementTree.fromstring(Match(["<b>Ann</b>", "&\x00"], seed=1).position._repr_svg_())
    assert "<b>Ann</b>" in [text.text for text in picture.findall(".//{*}text")]
    assert not picture.findall(".//{*}b")


@pytest.mark.parametrize("text", ["", "position.txt"])
def test_text_with_no_position_says_so(text):
    with pytest.raises(NotationError, match="there is no position here"):
        Position.from_text(text)
