"""Widgets sit in boxes, follow links, and make rows of figures."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.pages import LAPTOP

SET_UP = """from golf_widget import *
from golf_widget.teaching.course import course_lesson
from ipywidgets import *
start = Position.from_text("Ann: 9c Ks 4d / 9h ?? ??\\nBen: 6h ?? ?? / ?? 4s ??\\npile: 5d")
"""


@pytest.fixture(autouse=True)
def no_other_widgets(notebook):
    """A reload fetches every widget that is open in the kernel, and these tests open many."""
    close_all = "__import__('ipywidgets').Widget.close_all()"
    notebook.set_cells("")
    notebook.evaluate(close_all)
    yield
    notebook.set_cells("")
    notebook.evaluate(close_all)


def widths(notebook, count):
    roots = notebook.page.locator(".golf-widget:visible")
    expect(roots).to_have_count(count)
    return roots.evaluate_all("roots => roots.map(root => root.offsetWidth)")


def test_widgets_fit_every_kind_of_box(notebook):
    notebook.page.set_viewport_size(LAPTOP)
    boxes = """
table, output = lambda **keywords: GolfWidget(start, inspector=False, **keywords), Output()
with output: display(table())
VBox([
    HBox([table(), IntSlider()]),
    HBox([VBox([table()]), IntSlider()]),
    HBox([LessonWidget(course_lesson("04-pairs")), ReviewWidget(Match(["Ann", "Ben"]))]),
    HBox([table(layout={"width": "406px"}, tooltip="Hole 3"), IntSlider()]),
    GridBox([table(), table()], layout={"grid_template_columns": "1fr 1fr"}),
    Tab([table(), table()]),
    output,
    interactive(lambda drawn="7": display(GolfWidget(start.after("stock", drawn), controls=False))),
])"""
    notebook.run(SET_UP + boxes)
    beside, nested, lesson, review, fixed, left, right, tab, output, figure = widths(notebook, 10)
    slider = notebook.page.locator(".widget-hslider").first.bounding_box()["width"]
    assert (fixed, figure, slider) == (400, 244, pytest.approx(300, abs=1))
    assert beside + slider == pytest.approx(output, abs=15)
    assert [lesson, review, left, right] == pytest.approx([output / 2] * 4, abs=15)
    assert min(nested, tab, output) > 700
    expect(notebook.page.get_by_title("Hole 3").locator(".golf-board")).to_be_visible()
    # SHOT


def test_links_and_python_drive_a_table_and_a_lesson(notebook):
    linked = """
table, lesson = GolfWidget(start, inspector=False, speed="instant"), LessonWidget(course_lesson("04-pairs"))
box, page = Checkbox(description="Four colours"), IntText(description="Page")
jslink((table, "four_colour"), (box, "value")), jslink((lesson, "page"), (page, "value"))
VBox([box, page, table, lesson])"""
    notebook.run(SET_UP + linked)
    table, lesson = notebook.table(0), notebook.table(1)
    notebook.page.get_by_role("checkbox").check()
    expect(table.root).to_have_attribute("data-four-colour", "true")
    notebook.evaluate("setattr(table, 'four_colour', False)")
    expect(notebook.page.get_by_role("checkbox")).not_to_be_checked()
    page = notebook.page.get_by_role("spinbutton")
    for typed in ("2", "999"):
        page.fill(typed)
        page.press("Enter")
    expect(lesson.alert).to_contain_text("the page must be a whole number from 0 to")
    expect(page).to_have_value("2")
    notebook.evaluate(
        "setattr(table, 'position', Position.from_text('Ann: 9 K 4 / 9 2 3\\nBen: 6 7 8 / 6 4 Qs\\npile: 5'))"
    )
    expect(table.root.locator('.golf-board [data-card="Qs"]')).to_be_visible()
    notebook.evaluate("[setattr(table, 'position', start.after('stock', card)) for card in ['2c', '7h'] * 50]")
    expect(table.place("hand").locator('[data-card="7h"]')).to_be_visible()
    table.play("swap 5")
    assert notebook.evaluate("str(table.match.history[0].move)") == "swap 5"


def test_six_figures_fit_one_row_and_come_back_after_a_reload(notebook):
    notebook.page.set_viewport_size(LAPTOP)
    row = """
figures = [GolfWidget(start.after("stock", rank), controls=False) for rank in "A 4 6 9 Q K".split()]
GridBox(figures, layout={"grid_template_columns": "repeat(6, 1fr)"})"""
    notebook.run(SET_UP + row)
    assert all(130 < width < 200 for width in widths(notebook, 6))
    outside = """roots => roots.flatMap(root => [...root.querySelectorAll(".golf-place, .golf-banner")].filter(part => {
        const [inner, outer] = [part, root].map(each => each.getBoundingClientRect());
        return inner.left < outer.left || inner.right > outer.right || inner.width < 22;
    })).length"""
    roots = notebook.page.locator(".golf-widget")
    assert (roots.evaluate_all(outside), roots.locator("button").count(), violations(roots.first)) == (0, 0, [])
    notebook.reload()
    notebook.errors.clear()  # Other extensions complain as the page loads.
    widths(notebook, 6)
    notebook.evaluate("setattr(figures[0], 'position', start.after('pile'))")
    expect(notebook.table().place("hand").locator('[data-card="5d"]')).to_be_visible()
    assert notebook.page.evaluate("golfBundles.size") == 1
