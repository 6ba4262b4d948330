"""A map is read by pointer, keyboard and finger, and its cells open on the board with one press back."""

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.pages import PANEL, PHONE

START = "Ann: 9c Ks 4d / ?? Kd ??\nBen: 9s 9d ?? / 9h 4s ??\npile: 5d"
SET_UP = f"from golf_widget import *\nstart = Position.from_text({START!r})\n"


def cell(widget, ranks):
    return widget.root.locator(f'[data-case="{ranks}"]')


def wait_finished(widget):
    expect(widget.root.locator(".golf-map")).to_have_attribute("data-finished", "true")


def test_a_notebook_s_map_is_read_by_pointer_and_keys_and_keeps_a_still_picture(notebook):
    notebook.run(SET_UP + 'sweep(start, "pile", "Ann 1")')
    widget = notebook.table()
    wait_finished(widget)
    notebook.wait_for_kernel()
    outputs = notebook.page.evaluate(f"{PANEL}.content.model.sharedModel.cells[0].outputs")
    assert "Take the pile" in "".join(outputs[0]["data"]["image/svg+xml"])
    words = widget.root.locator(".golf-map-words")
    cell(widget, "Q 3").hover()
    expect(words).to_contain_text("Draw from the stock.")
    cell(widget, "9 9").click()
    expect(words).to_contain_text("Impossible: every 9 is somewhere else.")
    assert violations(widget.root) == []

    for key in ("Home", "ArrowRight", "PageUp", "Enter"):
        notebook.page.keyboard.press(key)
    expect(widget.button("Back to the map")).to_be_visible()
    assert (widget.card("pile"), widget.card("slot-0-1")) == ("2c", "Ac")
    widget.button("Back to the map").click()
    expect(cell(widget, "2 A")).to_be_focused()


def test_a_finger_reads_a_cell_before_it_opens_it(notebook, touch_screen):
    notebook.page.set_viewport_size(PHONE)
    notebook.run(SET_UP + 'SweepWidget(sweep(start, "pile"))')
    widget = notebook.table()
    wait_finished(widget)
    cell(widget, "K").tap()
    expect(widget.root.locator(".golf-map-verdict")).to_contain_text("Take")
    widget.wait_ready()
    cell(widget, "K").tap()
    expect(widget.button("Back to the map")).to_be_visible()


def test_a_lesson_s_map_fills_in_and_opens_a_cell(notebook):
    lesson = f"```golf\n{START}\n```\n\n**Map:** pile"
    notebook.run(SET_UP + f"Lesson.from_text({lesson!r})")
    widget = notebook.table()
    wait_finished(widget)
    cell(widget, "Q").hover()
    expect(widget.root.locator(".golf-map-verdict")).to_contain_text("Draw from the stock.")
    cell(widget, "Q").click()
    expect(widget.button("Back to the lesson")).to_be_visible()
    assert widget.card("pile") == "Qc"


def test_the_inspector_maps_the_places_that_the_player_picks(notebook):
    table = notebook.open_table("start", before=SET_UP)
    table.root.get_by_role("radio", name="Map").click()
    table.root.locator("select").last.select_option(label="nothing")
    expect(table.root.locator("[data-case]")).to_have_count(13)
    table.root.locator("select").first.select_option(label="Ann's top right card (4♦)")
    expect(table.root.get_by_role("grid")).to_have_attribute(
        "aria-label", "The best move for Ann, by Ann's top right card"
    )
    wait_finished(table)
    assert violations(table.root) == []
    cell(table, "Q").click()
    expect(table.button("Back to the map")).to_be_visible()
    assert table.card("slot-0-3") == "Qc"
    table.button("Back to the map").click()
    expect(cell(table, "Q")).to_be_focused()
    table.root.get_by_role("radio", name="Scores").click()
    expect(table.place("pile")).to_be_visible()
    assert table.card("slot-0-3") == "4d"
