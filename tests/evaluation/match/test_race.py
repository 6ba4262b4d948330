"""A hole that can end a match to a total is played for the match."""

import random
from dataclasses import replace

import numpy as np
import pytest

from golf_widget import Match, Position, Rules, analyze, analyze_many, make_bot, review
from golf_widget.analysis import next_cards
from golf_widget.evaluation.batch.rule_of_thumb import self_play
from golf_widget.evaluation.match.race import Race
from golf_widget.game import margin
from golf_widget.game.turns import candidates, step
from tests.evaluation.search.test_endings import by_rank

RACE = "pile: 5 8\nrules: play_to=100\nhole: 7 of 18\n"
LAST_CHANCE = f"Ann: 9 K K / 9 A ?\nBen: 6 Q A / 6 3 3\n{RACE}drawn: 3\ntotals: 97 83"
NEARLY_WON = f"Ann: 3 K 4 / 3 A ?\nBen: 6 Q A / 6 ? ?\n{RACE}drawn: 7\ntotals: 80 95"
RIVALS = ["6 6 A / 6 4 A", "2 3 5 / 7 3 5", "J 8 K / J 8 3", "Q 10 2 / Q 10 4", "7 5 J / 7 A J"]


def every_end(position, odds=1.0):
    """Yield the final totals of every deal of the face-down cards, by the plain rules, each with its odds."""
    for seat, layout in enumerate(position.layouts):
        if None in layout:
            slot, layouts = layout.index(None), list(position.layouts)
            for card, chance in by_rank(position.unseen):
                layouts[seat] = (*layout[:slot], card, *layout[slot + 1 :])
                yield from every_end(position._with(layouts=tuple(layouts)), odds * chance)
            return
    yield np.add(position.showing, position.totals), odds


def played_on(position, totals, matches=4000):
    """Finish the match from these totals many times, and return each seat's share of the wins."""
    rng, seats = np.random.default_rng(1), len(totals)
    holes, totals = self_play(seats, 1000, 7), np.tile(totals, (matches, 1)).astype(float)
    for hole in range(position.hole, position.holes):
        totals += (totals.max(1, keepdims=True) < 100) * np.roll(rng.choice(holes, matches), hole, 1)
    lowest = totals == totals.min(1, keepdims=True)
    return (lowest / lowest.sum(1, keepdims=True)).mean(0)


def brute_force(position, move):
    """Return the expected totals, the chances of the match, and the chance that it goes on, as three rows."""
    found, known = 0, {}
    for card, odds in by_rank(candidates(position, move)) or [(None, 1)]:
        after, ended = step(position, move, card)
        if not ended:
            replies = [brute_force(after, reply) for reply in after.legal_moves()]
            found += odds * max(replies, key=lambda each: 1e5 * each[1, after.turn] + margin(each[0], after.turn))
            continue
        for totals, chance in every_end(after):
            goes_on, lowest = totals.max() < 100, totals == totals.min()
            if tuple(totals) not in known:
                known[tuple(totals)] = played_on(position, totals) if goes_on else lowest / lowest.sum()
            found += odds * chance * np.array([totals, known[tuple(totals)], [goes_on] * len(totals)])
    return found


def last_turn(seats, totals, held="drawn: 3\n"):
    """Ann has the last turn. The first rival is out with 10, and Ann shows 11 and a face-down card."""
    rivals = "".join(f"P{number}: {cards}\n" for number, cards in enumerate(RIVALS[: seats - 1]))
    totals = " ".join(map(str, totals[:seats]))
    return Position.from_text(f"Ann: 9 K 4 / 9 ? 7\n{rivals}out: P0\n{RACE}{held}totals: {totals}")


def test_the_last_chance_is_taken_and_a_sure_loss_is_shown_as_one():
    analysis = analyze(LAST_CHANCE)
    assert (analysis.objective, analysis.best.move) == ("match", "discard")
    for row in analysis.moves:
        assert row.match_win == pytest.approx(brute_force(analysis.position, row.move)[1, 0], abs=1e-6)
        assert (row.method, row.exact_chances) == ("exact", True)
    assert analysis.best.match_win == pytest.approx(0.21, abs=0.02)
    assert analysis.row("swap 6").match_win == 0
    assert analysis.verdict("swap 6").grade == "blunder"


@pytest.mark.parametrize("level", ["standard", "hard", "playouts", "expert"])
def test_no_level_from_standard_up_surely_loses_a_race(level):
    position = Position.from_text(LAST_CHANCE)
    assert analyze(position).row(make_bot(level, 1).choose(position)).match_win > 0


@pytest.mark.parametrize("playouts", [0, 60])
def test_going_out_with_a_long_lead_is_right_and_is_not_called_sure(playouts):
    analysis = analyze(NEARLY_WON, playouts)
    row = analysis.row("swap 6")
    assert analysis.verdict("swap 6").right
    assert 0.9 < row.match_win < 1
    assert (row.method != "exact", row.exact_chances) == (True, False)


@pytest.mark.parametrize("held", ["drawn: 3\n", ""])
@pytest.mark.parametrize("seats", range(2, 7))
def test_an_ending_that_surely_ends_the_match_equals_brute_force(seats, held):
    position = last_turn(seats, (87, 90, 95, 98, 95, 93), held)
    for row in analyze(position).moves:
        _, chances, goes_on = brute_force(position, row.move)
        assert (goes_on[0], row.method) == (0, "exact")
        assert row.match_win == pytest.approx(chances[0], abs=1e-6)


@pytest.mark.slow
@pytest.mark.parametrize("seats", range(2, 7))
def test_an_ending_that_may_go_on_is_near_brute_force_and_is_not_called_exact(seats):
    position = last_turn(seats, (86, 85, 85, 92, 90, 88))
    analysis = analyze(position)
    truths = {move: brute_force(position, position.legal(move)) for move in ("discard", "swap 5", "swap 6")}
    assert 0 < truths["discard"][2, 0] < 1
    for move, (_, chances, goes_on) in truths.items():
        row = analysis.row(move)
        assert row.match_win == pytest.approx(chances[0], abs=0.06 * goes_on[0] + 1e-6)
        assert not goes_on[0] or (row.method, row.exact_chances) == ("network", False)


def test_a_hole_that_is_sure_to_end_the_match_is_judged_as_a_last_hole():
    text = "Ann: 9 K 4 / ? ? 7\nBen: 6 2 A / 6 ? ?\nCy: Q J 10 / 9 8 ?\npile: 5\ndrawn: 3\ntotals: 60 64 99\n"
    race, last = analyze(f"{text}rules: play_to=100\nhole: 7 of 18"), analyze(f"{text}hole: 7 of 7")
    for row in last.moves:
        assert race.row(row.move).match_win == pytest.approx(row.match_win, abs=0.01)


def test_a_hole_far_from_the_total_is_played_for_margin():
    text = "Ann: 9 K 4 / ? ? 7\nBen: 6 Q A / 6 ? ?\npile: 5\ndrawn: 3\ntotals: 20 24\nhole: 3 of 18"
    race, plain = analyze(f"{text}\nrules: play_to=100"), analyze(text)
    assert race.objective == "margin"
    assert [(row.move, row.loss) for row in race.moves] == [(row.move, row.loss) for row in plain.moves]


def test_play_outs_the_next_cards_and_a_batch_agree_with_the_search():
    position = Position.from_text(f"Ann: 9 K 4 / ? ? 7\nBen: 6 Q A / 6 ? ?\n{RACE}totals: 90 88")
    analysis = analyze(position)
    drawing = analysis.row("stock").match_win
    assert analyze(position, 200).row("stock").match_win == pytest.approx(drawing, abs=0.04)
    assert sum(each.chance * each.match_win for each in next_cards(position)) == pytest.approx(drawing, abs=1e-3)
    others = [replace(position, totals=(10, 10)), replace(position, hole=8), replace(position, hole=18), position]
    for together, each in zip(analyze_many(others, progress=False), others, strict=True):
        assert together.best.match_win == pytest.approx(analyze(each).best.match_win, abs=1e-4)


def test_a_reviews_chances_follow_the_race_to_its_end():
    match, bot = Match(["Ann", "Ben"], 18, 4, Rules(play_to=20)), make_bot("hard")
    while not match.results:
        match.play(bot.choose(match.position))
    assert not match.is_over
    report = review(match, progress=False)
    assert Race.of(report.decisions[-1].position)
    after = report.decisions[-1].decision.after
    expected = played_on(after, np.add(match.totals, 80))
    assert report.chances_now == pytest.approx(expected, abs=0.05)
    assert all(sum(each) == pytest.approx(1, abs=1e-4) for each in report.chances)


@pytest.mark.parametrize("seats", [2, 4, 6])
@pytest.mark.slow
def test_the_later_holes_are_estimated_closely(seats):
    chance, position, errors = random.Random(seats), last_turn(seats, (90,) * 6), []
    race = Race.of(position)
    for _ in range(12):
        totals = np.array([chance.randint(75, 99) for _ in range(seats)], float)
        estimate, _ = race.chances(totals[:, None], race.edges(np.array([position.turns])))
        errors += list(abs(estimate[:, 0] - played_on(position, totals, 1500)))
    assert np.mean(errors) < 0.025
