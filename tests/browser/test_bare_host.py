"""The bundle in a shadow root, with no Jupyter theme and a kernel that never answers."""

import pytest
from playwright.sync_api import expect

from golf_widget import GolfWidget
from tests.browser.pages import TablePage

MOUNT = """async ({_esm, _css, view}) => {
    const timers = new Set(), listeners = new Set(), {setTimeout: set, clearTimeout: clear} = window;
    window.setTimeout = (run, wait) => {
        const id = set(() => { timers.delete(id); run(); }, wait);
        timers.add(id);
        return id;
    };
    window.clearTimeout = id => { timers.delete(id); clear(id); };
    const shadow = document.body.attachShadow({mode: "open"});
    shadow.innerHTML = `<style>${_css}</style><div></div>`;
    const model = {
        get: () => view, set() {}, save_changes() {}, send() {},
        on: (_, listener) => listeners.add(listener), off: (_, listener) => listeners.delete(listener),
    };
    const widget = (await import(URL.createObjectURL(new Blob([_esm], {type: "text/javascript"})))).default();
    const closers = [widget.initialize({model}), widget.render({model, el: shadow.lastChild})];
    window.left = () => ({timers: timers.size, listeners: listeners.size, parts: shadow.lastChild.children.length});
    window.closeView = () => closers.forEach(close => close());
}"""


@pytest.fixture
def page(browser):
    page = browser.new_page()
    page.clock.install()
    page.clock.pause_at("2100-01-01")
    yield page
    page.close()


def mount(page, **arguments):
    page.evaluate(MOUNT, GolfWidget(seed=7, **arguments).get_state(["_esm", "_css", "view"]))
    return TablePage(page.locator(".golf-widget"))


def test_a_silent_kernel_is_reported(page):
    table = mount(page, bots=["easy"])
    expect(table.root).to_have_css("background-color", "rgb(255, 255, 255)")
    table.root.focus()
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(table.place("slot-0-2")).to_be_focused()
    page.clock.run_for(2000)
    expect(table.alert).to_contain_text("is busy")
    page.clock.run_for(10_000)
    expect(table.alert).to_contain_text("not answering")


def test_a_view_closed_in_mid_animation_leaves_nothing_behind(page):
    mount(page, humans=[], bots=["easy", "easy"])
    page.clock.run_for(1000)
    assert all(page.evaluate("left()").values())
    page.evaluate("closeView()")
    page.clock.run_for(100)  # Preact's own wait for the next frame
    assert page.evaluate("left()") == {"timers": 0, "listeners": 0, "parts": 0}


@pytest.mark.parametrize(("motion", "travels"), [("no-preference", True), ("reduce", False)])
def test_cards_travel_unless_motion_is_reduced(page, motion, travels):
    page.emulate_media(reduced_motion=motion)
    page.evaluate(
        """() => {
            const animate = Element.prototype.animate;
            window.animated = new Set();
            Element.prototype.animate = function (frames, timing) {
                Object.keys(frames).forEach(property => animated.add(property));
                return animate.call(this, frames, timing);
            };
        }"""
    )
    mount(page, humans=[], bots=["easy", "easy"])
    assert page.evaluate("[...animated]") == ["transform"] * travels
