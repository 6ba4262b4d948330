from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.test_looks import FAULTS
from tests.hosts.notebook.test_inspecting import FINISHED, PAIR, TO_DRAW


def open_position(notebook, text, more=""):
    table = notebook.open_table(f'{text!r}, speed="instant", seed=1, {more}')
    table.wait_ready()
    return table


def marks(table):
    return table.root.locator(".golf-mark")


def row(table, move):
    return table.root.locator(f'[role=option]:has([data-ranked="{move}"])')


def turn_to(table, page):
    table.root.get_by_role("radio", name=page).click()


def test_the_inspector_scores_previews_and_looks_deeper_while_the_game_goes_on(notebook):
    endless = (
        "import golf_widget.screens.inspector.inspector as deeper; usual, deeper.PLAYOUTS = deeper.PLAYOUTS, 100_000"
    )
    table = open_position(notebook, PAIR, "inspector=False")
    table.button("Inspect").click()
    expect(marks(table)).to_have_count(7)
    expect(table.place("slot-0-4")).to_contain_text("Best")
    reason = table.root.locator(".golf-reason-text")
    row(table, "swap 2").hover()
    expect(table.place("slot-0-2").locator(".golf-preview [data-card='9h']")).to_be_visible()
    expect(reason).to_contain_text("your king")
    row(table, "swap 4").focus()
    table.page.keyboard.press("End")
    expect(table.root.get_by_role("option").last).to_be_focused()
    expect(table.root.get_by_role("option").last).to_have_attribute("aria-selected", "true")
    assert violations(table.root) == []

    notebook.evaluate(f"exec({endless!r}, globals())")
    try:
        table.button("Look deeper").click()
        expect(table.root.locator(".golf-ranking-method")).to_contain_text("Played out")
        table.button("Stop").click()
        table.button("Look deeper").click()
        expect(table.root.get_by_role("progressbar")).to_be_visible()
        table.play("swap 4")
    finally:
        notebook.evaluate("setattr(deeper, 'PLAYOUTS', usual)")
    expect(table.root.locator(".golf-ranking-method")).to_have_text("Expert's estimates")
    expect(table.root.get_by_role("progressbar")).to_have_count(0)

    turn_to(table, "Next card")
    expect(table.root.get_by_role("option")).to_have_count(13)
    turn_to(table, "Unseen")
    expect(table.root.locator(".golf-count")).to_have_count(13)


def test_stepping_back_shows_a_computers_decision_and_copies_it(notebook):
    notebook.context.grant_permissions(["clipboard-read", "clipboard-write"])
    table = open_position(notebook, PAIR, 'bots=["easy"], inspector=False')
    table.play("swap 4")
    table.root.get_by_role("option").last.click()
    expect(table.status).to_contain_text("Move 3")
    table.page.keyboard.press(",")
    expect(table.status).to_contain_text("Move 2 Ben")
    expect(table.root.locator(".golf-ranking-head")).to_contain_text("ExpertEasy")
    expect(table.root.locator(".golf-ranked-played")).to_have_count(1)
    assert table.moves() == []
    table.button("Copy position").click()
    expect(table.root.get_by_role("status")).to_have_text("Copied.")
    copied = table.page.evaluate("navigator.clipboard.readText()")
    assert copied == notebook.evaluate("table.match.history[1].position.to_text()")
    table.button("Back to the game").click()
    expect(table.status).to_contain_text("Draw from the stock")


def test_each_press_of_h_gives_more(notebook):
    table = open_position(notebook, PAIR, "inspector=False")
    hint, keyboard = table.root.locator(".golf-hint"), table.page.keyboard
    table.status.click()
    keyboard.press("h")
    expect(hint).to_contain_text("Hint 1 of 4")
    expect(marks(table)).to_have_count(0)
    keyboard.press("h")
    expect(table.place("slot-0-4")).to_contain_text("Hint")
    keyboard.press("h")
    expect(hint).to_contain_text("pair")
    expect(marks(table)).to_have_count(1)
    keyboard.press("h")
    expect(table.root.locator("[data-ranked]")).to_have_count(6)
    assert violations(table.root) == []
    keyboard.press("b")
    expect(hint).to_contain_text("Hint 3 of 4")
    assert notebook.evaluate("table.hint(2).text") == "Expert would put it under 9♣."
    expect(hint).to_contain_text("Expert would put it under 9")
    table.press("4")
    expect(hint).to_have_count(0)


def test_the_tutor_speaks_before_a_card_is_turned(notebook):
    table = open_position(notebook, PAIR, "inspector=False, tutor=True")
    table.place("slot-0-5").click()
    expect(table.status).to_contain_text("points")
    expect(table.button("Think again")).to_be_focused()
    assert (table.card("slot-0-5"), table.card("pile")) == (None, "Jc")
    assert violations(table.root) == []
    table.page.keyboard.press("Enter")
    expect(table.status).to_contain_text("Choose a card")
    table.page.keyboard.press("5")
    table.button("Show a hint").click()
    expect(table.root.locator(".golf-hint")).to_be_visible()
    table.page.keyboard.press("5")
    table.push("Play it anyway")
    assert table.card("slot-0-5") == "9h"


def test_the_magic_opens_a_table_whose_cards_can_be_changed(notebook):
    notebook.run("import golf_widget", f"%%golf table{PAIR}")
    table = notebook.table()
    table.button("Edit cards").click()
    table.root.locator('[data-move="edit hand"]').click()
    expect(table.button("4 of spades")).to_be_visible()
    expect(table.dialog.get_by_role("button", name="9 of clubs")).to_have_count(0)
    table.push("4 of spades")
    expect(table.place("slot-0-6")).to_contain_text("Best")
    assert notebook.evaluate("str(table.analysis.best.move)") == "swap 6"
    table.page.keyboard.press("5")
    expect(table.button("ace of clubs")).to_be_focused()
    table.press("Enter")
    table.page.keyboard.press("4")
    table.button("2 of clubs").click()
    expect(table.alert).to_contain_text("Ann has six cards up")
    assert (table.card("slot-0-4"), table.card("slot-0-5")) == (None, "Ac")


def test_a_finished_position_says_so(notebook):
    expect(open_position(notebook, FINISHED).status).to_have_text("The hole is over, so there are no moves.")


def test_the_inspector_fits_a_laptop_and_a_phone(notebook):
    table = open_position(notebook, TO_DRAW)
    table.play("stock")
    table.page.set_viewport_size({"width": 1366, "height": 680})
    notebook_height = "document.querySelector('.jp-NotebookPanel-notebook').clientHeight"
    table.page.wait_for_function(f"{notebook_height} < 680")
    assert table.root.bounding_box()["height"] < table.page.evaluate(notebook_height)
    table.page.set_viewport_size({"width": 360, "height": 900})
    table.page.wait_for_function("document.querySelector('.golf-widget').getBoundingClientRect().right <= 360")
    assert table.root.evaluate(FAULTS) == []
    assert row(table, "discard").bounding_box()["height"] >= 44
    assert table.root.locator(".golf-inspector-page").evaluate("page => page.scrollWidth <= page.clientWidth")


def test_a_hint_comes_into_sight_on_a_short_screen(notebook):
    notebook.page.set_viewport_size({"width": 1366, "height": 650})
    table = notebook.open_table('bots=["easy"] * 3, seed=7, speed="instant"')
    table.wait_ready()
    table.root.evaluate("root => root.scrollIntoView({block: 'end'})")
    table.button("Hint").click()
    expect(table.root.locator(".golf-hint-line")).to_be_in_viewport(ratio=1)
