"""Exact rows against brute force over the unseen cards, by the plain rules."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
import pytest

from golf_widget import Position, make_bot
from golf_widget.analysis import analyze
from golf_widget.evaluation.batch.arrays import DOWN
from golf_widget.evaluation.match.aims import TIE_BREAK
from golf_widget.evaluation.search.values import move_values
from golf_widget.evaluation.weights import evaluator_for
from golf_widget.game import DECK, margin
from golf_widget.game.moves import PILE, STOCK
from golf_widget.game.scoring import layout_score
from golf_widget.game.turns import candidates, step
from tests.evaluation.test_evaluator import AsTheyLie, LowestLeads


def by_rank(cards):
    counts = Counter(card.rank for card in cards)
    return [(next(card for card in cards if card.rank == rank), n / len(cards)) for rank, n in counts.items()]


def turned_up(position):
    """Return rows of expected scores, shares of the hole and shares of the match."""
    for seat, layout in enumerate(position.layouts):
        if None in layout:
            slot, total = layout.index(None), 0
            for card, odds in by_rank(position.unseen):
                layouts = list(position.layouts)
                layouts[seat] = (*layout[:slot], card, *layout[slot + 1 :])
                total += odds * turned_up(position._with(layouts=tuple(layouts)))
            return total
    scores = np.array(position.showing)
    lowest = [each == each.min() for each in (scores, scores + (position.totals or 0))]
    return np.array([scores, *(each / each.sum() for each in lowest)])


def brute_force(position, move):
    total = 0
    for card, odds in by_rank(candidates(position, move)) or [(None, 1)]:
        after, ended = step(position, move, card)
        if ended:
            total += odds * turned_up(after)
        else:
            match = after.is_last_hole / TIE_BREAK
            replies = [brute_force(after, reply) for reply in after.legal_moves()]
            total += odds * max(replies, key=lambda v: match * v[2, after.turn] + margin(v[0], after.turn))
    return total


def reshuffled(text, face_down):
    """Return the position with every card known to be in the stock but these ranks."""
    position = Position.from_text(text)
    left = position.unseen
    for rank in face_down:
        left.remove(next(card for card in left if card.rank == rank))
    return replace(position, stock=frozenset(left))


LAST_TURN = "A: 9 K 4 / 9 ? 7\nB: 6 6 A / 6 4 A\npile: 5 8 J\n"
TWO_DOWN = "A: 9 ? 4 / 9 ? 3\nB: 6 6 A / 6 4 A\npile: 5 8 4\n"
THREE = "A: 9 K 4 / 9 ? 7\nB: 6 6 A / 6 4 A\nC: 2 3 5 / ? 3 5\npile: 5 8 J\ndrawn: 7\n"
LAST_TWO = "A: 9 K 4 / 9 ? 7\nC: 2 3 5 / ? 3 5\nB: 6 6 A / 6 4 A\npile: 5 8 J\ndrawn: 7\n"
ENDINGS = {
    "stock or pile": Position.from_text(LAST_TURN),
    "a column face down": Position.from_text(TWO_DOWN + "drawn: 3"),
    "three players": Position.from_text(THREE),
    "for the match": Position.from_text(LAST_TURN + "hole: 9 of 9\ntotals: 40 36"),
    "after a reshuffle": reshuffled(TWO_DOWN, ["Q", "2"]),
    "two turns, after a reshuffle": reshuffled(LAST_TWO, ["K", "10"]),
    "two turns for the match": reshuffled(LAST_TWO + "hole: 5 of 5\ntotals: 9 14 6", ["K", "10"]),
    "a joker to come": Position.from_text(LAST_TURN + "rules: jokers=2, paired_twos_count=true"),
    "four of a kind": Position.from_text(
        "A: 9 ? 4 / 9 ? 3\nB: 6 6 A / 6 6 A\npile: 5\ndrawn: 9\nrules: four_of_a_kind=-20"
    ),
    "a penalty": Position.from_text(LAST_TURN + "rules: going_out_penalty=10"),
    "a forced flip": reshuffled(TWO_DOWN + "rules: flip_on_discard=must, going_out_penalty=10", ["Q", "2"]),
    "a flip on offer": Position.from_text(TWO_DOWN + "discarded: 4\nrules: flip_on_discard=may"),
    "late in a long hole": Position.from_text(LAST_TURN + "turns: 100"),
    "late, for the match": Position.from_text(LAST_TURN + "turns: 100\nhole: 9 of 9\ntotals: 40 36"),
    "the turn limit": Position.from_text("A: 9 K 4 / 9 ? 7\nB: 6 6 A / 6 ? A\npile: 5\ndrawn: 4\nturns: 199"),
}


@pytest.mark.parametrize("position", ENDINGS.values(), ids=ENDINGS)
def test_exact_rows_equal_brute_force(position):
    for row in analyze(position).moves:
        scores, hole, match = brute_force(position, row.move)
        assert (row.method, row.error) == ("exact", 0)
        assert row.margin == pytest.approx(margin(scores, position.turn), abs=1e-4)
        assert row.score == pytest.approx(scores[position.turn], abs=1e-4)
        assert row.hole_win == pytest.approx(hole[position.turn], abs=1e-4)
        assert row.match_win == (pytest.approx(match[position.turn], abs=1e-4) if position.totals else None)


def test_going_out_is_solved_for_two_players():
    position = reshuffled("A: 9 K 4 / 9 ? 3\nB: 6 ? A / 6 ? A\npile: 5\ndrawn: 2", ["Q", "Q", "3"])
    found, going_out = move_values(position, evaluator_for(position)), position.legal("swap 5")
    assert list(found.exact) == [move == going_out for move in position.legal_moves()]
    assert found.values[4, 0] == pytest.approx(brute_force(position, going_out)[0], abs=1e-4)


def test_going_out_with_no_last_turn_is_solved():
    text = "A: 9 K 4 / 9 ? 3\nB: 6 4 A / 6 ? A\npile: 5\ndrawn: 2\nrules: last_turn=false, going_out_penalty=10"
    position = Position.from_text(text)
    found = move_values(position, evaluator_for(position))
    assert found.exact[4]
    assert found.values[4] == pytest.approx(brute_force(position, position.legal("swap 5"))[:2], abs=1e-4)


def test_the_last_card_of_the_second_stock_ends_the_hole():
    position = reshuffled("A: 9 K 4 / 9 ? 3\nB: 6 8 A / 6 ? A\npile: 5\ndrawn: 2", ["Q", "3"])
    pile = (*(card for card in DECK if card in position.stock), *position.pile)
    position = replace(position, stock=frozenset(), pile=pile)
    for row in analyze(position).moves:
        assert row.method == "exact"
        assert row.margin == pytest.approx(margin(brute_force(position, row.move)[0], 0), abs=1e-4)


def with_stock(text, face_down, stock):
    """Return the position with these ranks face down, these left of the second stock, and the rest in the pile."""
    position = reshuffled(text, face_down)
    rest = sorted(position.stock)
    left = [rest.pop(next(at for at, card in enumerate(rest) if card.rank == rank)) for rank in stock]
    return replace(position, stock=frozenset(left), pile=(*rest, *position.pile), turns=55)


@cache
def drawing_the_last_card(position):
    return margin(brute_force(position, STOCK)[0], position.turn)


def after(position, move, turn):
    """Return the mover's margin, given what a turn is worth to the other player."""
    outcomes = by_rank(candidates(position, move)) or [(None, 1)]
    return -sum(odds * turn(step(position, move, card)[0]) for card, odds in outcomes)


def with_one_card_left(position):
    """A pile card needs no more thought if the other player can answer it well enough by drawing."""
    if position.out is not None:
        return max(margin(brute_force(position, move)[0], position.turn) for move in (STOCK, PILE))
    best, taken = drawing_the_last_card(position), step(position, PILE, None)[0]
    for move in taken.legal_moves():
        if after(taken, move, drawing_the_last_card) > best + 1e-9:
            best = max(best, after(taken, move, with_one_card_left))
    return best


@pytest.mark.parametrize(
    ("text", "face_down", "stock"),
    [
        ("A: K 9 3 / 2 ? ?\nB: 2 K 9 / 3 ? ?\npile: 10\ndrawn: J", ["7", "7", "7", "A"], "2"),
        ("A: 9 K 4 / 5 ? 3\nB: 6 5 A / 4 ? ?\npile: 8\ndrawn: 6", ["Q", "A", "5"], "9"),
    ],
)
def test_two_players_with_one_card_left_are_solved(text, face_down, stock):
    position = with_stock(text, face_down, [stock])
    for row in analyze(position).moves:
        assert row.method == "exact"
        assert row.margin == pytest.approx(after(position, row.move, with_one_card_left), abs=1e-4)


def test_the_last_cards_are_searched_to_the_end_whatever_the_evaluator_says():
    position = with_stock("A: 2 K 9 / 3 ? ?\nB: K 9 3 / 2 ? 8\npile: 10\ndrawn: J", ["7", "A", "5"], ["2", "Q"])
    usual, blind = analyze(position), analyze(position, depth=2, evaluator=AsTheyLie())
    assert usual.best.move == blind.best.move
    assert usual.best.margin == pytest.approx(blind.best.margin, abs=0.1)


CROWDED = "A: 9 ? 4 / 9 ? ?\nB: 6 6 A / 6 4 5\nC: 2 ? 5 / ? 3 ?\npile: 5 8 J\ndrawn: 4\n"


def test_a_sampled_chance_is_never_called_exact():
    for row in analyze(CROWDED + "hole: 9 of 9\ntotals: 40 44 42").moves:
        assert (row.method, row.exact_chances) == ("playouts", False)
    for_margin = analyze(CROWDED)
    assert (for_margin.best.method, for_margin.best.exact_chances) == ("exact", False)
    assert "~" in repr(for_margin)
    assert "~" not in repr(analyze(LAST_TURN))


def test_sampled_chances_are_near_the_exact_ones():
    position = Position.from_text(CROWDED)
    row, chance, deals = analyze(position).row("swap 6"), np.random.default_rng(0), 10_000
    layouts = step(position, row.move, None)[0].layouts
    wins, unseen = 0, position.unseen
    for order in chance.permuted(np.tile(np.arange(len(position.unseen)), (deals, 1)), axis=1).tolist():
        cards = map(unseen.__getitem__, order)
        scores = [layout_score([card or next(cards) for card in layout]) for layout in layouts]
        wins += (scores[0] == min(scores)) / scores.count(min(scores))
    assert row.hole_win == pytest.approx(wins / deals, abs=0.015)


def test_six_known_cards_are_enumerated():
    position = reshuffled(CROWDED, ["K", "K", "2", "2", "8", "8"])
    row = analyze(position).row("swap 6")
    assert row.exact_chances
    assert row.hole_win == pytest.approx(brute_force(position, row.move)[1, 0], abs=1e-5)


def test_expert_does_not_go_out_to_lose_the_match():
    text = "A: K K 2 / K ? A\nB: 6 9 A / 6 ? 4\npile: 5 8 J\ndrawn: 2\n"
    assert make_bot("expert").choose(Position.from_text(text)) == "swap 5"
    behind = analyze(text + "hole: 9 of 9\ntotals: 68 40")
    assert behind.row("swap 5").match_win == 0
    assert behind.best.move != "swap 5"
    assert behind.best.match_win > 0


def test_a_line_is_not_called_exact_where_ratings_left_places_untried():
    """This evaluator only ever tries a face-down slot, which for B means going out, and that line can be solved."""

    @dataclass(frozen=True)
    class Hasty(LowestLeads):
        down: np.ndarray

        @property
        def ratings(self):
            return np.repeat(np.pad(10.0 * self.down, ((0, 0), (0, 1)))[:, None], DOWN, axis=1)

    class Hurried(AsTheyLie):
        def outlook(self, holes, **asked):
            return Hasty(**vars(super().outlook(holes, **asked)), down=holes.layouts[:, 0] == DOWN)

    position = reshuffled("A: 9 K 4 / 9 ? 3\nB: 6 5 A / 6 ? A\npile: 5\ndrawn: 2", ["Q", "3"])
    found = move_values(position, Hurried(), depth=3)
    assert list(found.exact) == [move == "swap 5" for move in position.legal_moves()]
