"""Other ways to play: larger layouts, two decks, more seats, and the newer house rules."""

from collections import Counter
from itertools import pairwise
from pathlib import Path

import pytest

from golf_widget import DealCode, GolfError, Match, Position, Rules
from golf_widget.game import GAMES
from tests.games import NAMES, any_rules, by_rank, play, random_match, real_copy

EIGHT, NINE = GAMES["Eight-card"], GAMES["Nine-card"]
FIXTURES = Path(__file__).parents[1] / "fixtures"


def with_layout(layout, rules):
    hidden = " / ".join([" ".join(["??"] * rules.shape.width)] * rules.shape.rows)
    return Position.from_text(
        f"Ann: {layout}\nBen: {hidden.replace('??', '6', 3)}\npile: 10\nturn: Ben\nout: Ann\nrules: {rules.to_text()}"
    )


@pytest.mark.parametrize(
    ("layout", "rules", "score"),
    [
        ("7 2 Jk Q / 7 5 K Q", EIGHT, 2),
        ("7 7 A 3 / 7 7 K 4", EIGHT, -2),
        ("7 7 7 7 / 7 7 7 7", EIGHT, -10),
        ("9 4 K / 9 4 2 / 9 A 5", NINE, 12),
        ("8 8 8 / 8 3 K / 8 A 2", NINE.changed(rows_cancel=True), 2),
        ("8 8 8 / 8 3 K / 8 A 2", NINE, 18),
    ],
)
def test_the_known_answers(layout, rules, score):
    assert with_layout(layout, rules.changed(last_turn=True)).showing[0] == score


@pytest.mark.parametrize("seed", range(40))
def test_under_any_rules_no_card_is_lost_and_every_format_gives_the_match_back(seed):
    seats, rules = any_rules(seed)
    match = random_match(seats, 2, seed, stalling=seed % 3 / 3, rules=rules)
    for position in [each.position for each in match.history[::7]] + [each.position for each in match.results]:
        down = sum(layout.count(None) for layout in position.layouts)
        assert Counter(position.seen + position.unseen) == Counter(position.deck)
        assert len(position.unseen) == down + (position.stock_size if position.stock is None else 0)
        assert Position.from_text(position.to_text()) == position
    assert Match.from_text(match.to_text()).history == match.history
    code = DealCode.from_text(str(DealCode.from_match(match)))
    assert (code.rules, len(code.levels)) == (rules, seats)
    assert Rules.from_text(rules.to_text()) == rules


@pytest.mark.parametrize("seed", range(15))
def test_real_cards_named_by_rank_score_as_the_dealt_ones(seed):
    seats, rules = any_rules(seed)
    dealt = random_match(seats, 2, seed, stalling=seed % 3 / 3, rules=rules)
    real = real_copy(dealt, by_rank)
    assert (real.totals, real.is_over) == (dealt.totals, True)
    assert Match.from_text(real.to_text()).totals == dealt.totals


def test_with_two_decks_a_position_tells_nothing_of_the_hidden_cards():
    start = play(Match(NAMES, seed=1, rules=NINE), "flip 1").position
    deals = [Match.from_position(start, seed) for seed in range(30)]
    assert {each.position for each in deals} == {start}
    assert len({each.play("flip 2").card for each in deals}) > 15


def test_twins_are_no_nearer_each_other_than_chance_puts_them():
    """In a fair shuffle of 104, a card is followed by its twin once in 103 times."""
    neighbours = twins = 0
    for seed in range(60):
        match = Match(NAMES[:2], 1, seed, Rules(decks=2, opening_flips=0, reshuffles=0))
        while not match.is_over:
            play(match, "stock", "discard")
        drawn = [each.card for each in match.history if each.card]
        neighbours += len(drawn) - 1
        twins += sum(one == other for one, other in pairwise(drawn))
    assert 0.6 < twins / (neighbours / 103) < 1.4


@pytest.mark.parametrize(("seats", "rules", "cards"), [(4, Rules(), 52), (5, Rules(jokers=2), 108), (2, EIGHT, 108)])
def test_the_usual_number_of_decks(seats, rules, cards):
    assert len(Match(NAMES[:seats], rules=rules).position.deck) == cards


@pytest.mark.parametrize(
    ("seats", "rules", "remedy"),
    [
        (5, {"layout": "3x3", "decks": 1}, "choose two decks or fewer players"),
        (2, {"rows_cancel": True}, "choose layout=3x3"),
        (2, {"layout": "2x2"}, "'2x3', '2x4' or '3x3'"),
        (2, {"opening_flips": 4}, "from 0 to 3"),
    ],
)
def test_a_mix_that_makes_no_sense_says_what_to_change(seats, rules, remedy):
    with pytest.raises(GolfError, match=remedy):
        Match(NAMES[:seats], rules=Rules(**rules))


def test_a_knock_turns_the_last_cards_up_and_goes_out():
    text = "Ann: 4 4 K / 4 ?? ??\nBen: 9 J 3 / ?? ?? ??\npile: Q\nrules: knock=true"
    match = Match.from_position(text, seed=1)
    knock = match.play("knock")
    assert (list(knock.knocked), match.position.out, match.position.is_last_turn) == ([5, 6], 0, True)
    assert "knock" not in match.position.legal_moves()


def test_a_forced_flip_spares_the_last_card():
    rules = "\nBen: 9 J 3 / ?? ?? ??\npile: Q\ndrawn: 9\nrules: flip_on_discard=must-unless-last"
    moves = [
        play(Match.from_position(f"Ann: 4 4 K / 4 {rest}{rules}"), "discard").position.legal_moves()
        for rest in ("?? ??", "5 ??")
    ]
    assert moves == [("flip 5", "flip 6"), ("flip 6", "pass")]


def test_a_match_to_a_total_ends_with_the_hole_that_reaches_it():
    match = random_match(3, 18, rules=Rules(play_to=100))
    before = match.results[-1].position.totals
    assert max(before) < 100 <= max(match.totals)
    assert match.winners == (NAMES[match.totals.index(min(match.totals))],)


def test_the_new_versions_of_a_record_and_a_code_still_open():
    match = Match.load(FIXTURES / "record-v3.golf")
    assert (match.rules, len(match.names), match.is_over) == (EIGHT.changed(knock=True), 5, True)
    assert match.to_text() == (FIXTURES / "record-v3.golf").read_text("utf-8")
    code = (FIXTURES / "deal-codes-v2.txt").read_text("utf-8").strip()
    assert DealCode.from_text(code) == DealCode.from_match(match)
