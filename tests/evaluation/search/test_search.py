"""Depth, symmetry, batches and loops. All of it holds for any good evaluator."""

import random
from dataclasses import replace
from statistics import fmean

import numpy as np
import pytest
from click.testing import CliRunner

from golf_widget import GolfError, Match, Position, Rules, analyze, make_bot
from golf_widget.analysis.analyzing import analyze_together
from golf_widget.bots.expert import Expert
from golf_widget.cli.commands.analyze import command
from golf_widget.evaluation.batch.positions import PositionBatch
from golf_widget.evaluation.search.policy import worth_trying
from golf_widget.evaluation.weights import shipped
from golf_widget.game import Move
from golf_widget.game.rules import MAX_TURNS
from tests.evaluation.search.test_endings import CROWDED
from tests.evaluation.test_evaluator import MIDDLE, AsTheyLie, OneMoreCard, lowest_leads
from tests.games import random_match

LAST_HOLE = "\nhole: 9 of 9\ntotals: 40 44"


class Counted(OneMoreCard):
    nodes = 0

    def outlook(self, holes, **asked):
        self.nodes += holes.rows
        return super().outlook(holes, **asked)


def nodes(position, depth=None):
    evaluator = Counted()
    Expert(evaluator=evaluator, depth=depth).choose(Position.from_text(position))
    return evaluator.nodes


def test_each_depth_looks_at_more_and_the_default_is_experts():
    assert nodes(MIDDLE, 0) < nodes(MIDDLE, 1) == nodes(MIDDLE) < nodes(MIDDLE, 2) < 10_000
    assert analyze(MIDDLE) == analyze(MIDDLE, depth=1) != analyze(MIDDLE, depth=0)
    assert make_bot("quick").scores(Position.from_text(MIDDLE)) == {
        row.move: row.margin for row in analyze(MIDDLE, depth=0).moves
    }


def test_a_close_call_gets_more_nodes_than_a_plain_one():
    table = "A: Q 5 6 / 3 ? ?\nB: 6 J A / 4 ? ?\npile: 8 "
    assert nodes(table + "Q") < nodes(table + "K") + nodes(table + "A") - nodes(table + "Q")


def test_one_turn_deeper_sees_what_the_next_player_makes_of_a_thrown_card():
    """An evaluator that expects no gains learns from the search alone that B would pair the queen."""
    text = "A: K 2 A / ? ? ?\nB: 6 Q A / 6 4 ?\npile: 5\ndrawn: Q"
    quick, deeper = (analyze(text, depth=depth, evaluator=AsTheyLie()).row("discard") for depth in (0, 1))
    assert deeper.score == pytest.approx(quick.score, abs=0.01)
    assert deeper.margin == pytest.approx(quick.margin - 14, abs=0.01)


@pytest.mark.parametrize("depth", [-1, 4, 1.5, "deep", True])
def test_a_bad_depth_is_refused(depth):
    with pytest.raises(GolfError, match="depth must be"):
        analyze(MIDDLE, depth=depth)


def test_the_command_takes_a_depth():
    assert repr(analyze(MIDDLE, depth=0)) in CliRunner().invoke(command, ["-", "--depth", "0"], MIDDLE).output
    assert "depth 0" in repr(analyze(MIDDLE, depth=0))


def rearranged(position, chance):
    """Return the position with columns, rows and suits swapped about, and where each of the mover's slots went."""
    suits = dict(zip("cdhs", chance.sample("cdhs", 4), strict=True))
    text = position.to_text()
    for card in position.rules.deck[:52]:
        text = text.replace(f" {card.rank}{card.suit}", f" {card.rank}{suits[card.suit].upper()}")
    position, orders = Position.from_text(text), []
    for _ in position.layouts:
        columns = [chance.sample((slot, slot + 3), 2) for slot in chance.sample(range(3), 3)]
        orders.append([slot for row in zip(*columns, strict=True) for slot in row])
    layouts = tuple(tuple(map(each.__getitem__, order)) for each, order in zip(position.layouts, orders, strict=True))
    return replace(position, layouts=layouts), orders[position.turn]


@pytest.mark.parametrize(
    ("text", "playouts"),
    [
        (MIDDLE, 0),
        (MIDDLE, 30),
        ("A: 9 K 4 / ? ? 7\nB: 6 Q A / 6 ? ?\npile: 5" + LAST_HOLE, 0),
        (CROWDED + "hole: 9 of 9\ntotals: 40 44 42", 0),
        (CROWDED + "rules: going_out_penalty=10, flip_on_discard=may", 0),
        ("A: 9 ? ? / ? ? ?\nB: ? ? ? / ? ? ?\npile: 8", 0),
    ],
)
def test_no_figure_depends_on_the_order_of_columns_rows_or_suits(text, playouts):
    position = Position.from_text(text)
    other, order = rearranged(position, random.Random(text))
    before, after = analyze(position, playouts), analyze(other, playouts)
    for row in before.moves:
        slot = row.move.slot
        move = Move.from_text(f"{row.move.kind} {order.index(slot - 1) + 1}") if slot else row.move
        assert after.row(move) == replace(row, move=move)


def test_a_batch_gives_what_each_position_gives_alone():
    house = Rules(flip_on_discard="must", going_out_penalty=10)
    matches = [random_match(2, 2, 5), random_match(3, 2, 6, rules=house)]
    positions = [each.position for match in matches for each in match.history[::9]] + [matches[0].position]
    for together in analyze_together(positions):
        for row in analyze(together.position).moves:
            other = together.row(row.move)
            assert (other.margin, other.cost, other.error) == pytest.approx((row.margin, row.cost, row.error), abs=1e-3)


def test_the_opening_is_worth_what_the_first_turn_is():
    start = Position.from_text("A: ? ? ? / ? ? ?\nB: ? ? ? / ? ? ?\npile: 8")
    first_turns = []
    for seed in range(250):
        match = Match.from_position(start, seed)
        for move in ("flip 1", "flip 2") * 2:
            match.play(move)
        first_turns.append(match.position)
    mean = fmean(each.best.margin for each in analyze_together(first_turns, depth=0))
    assert analyze(start).best.margin == pytest.approx(mean, abs=0.45)


@pytest.mark.parametrize("playouts", [0, 40])
def test_no_score_depends_on_how_long_the_hole_has_been(playouts):
    text = "Ann: ?? ?? ?? / ?? 3h 8h\nBen: ?? Jh ?? / ?? 5s ??\npile: Jd\nturn: Ben\nturns: "
    early, late = (analyze(text + turns, playouts) for turns in ("10", "100"))
    assert early.moves == late.moves
    assert late.best.move == "pile" == make_bot("expert").choose(late.position)


class Dawdler(AsTheyLie):
    """This evaluator would put off the end for ever, as every card seen costs the one who saw it."""

    def outlook(self, holes, *, holding=False, totals=None):
        nothing = super().outlook(holes).taking * 0
        nothing[:, :, -1] -= holes.unseen.sum(1)[:, None]
        return lowest_leads(nothing[:, 0], nothing, nothing, totals)


def test_expert_leaves_the_top_row_only_to_break_a_loop():
    start = Position.from_text("A: 9 K 4 / ? ? 7\nB: 6 Q A / 6 ? ?\npile: 5\nturns: 58")
    expert, match = Expert(evaluator=Dawdler(), depth=0), Match.from_position(start, 0)
    for _ in range(5):
        match.play(expert.choose(match.position))
    sources = match.history[::2]
    assert [analyze(each.position, depth=0, evaluator=Dawdler()).best.move for each in sources] == ["pile"] * 3
    assert [each.move for each in sources] == ["pile", "pile", "stock"]
    assert expert.choose_together([each.position for each in sources]) == ["pile", "pile", "stock"]
    assert expert.choose(replace(start, turns=MAX_TURNS - 3)) == "pile"


def test_errors_follow_the_evaluators_doubt():
    class Unsure(OneMoreCard):
        def outlook(self, holes, **asked):
            outlook = super().outlook(holes, **asked)
            return replace(outlook, doubt=3 * outlook.doubt)

    sure, unsure = (analyze(MIDDLE, depth=0, evaluator=each) for each in (OneMoreCard(), Unsure()))
    for row in sure.moves:
        other = unsure.row(row.move)
        assert (other.error, other.margin_error) == pytest.approx((3 * row.error, 3 * row.margin_error))
        assert row.error > 0 < row.margin_error


def test_a_safe_win_is_told_from_a_gamble():
    """Going out leaves Ann a turn to catch up. Covering the 5 keeps a lead that she can hardly close."""
    text = "Ann: 5 9 K / ?? 9 4\nBen: 5 A 2 / ?? A K\npile: J 8 J 10 J Q 6 Q 7 8 10 6 10 7 3 8 7 Q\nturn: Ben\ndrawn: 2"
    played = analyze(text + LAST_HOLE, 400, evaluator=shipped(2))
    assert played.row("swap 1").match_win == pytest.approx(0.73, abs=0.015)
    assert not played.row("swap 4").tied


def test_ratings_leave_out_poor_swaps_but_never_a_flip():
    held = PositionBatch.of([Position.from_text(MIDDLE + "\nrules: flip_on_discard=must")])
    ratings = np.array([[0, 0, 0, 5, 4.5, 0, 9]])  # The plain discard is rated best, but is not legal.
    assert np.flatnonzero(worth_trying(held, np.array([True]), ratings)).tolist() == [3, 4, 10, 11]
