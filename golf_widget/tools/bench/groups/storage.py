"""The store: what it adds to a move, and how it bears 10,000 matches. It all runs in a throwaway folder."""

import json
import random
import sqlite3
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path

from ....analysis import PRINCIPLES
from ....evaluation.weights import evaluator_for
from ....game import Match
from ....game.seats import LEVEL_NAMES
from ....hosts.notebook import GolfWidget
from ....screens.actions import HOST
from ....screens.progress.archive import archive_view
from ....screens.progress.views import Browse, Track
from ....store import Store
from ..figures import Figure, percentile_95, scaled

_MATCHES = 10_000


def measure(effort: float) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        full, empty = Store(folder), Store(Path(folder, "empty"))
        _fill(full, count := scaled(_MATCHES, min(effort, 1)))
        rounds = scaled(21, effort)
        opening = Browse(None, None, 0, themes=False, grade=False)
        yield Figure(
            f"statistics open, {count:,} matches",
            statistics.median(_ms(lambda: archive_view(full, opening, "You")) for _ in range(rounds)),
            "ms",
            at_most=200,
        )
        opened = [_home_and_progress(full) for _ in range(rounds + 1)][1:]
        for page, times in zip(("home", "Progress"), zip(*opened, strict=True), strict=True):
            yield Figure(f"{page} opens, {count:,} matches", statistics.median(times), "ms", at_most=200)
        pairs = [(_ms(lambda: _start(empty)), _ms(lambda: _start(full))) for _ in range(rounds + 1)][1:]
        none, many = (statistics.median(times) for times in zip(*pairs, strict=True))
        yield Figure("new table and first move, empty store", none, "ms")
        yield Figure(f"new table and first move, {count:,} matches", many, "ms", at_most=round(1.25 * none, 1))
        saves = list(_saves(full, scaled(18, min(effort, 1))))
        yield Figure("autosave of a move, 4 players, median", statistics.median(saves), "ms", at_most=5)
        yield Figure("autosave of a move, 4 players, 95th percentile", percentile_95(saves), "ms", at_most=5)


def _ms(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - start)


def _home_and_progress(store: Store) -> tuple[float, float]:
    """Time a new table, and then a press on Progress, each until its view is ready for the browser."""
    tables: list[GolfWidget] = []
    home = _ms(lambda: tables.append(GolfWidget(store=store)))
    progress = _ms(lambda: tables[0]._screen.act(HOST, Track("open")))
    tables[0].close()
    return home, progress


def _start(store: Store) -> None:
    table = GolfWidget(humans=["You"], bots=["easy"], store=store)
    table.play("flip 1")
    table.close()


def _saves(store: Store, holes: int) -> Iterator[float]:
    """Play one match of random moves, and time the save after each."""
    match, choose = Match(["You", "Dale", "Priya", "Marcus"], holes, seed=holes), random.Random(0).choice
    match.levels = (None, "hard", "hard", "hard")
    autosave = store.autosave(match)
    while not match.is_over:
        match.play(choose(match.position.legal_moves()))
        yield _ms(autosave.save)


def _fill(store: Store, count: int) -> None:
    """Store copies of one nine-hole match, with their own seeds, times, levels and results, and ten mistakes each."""
    list(_saves(store, 9))
    version = evaluator_for(store.load(1).position).version
    chance = random.Random(0)
    with closing(sqlite3.connect(store.path)) as db, db:
        for number in range(2, count + 1):
            level, total = chance.choice(LEVEL_NAMES), chance.randint(40, 140)
            db.execute(
                "INSERT INTO matches SELECT ?1, stamp, saved - ?1, ?1 + 100, kind, ?2, finished, summary, header, "
                "ending, begun - ?1 FROM matches WHERE id = 1",
                (number, level),
            )
            db.execute("INSERT INTO holes SELECT ?, hole, moves FROM holes WHERE match = 1", (number,))
            db.execute(
                "INSERT INTO results (match, seat, player, first, ended, kind, level, seats, holes, total, best_hole, "
                "won, layout) VALUES (?1, 0, 'You', 1, ?1, 'unaided', ?2, ?3, 9, ?4, 0, ?4 < 80, '2x3')",
                (number, level, chance.randint(2, 4), total),
            )
            db.executemany(
                "INSERT INTO mistakes (match, seat, position, played, cost, theme, due) "
                "VALUES (?, 0, ?, 'stock', 1.0, ?, 0)",
                [(number, f"{at:<170}", chance.choice(["pairs", "placing", "going-out"])) for at in range(10)],
            )
        leaks = json.dumps({key: chance.uniform(1, 6) for key in chance.sample(list(PRINCIPLES), 10)})
        db.execute(
            "UPDATE results SET (decisions, lost, evaluator, graded_holes, given_up, squares, leaks) = "
            "(130, total / 3.0, ?, 9, total / 3.0, total * total / 50.0, ?)",
            (version, leaks),
        )
