import json
from dataclasses import replace
from unittest.mock import Mock
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner
from loky import ProcessPoolExecutor

from golf_widget import GolfError, Match, Position, analyze, make_bot, retry, review
from golf_widget.analysis import is_right
from golf_widget.analysis.review import Report, decisions, graded_decisions
from golf_widget.analysis.review.handicap import handicaps, plays_like
from golf_widget.cli import main
from golf_widget.game import margin
from golf_widget.teaching.lessons.prose import escape
from tests.analysis.counting import laid, mean_score
from tests.games import opened, play, random_match


def played_by(levels, holes, seed):
    match, bots = Match(levels, holes, seed), [make_bot(level, seed) for level in levels]
    while not match.is_over:
        match.play(bots[match.position.turn].choose(match.position))
    return match


@pytest.fixture(scope="module")
def match():
    return random_match(seats=3, holes=2, seed=4)


@pytest.fixture(scope="module")
def report(match):
    return review(match, progress=False)


@pytest.mark.slow
def test_a_match_that_is_shared_among_the_cores_is_graded_as_on_one(monkeypatch):
    match, workers = played_by(["easy", "standard"], 2, 1), ProcessPoolExecutor(1)
    monkeypatch.setattr(decisions, "_WORTH_WORKERS", 10)
    monkeypatch.setattr(decisions, "every_core", Mock(return_value=workers))
    with workers:
        shared = review(match, progress=False)
    decisions.every_core.assert_called_once()
    alone = Report.of(match, graded_decisions(match))
    assert [each.to_row() for each in shared.decisions] == [each.to_row() for each in alone.decisions]
    assert repr(shared) == repr(alone)


def test_every_decision_is_graded_as_the_analysis_grades_it(match, report):
    assert [(each.hole, each.seat, each.position, each.played) for each in report.decisions] == [
        (each.hole, each.seat, each.position, each.move) for each in match.history
    ]
    for each in report.decisions[::7]:
        analysis = analyze(each.position)
        row = analysis.row(each.played)
        assert (each.best, each.loss, each.grade) == (analysis.best.move, pytest.approx(row.loss, abs=1e-4), row.grade)
        assert each.reason == analysis.reason(each.played).named.text


@pytest.mark.parametrize(("move", "seed"), [("discard", 1), ("swap 2", 2), ("swap 4", 3), ("swap 5", 4)])
def test_luck_skill_and_remainder_are_those_of_an_ending_counted_card_by_card(move, seed):
    start = Position.from_text("A: 9 K 4 / ? ? 7\nB: 6 6 A / 6 4 A\npile: 5\ndrawn: 9\nhole: 1 of 1\ntotals: 3 8")
    expected = {str(each): 10 - mean_score(laid(start, each), start.unseen) for each in start.legal_moves()}
    match = play(Match.from_position(start, seed), move)
    player = review(match, progress=False).players[0]
    assert player.luck == pytest.approx(margin(match.results[0].scores, 0) - expected[move], abs=1e-3)
    assert player.skill == pytest.approx(expected[move] - max(expected.values()), abs=1e-3)
    assert player.remainder == pytest.approx(8 - 3 + max(expected.values()), abs=1e-3)


def test_what_one_seat_gains_the_others_lose(report):
    for seat, player in enumerate(report.players):
        assert player.lost == pytest.approx(sum(each.loss for each in report.select(seat)), abs=0.01)
    assert [sum(report.luck), sum(report.skill)] == pytest.approx([0, 0], abs=0.01)


@pytest.mark.slow
def test_luck_and_skill_explain_nearly_all_of_a_result():
    reports = [review(played_by(["easy", "expert"], 2, seed), progress=False) for seed in range(5)]
    assert sum(abs(each.remainder[0]) for each in reports) < sum(abs(each.margin[0]) for each in reports) / 3
    for easy, expert in (each.players for each in reports):
        assert expert.skill > easy.skill
        assert (expert.loss_per_decision, expert.plays_like) == (0, "expert")


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_each_levels_measured_handicap_is_named_as_that_level(seats):
    levels = handicaps(seats)
    assert [plays_like(handicap, seats) for handicap in levels.values()] == ["easy", "standard", "hard", "expert"]
    assert plays_like(900, seats) == "easy"


def test_the_chances_start_level_and_end_with_the_winner(match, report):
    assert report.chances[0] == pytest.approx([1 / 3] * 3, abs=0.12)
    assert all(sum(each) == pytest.approx(1, abs=0.01) for each in report.chances)
    assert tuple(name for name, share in zip(match.names, report.chances[-1], strict=True) if share) == match.winners


def test_between_holes_the_chances_are_those_after_the_last_move(match, report):
    count = sum(each.hole == 1 for each in report.decisions)
    so_far = Report.of(play(match.replay(), *(each.move for each in match.history[:count])), report.decisions[:count])
    assert so_far.chances[-1] == so_far.chances_now != report.decisions[count - 1].chances
    assert so_far.chances_now == pytest.approx(report.decisions[count].chances, abs=0.05)


def test_an_unfinished_match_is_reviewed_alike_whatever_its_hidden_cards():
    start = opened().position
    first, second = (play(Match.from_position(start, seed), "pile", "swap 1") for seed in (1, 2))
    assert first.play("stock").card != second.play("stock").card
    for each in (first, second):
        each.undo(mark=False)
    assert review(first) == review(second)
    assert len(review(first).decisions) == 2


def test_an_unfinished_hole_is_graded_but_not_split(match, report):
    part = match.replay()
    first_hole = [each for each in report.decisions if each.hole == 1]
    play(part, *(each.move for each in match.history[: len(first_hole) + 9]))
    so_far = review(part, progress=False)
    assert len(so_far.decisions) == len(first_hole) + 9
    assert so_far.luck[0] == pytest.approx(sum(each.luck[0] for each in first_hole), abs=0.001)
    assert "1 of 2 holes" in repr(so_far)


def test_grading_in_slices_reports_on_the_match_as_it_stood_when_asked(match):
    part = play(match.replay(), *(each.move for each in match.history[:12]))
    then, grading = review(part, progress=False), graded_decisions(part)
    play(part, *(each.move for each in match.history[12:]))
    assert part.is_over
    assert Report.of(part, grading) == then
    with pytest.raises(GolfError, match="needs a Match"):
        graded_decisions("match.golf")


def test_the_chart_has_a_line_through_each_players_chances(report):
    page = ElementTree.fromstring(report._repr_html_())
    for seat, line in zip((2, 1, 0), page.find("div").iter("polyline"), strict=True):
        heights = [float(point.split(",")[1]) for point in line.get("points").split()]
        assert heights == pytest.approx([1000 * (1 - each[seat]) for each in report.chances], abs=0.51)


def test_a_match_with_no_move_has_an_empty_review():
    report = review(Match(["Ann", "Ben"]))
    assert (report.to_rows(), report.luck, report.players[0].plays_like) == ([], (0, 0), None)
    assert retry(report).pages[0].question is None


def test_help_is_marked_and_progress_is_told():
    match, told = opened(), []
    match.mark("hint")
    play(match, "stock", "discard").undo()
    match.play("swap 3")
    report = review(match, lambda *counts: told.append(counts))
    assert [each.aids for each in report.decisions[3:]] == [(), ("hint",), ("undo",)]
    assert told == [(done, 6) for done in range(1, 7)]


def test_filters(report):
    chosen = report.select("Ben", "mistake")
    assert {(each.name, each.grade) for each in chosen} == {("Ben", "mistake"), ("Ben", "blunder")}
    assert {each.seat for each in replace(report, levels=("easy", None, "hard")).mistakes()} == {1}
    for bad, cause in [(("Zed",), "players are Ann, Ben, Cat"), ((3,), "0 to 2"), ((0, "awful"), "grades are")]:
        with pytest.raises(GolfError, match=cause):
            report.select(*bad)
    with pytest.raises(GolfError, match="needs a Match"):
        review("match.golf")


def test_the_drill_is_worst_first_and_agrees_with_the_review(report):
    mistakes, pages = report.mistakes("Ann"), retry(report, "Ann").pages
    assert [each.cost for each in mistakes] == sorted((each.cost for each in mistakes), reverse=True)
    assert [page.position for page in pages] == [each.position for each in mistakes]
    for mistake, page in zip(mistakes[:6], pages, strict=False):
        assert str(mistake.played) not in page.text + page.question.prompt
        for row in mistake.analysis.moves:
            assert page.question.judge(row.move).right == is_right(row.grade)
        against_played = mistake.analysis.reason(mistake.best, mistake.played).text
        assert page.question.judge(mistake.best).reply == escape(against_played)


def test_names_stay_text_on_the_page():
    page = review(random_match(names=["<i>Ann", "Ben & Co"], moves=12), progress=False)._repr_html_()
    assert "<i>" not in page
    assert "<bdi>&lt;i&gt;Ann</bdi>" in page


def test_the_command(tmp_path):
    match, path = random_match(seed=2, moves=14), str(tmp_path / "match.golf")
    match.save(path)
    report, run = review(match, progress=False), CliRunner().invoke
    assert json.loads(run(main, ["review", path, "--json"]).stdout)["decisions"] == report.to_rows()
    text = run(main, ["review", path, "--player", "Ben"]).stdout
    assert text.count("Hole 1, ") == text.count("Hole 1, Ben") == len(report.mistakes("Ben")) > 0
    missing = run(main, ["review", path + "x"])
    assert (missing.exit_code, "cannot read" in missing.stderr) == (1, True)
