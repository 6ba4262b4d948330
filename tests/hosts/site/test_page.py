"""The site's Python, on a computer."""

import itertools
import json

import pytest

from golf_widget import Lesson, analyze, review
from golf_widget.analysis.review import decisions
from golf_widget.game.codes import DealCode
from golf_widget.hosts.site.page import Page
from golf_widget.screens.actions import HOST

_numbers = itertools.count(1)


def send(page, **action):
    page.receive(json.dumps([{"client": "a", "number": next(_numbers), "action": action}]))


def play(page, *moves):
    for move in moves:
        send(page, type="play", decision=page.screen.table.decision, move=move)


def work_ahead(page):
    while page.work_ahead():
        pass


@pytest.fixture
def page(tmp_path):
    page = Page(str(tmp_path))
    assert not page.work_ahead()
    send(page, type="shared", decision=0, code=str(DealCode(7, (None, "hard"), 1)))
    play(page, "flip 1", "flip 2", "stock", "swap 3")
    return page


def test_grading_ahead_shows_nothing_and_is_not_help(page):
    page.take_views()
    before = page.screen.view(HOST)
    work_ahead(page)
    assert (page.take_views(), page.screen.view(HOST)) == ("[]", before)
    match = page.screen.table.live.match
    assert not any(each.aids for each in (match, *match.history))


def test_a_review_grades_only_what_is_not_ready(page, monkeypatch):
    work_ahead(page)
    match = page.screen.table.live.match
    ready, graded, grade = len(match.history), [], decisions._graded
    play(page, "stock", "swap 4")
    monkeypatch.setattr(decisions, "_graded", lambda index, *rest: graded.append(index) or grade(index, *rest))
    send(page, type="startreview")
    while page.has_work():
        page.work()
    assert graded == list(range(ready, len(match.history)))
    assert len(json.loads(page.take_views())[-1]["content"]["review"]["report"]["decisions"]) == len(match.history)


def test_grades_made_ahead_are_those_of_a_review_whatever_was_taken_back_or_looked_at_deeper(page):
    work_ahead(page)
    send(page, type="command", decision=page.screen.table.decision, name="undo")
    play(page, "swap 5")
    match = page.screen.table.live.match
    expected, found = review(match, progress=False).decisions, page.screen.review.at_once(HOST).decisions
    assert [(each.index, each.decision) for each in found] == [(each.index, each.decision) for each in expected]
    for figure in ("loss", "luck", "chances"):
        assert [getattr(each, figure) for each in found] == [
            pytest.approx(getattr(each, figure), abs=1e-3) for each in expected
        ]
    deep = analyze(match.history[0].position, playouts=30)
    page.screen.review._analyses.keep(deep)
    assert page.screen.review.at_once(HOST).decisions[0].analysis is deep


def test_the_board_saves_a_lesson_as_a_download_and_keeps_its_draft(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    send(page, type="analyse", source="scorecard")
    send(page, type="setcomment", node=page.screen.view(HOST).analysis.moves.at, text="Now what?")
    send(page, type="saveboard", title="My hole", name="mine", overwrite=False)
    download = page.screen.view(HOST).analysis.file.download
    lesson = Lesson.from_text(download.text)
    assert (download.name, lesson.title, lesson.hands[0].end().comment) == ("mine.md", "My hole", "Now what?")
    assert not (tmp_path / "mine.md").exists()
    send(later := Page(str(tmp_path)), type="analyse", source="home")
    assert later.screen.view(HOST).analysis.title == "My hole"
