"""The table, in a real JupyterLab and Chromium: from a cell to a drawn table, and from a click to its answer."""

import json
import statistics
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack

from ..browsing import new_page
from ..figures import Figure, scaled

_RUNS, _CLICKS = 8, 150
_PAUSE_MS = 120
_CELL = """from golf_widget import GolfWidget
GolfWidget(humans=["You"], bots=["standard"] * 3, holes=99, seed=1, speed="instant")"""

# Both are timed inside the page, up to the frame that shows the change.
_TIMED = """async (begin, isDone) => {
    const start = performance.now();
    await new Promise((resolve, reject) => {
        const observer = new MutationObserver(() => isDone() && resolve(observer.disconnect()));
        observer.observe(document.body, {attributes: true, childList: true, subtree: true});
        setTimeout(() => reject(new Error("the table did not answer")), 60000);
        begin();
    });
    await new Promise(requestAnimationFrame);
    return performance.now() - start;
}"""
_RUN_CELL = f"""() => {{
    const drawn = () => document.querySelector(".golf-widget:has([data-move])"), old = drawn();
    const run = () => window.jupyterapp.commands.execute("notebook:run-all-cells");
    return ({_TIMED})(run, () => drawn() && drawn() !== old);
}}"""
_CLICK = f"""count => {{
    const root = document.querySelector(".golf-widget"), before = root.dataset.decision;
    const places = root.querySelectorAll("[data-move]");
    const target = places[count % places.length] ?? root.querySelector('[role=dialog] [aria-label="Next hole"]');
    return ({_TIMED})(() => target.click(), () => root.dataset.decision !== before && root.dataset.ready === "true");
}}"""
_KERNEL_IS_IDLE = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status === 'idle'"


def measure(effort: float) -> Iterator[Figure]:
    (first, *later), rapid, paced = _timings(1 + scaled(_RUNS, effort), scaled(_CLICKS, effort))
    yield Figure("Cell to drawn table, first run in a kernel", first, "ms", at_most=1000)
    yield Figure("Cell to drawn table, later runs, median", statistics.median(later), "ms", at_most=1000)
    yield Figure("Click to updated table, with no pause, median", statistics.median(rapid), "ms", at_most=50)
    yield Figure(f"Click to updated table, after {_PAUSE_MS} ms, median", statistics.median(paced), "ms", at_most=50)


def _timings(runs: int, clicks: int) -> tuple[list[float], list[float], list[float]]:
    with ExitStack() as stack:
        page = stack.enter_context(new_page(1280, 900))
        from ..lab import PATIENCE, Lab

        lab = stack.enter_context(Lab(stack.enter_context(tempfile.TemporaryDirectory())))
        (lab.notebooks / "bench.ipynb").write_text(_notebook())
        page.set_default_timeout(PATIENCE * 1000)
        page.goto(f"{lab.url}/lab/tree/bench.ipynb?token={lab.token}")
        page.wait_for_function(_KERNEL_IS_IDLE)
        page.locator("#jupyterlab-splash").wait_for(state="detached")
        page.wait_for_load_state("networkidle")
        cells = [page.evaluate(_RUN_CELL) for _ in range(runs)]
        rapid, paced = [page.evaluate(_CLICK, n) for n in range(clicks)], []
        for count in range(clicks):
            page.wait_for_timeout(_PAUSE_MS)
            paced.append(page.evaluate(_CLICK, count))
        return cells, rapid, paced


def _notebook() -> str:
    cell: object = {"cell_type": "code", "source": _CELL, "metadata": {}, "outputs": [], "execution_count": None}
    kernel = {"name": "python3", "display_name": "Python 3"}
    return json.dumps({"cells": [cell], "metadata": {"kernelspec": kernel}, "nbformat": 4, "nbformat_minor": 4})
