"""Keys on keyboards other than the US one. js/tests/keyboard.test.ts has more layouts."""

from playwright.sync_api import expect

from tests.browser.lesson_page import LessonPage
from tests.browser.test_play import TWO
from tests.games import random_match
from tests.teaching.lessons.samples import FIXTURE

RUSSIAN = {"KeyS": "ы", "KeyD": "в", "KeyU": "г", "KeyH": "р", "KeyI": "ш", "KeyN": "т", "KeyC": "с"}  # noqa: RUF001
RUSSIAN |= {"Comma": "б", "Backquote": "ё"}  # noqa: RUF001


def press(page, code, key=None):
    """Playwright's own keyboard is the US one."""
    tools = page.context.new_cdp_session(page)
    for kind in ("keyDown", "keyUp"):
        tools.send("Input.dispatchKeyEvent", {"type": kind, "code": code, "key": key or RUSSIAN[code]})
    tools.detach()


def test_the_table_and_the_inspector_on_a_russian_keyboard(notebook):
    table = notebook.open_table(TWO)
    page, cover = table.page, table.root.locator(".golf-cover")
    table.play("flip 1", "flip 2")
    for code in ("KeyS", "KeyU", "KeyS", "KeyD"):
        table.act(lambda code=code: press(page, code))
    assert notebook.evaluate("[str(each.move) for each in table.match.history if each.seat == 0]")[2:] == [
        "stock",
        "discard",
    ]
    press(page, "KeyH")
    expect(table.root.locator(".golf-hint")).to_be_visible()
    press(page, "KeyI")
    expect(table.button("Hide scores")).to_be_visible()
    press(page, "Comma")
    expect(table.button("Back to the game")).to_be_visible()
    for covers in (1, 0):
        press(page, "Backquote")
        expect(cover).to_have_count(covers)


def test_dvorak_goes_by_the_letter_and_not_by_its_place(notebook):
    table = notebook.open_table(TWO)
    table.play("flip 1", "flip 2")
    press(table.page, "KeyD", "e")
    table.act(lambda: press(table.page, "Semicolon", "s"))
    assert notebook.evaluate("str(table.match.history[-1].move)") == "stock"


def test_a_lesson_on_a_russian_keyboard(notebook):
    lesson = LessonPage.load(notebook, FIXTURE)
    lesson.root.focus()
    lesson.act(lambda: press(lesson.page, "KeyN"))
    assert lesson.at == 1
    press(lesson.page, "KeyC")
    expect(lesson.dialog).to_be_visible()


def test_a_review_on_a_russian_keyboard(notebook, lab):
    random_match(seats=2, holes=1, seed=4).save(lab.notebooks / "russian.golf")
    notebook.run('from golf_widget import *\nreview(Match.load("russian.golf"))')
    table = notebook.table()
    shown = table.root.locator(".golf-review")
    expect(shown).to_have_attribute("data-at", "summary")
    table.root.focus()
    press(table.page, "KeyN")
    expect(shown).not_to_have_attribute("data-at", "summary")


def test_the_panic_key_works_on_a_drop_down(notebook):
    table = notebook.open_table("full_screen=False")
    table.open_form()
    table.root.get_by_role("combobox").first.focus()
    for covers in (1, 0):
        table.page.keyboard.press("`")
        expect(table.root.locator(".golf-cover")).to_have_count(covers)
