"""What an exported page holds, and the ways to ask for one."""

import re
from html import escape

import pytest
from click.testing import CliRunner

from golf_widget import GameNode, Lesson, analyze
from golf_widget.cli.commands.lesson import command
from golf_widget.hosts.export.key_positions import key_positions
from golf_widget.hosts.export.page import notebook_part
from golf_widget.hosts.site.packs import package_files
from golf_widget.screens.actions import HOST
from golf_widget.screens.board.screen import AnalysisScreen
from golf_widget.screens.board.views import BoardCommand
from golf_widget.screens.board.work import Work
from golf_widget.screens.export.stops import export_view
from golf_widget.screens.lesson.open_lesson import OpenLesson
from golf_widget.screens.lesson.views import Print
from golf_widget.teaching.course import course_lesson
from golf_widget.tools.bench.groups.export import annotated_hole
from golf_widget.tools.bench.trees import grown_tree
from tests.hosts.export.lessons import HOSTILE, NINES, view_in

START = "Ann: 9c Ks ?? / ?? ?? ??\nBen: 6d ?? ?? / 6c ?? ??\npile: 5h"


@pytest.fixture(scope="module")
def html():
    return Lesson.from_text(NINES).to_html("interactive")


def test_every_move_is_a_stop_with_its_score_and_reason(html):
    moves = [move for page in Lesson.from_text(NINES).pages for move in page.moves]
    stops = [stop for stop in view_in(html).stops if stop.played]
    assert [stop.played.place for stop in stops] == ["stock", "slot-0-4", "pile", "stock", "slot-1-2"]
    assert [stop.row.depth for stop in stops] == [0, 0, 1, 0, 0]
    assert ["keeps the two" in stop.page.html for stop in stops] == [False] * 4 + [True]
    for stop, move in zip(stops, moves, strict=True):
        assert stop.played.loss == analyze(move.position).verdict(move.move).figure
        assert stop.played.reason.text
        assert stop.page.steps[-1].flights
        assert stop.page.steps[-1].board.hand == (move.after.held and str(move.after.held))


def test_each_move_that_answers_a_question_is_known(html):
    stops = view_in(html).stops
    [asked] = [at for at, stop in enumerate(stops) if stop.page.choices]
    assert [stop.played.move for stop in stops if asked in stop.answers] == ["swap 4", "discard"]
    assert {each.choice for each in stops[asked].key.tries} == {each.move for each in stops[asked].page.choices}


def test_under_its_script_the_page_is_the_handout(html):
    body = html[html.index("<main>") :]
    assert Lesson.from_text(NINES).to_html().endswith(body)


def test_an_authors_words_stay_text(html):
    for page in (html, notebook_part(Lesson.from_text(NINES))):
        assert (page.count("<script"), page.count("</script"), page.count("<!--")) == (1, 1, 0)
        assert "<img src=x" not in page
        assert escape(HOSTILE) in page


def test_a_map_is_worked_out_whole():
    lesson = Lesson.from_text(f"<!-- golf lesson 2 -->\n\n```golf\n{START}\n```\n\n**Map:** pile")
    [stop] = export_view(lesson).stops
    assert stop.map.is_finished
    assert export_view(lesson, most_scored=3).stops[0].map is None


def test_a_lesson_of_prose_alone_is_exported():
    [stop] = view_in(Lesson.from_text("Just words.").to_html("interactive")).stops
    assert (stop.page.steps, stop.ranking, stop.row.line.text) == ([], None, "Just words.")


@pytest.mark.slow
def test_a_hole_of_forty_moves_with_side_lines_is_small():
    lesson = annotated_hole()
    assert (len(lesson.main_line), lesson.hands[0].size) == (40, 61)
    assert len(lesson.to_html("interactive").encode()) < 600_000
    assert len(notebook_part(lesson).encode()) < 150_000


def test_a_notebook_keeps_the_main_line_of_a_large_tree():
    root = grown_tree(400)
    view = view_in(notebook_part(Lesson.from_hands([root])))
    assert len(view.stops) == len(root.main_line()) + 1
    assert view.ending == f"This copy has {len(view.stops)} of the 400 steps."


def test_key_positions_are_those_with_something_to_say():
    root = node = GameNode(START)
    for rank in "23478":
        node = node.add("stock", rank).add("swap 1")
    root.main_line()[4].comment = "The turning point."
    html = key_positions(Lesson.from_hands([root]))
    assert "The turning point." in html
    assert not re.search("<(script|style|svg)", html)
    course = key_positions(course_lesson("expert-two-players"))
    assert len(set(re.findall('<img src="([^"]+)"', course))) == 6


def test_the_command_writes_the_page(tmp_path, html):
    (tmp_path / "nines.md").write_text(NINES, "utf-8")
    export = ["export", str(tmp_path / "nines.md"), "--interactive"]
    for _ in range(2):
        assert CliRunner().invoke(command, export).exit_code == 0
    assert (tmp_path / "nines-interactive.html").read_text("utf-8") == html
    assert "two files" in str(CliRunner().invoke(command, [*export, "--student"]).exception)


def test_a_lesson_and_a_board_each_give_the_page():
    lesson = Lesson.from_hands([GameNode(START).add("pile").root], "Fives")
    opened, screen = OpenLesson(lesson), AnalysisScreen(Work.of(lesson), store=False, soon=lambda work: None)
    opened.act(Print("interactive"))
    screen.act(HOST, BoardCommand("export"))
    for download in (opened.view().download, screen.view(HOST).analysis.file.download):
        assert download.name == "fives-interactive.html"
        assert view_in(download.text).stops[-1].played.move == "pile"


def test_the_sites_python_has_the_bundle_to_export_with():
    assert any(name.endswith("golf_widget/hosts/export/static/page.js") for name in package_files())
