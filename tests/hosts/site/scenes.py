"""What the tests run under Pyodide. Each scene returns plain data, and most run on a computer too, to compare."""

import asyncio
import importlib
import inspect
import pkgutil
import sys
import tempfile
import threading
import warnings

import golf_widget as golf
from golf_widget.analysis import deepen
from golf_widget.bots.seating import seat_players, seat_position
from golf_widget.screens.actions import HOST
from golf_widget.screens.channel import Channel
from golf_widget.screens.golf import GolfScreen
from golf_widget.screens.home import Go
from golf_widget.screens.learn import Learn

POSITION = """
Ann:  9 K 4 / 9 ?? ??
Ben:  6 ?? ?? / ?? 4 ??
pile: 5 J
drawn: 4
"""
LATE = """
Ann:  9 K 4 / 9 6 ??
Ben:  6 3 A / ?? 4 7
pile: J 5
"""


async def without_warnings(scene):
    with warnings.catch_warnings(action="error"):
        return await scene() if inspect.iscoroutinefunction(scene) else scene()


def course():
    screen = GolfScreen(store=False)
    screen.act(HOST, Go("course"))
    titles = []
    for entry in screen.view(HOST).course.lessons:
        screen.act(HOST, Learn(entry.name))
        titles.append(screen.view(HOST).exercise.title)
    return titles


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
    return played(["hard", "expert"], holes=2).to_text()


def margins(analysis):
    return {str(row.move): row.margin for row in analysis.moves}


def analysis():
    return margins(golf.analyze(POSITION))


def deeper_analysis():
    *_, last = deepen(POSITION, 60)
    return {"playouts": last.playouts, **margins(last)}


class Visitor:
    """At the real table screen, as a page would be: letters in, and views out."""

    def __init__(self, screen):
        self.screen, self.views, self.letters = screen, [], 0
        self.channel = Channel(screen, HOST, self.views.append)

    def send(self, kind, **fields):
        if kind != "inspect":
            fields["decision"] = self.screen.table.decision
        self.letters += 1
        self.channel.receive([{"client": "page", "number": self.letters, "action": {"type": kind, **fields}}])
        assert self.views[-1]["receipt"]["error"] is None, self.views[-1]["receipt"]


def match_at_the_table():
    visitor = Visitor(GolfScreen(seat_players(["Ann"], ["expert"]), seed=3, store=False))
    visitor.send("start", seats=[{"name": "Ann", "level": None}, {"name": "Ben", "level": "expert"}], holes=2)
    match, adviser = visitor.screen.table.live.match, golf.make_bot("hard", seed=1)
    while not (shown := visitor.views[-1]["content"]["match"])["winners"]:
        if shown["prompt"]["can_go_on"]:
            visitor.send("command", name="go_on")
        else:
            visitor.send("play", move=str(adviser.choose(match.position)))
    assert shown["scores"] == [list(result.scores) for result in match.results]
    return match.to_text()


async def look_deeper():
    """What the inspector shows once the button is pressed, how far it has got in each view, and what it ends with."""
    position = golf.Position.from_text(LATE)
    visitor = Visitor(GolfScreen(seat_position(position, None, None), store=False))
    visitor.screen.open_position(position, seed=1)
    visitor.send("inspect", name="open")
    visitor.views.clear()
    visitor.send("inspect", name="deepen")
    while visitor.views[-1]["content"]["aids"]["inspector"]["progress"]:
        await asyncio.sleep(0.01)
    shown = [view["content"]["aids"]["inspector"] for view in visitor.views]
    return {
        "errors": [view["receipt"]["error"] for view in visitor.views if view["receipt"]["error"]],
        "progress": [each["progress"]["done"] for each in shown if each["progress"]],
        "method": shown[-1]["ranking"]["method"],
        "margins": margins(visitor.screen.inspector.analysis),
    }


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
        table = golf.GolfWidget(humans=["Ann"], bots=["easy"], holes=1, seed=3, store=store)
        while not table.match.is_over:
            table.play(golf.make_bot("hard").choose(table.position))
        record = store.load(store.matches()[0].id).to_text()
        table.close()
    return record


def modules_that_do_not_import():
    failed = []
    for module in pkgutil.walk_packages(golf.__path__, "golf_widget.", onerror=lambda name: None):
        try:
            importlib.import_module(module.name)
        except ImportError:
            failed.append(module.name.removeprefix("golf_widget."))
    return failed
