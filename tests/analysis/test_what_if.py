"""Tipping points: those that are found, and those that are passed over as absurd."""

import pytest

from golf_widget import Position, analyze
from golf_widget.analysis.coach import edits
from golf_widget.analysis.coach.facts import unpaired

LONE_8 = "Ann: ?? ?? 8s / 3s ?? ??\nBen: Ah 3d ?? / ?? 3c ??\npile: Jc 6c 8h 10c Qd Jd 10s 7s 9c\ntaken: 2d\nturns: 8"
HIGH_DRAW = """
    Ann:   5s 8h ?? / ?? Jh ??
    Ben:   ?? 4c Ad / ?? 2c 2d
    Cleo:  ?? 2s 5d / ?? ?? 2h
    pile:  5c 9s 3h 7c 6d 6c
    turn:  Cleo
    drawn: 10s
    turns: 5
"""


def tipping_point(text, wrong):
    """Return the what-if for a wrong move, once a fresh analysis has agreed with it."""
    reason = analyze(text).reason(wrong)
    other = analyze(reason.what_if.position.to_text())
    assert other.row(reason.worse).cost <= other.row(reason.better).cost
    return reason.what_if


def test_a_what_if_can_show_a_card_beside_the_one_to_be_replaced():
    found = tipping_point(LONE_8, "swap 3")
    assert found.text == "If you had already put a king under your 8, replacing your 8 with the 2 would be right."
    assert [card and card.rank for card in found.position.layouts[0]] == [None, None, "8", "3", None, "K"]


def test_two_changes_are_joined_where_no_one_will_do():
    found = tipping_point(
        "Ann: ? ? Qs / 3d ? ?\nBen: ? Jc ? / 9d ? ?\nCleo: ? Ac Kd / ? ? ?\npile: 8s\ndrawn: 4c", "swap 3"
    )
    assert found.text.startswith("If your queen were an 8 and your 3 were an 8, replacing one of your 8s with the 4")
    assert [card.rank for card in found.position.layouts[0] if card] == ["8", "8"]


@pytest.mark.parametrize("text", [LONE_8, HIGH_DRAW, LONE_8.replace("taken: 2d", "taken: 8d")])
def test_no_what_if_supposes_that_a_pair_was_passed_over_or_a_useless_card_taken(text):
    analysis = analyze(text, depth=0)
    found = [each.position for row in analysis.moves if (each := analysis.reason(row.move).what_if)]
    assert found
    for position in found:
        waiting = [card.rank for card in unpaired(position.layouts[position.turn]).values() if card.points > 0]
        assert len(set(waiting)) == len(waiting)
        assert not position.taken or position.taken.points < 6 or position.taken.rank in waiting


def test_cards_thrown_away_keep_the_pile_its_size_and_its_top_card():
    position = Position.from_text("Ann: 9 4 ?? / ?? ?? ??\nBen: 5 6 ?? / ?? ?? ??\npile: 9 J Q\ndrawn: 8")
    assert [card.rank for card in edits.with_thrown(position, "8", 1, keep={"9"}).pile] == ["9", "8", "Q"]
    assert edits.with_thrown(position, "8", 2, keep={"9"}) is None


def test_no_first_card_makes_a_second_in_its_column_right_so_none_is_made_up():
    for rank in ("2", "K", "5", "Q"):
        analysis = analyze(f"Ann: {rank} ?? ?? / ?? ?? ??\nBen: ?? ?? ?? / ?? ?? ??\npile: 8", depth=0)
        assert analysis.row("flip 4").cost > 0
        assert analysis.reason("flip 4").what_if is None
