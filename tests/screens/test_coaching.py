"""The coach on the table: lit cards, evidence, what if, and a review's advice."""

from copy import copy

import pytest

from golf_widget import PRINCIPLES, GolfError, Match, analyze, make_bot, retry, review
from golf_widget.screens.actions import HOST, Viewer
from golf_widget.screens.inspector import inspector
from golf_widget.teaching.course import course_lesson
from golf_widget.teaching.lessons.study import Study
from tests.screens.seated import Seated

QUEENS = "Ann: 4c Qs ?? / ?? ?? ??\nBen: 6d ?? ?? / ?? 9h ??\npile: Qd"
LAST_TURN = "Ann: 9c Ks 4d / 9h 2c 7s\nBen: 6d 5d Ah / 6c Jd 3s\npile: 8h\nturn: Ben\nout: Ann\ndrawn: 5h"


@pytest.fixture(scope="module")
def match():
    match, bots = Match(["Ann", "Ben"], holes=2, seed=7), [make_bot("easy", seed=1), make_bot("hard")]
    while not match.results:
        match.play(bots[match.position.turn].choose(match.position))
    return match


def inspecting(text):
    seated = Seated.at(text)
    seated.press("open")
    return seated


def reviewing(match):
    seated = Seated.dealt()
    with seated.screen.changing():
        seated.screen.review.start(HOST, match)
    seated.work()
    return seated


def test_a_reason_and_a_first_hint_light_the_cards_that_they_speak_of():
    seated = inspecting(QUEENS)
    best = seated.view().aids.inspector.ranking.rows[0]
    assert (best.move, best.against, best.principle.key) == ("pile", "stock", "take-the-pair")
    assert {"pile", "slot-0-2"} <= set(best.lit)
    seated.act("consult", name="more")
    assert "slot-0-2" in seated.view().aids.hint.lit


def test_the_evidence_of_a_last_turn_is_the_cards_as_they_will_lie():
    text = LAST_TURN.replace("3s", "??")
    ranking = inspecting(text).view().aids.inspector.ranking
    evidence, at = ranking.evidence, [row.move for row in ranking.rows].index("swap 5")
    forecast = evidence.forecasts[at]
    assert (evidence.seat, evidence.next_player) == (1, "Ann")
    assert [(each.points, each.pair) for each in forecast.columns[:2]] == [("0.0", "100%")] * 2
    assert (forecast.turns, forecast.goes_out, forecast.next_score) == ("0.0", "0%", "9.0")
    assert sum(forecast.spread) == pytest.approx(1, abs=0.01)
    assert not any(chance for band, chance in zip(evidence.bands, forecast.spread, strict=True) if band > 11)


def test_what_if_is_worked_out_on_request_and_is_one_click_away():
    seated = inspecting(QUEENS)
    before = seated.view().aids.inspector
    assert [row.what_if for row in before.ranking.rows] == [None, None]
    answer = analyze(QUEENS).reason("pile").what_if
    seated.act("wonder", move="pile", show=False)
    assert seated.view().aids.inspector.ranking.rows[0].what_if.text == answer.text
    seated.act("wonder", move="pile", show=True)
    shown = seated.view().aids.inspector
    assert (shown.subject, shown.text) == ("what_if", answer.position.to_text())
    assert shown.ranking.rows[0].move == "stock"
    seated.press("as_it_was")
    assert seated.view().aids.inspector.text == before.text
    assert seated.match.history == ()


def test_a_guest_cannot_ask_what_if():
    with pytest.raises(GolfError, match="host"):
        inspecting(QUEENS).act("wonder", Viewer.at_seat(0), move="pile", show=True)


def test_look_deeper_goes_on_from_where_it_was_stopped(monkeypatch):
    worked = []

    def deepen(position, _):
        for count in (30, 40, 50):
            worked.append(count)
            yield analyze(position, count)

    monkeypatch.setattr(inspector, "deepen", deepen)
    seated = inspecting(QUEENS)
    seated.press("deepen")
    seated.work(slices=2)
    seated.press("stop", "deepen")
    seated.work()
    assert worked == [30, 40, 50]
    assert seated.view().aids.inspector.ranking.method == "played out 50 times"


def test_a_review_opens_with_advice_that_leads_to_an_example_a_lesson_and_a_drill(match):
    seated, report = reviewing(match), review(match, progress=False)
    ann, ben = seated.view().review.report.players
    leak = ann.advice.leaks[0]
    assert ben.advice is None
    assert report.decisions[leak.at].principle == leak.principle.key
    seated.act("takeup", principle=leak.principle.key, what="lesson")
    assert seated.view().exercise.title == course_lesson(PRINCIPLES[leak.principle.key].lesson).title
    seated.act("takeup", principle=leak.principle.key, what="drill", seat=0)
    drill = seated.view().exercise
    assert drill.page.heading.startswith("Mistake 1 of")
    assert drill.contents[-1].line.who.startswith("Puzzle")
    seated.act("leaveexercise")
    seated.act("advise", seat=1)
    assert [each.advice is None for each in seated.view().review.report.players] == [True, False]
    with pytest.raises(GolfError, match="no principle 'luck'"):
        seated.act("takeup", principle="luck", what="lesson")


def test_a_review_shows_what_if_and_comes_back(match):
    seated, report = reviewing(match), review(match, progress=False)
    mistake = next(each for each in report.mistakes(0) if each.analysis.reason(each.played).what_if)
    seated.act("look", at=mistake.index)
    before = seated.view().review.report.moment
    seated.act("suppose", at=mistake.index, move=str(mistake.played), show=True)
    supposed = seated.view().review.report.moment
    order = [row.move for row in supposed.ranking.rows]
    assert supposed.what_if
    assert order.index(str(mistake.played)) < order.index(str(mistake.best))
    seated.act("look", at=mistake.index)
    assert seated.view().review.report.moment.board == before.board


def test_between_holes_the_chances_are_from_after_the_last_move(match):
    report, (ann, ben) = review(match, progress=False), match.totals
    assert len(report.chances) == len(report.decisions) + 1
    assert report.chances[-1] != report.chances[-2]
    assert report.chances[-1] == pytest.approx(review_of_next_move(match).chances[len(report.decisions)], abs=0.08)
    assert (report.chances[-1][0] > 0.5) == (ann < ben)


def review_of_next_move(match):
    later = Match.from_text(match.to_text())
    later.play("flip 1")
    return review(later, progress=False)


def test_a_drills_answer_is_explained_against_the_move_that_was_played(match):
    report = review(match, progress=False)
    study = Study(retry(report, "Ann").pages)
    for page, mistake in enumerate(report.mistakes("Ann")):
        study.go(page)
        study.reveal()
        said = study.replies[-1].reply.replace("\\", "")
        assert said == mistake.analysis.reason(mistake.best, against=mistake.played).text


def test_moves_that_are_the_same_share_a_row_and_each_of_their_cards_is_marked():
    ranking = (
        inspecting("Ann: 7c 2s ?? / ?? ?? ??\nBen: 6d ?? ?? / ?? 9h ??\npile: Qd\ndrawn: 7h")
        .view()
        .aids.inspector.ranking
    )
    rows = {row.move: row for row in ranking.rows}
    assert set(rows) == {"discard", "swap 2", "swap 3", "swap 4", "swap 5"}
    assert (rows["swap 3"].name.text, rows["discard"].name.text) == ("Start an empty column", "Discard it")
    assert {place for row in ranking.rows for place in row.places} == {mark.place for mark in ranking.marks}
    assert (len(ranking.marks), len(ranking.evidence.forecasts)) == (7, 5)
    assert {row.against for row in ranking.rows} <= set(rows)


def test_a_review_speaks_to_the_person_and_of_everyone_else(match):
    against_a_bot = copy(match)
    against_a_bot.levels = (None, "hard")
    seated = reviewing(against_a_bot)
    said = {0: "", 1: ""}
    for at, decision in list(enumerate(match.history))[4:10]:
        seated.act("look", at=at)
        rows = seated.view().review.report.moment.ranking.rows
        assert sum(row.played for row in rows) == 1
        said[decision.seat] += " ".join(row.reason.text for row in rows)
    assert "your" in said[0]
    assert "Ben should" in said[1]
    assert "you" not in said[1].lower()
