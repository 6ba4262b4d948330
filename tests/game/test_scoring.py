"""What a layout is worth."""

from fractions import Fraction

import pytest

from golf_widget import Card, Position
from golf_widget.game import DECK, column_points, margin
from golf_widget.game.cards import POINTS


def showing(layout):
    return Position.from_text(f"Ann: {layout}\nBen: 3 J ?? / ?? ?? ??\npile: 8\nturn: Ben").showing[0]


@pytest.mark.parametrize(
    ("layout", "score"),
    [
        ("9c Ks 4d / 9h 2c 7s", 9),
        ("9c Ks 4d / 9h Qs 7s", 21),
        ("6d 6s Ah / 6c 4h As", 10),
        ("Qh 5d 8s / Jd 5c 3s", 31),
        ("Kd 10s 2d / 2h 10d Kc", -4),
        ("Q 7 K / Q 2 4", 9),
        ("2 2 K / 2 K 2", -4),
        ("2 2 2 / K K K", -6),
        ("10 J Q / J Q 10", 60),
        ("9 9 ?? / 9 ?? 2", 7),
    ],
)
def test_known_answers(layout, score):
    assert showing(layout) == score


def test_an_unseen_card_averages_71_thirteenths():
    assert len(set(DECK)) == 52
    assert Fraction(sum(card.points for card in DECK), 52) == Fraction(71, 13)
    assert [POINTS[rank] for rank in ("A", "2", "7", "10", "J", "Q", "K")] == [1, -2, 7, 10, 10, 10, 0]


def test_three_cards_in_51_pair_a_lone_card():
    nine = Card.from_text("9c")
    assert sum(column_points((nine, card)) == 0 for card in DECK if card != nine) == 3


def test_margin_is_the_others_mean_minus_ones_own():
    assert [margin([10, 20, 36], seat) for seat in range(3)] == [18, 3, -21]
