"""Each level plays as the rules page describes it."""

from dataclasses import replace

import pytest

from golf_widget import LEVELS, BotError, GolfError, Match, Position, Rules, make_bot
from golf_widget.bots import ask
from tests.games import NAMES, opened, play, random_match, random_rules


def choices(level, text):
    position = Position.from_text(text)
    return {str(make_bot(level, seed).choose(position)) for seed in range(40 if level in ("easy", "standard") else 1)}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.slow
def test_every_level_finishes_a_hole(level, seats):
    match, bot = Match(NAMES[:seats], 1, seed=seats), make_bot(level, seed=1)
    while not match.is_over:
        match.play(bot.choose(match.position))
    assert match.position.turns < 100


@pytest.mark.parametrize("level", LEVELS)
def test_unseen_cards_and_earlier_moves_change_no_choice(level):
    start, used = opened(3).position, make_bot(level, seed=5)
    # Neither move shows a card, so the twins look alike while their hidden cards differ.
    first, second = (play(Match.from_position(start, seed), "pile", "swap 1") for seed in (1, 2))
    for earlier in first.history:
        used.choose(earlier.position)
    scores = used.scores(first.position)
    assert scores == make_bot(level, seed=5).scores(second.position)
    assert scores == make_bot(level, seed=5).scores(Position.from_text(first.position.to_text()))
    assert first.play("stock").card != second.play("stock").card


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("rules", [Rules(), Rules(flip_on_discard="may", jokers=2)])
def test_choosing_together_changes_no_choice(level, rules):
    positions, bot = [each.position for each in random_match(3, 2, 4, rules=rules).history[::3]], make_bot(level, 2)
    assert bot.choose_together(positions) == [bot.choose(position) for position in positions]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.slow
def test_every_level_finishes_under_any_house_rules(level, monkeypatch):
    monkeypatch.setattr("golf_widget.bots.hard.Playouts.DEALS", 4)
    for seed in range(4):
        match, bot = Match(NAMES[: 2 + seed % 3], 1, seed, random_rules(seed)), make_bot(level)
        while not match.is_over:
            match.play(bot.choose(match.position))
        assert match.position.turns < 100


@pytest.mark.parametrize("level", ["standard", "hard", "expert"])
def test_better_levels_decline_a_flip_that_would_go_out_behind(level):
    text = "A: 9 Q 8 / 7 ? 8\nB: K 2 A / K ? ?\npile: 5 7\ndiscarded: 7\nrules: flip_on_discard=may"
    assert choices(level, text) == {"pass"}


def test_easy_takes_only_very_low_cards_and_goes_out_whatever_the_score():
    assert choices("easy", "A: 9 Q 4 / ? ? 7\nB: 6 6 A / ? ? ?\npile: K") == {"pile"}
    assert choices("easy", "A: 9 Q 4 / ? ? 7\nB: 6 6 A / ? ? ?\npile: 9") == {"stock"}
    assert "swap 5" in choices("easy", "A: 9 Q 8 / 9 ? 8\nB: K 2 A / K ? A\npile: 7\ndrawn: 3")


@pytest.mark.parametrize("level", ["standard", "hard", "expert"])
def test_better_levels_pair_keep_pairs_and_stay_in_while_behind(level):
    assert choices(level, "A: 9 K 4 / ? ? 3\nB: 6 6 A / ? ? ?\npile: 9") == {"pile"}
    assert not choices(level, "A: K 3 ? / K 3 ?\nB: 6 6 A / ? ? ?\npile: 9\ndrawn: A") & {"swap 1", "swap 2"}
    assert "swap 5" not in choices(level, "A: 9 Q 8 / 7 ? 8\nB: K 2 A / K ? ?\npile: 7\ndrawn: 3")


def test_hard_holds_back_a_card_that_the_next_player_can_use():
    assert choices("hard", "A: Q J 3 / 4 4 ?\nB: Q 6 A / ? ? ?\npile: 9\ndrawn: K") == {"swap 2"}
    assert choices("hard", "A: Q J 3 / 4 4 ?\nB: J 6 A / ? ? ?\npile: 9\ndrawn: K") == {"swap 1"}


def test_expert_takes_a_good_pile_card_however_long_the_hole_has_been():
    position, expert = Position.from_text("A: 9 K 4 / Q ? 3\nB: 6 6 A / ? ? ?\npile: 9"), make_bot("expert")
    assert expert.choose(replace(position, turns=50)) == "pile"
    assert expert.choose(replace(position, turns=150)) == "pile"


def test_expert_still_takes_a_pile_card_that_covers_a_face_down_one_in_a_long_hole():
    assert choices("expert", "A: 9 K 4 / ? ? 3\nB: 6 6 A / ? ? ?\npile: 9\nturns: 150") == {"pile"}


def test_levels_are_checked():
    assert make_bot("Medium").level == "standard"
    with pytest.raises(GolfError, match="easy, standard, hard, playouts, expert"):
        make_bot("genius")
    with pytest.raises(GolfError, match="seed must be"):
        make_bot("easy", seed=-1)
    with pytest.raises(GolfError, match="hole is over"):
        make_bot("hard").choose(random_match().position)
    with pytest.raises(GolfError, match="needs a Position"):
        make_bot("hard").choose(None)


@pytest.mark.parametrize(
    ("choose", "cause"),
    [(lambda _: "swap 1", "chose 'swap 1'"), (lambda _: None, "chose None"), (lambda _: 1 / 0, "ZeroDivisionError")],
)
def test_a_faulty_bot_is_named_with_the_position(choose, cause):
    position = opened().position
    with pytest.raises(BotError, match=f"Mine .*{cause}") as caught:
        ask(type("Bot", (), {"choose": staticmethod(choose)})(), position, "Mine")
    assert position.to_text() in str(caught.value)
