"""House rules, from the form to the scorecard."""

import re

from playwright.sync_api import expect

from tests.browser.axe import violations

SEED = 21
"""The first card is a joker, and turning every card up as it lies goes out well behind."""
CHOSEN = {"Jokers": "Two", "Flip after a discard": "Must", "Going-out penalty": "+10"}


def test_a_hole_with_jokers_and_a_forced_flip(notebook):
    table = notebook.open_table(f"seed={SEED}, speed='instant'")
    root, page = table.root, table.page
    table.open_form()
    expect(root.get_by_label("Reshuffles")).to_be_hidden()
    root.locator("summary").press("Enter")
    for rule, value in CHOSEN.items():
        root.get_by_label(re.compile(f"^{rule}")).select_option(label=value)
    expect(root.locator("summary")).to_contain_text("3 on")
    assert violations(root) == []
    table.push("Deal")
    expect(root.get_by_label("House rules").get_by_role("listitem")).to_have_text(
        ["Jokers", "Must flip after a discard", "Going-out penalty +10"]
    )

    table.play("flip 1", "flip 2")
    assert table.card("slot-0-1").startswith("Jk")
    while table.moves():
        table.press("s", "d")
        assert table.moves() == [f"flip {slot}" for slot in table.face_down()]
        expect(table.status).to_contain_text("Turn up one of your cards.")
        table.play(table.moves()[0])

    scores = notebook.evaluate("table.match.results[0].scores")
    expect(table.dialog.locator(".golf-hand-head b")).to_have_text([str(each).replace("-", "−") for each in scores])
    expect(table.dialog.locator(".golf-extra")).to_have_text("Penalty +10")
    assert violations(root) == []
    page.keyboard.press("Escape")
    table.menu("How to play")
    expect(table.dialog).to_contain_text("you must turn up one of yours")


def test_a_flip_can_be_passed_by_its_button_or_its_key(notebook):
    table = notebook.open_table("humans=['Ann', 'Ben'], speed='instant', rules=Rules(flip_on_discard='may')")
    table.play(*["flip 1", "flip 2"] * 2, "stock", "discard")
    table.push("Pass")
    table.press("s", "d", "d")
    assert notebook.evaluate("[str(each.move) for each in table.match.history[4:]]") == ["stock", "discard", "pass"] * 2
