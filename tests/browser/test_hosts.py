"""The table in each host: JupyterLab as the command opens it, Notebook 7, Voilà, marimo, and a static export."""

import re
import subprocess
import sys

import nbformat
import pytest
from playwright.sync_api import expect

from golf_widget.tools.bench.lab import PATIENCE
from tests.browser.pages import LAPTOP, PHONE, TablePage
from tests.servers import free_port, serving, wait_until

TABLE = 'from golf_widget import GolfWidget\nGolfWidget(bots=["easy"], seed=7, speed="instant")'

MARIMO = """
import marimo

app = marimo.App(width="medium")

@app.cell
def _():
    import marimo as mo
    from golf_widget import GolfWidget
    table = mo.ui.anywidget(GolfWidget(bots=["easy"], seed=7, speed="instant"))
    table
    return (table,)

@app.cell
def _(table):
    f"Python sees {len(table.match.history)} moves"
"""


@pytest.fixture
def page(browser):
    """A page where the table may raise no error, and nothing beyond this machine may be asked for."""
    with browser.new_context(viewport={"width": 1280, "height": 900}) as context:
        context.set_default_timeout(PATIENCE * 1000)
        page, faults = context.new_page(), []
        # The widget's script is loaded from a blob. Notebook 7 raises an error of its own as it starts.
        page.on("pageerror", lambda error: "blob:" in error.stack and faults.append(error.stack))
        page.on("request", lambda request: faults.extend(url for url in [request.url] if is_outside(url)))
        yield page
        assert faults == []


def is_outside(url):
    return url.startswith("http") and not url.startswith("http://127.0.0.1:")


def write_notebook(path, *sources):
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    cells = [nbformat.v4.new_code_cell(source) for source in sources]
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel}), path)


def open_notebook(page, address):
    """Wait for the kernel's socket first: the indicator also says "idle" before there is a kernel."""
    with page.expect_websocket(lambda socket: "/api/kernels/" in socket.url) as opening:
        page.goto(address)
    opening.value.wait_for_event("framereceived")
    page.locator(".jp-Notebook-ExecutionIndicator[data-status=idle]").wait_for(state="attached")


def find_table(page):
    table = TablePage(page.locator(".golf-widget"))
    table.wait_ready()
    return table


def play_turns(table):
    """A turn by mouse and one by keys, each answered by the computer; Intermission, the inspector and the review."""
    table.play("flip 1", "flip 2", "stock")
    held = table.card("hand")
    table.play("swap 3")
    assert (table.card("slot-0-3"), table.face_down()) == (held, [4, 5, 6])
    table.press("d", "4")
    assert table.face_down() == [5, 6]
    assert len(table.face_down(seat=1)) <= 4
    expect(table.status).to_contain_text("Draw from the stock")

    cover = table.root.locator(".golf-cover")
    table.page.keyboard.press("`")
    expect(cover).to_be_visible()
    table.page.keyboard.press("`")
    expect(cover).to_have_count(0)

    table.button("Inspect").click()
    table.button("Look deeper").click()
    expect(table.root.locator(".golf-ranking-method")).to_contain_text("Played out")
    table.root.locator(".golf-ranked").last.click()
    expect(table.root.locator(".golf-reason")).to_contain_text(re.compile(r"[Tt]ak(e|ing) the|[Dd]raw"))  # Any deal.

    table.menu("Review")
    expect(table.root.locator(".golf-review")).to_contain_text("Luck")


@pytest.mark.parametrize("size", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_the_command_leads_to_the_cards_with_one_key_and_one_click(page, tmp_path, size):
    page.set_viewport_size(size)
    with serving(tmp_path, "golf_widget", "--", f"--port={free_port()}") as address:
        open_notebook(page, address)
        expect(page.locator("#jupyterlab-splash")).to_have_count(0)
        expect(page.locator("#filebrowser")).to_be_hidden()
        page.keyboard.press("Shift+Enter")
        table = find_table(page)
        expect(table.button("Play")).to_be_in_viewport(ratio=1)
        table.push("Play")
        assert table.out_of_view(".golf-toolbar, .golf-place, .golf-status") == []
        expect(page.get_by_text("Jupyter news")).to_have_count(0)


def test_notebook_7(page, lab):
    """Notebook 7 is served by the same Jupyter server as JupyterLab."""
    write_notebook(lab.notebooks / "seven.ipynb", TABLE)
    open_notebook(page, f"{lab.url}/notebooks/seven.ipynb?token={lab.token}")
    page.locator("[data-command='notebook:run-cell-and-select-next']").first.click()
    play_turns(find_table(page))
    expect(page.locator(".jp-Cell")).to_have_count(2)  # D deleted none


def test_the_app_is_the_table_alone_in_voila_behind_a_token(page, tmp_path):
    """The browser that it opens is a script, which passes the address on to the test's own."""
    opened = tmp_path / "opened"
    browser = f"--Voila.browser=sh -c 'echo $0 > {opened}.new && mv {opened}.new {opened}' %s"
    with serving(tmp_path, "golf_widget", "--app", "--", f"--port={free_port()}", browser) as address:
        assert address.startswith("http://127.0.0.1:")
        refused = page.request.get(address.partition("?")[0], max_redirects=0)
        assert (refused.status, refused.headers["location"].partition("?")[0]) == (302, "/login")
        wait_until(opened.exists)
        assert "token" not in opened.read_text()
        page.goto(opened.read_text().strip(), wait_until="commit")
        table = find_table(page)
        expect(page).to_have_title("Golf")
        expect(page.get_by_text("import GolfWidget")).to_have_count(0)
        table.button("Table settings").click()
        table.dialog.get_by_role("radio", name="Instant").check()
        table.button("Done").click()
        table.push("Play")
        play_turns(table)


def test_marimo(page, tmp_path):
    (tmp_path / "golf.py").write_text(MARIMO)
    (tmp_path / ".marimo.toml").write_text('[display]\ntheme = "dark"\n')
    options = ["--headless", "--token", "--host=127.0.0.1", f"--port={free_port()}"]
    with serving(tmp_path, "marimo", "run", "golf.py", *options) as address:
        page.goto(address.replace("localhost", "127.0.0.1"))
        play_turns(find_table(page))
        expect(page.get_by_text("Python sees 12 moves")).to_be_visible()
        expect(page.locator(".golf-widget")).to_have_css("color", "rgb(255, 255, 255)")


def test_an_export_shows_pictures_with_no_kernel_and_no_network(browser, tmp_path):
    write_notebook(tmp_path / "golf.ipynb", TABLE, "GolfWidget()")
    export = ["--to=html", "--execute", "--ExecutePreprocessor.store_widget_state=False"]
    subprocess.run([sys.executable, "-m", "nbconvert", *export, tmp_path / "golf.ipynb"], check=True)
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        page.goto((tmp_path / "golf.html").as_uri())
        pictures = page.locator(".jp-RenderedSVG img")
        expect(pictures).to_have_count(2)
        assert pictures.evaluate_all("pictures => pictures.every(each => each.naturalWidth > 300 && each.height > 100)")
