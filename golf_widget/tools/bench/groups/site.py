"""The static site in Chromium, from a host that compresses nothing: its size, its start, and a match against Expert."""

import shutil
import statistics
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

from ....game import GolfError
from ....game.codes import DealCode
from ....hosts.site.build import build_site
from ....hosts.site.downloads import cache_folder, fetch_runtime, fetch_wheels
from ..browsing import Host, new_page
from ..figures import Figure, NotMeasuredError, scaled

if TYPE_CHECKING:
    from playwright.sync_api import Page

_VISITS, _HOLES = 5, 9
_PAUSE_MS = 1000
"""A quick player takes this long over a decision."""
_PATIENCE_MS = 600_000


def measure(effort: float) -> Iterator[Figure]:
    with ExitStack() as stack:
        page = stack.enter_context(new_page(1280, 720))
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        try:
            build_site(folder / "golf")
        except GolfError as error:
            raise NotMeasuredError(str(error)) from error
        _write_bare_runtime(folder / "bare")
        host = stack.enter_context(Host(folder))
        page.set_default_timeout(_PATIENCE_MS)
        page.add_init_script(path=Path(__file__).parents[1] / "site_watch.js")

        home, ready = _visit(page, f"{host.address}/golf/")
        yield Figure("Fetched in a first visit, offline copy included", host.sent / 1e6, "MB", at_most=14)
        yield Figure("First visit, home screen drawn", home, "ms")
        yield Figure("First visit, playable", ready, "ms")
        yield from _later_visits(page, host.address, scaled(_VISITS, effort))
        yield from _match(page, f"{host.address}/golf/", scaled(_HOLES, effort))


def _write_bare_runtime(folder: Path) -> None:
    """Write a page with Pyodide as it is published, which loads NumPy's wheel in a worker."""
    shutil.copytree(fetch_runtime(cache_folder()), folder)
    [numpy] = [shutil.copy(each, folder) for each in fetch_wheels(cache_folder()) if each.name.startswith("numpy-")]
    (folder / "index.html").write_text('<script>new Worker("worker.mjs", {type: "module"})</script>')
    (folder / "worker.mjs").write_text(
        f"""import {{ loadPyodide }} from "./pyodide.mjs";
        const pyodide = await loadPyodide();
        await pyodide.loadPackage(new URL("{Path(numpy).name}", location).href);
        pyodide.runPython("import numpy");
        postMessage({{type: "views"}});"""
    )


def _visit(page: "Page", address: str) -> tuple[float, float]:
    """Time the home screen's drawing and Python's first answer, and stay until the page has settled."""
    page.goto(address)
    page.wait_for_selector("body[data-python=idle]")
    page.evaluate("navigator.serviceWorker.ready")
    return page.evaluate("watch.homeDrawn"), page.evaluate("watch.started")


def _later_visits(page: "Page", address: str, count: int) -> Iterator[Figure]:
    def bare() -> float:
        page.goto(f"{address}/bare/")
        return float(page.evaluate("watch.started"))

    bare()
    bares, visits = zip(*[(bare(), _visit(page, f"{address}/golf/")) for _ in range(count)], strict=True)
    home, ready = map(statistics.median, zip(*visits, strict=True))
    yield Figure("Later visit, home screen drawn", home, "ms")
    yield Figure("Later visit, playable", ready, "ms")
    yield Figure("Bare Pyodide with NumPy, later visit", statistics.median(bares), "ms")
    yield Figure("Later visit against the bare runtime", ready / statistics.median(bares), "times", at_most=1.3)


def _match(page: "Page", address: str, holes: int) -> Iterator[Figure]:
    page.evaluate("watch.send({type: 'configure', name: 'speed', value: 'instant'})")
    page.goto(f"{address}#deal={DealCode(1, (None, 'expert'), holes)}")
    page.wait_for_selector("[data-move]")
    answers = page.evaluate("pause => watch.playMatch(pause)", _PAUSE_MS)
    yield Figure("End of a turn to Expert's answer drawn, median", statistics.median(answers), "ms", at_most=300)
    ahead = page.evaluate("watch.review({type: 'startreview'})")
    yield Figure("Longest task on the page, in play and review", page.evaluate("watch.longestTask"), "ms", at_most=200)
    _visit(page, address)
    afresh = page.evaluate("watch.review({type: 'handle', verb: 'review', id: 1})")
    yield Figure("Review as the match ends", ahead, "ms")
    yield Figure("Review of the same match, with nothing ready", afresh, "ms")
    yield Figure("Share of the review that was ready", 100 * (1 - ahead / afresh), "%", at_least=50)
