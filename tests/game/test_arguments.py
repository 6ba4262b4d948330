"""Python values, as a user's own code makes them."""

from dataclasses import replace

import numpy as np
import pytest

from golf_widget import Card, GolfError, Match, Move, Position, Rules, Store, analyze, grade
from golf_widget.analysis import next_cards, unseen_ranks

TEXT = "Ann: 9c Ks 4d / ?? ?? 7s\nBen: 6d Qs Ah / 6c ?? ??\npile: 5h 8d Jc\ntotals: 1 2"
POSITION = Position.from_text(TEXT)


def test_numpy_integers_are_whole_numbers():
    assert type(Move("swap", np.int64(3)).slot) is int
    assert repr(Rules(going_out_penalty=np.int64(5))) == "Rules(going_out_penalty=5)"


def test_a_position_made_of_lists_is_the_same_position():
    layouts = [list(layout) for layout in POSITION.layouts]
    assert {Position(["Ann", "Ben"], layouts, list(POSITION.pile), totals=[1, 2])} == {POSITION}


def test_a_thing_and_its_text_are_taken_alike():
    assert Card.from_text(POSITION.pile[0]) == Card.from_text("5h")
    assert (next_cards(TEXT), unseen_ranks(TEXT)) == (next_cards(POSITION), unseen_ranks(POSITION))


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Card.from_text(5), "5 is not a card"),
        (lambda: Move("swap 3"), "Move.from_text"),
        (lambda: Move("swap", True), "not a move"),
        (lambda: Rules("jokers=2"), "Rules.from_text"),
        (lambda: Match({"Ann", "Ben"}), "in seat order"),
        (lambda: Match(["Ann", "Ben"], holes=np.array([1, 2])), "holes must be"),
        (lambda: Match(["Ann", "Ben"], seed=10**5000), "a huge number"),
        (lambda: replace(POSITION, layouts=None), "are lists"),
        (lambda: replace(POSITION, drawn=("2", "c")), "not a Card"),
        (lambda: analyze(POSITION, playouts=np.array([1, 2])), "playouts must be"),
        (lambda: grade("best"), "a number of points"),
        (lambda: grade(float("nan")), "a number of points"),
        (lambda: Store().answer(1, right=True), "mistakes"),
    ],
)
def test_a_bad_argument_names_its_cause(call, cause):
    with pytest.raises(GolfError, match=cause):
        call()
