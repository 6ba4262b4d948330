"""A review opens in front of a notebook's table, or in a widget of its own."""

import json
import re

import pytest

from golf_widget import GolfError, GolfWidget, ReviewWidget
from tests.games import random_match
from tests.hosts.notebook.clicks import Browser, finish_work, next_move


def shown(widget, field):
    return widget.view["content"][field]


def send(browser, kind, **fields):
    browser.post([browser.letter({"type": kind} | fields)])
    assert browser.error is None


@pytest.fixture
def table():
    """This table is on the scorecard of the first of two holes."""
    table = GolfWidget(bots=["standard"], holes=2, seed=3)
    while not table.match.results:
        table.play(next_move(table.position))
    return table


def test_the_table_shows_progress_and_then_only_the_holes_seen(table):
    views = []
    table.observe(lambda change: views.append(change.new["content"]["review"]), "view")
    send(Browser(table), "startreview")
    finish_work()
    progress = [view["graded"] for view in views[:-1]]
    assert progress == sorted(progress)
    assert 0 == progress[0] < progress[-1] < 1
    assert views[-1]["graded"] is None
    assert table.match.history[-1].hole == 2
    assert {each["hole"] for each in shown(table, "review")["report"]["decisions"]} == {1}


def test_a_drill_returns_to_its_review_and_a_move_closes_it(table):
    browser, report = Browser(table), table.review()
    send(browser, "retry", seat=None)
    send(browser, "exercisestep", step={"type": "choose", "page": 0, "choice": str(report.mistakes()[0].best)})
    assert shown(table, "exercise")["contents"][0]["outcome"] == "right"
    send(browser, "leaveexercise")
    assert shown(table, "review")["report"]["retries"] == len(report.mistakes("You"))
    table.next_hole()
    assert (shown(table, "review"), shown(table, "exercise")) == (None, None)


def test_puzzles_open_on_a_table_and_leave_its_match_alone(table):
    browser, history = Browser(table), table.match.history
    send(browser, "startpuzzles")
    assert (shown(table, "exercise")["title"], shown(table, "review")) == ("Puzzles", None)
    send(browser, "leaveexercise")
    assert (shown(table, "exercise"), table.match.history) == (None, history)


def test_no_hidden_card_or_seed_is_sent_for_an_unfinished_match():
    match = random_match(seed=987654321, moves=12)
    widget, seen = ReviewWidget(match), set(map(str, match.position.seen))
    for index in range(12):
        widget.go(index)
        state = json.dumps(widget.view)
        cards = re.sub(r'"(rule|text)": "[^"]*"', "", state)  # In a sentence, "7s" means sevens.
        assert {*re.findall(r"\b(?:10|[2-9AJQK])[cdhs]\b", cards)} <= seen
        assert "987654321" not in state
        assert widget.decision.position == match.history[index].position


def test_six_players_have_six_colours_in_the_one_chart_that_the_page_and_the_widget_show():
    names = ["Ann", "Ben", "Cy", "Di", "Ed", "<b>Flo"]
    widget = ReviewWidget(random_match(names=names, moves=4))
    chart, page = shown(widget, "review")["report"]["chart"], widget.report._repr_html_()
    assert len(set(re.findall(r"#[0-9a-f]{6}", chart))) == chart.count("<polyline") == 6
    assert chart in page
    assert ("Flo" in chart, "<b>Flo" in page, "&lt;b&gt;Flo" in page) == (False, False, True)


def test_a_moment_that_does_not_exist_is_refused():
    with pytest.raises(GolfError, match="0 to 3"):
        ReviewWidget(random_match(moves=4)).go(4)
    with pytest.raises(GolfError, match="nothing to review"):
        GolfWidget().review()
