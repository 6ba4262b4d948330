"""These tests set a family's own card values on the forms."""

from playwright.sync_api import expect

from tests.browser.axe import violations


def test_values_are_set_by_rank_saved_and_offered_for_real_cards(notebook):
    table = notebook.open_table('speed="instant"')
    table.open_form()
    table.dialog.get_by_text("House rules").click()
    for rank, points in ("5", "−5"), ("King", "13"), ("Jack", "0"), ("King", "0"):
        table.dialog.get_by_label(f"{rank}: points", exact=True).select_option(label=points)
    assert violations(table.dialog) == []
    table.dialog.get_by_label("A name for these rules").fill("Ours")
    table.button("Save rules").click()
    expect(table.dialog.get_by_role("radio", name="Ours")).to_be_checked()
    table.push("Deal")
    expect(table.root.get_by_text("Fives −5")).to_be_visible()
    assert notebook.evaluate("table.match.rules.to_text()") == "card_points=J:0 5:-5"

    table.menu("Home")
    table.button("Real cards").click()
    table.dialog.get_by_role("radio", name="Ours").check()
    table.dialog.get_by_text("House rules").click()
    expect(table.dialog.get_by_label("Jack: points")).to_have_value("0")
