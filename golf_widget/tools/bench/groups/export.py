"""An exported page of 40 moves with side lines: its size, the time to write it, and the time to open it from disk."""

import random
import statistics
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from ....game import GameNode
from ....hosts.export.page import notebook_part
from ....teaching.lessons import Lesson
from ..browsing import new_page
from ..figures import Figure, scaled

_START = """Ann: 9c Ks ?? / ?? ?? ??
Ben: 6d ?? ?? / 6c ?? ??
Cy: ?? 4h ?? / ?? ?? Qd
Di: ?? ?? 2s / Jc ?? ??
pile: 5h"""
_MOVES, _SIDE_LINES, _SIDE_MOVES = 40, 5, 4
_COMMENT = "This looks natural, but it gives the next player just the card that they need. Count what is left first."
_OPENINGS = 7

_WHEN_DRAWN = """window.drawn = new Promise(done => new MutationObserver((_, observer) => {
    if (!document.querySelector(".golf-widget .golf-board")) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => done(performance.now())));
}).observe(document, {childList: true, subtree: true}))"""


def measure(effort: float) -> Iterator[Figure]:
    lesson = annotated_hole()
    start = time.perf_counter()
    part = notebook_part(lesson)
    middle = time.perf_counter()
    html = lesson.to_html("interactive").encode()
    yield Figure("Writing the page", time.perf_counter() - middle, "s")
    yield Figure("The page's size", len(html) / 1000, "kB", at_most=600)
    yield Figure("Writing the copy that a notebook keeps", 1000 * (middle - start), "ms")
    yield Figure("That copy's size", len(part.encode()) / 1000, "kB")
    with tempfile.TemporaryDirectory() as folder, new_page(1280, 720) as page:
        (file := Path(folder) / "hole.html").write_bytes(html)
        page.add_init_script(_WHEN_DRAWN)
        times = []
        for _ in range(scaled(_OPENINGS, effort)):
            page.goto(file.as_uri())
            times.append(page.evaluate("window.drawn"))
    yield Figure("From disk to the first frame, median", statistics.median(times), "ms", at_most=300)


def annotated_hole() -> Lesson:
    """Four players make random moves, each with a comment. The hole is the same every time."""
    dealer, root = random.Random(0), GameNode(_START)
    _grow(root, _MOVES, dealer)
    for fork in root.main_line()[2 :: _MOVES // _SIDE_LINES]:
        _grow(fork, _SIDE_MOVES, dealer)
    return Lesson.from_hands([root], "A hole of forty moves")


def _grow(node: GameNode, count: int, dealer: random.Random) -> None:
    for _ in range(count):
        if new := [move for move in node.position.legal_moves() if all(move != each.move for each in node.children)]:
            node = node.deal(dealer.choice(new), dealer)
            node.comment = _COMMENT
