"""These tests drive Resume, the statistics, the drill of mistakes and shared deals in JupyterLab."""

import re
import shutil
from pathlib import Path

from playwright.sync_api import expect

from golf_widget import DealCode, Match
from tests.browser.axe import violations

STORE = Path(__file__).parents[1] / "fixtures" / "store-v1.sqlite"
TABLE = 'humans=["Ann"], bots=["easy"], holes=1, seed=7, speed="instant"'


def test_a_restarted_kernel_resumes_with_the_card_in_hand(notebook):
    table = notebook.open_table(TABLE)
    table.wait_ready()
    table.play("flip 1", "flip 2", "stock")
    held = table.card("hand")
    table.menu("Table settings")
    table.dialog.get_by_label("Four colours").check()
    table.wait_ready()
    notebook.restart_kernel()
    expect(table.alert).to_contain_text("Your match is saved")
    table = notebook.open_table()
    expect(table.root).to_have_attribute("data-four-colour", "true")
    assert violations(table.root) == []
    table.push("Play")
    assert (table.card("hand"), "discard" in table.moves()) == (held, True)


def test_statistics_past_matches_and_the_drill(notebook):
    (notebook.lab.folder / "home").mkdir(exist_ok=True)
    shutil.copy(STORE, notebook.lab.folder / "home" / "golf.sqlite")
    notebook.page.set_viewport_size({"width": 430, "height": 900})
    table = notebook.open_table()
    table.button("Progress").press("Enter")
    table.button("Statistics and past matches").click()
    expect(table.dialog.get_by_role("row", name="Easy, 2 seats")).to_contain_text("39 in 1")
    expect(table.dialog.locator("dl")).to_have_css("display", "flex")
    expect(table.dialog.get_by_role("img")).to_be_visible()
    assert violations(table.dialog) == []

    table.dialog.get_by_label("Results").press("ArrowRight")
    rows = table.dialog.get_by_role("listitem")
    with notebook.page.expect_download() as download:
        rows.last.get_by_label("Export").click()
    assert Match.load(download.value.path()).totals == (39, 15)
    rows.nth(1).get_by_label("Delete").click()
    table.button("Delete for good").click()
    expect(rows).to_have_count(2)
    assert violations(table.dialog) == []
    assert table.dialog.evaluate("""dialog => [...dialog.querySelectorAll("button, select, input")].every(each => {
        const box = each.getBoundingClientRect();
        return Math.min(box.width, box.height) >= 43.5 && box.right <= dialog.getBoundingClientRect().right;
    })""")
    rows.last.get_by_label("Review").click()
    expect(table.button("Back to Past matches")).to_be_visible()
    table.root.get_by_label(re.compile("^Retry mistakes")).press("Escape")
    expect(table.dialog.get_by_label("Past matches")).to_be_checked()
    expect(rows).to_have_count(2)

    table.dialog.get_by_label("Mistakes").check()
    expect(table.button("Practise all themes")).to_be_visible()
    assert violations(table.dialog) == []
    table.button("Practise all themes").click()
    expect(table.root).to_contain_text("Find a better move")
    table.button("Back to Mistakes").click()
    expect(table.button("Practise all themes")).to_be_visible()


def test_a_deal_is_shared_and_expert_plays_it(notebook):
    code = str(DealCode(7, (None, "easy"), 1))
    table = notebook.open_table('speed="instant"')
    table.button("Play a deal code").click()
    notebook.page.keyboard.insert_text(code[:-1])
    notebook.page.keyboard.press("Enter")
    expect(table.dialog.get_by_role("alert")).to_contain_text("deal code")
    notebook.page.keyboard.insert_text(code[-1].lower())
    assert violations(table.dialog) == []
    table.press("Enter")

    notebook.page.evaluate("void (navigator.clipboard.writeText = async text => { window.copied = text })")
    table.menu("Copy deal details")
    expect(table.dialog).to_contain_text("Copied.")
    assert notebook.page.evaluate("window.copied") == code
    notebook.page.evaluate("void (navigator.clipboard.writeText = () => Promise.reject())")
    table.button("Copy again").click()
    expect(table.dialog).to_contain_text("Select the code")
    expect(table.dialog.get_by_label("Deal code")).to_be_focused()
    notebook.page.evaluate("delete navigator.clipboard.writeText")
    assert violations(table.dialog) == []
    notebook.page.keyboard.press("Escape")

    table.finish_hole()
    table.button("Expert in your seat").click()
    expect(table.dialog.get_by_role("table")).to_have_count(2)
    assert violations(table.dialog) == []


def test_a_match_that_cannot_be_saved_is_downloaded(notebook):
    table = notebook.open_table(f'{TABLE}, store=__import__("os").devnull + "/golf"')
    table.wait_ready()
    table.play("flip 1", "flip 2")
    expect(table.root).to_contain_text("1 match is waiting to be saved")
    assert violations(table.root) == []
    table.button("Dismiss the warning").click()
    with notebook.page.expect_download() as download:
        table.root.get_by_label(re.compile("^Download unsaved match 1")).click()
    assert Match.load(download.value.path()).to_text() == notebook.evaluate("table.unsaved[0].to_text()")
