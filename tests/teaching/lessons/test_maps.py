"""A lesson's map is kept by its tree, is drawn in its handout, and gives no answer away."""

from pathlib import Path

import pytest

from golf_widget import GameNode, GolfError, Lesson, LessonError, MoveQuestion, SkippedLineWarning, sweep

FIXTURE = Path(__file__).parents[2] / "fixtures" / "lesson-v2-map.md"
START = "Ann: 9c Ks 4d / ?? Kd ??\nBen: 6h ?? ?? / ?? 4s ??\npile: 9d"
FENCE = f"```golf\n{START}\n```\n\n"


def test_each_map_has_a_page_and_the_text_is_kept_as_typed():
    lesson, text = Lesson.load(FIXTURE), FIXTURE.read_text("utf-8")
    assert [page.map for page in lesson.pages] == [("pile",), ("hand",), ((0, 3),)]
    assert [node.map for node in lesson.hands[0].walk()] == [("pile",), ("taken",)]
    assert Lesson.from_hands(lesson.hands).to_text() == text

    lesson.hands[0].end().map = ["taken", "Ben 1"]
    assert lesson.to_text() == text.replace("**Map:** taken", "**Map:** taken, Ben 1")
    lesson.hands[0].map = None
    assert [page.map for page in Lesson.from_text(lesson.to_text()).pages] == [(), ("hand", (1, 1)), ((0, 3),)]


@pytest.mark.parametrize("name", ["Ann", '"Lee, (Jo)"', "pile man"])
def test_a_program_s_map_is_written_and_read_back(name):
    root = GameNode(START.replace("Ann", name))
    root.map = [(0, 1), "pile"]
    root.add("stock", card="7").map = "drawn"
    text = Lesson.from_hands([root]).to_text()
    assert text.startswith("<!-- golf lesson 2 -->")
    assert [node.notes for node in Lesson.from_text(text).hands[0].walk()] == [node.notes for node in root.walk()]
    with pytest.raises(GolfError, match="'drawn': no card is in hand"):
        root.map = "drawn"
    assert root.notes.map == ((0, 1), "pile")


@pytest.mark.parametrize(("places", "cause"), [("Cy 1", "'Cy 1'"), ("pile (low)", "one or two"), ("1, 2, 3", "not 3")])
def test_a_bad_map_is_refused_with_its_line(places, cause):
    with pytest.raises(LessonError, match=f"line 9: .*{cause}"):
        Lesson.from_text(f"<!-- golf lesson 2 -->\n\n{FENCE}**Map:** {places}")


def test_in_the_first_format_a_line_that_is_no_map_is_still_prose():
    with pytest.warns(SkippedLineWarning, match="read as prose"):
        [page] = Lesson.from_text(f"{FENCE}**Map:** the course so far.").pages
    assert (page.text, page.map) == ("**Map:** the course so far.", ())


@pytest.mark.filterwarnings("ignore:the student copy")
def test_a_handout_keeps_a_question_s_map_with_its_answer():
    lesson, picture = Lesson.load(FIXTURE), sweep(START, "pile").to_svg()
    assert lesson.to_html("key").count("golf-map-picture") == 3
    assert picture in lesson.to_html().partition("<summary>Answer</summary>")[2].partition("</details>")[0]
    assert "golf-map-picture" not in lesson.to_html("student")
    assert picture in Lesson.from_text(f"{FENCE}**Map:** pile").to_html("student")


def test_a_node_s_map_is_written_on_the_page_of_its_question():
    root = GameNode(START)
    drawn = root.add("stock", card="7")
    drawn.map, drawn.question = "drawn", MoveQuestion(None, "Where?")
    pages = Lesson.from_hands([root]).pages
    assert [(bool(page.map), bool(page.question)) for page in pages] == [(False, False), (False, False), (True, True)]
