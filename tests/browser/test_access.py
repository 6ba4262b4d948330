"""A tour of every panel by keyboard alone, with four seats under the longest names."""

import pytest
from playwright.sync_api import expect

from tests.browser.audit import focus_faults, layout_faults, resize
from tests.browser.axe import violations
from tests.teaching.lessons.samples import FIXTURE

NAMES = ["W" * 30, "Wilhelmina Montgomery-Woodward", "M" * 30, "Maximilian Oyelaran-Fitzgerald"]

FINISH = "bot = make_bot('easy', seed=1)\nwhile not table.match.is_over: table.play(bot.choose(table.position))"

TOWARDS = """target => target === document.activeElement ? null
    : target.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_PRECEDING ? "Tab" : "Shift+Tab"
"""


def tab_to(target):
    expect(target).to_be_visible()
    handle = target.element_handle()
    for _ in range(60):
        if not (key := handle.evaluate(TOWARDS)):
            return
        target.page.keyboard.press(key)
    pytest.fail(f"Tab does not reach {target}")


def tour(notebook, store):
    """Yields each panel's name while it is on show."""
    keys = notebook.page.keyboard

    def hit(*names):
        for name in names:
            keys.press(name)
            # A frame later, the table has drawn itself as waiting for the kernel.
            notebook.page.evaluate("new Promise(requestAnimationFrame)")
            expect(table.root).not_to_have_attribute("data-ready", "false")

    def press(*names):
        for name in names:
            tab_to(table.button(name))
            hit("Enter")

    def next_tab(group):
        tab_to(table.root.get_by_role("radiogroup", name=group).locator(":checked"))
        hit("ArrowRight")

    options = f'speed="instant", store={str(store)!r}'
    table = notebook.open_table(f"humans={NAMES}, bots=[], holes=1, seed=7, {options}")
    table.root.focus()
    hit(*"12" * 4, "s", "h")
    assert table.card("hand")
    yield "table with a hint"
    hit("i")
    expect(table.root.locator(".golf-ranked").first).to_be_visible()
    yield "inspector"
    for page in ("next card", "unseen cards"):
        next_tab("Inspector")
        yield page
    press("Edit cards")
    hit("1")
    expect(table.dialog).to_be_visible()
    yield "card picker"
    hit("Escape")
    press("Done", "Hide scores", "Menu")
    yield "menu"
    for item in (
        "New match",
        "Copy deal details",
        "Play a deal code",
        "Study a position",
        "Move log",
        "Table settings",
        "How to play",
        "Keys",
    ):
        press(item)
        expect(table.dialog).to_be_visible()
        yield item
        press("Close", "Menu")
    press("Close")

    notebook.evaluate(f"exec({FINISH!r}, globals())")
    expect(table.button("Review")).to_be_visible()
    yield "scorecard"
    press("Review")
    next_tab("Summary")
    expect(table.root.locator(".golf-result")).to_have_count(4)
    yield "review"
    hit("n")
    expect(table.root.locator(".golf-ranked").first).to_be_visible()
    yield "reviewed decision"
    press("Explain")
    yield "review explained"
    press("Close")
    tab_to(table.root.locator("[aria-label^='Retry mistakes']"))
    hit("Enter")
    press("Show answer")
    yield "drill"

    table = notebook.open_table(options)
    table.root.focus()
    expect(table.button("Play")).to_be_visible()
    yield "home"
    press("Learn")
    yield "course"
    press("Home", "Progress")
    yield "progress"
    press("Statistics and past matches")
    yield "results"
    for page in ("mistakes", "past matches"):
        next_tab("Show")
        yield page

    notebook.run(f"Lesson.load({str(FIXTURE)!r})")
    expect(table.root.locator(".golf-lesson")).to_be_visible()
    table.root.focus()
    hit("n", "n", "n", "h")
    yield "lesson"
    press("Contents")
    yield "lesson contents"


@pytest.fixture
def dark(notebook):
    """Each feature's own tests run axe-core in the light theme."""
    notebook.set_theme("JupyterLab Dark")
    yield
    notebook.set_theme("JupyterLab Light")


def test_every_panel_by_keyboard_at_every_width(notebook, touch_screen, dark, tmp_path):
    root, widths, faults = notebook.page.locator(".golf-widget"), [1280, 768, 360], []
    for panel in tour(notebook, tmp_path):
        for width in widths:
            resize(notebook.page, width)
            faults += [f"{panel} at {width}: {fault}" for fault in layout_faults(root)]
        widths.reverse()
        faults += [f"{panel}: {fault}" for fault in violations(root) + focus_faults(root)]
    assert faults == [], "\n".join(faults)


def test_the_audit_finds_planted_faults(browser):
    with browser.new_page() as page:
        page.set_content(
            """<main tabindex="0">
                <button tabindex="-1" style="width: 40px; height: 44px; outline: none">Go</button>
                <p class="narrow" style="width: 20px; overflow: hidden">Wilhelmina</p>
                <p>under</p><p style="margin-top: -34px">over</p>
            </main>"""
        )
        page.keyboard.press("Tab")
        root = page.locator("main")
        assert layout_faults(root) == ["Go is 40x44", "Wilhelmina is cut off by narrow", "over overlaps under"]
        assert focus_faults(root) == ["Go cannot be reached", "Go shows no focus"]
