"""A map fills in slice by slice, in the inspector, alone and in a lesson, and its cells open on the board."""

from pathlib import Path

import pytest

from golf_widget import GolfError, Lesson, Position, analyze, sweep
from golf_widget.screens.actions import HOST, SPECTATOR, NotAllowedError
from golf_widget.screens.board.map_screen import OpenCell, SweepScreen
from golf_widget.screens.board.views import Analyse, BoardCommand
from golf_widget.screens.drawing.ranking import card_line
from golf_widget.screens.lesson.views import FillMap, Help
from golf_widget.screens.lesson_screen import LessonScreen
from tests.screens.board.boards import Board
from tests.screens.seated import Seated

START = "Ann: 7c Ks ?? / ?? Kd ??\nBen: 9h 9d ?? / 9s 9c ??\npile: 4d"
LESSON = Path(__file__).parents[1] / "fixtures" / "lesson-v2-map.md"


def cells(view):
    return {" ".join(cell.ranks): cell for row in view.rows for cell in row}


def mapped(*places):
    seated = Seated.at(START)
    seated.press("open")
    seated.act("showmap", places=list(places))
    return seated


def test_the_inspector_starts_with_the_offer_against_a_lone_card_and_fills_in_slices():
    seated = mapped()
    page = seated.view().map
    assert (page.places, page.map.done, page.map.chosen) == (["offer", "slot-0-1"], 0, ["4", "7"])
    assert page.options[0].label == "the pile's card (4♦)"
    seated.work(1)
    shown = cells(seated.view().map.map)
    assert shown["A A"].verdict.text.startswith("Take {A")
    assert shown["K K"].verdict.text == "Expert is still thinking."
    assert shown["9 K"].verdict.text == "Impossible: every 9 is somewhere else."

    seated.act("closemap")
    seated.work(1)
    assert (seated.view().map, seated.waiting) == (None, [])


def test_a_cell_gives_the_coach_s_reason_and_opens_on_the_board_with_a_way_back():
    seated = mapped("offer")
    seated.work()
    shown, case = seated.view().map.map, Position.from_text(START.replace("4d", "2c"))
    assert shown.is_finished
    assert cells(shown)["2"].reason == card_line(analyze(case).reason().text)

    seated.act("opencell", ranks=["2"])
    assert (seated.screen.board.cursor.node.position, seated.view().analysis.back) == (case, "the map")
    seated.act("boardcommand", name="close")
    assert (seated.view().analysis, seated.view().map.map.chosen) == (None, ["2"])
    assert seated.match.position == Position.from_text(START)


def test_the_map_follows_the_turn_and_closes_with_the_inspector():
    seated = mapped("offer", "slot-1-1")
    seated.play("stock")
    assert seated.view().map.map.title.endswith("the card drawn (across) and Ben's top left card (down)")
    seated.press("close", "open")
    assert seated.view().map is None


def test_what_is_refused_leaves_the_map_as_it_was():
    seated = mapped("offer")
    for kind, fields, cause in [
        ("showmap", {"places": ["stock"]}, "'stock'"),
        ("showmap", {"places": ["offer", "offer"]}, "two different places"),
        ("opencell", {"ranks": ["9"]}, "every 9 is somewhere else"),
        ("opencell", {"ranks": ["9", "9"]}, "not on this map"),
    ]:
        with pytest.raises(GolfError, match=cause):
            seated.act(kind, **fields)
    with pytest.raises(NotAllowedError):
        seated.act("closemap", SPECTATOR)
    assert (seated.view().map.places, seated.view().analysis, seated.view(SPECTATOR).map) == (["offer"], None, None)


def test_a_map_of_its_own_has_a_board_too():
    screen = SweepScreen(chart := sweep(START, "pile"), store=False)
    screen.act(HOST, OpenCell(["K"]))
    assert screen.board.cursor.node.position == chart.cases["K",]
    screen.act(HOST, BoardCommand("close"))
    assert (screen.view(HOST).analysis, screen.view(HOST).map.chosen) == (None, ["K"])


def test_a_lesson_shows_its_map_only_once_the_question_is_settled():
    screen = LessonScreen(Lesson.load(LESSON), store=False)
    screen.act(HOST, FillMap(0))
    assert screen.view(HOST).study.page.map is None
    with pytest.raises(GolfError):
        screen.act(HOST, Analyse("lesson", ["Q"]))
    screen.act(HOST, Help(0, "answer"))
    assert screen.view(HOST).study.page.map.done == 0
    screen.act(HOST, FillMap(0))
    screen.act(HOST, FillMap(0))
    shown = screen.view(HOST).study.page.map
    assert (shown.is_finished, shown.picture) == (True, sweep(screen.lesson.study.page.position, "pile").to_svg())
    assert screen.view(SPECTATOR).study.page.map is None
    screen.act(HOST, Analyse("lesson", ["Q"]))
    assert (screen.board.cursor.node.position.pile[-1].rank, screen.view(HOST).analysis.back) == ("Q", "the lesson")


def test_the_board_s_unsaved_work_keeps_a_map(tmp_path):
    board = Board(LESSON, store=tmp_path / "golf.sqlite")
    board.act("setcomment", text="Look at the map.")
    board.screen.close()
    again = Board(LESSON, store=tmp_path / "golf.sqlite")
    assert (again.node.comment, again.node.map) == ("Look at the map.", ("pile",))
