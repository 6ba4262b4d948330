"""Each level plays the game that is on the table: its house rules, and its match."""

import random
from dataclasses import replace
from functools import cache
from itertools import product

import pytest

from golf_widget import Position, Rules, make_bot
from golf_widget.evaluation.match.last_chance import forfeit_costs
from golf_widget.game.turns import candidates, step
from tests.games import NAMES

CAREFUL = ["standard", "hard", "playouts"]
EVERY = ["easy", *CAREFUL]


def choices(level, text):
    position = Position.from_text(text)
    return {str(make_bot(level, seed).choose(position)) for seed in range(30 if level in ("easy", "standard") else 2)}


@pytest.mark.parametrize("level", EVERY)
def test_four_of_a_kind_is_made_and_taken_from_the_pile(level):
    rules = "\nrules: four_of_a_kind=-20"
    assert choices(level, "Ann: K K Q / K A ??\nBen: 7 6 ?? / ?? ?? 9\npile: 8 J\ndrawn: K" + rules) == {"swap 5"}
    assert choices(level, "Ann: 9 9 3 / 9 A ??\nBen: 7 6 ?? / ?? ?? 8\npile: 8 9" + rules) == {"pile"}


@pytest.mark.parametrize("level", EVERY)
def test_twos_are_paired_only_where_they_keep_their_points(level):
    position = Position.from_text("Ann: 2 5 ?? / 4 3 ??\nBen: 7 6 ?? / ?? ?? 9\npile: 8 J\ndrawn: 2")
    bot, pairing = make_bot(level), position.legal("swap 4")
    plain, counted = (bot.scores(replace(position, rules=Rules(paired_twos_count=on))) for on in (False, True))
    assert counted[pairing] > plain[pairing] + 1


@pytest.mark.parametrize("level", EVERY)
@pytest.mark.parametrize(
    ("rest", "going_out"),
    [
        ("pile: 7\ndrawn: 3\nrules: going_out_penalty=30", "swap 5"),
        ("pile: 7\ndrawn: 9\nrules: going_out_penalty=30, flip_on_discard=must", "discard"),
        ("pile: 5 7\ndiscarded: 7\nrules: going_out_penalty=30, flip_on_discard=may", "flip 5"),
    ],
)
def test_nobody_walks_into_a_penalty(level, rest, going_out):
    assert going_out not in choices(level, f"Ann: 9 Q 8 / 7 ? 8\nBen: K 2 A / K ? A\n{rest}")


@pytest.mark.parametrize("level", ["standard", "hard"])
def test_four_of_a_kind_counts_in_who_is_behind(level):
    rules = "\npile: 8\ndrawn: 3\nrules: four_of_a_kind=-20"
    assert choices(level, "Ann: 5 5 3 / 5 5 ??\nBen: K A ?? / K A ??" + rules) == {"swap 6"}
    assert "swap 6" not in choices(level, "Ann: K A 3 / K A ??\nBen: 5 5 ?? / 5 5 ??" + rules)


def test_hard_does_not_throw_the_next_player_a_fourth_king():
    text = "Ann: 9 A ?? / 9 2 ??\nBen: K K 3 / K A ??\npile: 8\ndrawn: 7\nrules: four_of_a_kind=-20"
    thrown = {}
    for rank in "K", "A":
        position = Position.from_text(text.replace("drawn: 7", f"drawn: {rank}"))
        thrown[rank] = make_bot("hard").scores(position)[position.legal("discard")]
    assert thrown["K"] < thrown["A"] - 10


@pytest.mark.parametrize("level", CAREFUL)
def test_the_last_card_of_the_only_stock_is_played_for_points(level):
    position = Position.from_text("Ann: 9 Q 8 / 7 ? K\nBen: K 2 A / K ? A\npile: 7\ndrawn: Q\nrules: reshuffles=0")
    buried = tuple(position.unseen[2:])
    assert make_bot(level).choose(replace(position, pile=buried + position.pile)) == "swap 5"


@pytest.mark.parametrize("level", CAREFUL)
def test_the_totals_decide_whether_to_go_out(level):
    text = "Ann: 7 K 4 / 7 8 ??\nBen: 6 3 A / 6 5 ??\npile: 8 J\ndrawn: 4\nhole: 9 of 9\ntotals: 62 50"
    assert "swap 6" not in choices(level, text)
    assert choices(level, text.replace("62 50", "50 62")) == {"swap 6"}
    assert "swap 6" not in choices(level, text.replace("9 of 9", "8 of 9").replace("62 50", "128 50"))
    ahead = "Ann: 7 K Q / 7 8 ??\nBen: 6 3 A / 6 3 ??\npile: 8 J\ndrawn: Q\nhole: 9 of 9\ntotals: 30 50"
    assert choices(level, ahead) == {"swap 6"}


@pytest.mark.parametrize("level", CAREFUL)
def test_a_last_turn_takes_the_only_chance(level):
    text = "Ann: 7 K 9 / 7 3 ??\nBen: 6 5 K / 6 5 K\npile: 8 4\nout: Ben\nhole: 9 of 9\ntotals: 50 50"
    assert choices(level, text) == {"stock"}
    assert choices(level, text + "\ndrawn: K") <= {"swap 3", "swap 5"}


def final_scores(position):
    """List every way in which the face-down cards can fall."""
    seen, downs = position.unseen, sum(layout.count(None) for layout in position.layouts)
    by_rank = {card.rank: [each for each in seen if each.rank == card.rank] for card in seen}
    for ranks in product(by_rank, repeat=downs):
        if all(ranks.count(rank) <= len(by_rank[rank]) for rank in ranks):
            cards = (by_rank[rank][0] for rank in ranks)
            layouts = tuple(tuple(card or next(cards) for card in layout) for layout in position.layouts)
            yield position._with(layouts=layouts).showing


@cache
def has_a_chance(position, move, seat):
    """Search by brute force, against rivals who all play to stop `seat`. A seat that will play again has a chance."""
    for card in {card.rank: card for card in candidates(position, move)}.values() or [None]:
        after, ended = step(position, move, card)
        if ended:
            ends = ([a + b for a, b in zip(scores, position.totals, strict=True)] for scores in final_scores(after))
            found = any(each[seat] == min(each) for each in ends)
        elif after.turn == seat:
            found = any(has_a_chance(after, further, seat) for further in after.legal_moves())
        else:
            found = after.out is None or all(has_a_chance(after, further, seat) for further in after.legal_moves())
        if found:
            return True
    return False


def close_ending(seed):
    """Make a last hole that can end at once: by going out, on a last turn, with the stock, or at the turn limit."""
    rng = random.Random(seed)
    seats = rng.choice([2, 2, 3, 4])
    rules = Rules(
        last_turn=seats == 2 and rng.random() < 0.7,
        flip_on_discard=rng.choice(["never", "never", "may", "must"]),
        jokers=rng.choice([0, 2]),
        paired_twos_count=rng.random() < 0.3,
        four_of_a_kind=rng.choice([0, 0, -10]),
        going_out_penalty=rng.choice([0, 0, 10]),
        reshuffles=rng.choice([0, 0, 1]),
    )
    deck = rng.sample(rules.deck, len(rules.deck))
    out = 1 if rules.last_turn and rng.random() < 0.4 else None
    layouts = []
    for seat in range(seats):
        cards = [deck.pop() for _ in range(6)]
        for slot in rng.sample(range(6), 0 if seat == out else 1 if seat or out is None else 2):
            cards[slot] = None
        layouts.append(tuple(cards))
    replies = rules.last_turn and out is None
    pile = tuple(deck[rng.choice([1, 2, 3] if seats > 2 or replies else [1, 2, 5]) :])
    turns = rng.choice([30, 30, 30, 199])
    position = Position(NAMES[:seats], tuple(layouts), pile, out=out, turns=turns, rules=rules)
    totals = [50 - points + rng.randint(-4, 4) for points in position.showing]
    totals[0] += rng.randint(0, 16)
    position = replace(position, hole=9, holes=9, totals=tuple(totals))
    for move in rng.choice([[], ["stock"], ["stock"], ["pile"], ["stock", "discard"]]):
        if move != "discard" or rules.flip_on_discard != "never":
            move = position.legal(move)
            position, _ = step(position, move, rng.choice(candidates(position, move) or [None]))
    return position


def hunt(seeds, levels):
    """Find the positions in which only some moves surely lose, and those in which a level played a loser."""
    mattered, faults = [], []
    for position in map(close_ending, seeds):
        alive = {move for move in position.legal_moves() if has_a_chance(position, move, position.turn)}
        if 0 < len(alive) < len(position.legal_moves()):
            mattered.append(position)
            faults += [(level, position) for level in levels if make_bot(level).choose(position) not in alive]
    return mattered, faults


def test_no_level_gives_up_a_match_that_brute_force_can_still_win():
    mattered, faults = hunt(range(150), CAREFUL)
    assert len(mattered) > 40
    assert faults == []


def test_nothing_is_ruled_out_where_every_move_loses_or_the_match_is_unknown():
    text = "Ann: 7 K 9 / 7 3 ??\nBen: 6 5 K / 6 5 K\npile: 8 4\nout: Ben\ndrawn: K"
    assert not any(forfeit_costs(Position.from_text(text)))
    assert not any(forfeit_costs(Position.from_text(text + "\nhole: 9 of 9\ntotals: 90 50")))
