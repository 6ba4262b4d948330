"""The rules of a hole and a match, case by case."""

import pytest

from golf_widget import GolfError, IllegalMoveError, Match, Move, NotationError, Position, Rules
from tests.games import opened, play, random_match


def legal(match):
    return [str(move) for move in match.position.legal_moves()]


def test_each_player_turns_up_two_cards_in_turn():
    match = play(Match(["Ann", "Ben"], seed=1), "flip 3")
    assert (match.position.turn, legal(match)) == (0, ["flip 1", "flip 2", "flip 4", "flip 5", "flip 6"])
    assert play(match, "flip 6").position.turn == 1
    assert (play(match, "flip 1", "flip 2").position.turn, legal(match)) == (0, ["stock", "pile"])
    assert match.position.stock_size == 39


def test_a_stock_card_may_be_discarded_which_turns_nothing_over():
    match = opened()
    before = match.position
    drawn = match.play("stock").card
    after = play(match, "discard").position
    assert (after.layouts, after.pile, after.turn) == (before.layouts, (*before.pile, drawn), 1)


def test_a_pile_card_must_replace_a_card_which_goes_on_the_pile():
    match = opened()
    before = match.position
    assert legal(play(match, "pile")) == [f"swap {slot}" for slot in range(1, 7)]
    assert match.position.pile == ()
    after = play(match, "swap 1").position
    assert (after.layouts[0][0], after.pile) == (before.pile[-1], (before.layouts[0][0],))


def test_a_second_player_reaching_six_up_changes_nothing():
    start = "Ann: A A 3 / 4 5 ??\nBen: 6 6 7 / 7 8 ??\nCat: 9 9 ?? / ?? ?? ??\npile: K"
    match = play(Match.from_position(start, seed=1), "pile", "swap 6", "pile", "swap 6")
    assert (match.position.out, match.position.turn, match.is_over) == (0, 2, False)
    result = play(match, "stock", "discard").results[0]
    assert result.position.is_over
    assert result.position.legal_moves() == ()
    assert result.scores[0] == 14


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_stock_is_reshuffled_once_and_then_the_hole_ends(seats):
    match = opened(seats)
    size = match.position.stock_size
    before = play(match, *["stock", "discard"] * (size - 1), "stock").position
    assert before.stock is None
    after = play(match, "discard").position
    assert (after.pile, after.stock) == ((before.drawn,), set(before.pile))
    drawn = []
    while not match.is_over:
        drawn.append(match.play("stock").card)
        match.play("discard")
    assert sorted(drawn) == sorted(before.pile)
    assert drawn not in (list(before.pile), list(before.pile[::-1]))
    assert (match.position.out, match.position.is_over) == (None, True)


def test_a_hole_is_scored_as_it_lies_after_200_turns():
    match = play(opened(), *["pile", "swap 1"] * 199)
    assert not match.is_over
    assert play(match, "pile", "swap 1").results[0].position.turns == 200


def test_the_lead_moves_on_and_totals_add_up():
    match = random_match(seats=3, holes=5)
    firsts = {decision.hole: decision for decision in reversed(match.history)}
    assert [firsts[hole].seat for hole in range(1, 6)] == [0, 1, 2, 0, 1]
    assert match.totals == tuple(sum(result.scores[seat] for result in match.results) for seat in range(3))
    assert firsts[2].position.totals == match.results[0].scores
    assert [hole for hole, first in firsts.items() if first.position.is_last_hole] == [5]


def test_players_tied_for_the_lowest_total_share_the_win():
    start = "Ann: A A 3 / A A 3\nBen: 6 7 8 / 6 7 ??\npile: 8\nturn: Ben\nhole: 9 of 9\ntotals: -4 -4"
    match = Match.from_position(start)
    assert match.winners == ()
    assert play(match, "pile", "swap 6").winners == ("Ann", "Ben")
    with pytest.raises(IllegalMoveError, match="the match is over"):
        match.play("stock")


@pytest.mark.parametrize(
    ("move", "error"),
    [("discard", IllegalMoveError), ("flip 3", IllegalMoveError), ("swap 7", NotationError), (None, NotationError)],
)
def test_a_bad_move_raises_and_changes_nothing(move, error):
    match = opened()
    before = match.to_text()
    with pytest.raises(error, match=r"stock.*pile"):
        match.play(move)
    assert match.to_text() == before


def test_a_move_and_its_text_are_interchangeable():
    assert Move.from_text(" Swap  2") == "swap 2" == str(Move("swap", 2))
    assert {Move("stock"): 1}["stock"] == 1


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: Match(list("ABCDEFG")), "2 to 6 players, not 7"),
        (lambda: Match(["Ann"]), "2 to 6 players, not 1"),
        (lambda: Match("AB"), "a list of 2 to 6 names"),
        (lambda: Match(["Ann", "Ann"]), "names must be different"),
        (lambda: Match(["Ann", " "]), "not blank"),
        (lambda: Match(["Ann", "Ben"], holes=0), "from 1 to 99, not 0"),
        (lambda: Match(["Ann", "Ben"], holes=100), "from 1 to 99, not 100"),
        (lambda: Match(["Ann", "Ben"], holes=2.5), "whole number"),
        (lambda: Match(["Ann", "Ben"], seed="x"), "seed must be a whole number"),
        (lambda: Match(["Ann", "Ben"], rules={}), "must be a Rules"),
        (lambda: Match(["Ann", "Ben"]).undo(), "no move to undo"),
        (lambda: Rules(mulligans=1), "unknown rule 'mulligans'"),
        (lambda: Position.from_text(None), "is text"),
    ],
)
def test_a_bad_argument_says_what_is_allowed(make, message):
    with pytest.raises(GolfError, match=message):
        make()
