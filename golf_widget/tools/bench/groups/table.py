"""The table, in a real JupyterLab and Chromium: from a cell to a drawn table, and from a click to its answer."""

import statistics
from collections.abc import Iterator

from ..figures import Figure, scaled
from ..notebook import TIMED, open_notebook

_RUNS, _CLICKS = 8, 150
_PAUSE_MS = 120
_CELL = """from golf_widget import GolfWidget
GolfWidget(humans=["You"], bots=["standard"] * 3, holes=99, seed=1, speed="instant")"""

_RUN_CELL = f"""() => {{
    const drawn = () => document.querySelector(".golf-widget:has([data-move])"), old = drawn();
    const run = () => window.jupyterapp.commands.execute("notebook:run-all-cells");
    return ({TIMED})(run, () => drawn() && drawn() !== old);
}}"""
_CLICK = f"""count => {{
    const root = document.querySelector(".golf-widget"), before = root.dataset.decision;
    const places = root.querySelectorAll("[data-move]");
    const target = places[count % places.length] ?? root.querySelector('[role=dialog] [aria-label="Next hole"]');
    return ({TIMED})(() => target.click(), () => root.dataset.decision !== before && root.dataset.ready === "true");
}}"""


def measure(effort: float) -> Iterator[Figure]:
    (first, *later), rapid, paced = _timings(1 + scaled(_RUNS, effort), scaled(_CLICKS, effort))
    yield Figure("Cell to drawn table, first run in a kernel", first, "ms", at_most=1000)
    yield Figure("Cell to drawn table, later runs, median", statistics.median(later), "ms", at_most=1000)
    yield Figure("Click to updated table, with no pause, median", statistics.median(rapid), "ms", at_most=50)
    yield Figure(f"Click to updated table, after {_PAUSE_MS} ms, median", statistics.median(paced), "ms", at_most=50)


def _timings(runs: int, clicks: int) -> tuple[list[float], list[float], list[float]]:
    with open_notebook(_CELL) as page:
        cells = [page.evaluate(_RUN_CELL) for _ in range(runs)]
        rapid, paced = [page.evaluate(_CLICK, n) for n in range(clicks)], []
        for count in range(clicks):
            page.wait_for_timeout(_PAUSE_MS)
            paced.append(page.evaluate(_CLICK, count))
        return cells, rapid, paced
