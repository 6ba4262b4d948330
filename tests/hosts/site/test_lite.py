"""JupyterLite, built as `make lite` builds it."""

import os
import subprocess
import sys

from playwright.sync_api import expect

from golf_widget.tools.bench.lab import PATIENCE
from scripts.get_pyodide import CACHE, ROOT
from tests.browser.pages import LAPTOP, TablePage
from tests.servers import serving_files


def test_the_wheel_installs_and_the_play_notebook_plays_with_no_other_host(browser, tmp_path):
    command = [sys.executable, ROOT / "scripts" / "build_lite.py", tmp_path / "class"]
    subprocess.run(command, env=os.environ | {"GOLF_WIDGET_CACHE": str(CACHE)}, check=True, capture_output=True)
    with serving_files(tmp_path) as address, browser.new_context(viewport=LAPTOP) as context:
        context.set_default_timeout(PATIENCE * 1000)
        requests = []
        context.on("request", lambda request: requests.append(request.url))
        page = context.new_page()
        page.goto(f"{address}/class/lab/index.html?path=play.ipynb")
        page.get_by_text("Python (Pyodide) |").wait_for()
        page.locator(".jp-KernelStatus-success").wait_for()
        page.get_by_text("%pip install").click()
        page.keyboard.press("Shift+Enter")
        page.locator(".golf-widget, [data-mime-type$='stderr']").first.wait_for()
        assert page.locator("[data-mime-type$='stderr']").all_inner_texts() == []
        table = TablePage(page.locator(".golf-widget"))
        expect(table.root).to_contain_text("You against")
        table.open_form()
        table.push("Deal")
        table.play("flip 1", "flip 2")
        table.button("Inspect").click()
        expect(table.root.locator(".golf-ranked")).to_have_count(2)
        assert [url for url in requests if url.startswith("http") and not url.startswith(address)] == []
