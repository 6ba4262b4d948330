"""A websocket that drops, and a module that loads slowly."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import PANEL
from tests.browser.test_play import TWO

KERNEL = f"{PANEL}.sessionContext.session.kernel"
OWN_MOVES = "[str(each.move) for each in table.match.history if each.seat == 0]"

# From now on, what is sent in one direction never arrives. `lost` counts the messages.
LOSE = {
    "up": f"() => {{ window.lost = 0; {KERNEL}._ws.send = () => window.lost++ }}",
    "down": f"() => {{ window.lost = 0; {KERNEL}._ws.onmessage = () => window.lost++ }}",
}
# Puts a line of script at the top of the next module that the page loads from text.
DELAY_MODULE = """line => {
    const create = URL.createObjectURL;
    window.delayed = false;
    URL.createObjectURL = blob => {
        if (blob.type !== "text/javascript") return create(blob);
        URL.createObjectURL = create;
        return create(new Blob([line, "window.delayed = true;", blob], {type: blob.type}));
    };
}"""
STALLS = {
    "waiting": "await new Promise(done => setTimeout(done, 3000));",
    "blocked": "for (const end = Date.now() + 3000; Date.now() < end; ); await new Promise(done => setTimeout(done));",
}


def drop_socket(page):
    """JupyterLab opens another by itself."""
    page.evaluate(f"{KERNEL}._ws.close()")


@pytest.mark.parametrize("direction", LOSE)
def test_a_click_in_flight_when_the_socket_drops_is_played_once(notebook, direction):
    table = notebook.open_table(TWO)
    table.play("flip 1", "flip 2")
    table.page.evaluate(LOSE[direction])
    table.place("stock").click()
    table.page.wait_for_function("window.lost > 0")
    drop_socket(table.page)
    expect(table.button("Discard it")).to_be_visible()
    table.place("slot-0-3").click()
    expect(table.status).to_contain_text("Draw from the stock")
    expect(table.alert).to_be_empty()
    assert notebook.evaluate(OWN_MOVES) == ["flip 1", "flip 2", "stock", "swap 3"]
    assert notebook.evaluate("table.actions[-1]['action']['move']") == "swap 3"


def test_a_view_lost_with_no_click_in_flight_comes_again(notebook, tmp_path):
    """JupyterLab asks for every widget's state as it reconnects, but gives up on a kernel that is running a cell."""
    table = notebook.open_table(TWO)
    table.play("flip 1", "flip 2")
    table.page.evaluate(LOSE["down"])
    table.page.evaluate(
        f"""() => {KERNEL}.anyMessage.connect((_, {{msg}}) => {{
            if (msg.header.msg_type === "comm_info_request") window.labGaveUp = true;
        }})"""
    )
    played, free = tmp_path / "played", tmp_path / "free"
    notebook.start(
        f"import os, time\ntable.play('stock')\ntime.sleep(0.5)\nopen({str(played)!r}, 'w').close()\n"
        f"while not os.path.exists({str(free)!r}): time.sleep(0.02)"
    )
    try:
        while not played.exists():
            table.page.wait_for_timeout(20)
        drop_socket(table.page)
        table.page.wait_for_function("window.labGaveUp")
        expect(table.button("Discard it")).to_have_count(0)
    finally:
        free.touch()
    expect(table.button("Discard it")).to_be_visible()
    table.play("swap 3")


@pytest.mark.parametrize("stall", STALLS)
def test_a_table_catches_up_after_a_stall_while_its_module_loads(notebook, stall):
    notebook.page.evaluate(DELAY_MODULE, STALLS[stall])
    notebook.run(f"from golf_widget import *\ntable = GolfWidget({TWO})\ndisplay(table)\ntable.play('flip 1')")
    table = notebook.table()
    expect(table.place("slot-0-1").locator("[data-card]")).to_be_visible()
    table.play("flip 2", "stock")
    notebook.start("table.play('swap 3')")
    expect(table.place("slot-0-3").locator("[data-card]")).to_be_visible()
    expect(table.alert).to_be_empty()
    assert notebook.page.evaluate("window.delayed")


def test_a_table_plays_on_a_processor_twelve_times_slower(notebook):
    """The module has a fixed amount of work to do first, so that a fast machine misses anywidget's limit too."""
    page = notebook.page
    work = "for (let turn = 0; turn < TURNS; turn++) performance.now();"
    turns = page.evaluate(
        "() => { let n = 0; for (const end = performance.now() + 250; performance.now() < end; ) n++; return n }"
    )
    page.evaluate(DELAY_MODULE, work.replace("TURNS", str(turns)) + "await new Promise(done => setTimeout(done));")
    tools = notebook.context.new_cdp_session(page)
    tools.send("Emulation.setCPUThrottlingRate", {"rate": 12})
    try:
        table = notebook.open_table(TWO)
        table.play("flip 1", "flip 2", "stock")
        expect(table.button("Discard it")).to_be_visible()
        expect(table.alert).to_be_empty()
    finally:
        tools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        tools.detach()
    assert page.evaluate("window.delayed")
