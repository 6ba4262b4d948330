"""These tests drive a match's handicap, the Progress page and Practise, on a laptop and on a phone."""

import json

from playwright.sync_api import expect

from tests.browser.audit import layout_faults
from tests.browser.axe import violations
from tests.browser.test_home import SIZES
from tests.storage.test_progress import FILE


@SIZES
def test_a_match_ends_with_a_handicap_that_progress_keeps(notebook, size):
    notebook.page.set_viewport_size(size)
    table = notebook.open_table('speed="instant", holes=1, seed=7')
    table.push("Play")
    table.finish_hole()
    handicap = table.dialog.locator(".golf-scale-name b")
    expect(handicap).to_have_text(notebook.evaluate("f'{review(table.match, progress=False).players[0].handicap:.0f}'"))
    assert table.out_of_view(".golf-scores, .golf-scale, .golf-dialog button") == []
    figure = handicap.inner_text()
    notebook.page.keyboard.press("Escape")

    table.menu("Progress")
    expect(table.root.locator("[data-area=handicap] b")).to_have_text(figure)
    assert table.out_of_view(".golf-toolbar button, [aria-label=Practise], [data-area=handicap] b") == []
    assert (layout_faults(table.root), violations(table.root)) == ([], [])
    table.button("Practise").click()
    expect(table.root).to_contain_text("Find a better move")
    table.button("Back to Progress").click()
    expect(table.button("Practise")).to_be_visible()


def test_progress_is_imported_and_exported_for_a_named_player(notebook):
    table = notebook.open_table()
    table.button("Progress").click()
    picker = table.root.locator("input[type=file]")
    picker.set_input_files({"name": "notes.txt", "mimeType": "text/plain", "buffer": b"milk, eggs"})
    expect(table.alert).to_contain_text("not a progress file")
    picker.set_input_files(FILE)
    expect(table.root.locator(".golf-progress-note")).to_contain_text("Imported for Ann, Ben")
    table.button("Change player").click()
    assert violations(table.dialog) == []
    table.button("Ben").click()
    expect(table.root.locator(".golf-progress-player")).to_have_text("Ben")
    with notebook.page.expect_download() as download:
        table.button("Export").click()
    assert [each["name"] for each in json.loads(download.value.path().read_text())["players"]] == ["Ben"]
