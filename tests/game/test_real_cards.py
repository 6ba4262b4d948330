"""A match whose cards the caller names."""

import random

import pytest

from golf_widget import Card, DealCode, GolfError, Match, Rules, analyze, expert_in_your_seat, make_bot
from golf_widget.game.possible import checked
from tests.games import by_rank, random_match, random_rules, real_copy


def opened(pile="5", cards=("K", "3", "9", "Q"), holes=1, rules=Rules()):
    match = Match.with_real_cards(["Ann", "Ben"], holes, rules, pile=pile)
    for move, card in zip(["flip 1", "flip 2"] * 2, cards, strict=True):
        match.play(move, card=card)
    return match


def stopped(holes=1):
    """Ann has gone out with K 3 A / 4 6 8, and Ben has had his last turn with four cards down."""
    match = opened(holes=holes)
    for slot, drawn, replaced, bens in zip((3, 4, 5, 6), "A468", "JJJJ", ("10", "10", "10", "10"), strict=True):
        match.play("stock", card=drawn)
        match.play(f"swap {slot}", card=replaced)
        match.play("stock", card=bens)
        match.play("discard")
    return match


def refused(match, message, call, *arguments, **keywords):
    before = (match.position, match.history, match.entries, match.aids)
    with pytest.raises(GolfError, match=message):
        call(*arguments, **keywords)
    assert (match.position, match.history, match.entries, match.aids) == before


@pytest.mark.parametrize("seed", range(12))
def test_a_copy_with_suits_is_the_dealt_match(seed):
    dealt = random_match(2 + seed % 3, 2, seed, stalling=seed % 2 * 0.9, rules=random_rules(seed))
    copy = real_copy(dealt)
    assert (copy.history, copy.results, copy.winners, copy.seed) == (dealt.history, dealt.results, dealt.winners, None)


@pytest.mark.parametrize("seed", range(12))
def test_a_card_named_by_rank_never_blocks_one_named_in_full(seed):
    dealt = random_match(2 + seed % 3, 1, seed, stalling=0.93, rules=Rules(reshuffles=None, jokers=2))
    chance = random.Random(seed)
    copy = real_copy(dealt, lambda card: chance.choice([card, card.rank]))
    assert copy.totals == dealt.totals
    for entry, decision in zip((each for each in copy.entries if each.move), copy.history, strict=True):
        checked(decision.position)
        assert entry.card is None or entry.card in (decision.card, (decision.card.rank, ""))


@pytest.mark.parametrize(
    "naming",
    [
        lambda match: match.turn_up("7h"),
        lambda match: match.turn_up([Card("7", "h")]),
        lambda match: match.play("stock", card="7h"),
        lambda match: match.play("pile", card="7♥"),
    ],
)
def test_each_way_to_name_the_first_pile_card(naming):
    match = Match.with_real_cards(["Ann", "Ben"])
    naming(match)
    assert (match.position.pile, match.history, match.awaited) == ((Card("7", "h"),), (), ())


def test_the_pile_may_be_named_after_the_opening_but_not_after_a_draw():
    match = opened(pile=None)
    assert (len(match.history), match.complete_history) == (4, ())
    refused(match, r"no pile yet: name the pile's first card, as in match.turn_up", match.play, "stock", card="7")
    match.turn_up(5)
    assert match.history == opened().history
    taking = opened(pile=None)
    assert taking.play("pile", card="5").after.taken.rank == "5"


def test_the_last_cards_are_named_before_the_hole_is_scored():
    match = stopped(holes=2)
    assert (match.results, match.position.hole, len(match.awaited)) == ((), 1, 4)
    refused(match, r"stopped: name card 3 of Ben, then card 4 .* match.turn_up", match.play, "stock", card="7")
    refused(match, "5 named, with 4 to turn up", match.turn_up, "2 2 2 2 7")
    refused(match, "fifth jack", match.turn_up, "2", "J")
    refused(match, "with 0 of Ann", match.turn_up, "2", player="Ann")
    match.play("flip 4", card="9")
    match.turn_up("2, Q", "K", player="Ben")
    assert (match.totals, match.history[-1].result.scores, match.position.hole) == ((22, -2), (22, -2), 2)
    assert match.position.totals == (22, -2)


def test_a_match_can_be_played_from_its_legal_moves_alone():
    match, deck = Match.with_real_cards(["Ann", "Ben"], holes=1, pile="Ac"), list(Rules().deck[1:])
    while not match.is_over:
        moves = match.position.legal_moves()
        down = [move for move in moves if move.slot and not match.position.layouts[match.position.turn][move.slot - 1]]
        match.play((down or moves)[0], card=deck.pop())
    assert match.winners


def test_an_impossible_card_is_refused_with_the_reason():
    match = opened("7", ("7", "7h", "7", "Q"))
    refused(
        match, "fifth seven in this hole, after the pile's first card; card 1 of Ann", match.play, "stock", card="7"
    )
    refused(match, "fifth seven", match.play, "stock", card="7s")
    refused(match, "no jokers", match.play, "stock", card="joker")
    refused(match, "'11' is not a card", match.play, "stock", card="11")
    refused(match, "1 is not a card", match.play, "stock", card=1)
    refused(match, r'name it, as in match.play\("stock", card="7h"\)', match.play, "stock")
    refused(match, "illegal here", match.play, "discard")
    refused(match, 'Ann is to move, as in match.play."stock", card=', match.turn_up, "4")
    refused(match, "shows no hidden card", match.play, "pile", card="4")
    match.play("stock", card="4d")
    refused(match, "seen already, as the card that Ann drew", match.play, "swap 3", card="4d")


def test_after_a_reshuffle_the_stock_holds_only_what_was_thrown_away():
    match = opened("5h", ("Kc", "Kd", "Kh", "Ks"))
    for card in [card for card in match.position.unseen if card.rank not in "QJ"]:
        match.play("stock", card=card)
        match.play("discard")
    assert match.position.shuffles == 1
    refused(match, "not in the reshuffled stock, which holds only A, 2, 3, .* 10$", match.play, "stock", card="Q")
    refused(match, "holds another ten, but not that one", match.play, "stock", card="10s")
    match.play("stock", card="5")
    refused(match, "fifth five", match.play, "swap 3", card="5")


def test_a_correction_in_an_earlier_hole_changes_the_scores_and_keeps_the_moves():
    match = stopped(holes=2)
    match.turn_up("2 9 Q K")
    match.turn_up("J")
    match.play("flip 1", card="4")
    moves = [each.move for each in match.history]
    match.correct(1, "4")
    assert (match.totals, match.position.totals) == ((18, -2), (18, -2))
    assert [each.move for each in match.history] == moves
    refused(match, "after that change: card 6 of Ann cannot be J: that would be a fifth jack", match.correct, 1, "J")
    refused(match, "showed no card", match.correct, 8, "2")
    refused(match, "whole number", match.correct, 99, "2")


def test_undo_forgets_the_cards_and_take_back_leaves_no_mark():
    match = stopped(holes=2)
    match.turn_up("2 9 Q K")
    match.take_back()
    assert (len(match.awaited), match.results, match.aids) == (1, (), ())
    match.undo(2)
    assert (match.awaited, match.aids) == ((), ("undo",))
    assert match.play("stock", card="7").aids == ("undo",)


def test_a_table_that_lacks_a_card_is_shown_but_not_judged():
    for match in (Match.with_real_cards(["Ann", "Ben"]), stopped()):
        assert "Ann" in match.position.to_svg()
        assert "Ann" in repr(match.position)
        for judge in (analyze, make_bot("hard").choose):
            refused(match, "turn_up", judge, match.position)


def test_what_needs_a_seed_says_so():
    match = real_copy(random_match(), by_rank)
    for needs_a_seed in (match.replay, lambda: DealCode.from_match(match), lambda: expert_in_your_seat(match)):
        refused(match, "real cards", needs_a_seed)
    with pytest.raises(GolfError, match="with_real_cards"):
        Match(["Ann", "Ben"]).play("flip 1", card="7")


def test_a_real_match_is_a_match_that_differs_only_in_its_source_of_cards():
    match = Match.with_real_cards(["Ann", "Ben"])
    assert isinstance(match, Match)
    assert (match.seed, match.source.seed) == (None, None)
    assert not {name for name in vars(type(match)) if not name.startswith("__")} & set(vars(Match))
