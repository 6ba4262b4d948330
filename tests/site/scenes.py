"""What the tests run under Pyodide. Each scene returns plain data, and most run on a computer too, to compare."""

import importlib
import pkgutil
import sys
import tempfile
import threading
import warnings

import golf_widget as golf
from golf_widget.analysis import deepen

POSITION = """
Ann:  9 K 4 / 9 ?? ??
Ben:  6 ?? ?? / ?? 4 ??
pile: 5 J
drawn: 4
"""


def without_warnings(scene):
    with warnings.catch_warnings(action="error"):
        return scene()


def platform():
    try:
        threading.Thread(target=int).start()
    except RuntimeError:
        return [sys.platform, "no threads"]
    return [sys.platform, "threads"]


def played(levels, holes):
    match = golf.Match(["Ann", "Ben"], holes=holes, seed=7)
    bots = [golf.make_bot(level, seed=1) for level in levels]
    while not match.is_over:
        match.play(bots[match.position.turn].choose(match.position))
    return match


def match_record():
    return played(["expert", "hard"], holes=2).to_text()


def margins(analysis):
    return {str(row.move): row.margin for row in analysis.moves}


def analysis():
    return margins(golf.analyze(POSITION))


def deeper_analysis():
    *_, last = deepen(POSITION, 60)
    return {"playouts": last.playouts, **margins(last)}


def review():
    report = golf.review(played(["easy", "hard"], holes=1))
    return [len(report.decisions), "Ann" in report._repr_html_()]


def duel():
    return [standing.score for standing in golf.arena(["easy", "hard"], holes=4, match_holes=1).standings]


def duel_with_two_workers():
    try:
        golf.arena(["easy", "hard"], holes=4, workers=2)
    except golf.GolfError as error:
        return str(error)


def stored_table():
    with tempfile.TemporaryDirectory() as folder:
        store = golf.Store(folder)
        table = golf.GolfWidget(["Ann"], ["easy"], holes=1, seed=3, store=store)
        while not table.match.is_over:
            table.play(golf.make_bot("hard").choose(table.position))
        record = store.load(store.matches()[0].id).to_text()
        table.close()
        store.close()
    return record


def modules_that_do_not_import():
    failed = []
    for module in pkgutil.walk_packages(golf.__path__, "golf_widget.", onerror=lambda name: None):
        try:
            importlib.import_module(module.name)
        except ImportError:
            failed.append(module.name.removeprefix("golf_widget."))
    return failed
