"""These tests drive the home screen, and check what is in view on a laptop and on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.pages import LAPTOP, PHONE
from tests.browser.test_intermission import escape_twice
from tests.browser.test_play import TWO

SIZES = pytest.mark.parametrize("size", [LAPTOP, PHONE], ids=["laptop", "phone"])


def out_of_view(table):
    return table.out_of_view(".golf-toolbar, .golf-place, .golf-banner, .golf-status")


@SIZES
def test_after_play_and_after_deal_the_whole_table_is_in_view(notebook, size):
    notebook.page.set_viewport_size(size)
    table = notebook.open_table('seed=7, speed="instant"', before="# A cell of some height" + "\n#" * 12)
    table.push("Play")
    assert out_of_view(table) == []
    table.play("flip 1", "flip 2", "stock")
    assert out_of_view(table) == []
    for seats in (4, 3):
        table.menu("New match")
        table.root.locator(".golf-dialog").evaluate("form => Promise.all(form.getAnimations().map(a => a.finished))")
        table.click(table.button(f"Remove seat {seats}"))
        assert table.out_of_view(".golf-dialog") == []
        table.push("Deal")
        expect(table.root.locator(".golf-seat")).to_have_count(seats - 1)
        assert out_of_view(table) == []


@SIZES
def test_large_cards_and_house_rules_fit_too_and_seats_stay_apart(notebook, size):
    notebook.page.set_viewport_size(size)
    table = notebook.open_table('seed=7, speed="instant", card_size="large", rules=Rules(jokers=2)')
    table.push("Play")
    assert out_of_view(table) == []
    boxes = [table.place(place).bounding_box() for place in ("slot-1-2", "slot-1-3", "slot-2-1")]
    within, between = (right["x"] - left["x"] - left["width"] for left, right in (boxes[:2], boxes[1:]))
    assert between > 2.5 * within


@SIZES
def test_a_refusal_is_in_view_beside_its_cause(notebook, size):
    notebook.page.set_viewport_size(size)
    table = notebook.open_table("store=False")
    table.open_form()
    name = table.root.get_by_label("Name in seat 1")
    name.fill(" ")
    table.button("Deal").click()
    expect(name).to_have_attribute("aria-invalid", "true")
    expect(name).to_have_accessible_description("Type a name for the player in seat 1.")
    expect(name).to_be_focused()
    assert table.out_of_view(".golf-fault, [aria-invalid]") == []
    assert violations(table.dialog) == []
    table.page.keyboard.type("Ann")
    expect(table.root.locator(".golf-fault")).to_have_count(0)
    table.press("Enter")

    table.button("Menu").click()
    table.button("Save as lesson").scroll_into_view_if_needed()
    cause = table.button("Save as lesson").bounding_box()
    table.button("Save as lesson").click()
    note = table.alert.locator(".golf-note").bounding_box()
    assert 0 <= max(cause["y"] - note["y"] - note["height"], note["y"] - cause["y"] - cause["height"]) < 20
    assert table.out_of_view(".golf-note") == []


def test_the_form_keeps_names_and_makes_none_twice(notebook):
    table = notebook.open_table()
    table.open_form()
    names = table.dialog.get_by_role("textbox")

    def typed():
        return names.evaluate_all("fields => fields.map(field => field.value)")

    names.fill("Ann")
    table.root.get_by_role("radio", name="Friends").check()
    for button in ("Add a player", "Remove seat 2", "Add a player"):
        table.button(button).click()
    assert typed() == ["Ann", "Player 3", "Player 4"]
    for mode, kept in (("Watch", []), ("Computer", ["Ann"]), ("Friends", ["Ann", "Player 3", "Player 4"])):
        table.root.get_by_role("radio", name=mode).check()
        assert typed() == kept


def test_the_course_a_position_and_the_way_home(notebook):
    table = notebook.open_table('speed="instant"')
    assert violations(table.root) == []
    table.button("Learn").click()
    lessons = table.root.locator(".golf-course-lesson")
    second = lessons.nth(1).inner_text().split("\n")[-1]
    assert violations(table.root) == []
    lessons.first.click()
    expect(table.button("Back")).to_be_visible()
    table.page.keyboard.press("End")
    table.button("Next lesson").click()
    expect(table.root.locator(".golf-lesson-title")).to_have_text(second)
    table.button("Back to the course").click()
    table.button("Home").click()

    table.button("Study a position").click()
    table.page.keyboard.insert_text("Ann: 9 K 4 / 9 ? ?\nBen: 6 ? ? / ? 4 ?\npile: 5\ndrawn: K")
    table.push("Study")
    expect(table.root.locator(".golf-ranked")).not_to_have_count(0)
    assert table.card("hand").startswith("K")
    table.menu("Home")
    expect(table.button("Play")).to_be_visible()


def test_leaving_asks_first_and_two_escapes_close_two_panels(notebook):
    table = notebook.open_table(TWO)
    table.play("flip 1")
    for item in ("Replay this deal", "Today's deal"):
        table.menu(item)
        expect(table.dialog).to_contain_text("Leave this match?")
        table.button("Keep playing").click()
    assert notebook.evaluate("[table.match.seed, len(table.match.history)]") == [7, 1]
    table.menu("Replay this deal")
    table.push("Replay")
    assert notebook.evaluate("[table.match.seed, len(table.match.history)]") == [7, 0]

    table.button("Inspect").click()
    expect(table.button("Hide scores")).to_be_visible()
    table.button("Menu").click()
    escape_twice(table.page)
    expect(table.button("Inspect")).to_be_visible()
    expect(table.root.locator(".golf-cover")).to_have_count(0)


def test_a_table_that_jupyter_cannot_bring_back_says_what_to_do(notebook):
    notebook.open_table(TWO)
    note = notebook.page.locator(".golf-lost")
    expect(note).to_have_count(1)
    expect(note).to_be_hidden()
    notebook.restart_kernel()
    notebook.reload()
    expect(note).to_be_visible()
    expect(note).to_contain_text("Shift+Enter")
    notebook.errors.clear()  # Jupyter's own, for the missing model
    notebook.open_table(TWO)
    expect(note).to_be_hidden()
