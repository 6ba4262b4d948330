import pytest
from playwright.sync_api import expect

from tests.browser.audit import layout_faults, resize

# Parts that stick out of the table, overlap each other, or are too small to tap.
FAULTS = """root => {
    const frame = root.getBoundingClientRect(), faults = [];
    const parts = [...root.querySelectorAll(
        ".golf-place, .golf-banner, .golf-button, .golf-status-line, " +
        ".golf-toolbar-hole, .golf-pile > span, .golf-last-turn"
    )].filter(part => part.checkVisibility())
        .map(part => [part.ariaLabel ?? part.className, part.getBoundingClientRect(), part.matches("button")]);
    parts.forEach(([name, a, button], at) => {
        if (a.left < frame.left - 0.5 || a.right > frame.right + 0.5) faults.push(`${name} sticks out`);
        if (button && Math.min(a.width, a.height) < 43.9) faults.push(`${name} is small`);
        for (const [other, b] of parts.slice(at + 1)) {
            const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
            const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
            if (across > 0.5 && down > 0.5) faults.push(`${name} overlaps ${other}`);
        }
    });
    return faults;
}"""


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_nothing_overlaps_at_any_width_or_card_size(notebook, touch_screen, seats):
    names = [letter * 30 for letter in "WMXO"[:seats]]
    table = notebook.open_table(f'humans={names}, bots=[], speed="instant"')
    table.play(*["flip 1", "flip 2"] * seats, "stock")
    for size in ("small", "medium", "large"):
        notebook.start(f"table.card_size = {size!r}")
        expect(table.root).to_have_attribute("data-card-size", size)
        for width in (360, 768, 1280):
            resize(table.page, width)
            assert table.root.evaluate(FAULTS) + layout_faults(table.root) == [], (size, width)


def test_the_table_fits_a_laptop_and_follows_the_theme(notebook):
    table = notebook.open_table('humans=["You"]')
    table.page.set_viewport_size({"width": 1366, "height": 680})
    notebook_height = "document.querySelector('.jp-NotebookPanel-notebook').clientHeight"
    table.page.wait_for_function(f"{notebook_height} < 680")
    assert table.root.bounding_box()["height"] < table.page.evaluate(notebook_height)
    expect(table.root).to_have_css("background-color", "rgb(255, 255, 255)")
    notebook.set_theme("JupyterLab Dark")
    expect(table.root).to_have_css("background-color", "rgb(33, 33, 33)")
    notebook.set_theme("JupyterLab Light")


def test_cards_and_moves_are_spoken(notebook):
    table = notebook.open_table('bots=["easy"], seed=7, speed="instant"')
    table.play("flip 1", "flip 2")
    expect(table.root.get_by_role("button", name="Stock, 39 cards")).to_be_visible()
    expect(table.root.get_by_role("group", name="You").get_by_role("button", name="face down")).to_have_count(4)
    spoken = table.root.locator("[aria-live]")
    expect(spoken).to_contain_text("Dale turned up the ")
    expect(spoken).to_contain_text("Draw from the stock")
