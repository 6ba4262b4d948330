"""Move tables, reasons, hints and grades."""

import json
from dataclasses import replace
from statistics import fmean

import pytest
from click.testing import CliRunner

from golf_widget import GolfError, Position, make_bot, review
from golf_widget.analysis import analyze, deepen, grade, hint, is_right, next_cards, theme_of, unseen_ranks
from golf_widget.cli.commands.analyze import command
from tests.analysis.counting import laid, mean_score, placings
from tests.games import random_match

MIDDLE = "Ann: 9c Ks 4d / ?? ?? 7s\nBen: 6d Qs Ah / 6c ?? ??\npile: 5h 8d Jc\n"


@pytest.fixture(scope="module")
def analyses():
    """These cover every kind of decision and table size, plain holes and last ones, and a reshuffle."""
    matches = [random_match(2, 2, 1), random_match(3, 2, 2), random_match(4, 2, 3, stalling=0.7)]
    return [analyze(each.position) for match in matches for each in match.history[:: 2 * len(match.names) - 1]]


def test_the_sample_covers_every_kind_of_decision(analyses):
    assert {row.move.kind for each in analyses for row in each.moves} == {"flip", "stock", "pile", "swap", "discard"}
    assert {each.objective for each in analyses} == {"margin", "match"}
    assert {each.best.method for each in analyses} == {"network", "exact"}
    assert any(each.position.stock for each in analyses)


def test_every_legal_move_has_a_row_best_first(analyses):
    for analysis in analyses:
        rows = analysis.moves
        assert sorted(str(row.move) for row in rows) == sorted(map(str, analysis.position.legal_moves()))
        assert [row.cost for row in rows] == sorted(row.cost for row in rows)
        assert (analysis.best.cost, analysis.best.tied) == (0, True)
        for row in rows:
            assert row.loss == max(other.margin for other in rows) - row.margin
            assert analysis.position.is_last_hole or row.cost == row.loss
            assert not analysis.settled or row.cost == pytest.approx(row.loss, abs=0.1)
            assert (row.error == 0) == (row.method == "exact")
            assert 0 <= row.hole_win <= 1
            assert 0 <= row.match_win <= 1


def test_the_hint_the_top_row_and_expert_agree(analyses):
    expert = make_bot("expert")
    for analysis in analyses:
        assert hint(analysis).move == analysis.best.move == expert.choose(analysis.position)


def test_a_reasons_part_for_now_is_the_gap_between_the_two_layouts(analyses):
    holding = [each for each in analyses if each.position.held]
    assert len(holding) > 10
    for analysis in holding:
        position = analysis.position
        for row in analysis.moves[1:]:
            reason = analysis.reason(row.move)
            better, worse = (
                mean_score(laid(position, move), position.unseen) for move in (reason.better, reason.worse)
            )
            assert reason.parts["now"] == pytest.approx(worse - better, abs=1e-3)


def test_a_reasons_parts_are_those_of_an_ending_counted_card_by_card():
    analysis = analyze(
        "Ann: 5c 6c 7c / 5d 6d 8d\nBen: Qc 3c Jc / 4c 4d ??\nCat: Qd 9c Ac / 8h 9d ??\npile: 10c\ndrawn: Kc\nturn: Ben"
    )
    held, unseen, (_, ben, cat) = analysis.position.held, analysis.position.unseen, analysis.position.layouts
    after_drawing = fmean(
        min(mean_score(each, [other for other in unseen if other != card]) for each in (cat, *placings(cat, card)))
        for card in unseen
    )
    after_taking_the_queen = min(mean_score(each, unseen) for each in placings(cat, ben[0]))
    reason = analysis.reason("swap 1", against="swap 3")
    assert reason.better == "swap 3"
    now = mean_score(placings(ben, held)[0], unseen) - mean_score(placings(ben, held)[2], unseen)
    gift = (after_drawing - after_taking_the_queen) / 2  # Cat is one of Ben's two rivals.
    assert reason.gap == pytest.approx(now + gift, abs=1e-3)
    assert reason.parts == pytest.approx({"now": now, "prospects": 0, "gift": gift, "timing": 0}, abs=1e-3)


def test_the_last_decision_is_all_about_points_now():
    reason = analyze("A: 9 K 4 / ? ? 7\nB: 6 6 A / 6 4 A\npile: 5\ndrawn: 9").reason("discard")
    assert reason.parts == pytest.approx({"now": reason.gap, "prospects": 0, "gift": 0, "timing": 0}, abs=1e-4)
    assert "pairs your 9s" in reason.text


def test_a_gift_is_named():
    analysis = analyze("Ann: Qc Jd 3c / 4c 4d ??\nBen: Qd 6c Ac / ?? ?? ??\npile: 9c\ndrawn: Kc")
    reason = analysis.reason("swap 1", against="swap 2")
    assert max(reason.parts, key=reason.parts.get) == "gift"
    assert "it would pair Ben's queen" in reason.text
    assert theme_of(analysis, "swap 1") == "feeding"


def test_equivalent_moves_tie():
    analysis = analyze(random_match(moves=0).position)
    assert all(row.tied and row.loss == 0 for row in analysis.moves)
    assert repr(analysis).count("1=") == 6


def test_names_stay_text_in_the_notebook_table():
    page = analyze(replace(Position.from_text(MIDDLE), names=("<b>Ann", "<i>Ben")))._repr_html_()
    assert "&lt;b&gt;Ann" in page
    assert "<b>Ann" not in page
    assert "<i>" not in page


def test_a_finished_position_has_no_moves_and_says_so():
    analysis = analyze(random_match().position)
    assert analysis.moves == ()
    assert analysis.to_rows() == []
    assert "no moves" in repr(analysis)
    assert "no moves" in analysis._repr_html_()
    with pytest.raises(GolfError, match="no moves"):
        hint(analysis)


@pytest.mark.parametrize(("extra", "playouts"), [("drawn: 9h", 400), ("hole: 9 of 9\ntotals: 4 6", 1000)])
@pytest.mark.slow
def test_looking_deeper_narrows_the_error_and_ends_as_analyze_does(extra, playouts):
    first, *_, last = deepen(MIDDLE + extra, playouts)
    assert last.to_rows() == analyze(MIDDLE + extra, playouts=playouts).to_rows()
    assert {row.method for row in last.moves} == {"playouts"}
    assert 0 < last.moves[-1].error < first.moves[-1].error
    assert last.moves[-1].loss == pytest.approx(analyze(MIDDLE + extra).moves[-1].loss, rel=0.25)


def test_the_opening_can_be_played_out():
    position = random_match(3, 2, moves=3).position
    quick, deep = analyze(position), analyze(position, playouts=100)
    assert deep.best.margin == pytest.approx(quick.best.margin, abs=1.5)


@pytest.mark.parametrize("playouts", [-1, 1, 2.5, "many", True, 10**9])
def test_playouts_are_checked(playouts):
    with pytest.raises(GolfError, match="playouts must be a whole number from 30 to 1000000"):
        analyze(MIDDLE, playouts=playouts)


def test_the_next_card_map_averages_to_the_stocks_row():
    position = Position.from_text(MIDDLE)
    cards = next_cards(position)
    assert {card.rank: card.count for card in cards} == unseen_ranks(position)
    assert sum(card.chance * card.margin for card in cards) == pytest.approx(
        analyze(position).row("stock").margin, abs=1e-3
    )
    assert next(card.reply for card in cards if card.rank == "9") == "swap 4"
    assert next_cards(Position.from_text(MIDDLE + "drawn: 2c")) == ()


def test_grades():
    grades = [grade(cost) for cost in (0, 0.1, 0.5, 1.5, 3)]
    assert grades == ["best", "fine", "doubtful", "mistake", "blunder"]
    assert list(map(is_right, grades)) == [True, True, False, False, False]


def test_the_command_prints_the_table_or_json(tmp_path):
    (path := tmp_path / "position.txt").write_text(MIDDLE)
    assert repr(analyze(MIDDLE)) in CliRunner().invoke(command, [str(path)]).output
    assert json.loads(CliRunner().invoke(command, ["-", "--json"], MIDDLE).output)["moves"] == analyze(MIDDLE).to_rows()
    path.write_text(MIDDLE + "drawn: 9c")
    assert "position.txt: line 4: 9c appears twice" in str(CliRunner().invoke(command, [str(path)]).exception)


def test_a_forced_move_has_a_table_and_a_hint():
    forced = MIDDLE.replace("?? ?? 7s", "9h ?? 7s") + "discarded: Jc\nrules: flip_on_discard=must"
    assert repr(analyze(forced)).endswith("Turning up the card under your king and going out is the only move.")
    assert hint(forced).move == "flip 5"


def test_a_move_that_gives_up_points_for_a_sliver_of_the_match_is_not_called_better_on_points():
    analysis = analyze(MIDDLE + "hole: 9 of 9\ntotals: 0 0")
    best, other = analysis.moves
    rows = (replace(best, margin=-2.0), replace(other, margin=0.0, cost=0.001, tied=False))
    text = replace(analysis, moves=rows).reason().text
    assert "loses points beside" in text
    assert "better" not in text


def test_a_name_cannot_steer_a_terminal():
    match = random_match(names=["A\x1b[2J\nB", "Ben"], moves=8)
    for shown in (repr(analyze(match.position)), repr(review(match, progress=False))):
        assert "A\\x1b[2J\\nB" in shown
        assert "\x1b" not in shown


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_the_command_reads_a_pipe_in_any_encoding(encoding):
    text = MIDDLE.replace("Ann", "Zo\u00eb")
    printed = CliRunner().invoke(command, ["-", "--json"], input=text.encode(encoding)).stdout
    assert json.loads(printed)["position"] == Position.from_text(text).to_text()


def test_equal_moves_share_a_place_on_a_last_hole():
    text = "Ann: 9c Ks 4d / ?? ?? 7s\nBen: 6d Qs Ah / 6c ?? ??\npile: 5h 8d Jc\ndrawn: 4c\nhole: 9 of 9\ntotals: 10 20"
    places = [line.split()[0] for line in str(analyze(text)).splitlines() if " discard " in line or " swap 3 " in line]
    assert len(places) == 2
    assert places[0] == places[1]
    assert places[0].endswith("=")


def test_a_reason_names_the_bonus_for_four_of_a_kind():
    text = "Ann: 9c 9s 4d / 9h ?? ??\nBen: 6d Qs Ah / 6c ?? ??\npile: 5h\ndrawn: 9d\nrules: four_of_a_kind="
    assert "bonus for four 9s" in analyze(text + "-20").reason().text
    assert "bonus" not in analyze(text + "0").reason().text
