"""What holds in any match, over seeded random play."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from golf_widget import Match, Position
from golf_widget.game import DECK
from tests.games import play, random_match

AWKWARD = ["<b>", "a: b", "pile", "Turn", "end", "😀", '"', "a/b", "#1", " x ", "two\nlines", "??", "\\", "golf record"]
names = st.lists(st.sampled_from(AWKWARD) | st.text(min_size=1).filter(str.strip), min_size=2, max_size=4, unique=True)


@pytest.fixture(scope="module", params=[2, 3, 4])
def matches(request):
    """The stalling ones reach both ends of the stock."""
    return [random_match(request.param, 2, seed, stalling=stall) for seed in range(5) for stall in (0, 0.8, 0.95)]


def positions(match):
    return [decision.position for decision in match.history] + [result.position for result in match.results]


def test_random_play_reaches_every_kind_of_ending(matches):
    ends = [result.position for match in matches for result in match.results]
    assert {(end.out is not None, end.stock is not None) for end in ends} == {
        (True, False),
        (True, True),
        (False, True),
    }


def test_there_are_always_52_cards(matches):
    for position in (position for match in matches for position in positions(match)):
        down = sum(layout.count(None) for layout in position.layouts)
        assert sorted(position.seen + position.unseen) == sorted(DECK)
        assert len(position.unseen) == down + (position.stock_size if position.stock is None else 0)


def test_a_card_comes_to_light_only_from_where_it_could_be(matches):
    for decision in (decision for match in matches for decision in match.history if decision.card):
        known_stock = decision.move == "stock" and decision.position.stock
        assert decision.card in (known_stock or decision.position.unseen)


def test_everyone_else_gets_exactly_one_last_turn(matches):
    for match in matches:
        seats = len(match.names)
        for hole, _, end in match.results:
            last = [d.seat for d in match.history if d.hole == hole and d.position.held and d.position.out is not None]
            owed = [] if end.out is None else [(end.out + step) % seats for step in range(1, seats)]
            assert last == (owed[: len(last)] if end.stock == frozenset() else owed)


def test_positions_survive_their_text_form(matches):
    for position in (position for match in matches for position in positions(match)[::3]):
        again = Position.from_text(position.to_text())
        assert (again, hash(again)) == (position, hash(position))


def test_matches_survive_their_record(matches):
    for match in matches:
        again = Match.from_text(match.to_text())
        assert (again.history, again.results, again.winners) == (match.history, match.results, match.winners)


def test_undo_returns_to_the_same_position_and_deal(matches):
    for match in matches:
        history = match.history
        for count in (1, len(history) // 2, len(history)):
            match.undo(count, mark=False)
            assert match.position == history[-count].position
            assert match.results == tuple(decision.result for decision in history[:-count] if decision.result)
            assert play(match, *(decision.move for decision in history[-count:])).history == history


def test_the_moves_played_do_not_change_the_deal():
    deals = set()
    for stalling in (0, 0.5, 0.9):
        match = random_match(3, holes=3, seed=5, stalling=stalling)
        third = [decision for decision in match.history if decision.hole == 3]
        deals.add((third[0].position.pile, next(d.card for d in third if d.move == "stock")))
    assert len(deals) == 1


@settings(max_examples=150)
@given(names, st.integers(0, 2**64 - 1), st.integers(0, 60))
def test_any_names_survive_both_text_forms(names, seed, moves):
    match = random_match(names=names, seed=seed, moves=moves)
    assert Position.from_text(match.position.to_text()) == match.position
    assert eval(repr(match.position)) == match.position
    assert Match.from_text(match.to_text()).position == match.position
