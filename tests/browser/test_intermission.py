import pytest
from playwright.sync_api import expect

from golf_widget.screens.settings import SETTINGS
from tests.browser.axe import violations
from tests.browser.pages import PANEL, Notebook

FULL = "document.fullscreenElement !== null"

# Presses the panic key with a computer player's first card half turned. A loaded machine may draw no frame of the
# flight, so the card is put there and not waited for.
INTERRUPT = """() => {
    const animate = Element.prototype.animate, flights = [];
    window.panic = async () => {
        document.activeElement.dispatchEvent(new KeyboardEvent("keydown", {key: "`", bubbles: true}));
        await null;
        return flights.map(each => [each.playState, each.currentTime]);
    };
    window.caught = flights;
    spy.replace(Element.prototype, "animate", function (frames, timing) {
        const animation = animate.call(this, frames, timing);
        if (flights.length < 2 && this.closest("[data-place^=slot-1]")) {
            animation.currentTime = timing.duration / 2;
            if (flights.push(animation) === 2) queueMicrotask(panic);
        }
        return animation;
    });
}"""
STATE = """() => ({
    flights: caught.map(each => [each.playState, each.currentTime]),
    audio: spy.contexts.map(each => [each.state, each.currentTime]),
    board: document.querySelector(".golf-board").innerHTML,
})"""


@pytest.fixture
def cover(notebook):
    yield notebook.page.locator(".golf-cover")
    notebook.set_cells("")


def escape_twice(page):
    """Both presses are timed by the test, since a loaded machine could part them."""
    session = page.context.new_cdp_session(page)
    now = page.evaluate("Date.now() / 1000")
    for kind in ("keyDown", "keyUp") * 2:
        key = {"type": kind, "key": "Escape", "code": "Escape", "windowsVirtualKeyCode": 27, "timestamp": now}
        session.send("Input.dispatchKeyEvent", key)
    session.detach()


def test_each_screen_covers_the_window_under_a_dull_title(notebook, cover):
    table = notebook.open_table('bots=["easy"], full_screen=False')
    page, titles = table.page, set()
    table.button("Intermission").click()
    for screen in SETTINGS["intermission"].options:
        notebook.start(f"table.intermission = {screen!r}")
        expect(cover.locator(f"[data-screen={screen}]")).to_be_visible()
        assert cover.bounding_box() == {"x": 0, "y": 0, **page.viewport_size}
        assert "golf" not in (page.title() + cover.inner_text()).lower()
        titles.add(page.title())
        assert violations(cover) == [], screen
    assert len(titles) == 7
    assert not page.evaluate(FULL)

    dull = page.title()
    page.evaluate("document.title = 'Saved by the notebook'")
    expect(page).to_have_title(dull)
    corner = table.button("Back to the table")
    assert min(corner.bounding_box()[side] for side in ("width", "height")) >= 44
    page.keyboard.press("Tab")
    expect(corner).to_be_focused()
    corner.click()
    expect(cover).to_have_count(0)
    expect(page).to_have_title("Saved by the notebook")
    expect(table.button("Intermission")).to_be_focused()


def test_each_panic_key_takes_the_whole_screen_and_gives_it_back(notebook, cover):
    table = notebook.open_table('bots=["easy"]')
    page, keys = table.page, SETTINGS["panic_key"].options
    for key in keys:
        notebook.start(f"table.panic_key = {key!r}")
        expect(table.root).to_have_attribute("data-panic-key", key)
        table.root.focus()
        for other in keys.keys() - {key}:
            page.keyboard.press(other)
            expect(cover).to_have_count(0)
        page.keyboard.press(key)
        page.wait_for_function(FULL)
        page.keyboard.press("1")
        page.keyboard.press(key)
        page.wait_for_function(f"!({FULL})")
        expect(table.root).to_be_focused()
    assert notebook.evaluate("len(table.match.history)") == 0


def test_escape_twice_covers_the_window_only(notebook, cover):
    table = notebook.open_table('bots=["easy"]')
    table.root.focus()
    escape_twice(table.page)
    expect(cover).to_be_visible()
    table.page.keyboard.press("Escape")
    table.page.keyboard.press("d")
    expect(cover).to_be_visible()
    assert not table.page.evaluate(FULL)
    escape_twice(table.page)
    expect(cover).to_have_count(0)


@pytest.mark.parametrize("ask", ["undefined", "() => Promise.reject(new TypeError())"], ids=["missing", "refused"])
def test_without_full_screen_the_window_is_covered(notebook, spy, cover, ask):
    spy(f"replace(Element.prototype, 'requestFullscreen', {ask})")
    table = notebook.open_table('bots=["easy"]')
    table.button("Intermission").click()
    assert cover.bounding_box() == {"x": 0, "y": 0, **table.page.viewport_size}


def test_the_panic_key_is_only_a_letter_in_a_field_or_a_cell(notebook, cover):
    notebook.run("from golf_widget import *\nGolfWidget()", "")
    table = notebook.table()
    table.open_form()
    name = table.root.get_by_role("textbox").first
    name.fill("")
    name.press("`")
    expect(name).to_have_value("`")
    table.page.locator(".jp-Cell .cm-content").nth(1).click()
    table.page.keyboard.press("`")
    assert "`" in notebook.sources()[1][1]
    expect(cover).to_have_count(0)


def test_ten_tables_share_one_cover(notebook, cover):
    tables = "[GolfWidget(intermission='inbox' if n == 7 else 'curtain', full_screen=False) for n in range(10)]"
    notebook.run(f"from golf_widget import *\ndisplay(*{tables})")
    page = notebook.page
    expect(page.locator(".golf-widget")).to_have_count(10)
    for focus, screen in ((page.locator(".jp-Cell").first, "curtain"), (notebook.table(7).root, "inbox")):
        focus.focus()
        page.keyboard.press("`")
        expect(cover).to_have_count(1)
        expect(cover.locator("[data-screen]")).to_have_attribute("data-screen", screen)
        page.keyboard.press("`")
        expect(cover).to_have_count(0)


def test_it_needs_no_kernel_and_works_by_touch(browser, lab):
    notebook = Notebook(browser, lab, has_touch=True, viewport={"width": 360, "height": 740})
    try:
        table = notebook.open_table('bots=["easy"]')
        notebook.page.evaluate(f"{PANEL}.sessionContext.shutdown()")
        table.button("Intermission").tap()
        expect(table.root.locator(".golf-cover")).to_be_visible()
        table.button("Back to the table").tap()
        expect(table.root.locator(".golf-cover")).to_have_count(0)
    finally:
        notebook.context.close()


def interrupted(notebook):
    """A table covered while its first computer player turns up a card."""
    table = notebook.open_table('bots=["easy", "easy"], seed=7, speed="slow", full_screen=False')
    table.play("flip 1")
    table.page.evaluate(INTERRUPT)
    table.page.keyboard.press("2")
    expect(table.root.locator(".golf-cover")).to_be_visible()
    table.page.wait_for_function("spy.contexts[0].state === 'suspended' && caught.every(each => !each.pending)")
    return table


def test_a_hole_interrupted_in_mid_animation_resumes_exactly(notebook, spy, cover):
    table = interrupted(notebook)
    page = table.page
    stopped = page.evaluate(STATE)
    assert {state for state, _ in stopped["flights"]} == {"paused"}
    # Long enough for two more steps, had the table gone on.
    page.wait_for_function("since => performance.now() > since + 1300", arg=page.evaluate("performance.now()"))
    assert page.evaluate(STATE) == stopped

    assert page.evaluate("panic()") == [["running", pytest.approx(time)] for _, time in stopped["flights"]]
    table.wait_ready()
    page.wait_for_function("spy.contexts[0].state === 'running'")
    played = notebook.evaluate("[f'slot-{each.seat}-{each.move.slot}' for each in table.match.history]")
    assert len(played) == 6
    assert spy("animations.filter(each => each.part.includes('golf-card-sides')).map(each => each.at)") == played


def test_a_view_closed_under_its_cover_leaves_nothing_behind(notebook, spy, cover):
    page = interrupted(notebook).page
    dull = page.title()
    assert all(count for name, count in spy("left()").items() if name != "timers")
    notebook.command("notebook:clear-all-cell-outputs")
    page.wait_for_function("Object.values(spy.left()).every(count => count === 0)")
    assert page.title() != dull
    assert page.locator("[data-golf-intermission], :modal").count() == 0


def test_a_view_closed_in_play_leaves_nothing_behind(notebook, spy):
    table = notebook.open_table('humans=[], bots=["easy", "easy"], speed="slow"')
    table.status.click()
    table.page.wait_for_function("Object.values(spy.left()).every(count => count > 0)")
    notebook.command("notebook:clear-all-cell-outputs")
    expect(table.root).to_have_count(0)
    table.page.wait_for_function("Object.values(spy.left()).every(count => count === 0)", timeout=10_000)
