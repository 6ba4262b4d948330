import json
import re

import pytest

from golf_widget import GolfError, GolfWidget, ReviewWidget
from tests.games import random_match
from tests.widget.clicks import Browser, finish_work, next_move


def desk(widget):
    return widget.view["content"]["desk"]


def send(browser, kind, **fields):
    browser.post([browser.letter({"type": kind} | fields)])
    assert browser.error is None


@pytest.fixture
def table():
    """On the scorecard of the first of two holes."""
    table = GolfWidget(bots=["standard"], holes=2, seed=3)
    while not table.match.results:
        table.play(next_move(table.position))
    return table


def test_the_table_shows_progress_and_then_only_the_holes_seen(table):
    views = []
    table.observe(lambda change: views.append(change.new["content"]["desk"]), "view")
    send(Browser(table), "open", what="review")
    finish_work()
    progress = [view["progress"] for view in views[:-1]]
    assert progress == sorted(progress)
    assert 0 == progress[0] < progress[-1] < 1
    assert views[-1]["progress"] is None
    assert table.match.history[-1].hole == 2
    assert {each["hole"] for each in desk(table)["report"]["decisions"]} == {1}


def test_a_drill_returns_to_its_review_and_a_move_clears_the_desk(table):
    browser, report = Browser(table), table.review()
    send(browser, "retry", seat=None)
    send(browser, "drill", step={"type": "choose", "page": 0, "choice": str(report.mistakes()[0].best)})
    assert desk(table)["drill"]["contents"][0]["outcome"] == "right"
    send(browser, "leave", what="drill")
    assert desk(table)["report"]["retries"] == len(report.mistakes("You"))
    table.next_hole()
    assert desk(table) is None


def test_puzzles_open_on_a_table_and_leave_its_match_alone(table):
    browser, history = Browser(table), table.match.history
    send(browser, "open", what="puzzles")
    assert (desk(table)["drill"]["title"], desk(table)["behind"]) == ("Puzzles", "table")
    send(browser, "leave", what="drill")
    assert (desk(table), table.match.history) == (None, history)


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


def test_a_moment_that_does_not_exist_is_refused():
    with pytest.raises(GolfError, match="0 to 3"):
        ReviewWidget(random_match(moves=4)).go(4)
    with pytest.raises(GolfError, match="nothing to review"):
        GolfWidget().review()
