"""The analysis board, in a real JupyterLab and Chromium: from a key to its frame, in a small tree and a large one."""

from __future__ import annotations

import statistics
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

import msgspec

from ....screens.actions import HOST
from ....screens.board.screen import AnalysisScreen
from ....screens.board.work import Work
from ..figures import Figure, scaled
from ..notebook import TIMED, open_notebook
from ..trees import grown_tree

if TYPE_CHECKING:
    from playwright.sync_api import Locator

_SMALL, _LARGE = 20, 2_000
_ROUNDS = 3
_PAUSE_MS = 120
_CELL = """from golf_widget import AnalysisWidget
from golf_widget.tools.bench.trees import grown_tree
for size in {sizes}:
    display(AnalysisWidget(grown_tree(size), speed="instant"))"""

_PRESS = f"""(root, key) => {{
    const board = root.querySelector(".golf-analysis"), before = board.dataset.node;
    const press = () => root.dispatchEvent(new KeyboardEvent("keydown", {{key, bubbles: true}}));
    return ({TIMED})(press, () => board.dataset.node !== before && root.dataset.ready === "true");
}}"""


class _Timings(NamedTuple):
    """These are median times, in milliseconds."""

    seen: float
    new: float


def measure(effort: float) -> Iterator[Figure]:
    small, large = _timings(scaled(_ROUNDS, effort))
    for size, timings in ((_SMALL, small), (_LARGE, large)):
        yield Figure(f"Key to frame, a node seen, {size:,} nodes, median", timings.seen, "ms", at_most=50)
        yield Figure(f"Key to scores, a new node, {size:,} nodes, median", timings.new, "ms", at_most=150)
    yield Figure(f"A step with {_LARGE:,} nodes, against {_SMALL}", large.seen / small.seen, "times", at_most=1.25)
    for size in (_SMALL, 200, _LARGE):
        yield Figure(f"Largest view along the main line, {size:,} nodes", _largest_view(size) / 1000, "kB", at_most=32)


def _timings(rounds: int) -> list[_Timings]:
    with open_notebook(_CELL.format(sizes=(_SMALL, _LARGE))) as page:
        page.evaluate("window.jupyterapp.commands.execute('notebook:run-all-cells')")
        return [_time_board(page.locator(".golf-widget").nth(at), rounds) for at in range(2)]


def _time_board(root: Locator, rounds: int) -> _Timings:
    """Expert's moves make the new nodes. The first two of each run are not timed, as the tree may have them already."""
    root.focus()
    there_and_back = ["ArrowRight"] * 12 + ["ArrowLeft"] * 12
    _press(root, there_and_back)
    root.locator('.golf-margin[data-complete="true"]').wait_for()
    seen, new = _press(root, there_and_back * rounds), list[float]()
    for _ in range(rounds):
        new += _press(root, [*["e"] * 12, "Home"])[2:-1]
    return _Timings(statistics.median(seen), statistics.median(new))


def _press(root: Locator, keys: list[str]) -> list[float]:
    times = []
    for key in keys:
        root.page.wait_for_timeout(_PAUSE_MS)
        times.append(root.evaluate(_PRESS, key))
    return times


def _largest_view(size: int) -> int:
    screen = AnalysisScreen(Work.of(grown_tree(size)), store=False, soon=lambda work: None)
    sizes = []
    for node in screen.board.cursor.line():
        screen.board.go(node)
        sizes.append(len(msgspec.json.encode(screen.view(HOST))))
    return max(sizes)
