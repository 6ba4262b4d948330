"""The store under four writers at once, which are killed 1,000 times. It all runs in a throwaway folder."""

import multiprocessing
import os
import random
import signal
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from ....game import Decision, Match
from ....store import Autosave, Store
from ..figures import Figure, NotMeasuredError, scaled

_WRITERS = 4
_ROUNDS = 250
_ROUNDS_A_STORE = 10

_History = tuple[Decision, ...]


def measure(effort: float) -> Iterator[Figure]:
    if not hasattr(os, "fork"):
        raise NotMeasuredError("the writers are forked, which needs Linux or macOS")
    scripts, chance = [_script(seed) for seed in range(_WRITERS)], random.Random(0)
    found: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as folder:
        for number in range(scaled(_ROUNDS, effort)):
            store, age = divmod(number, _ROUNDS_A_STORE)
            found += _round(Path(folder, str(store)), scripts, chance, is_new=not age)
    yield Figure("kills, of four writers at once", found["kills"], "kills")
    yield Figure("rounds that left a write cut short", found["cut short"], "rounds")
    yield Figure("moves acknowledged", found["acknowledged"], "moves", at_least=1)
    yield Figure("acknowledged moves lost", found["lost"], "moves", at_most=0)
    yield Figure("writers that failed, and stores with wrong contents", found["faults"], "faults", at_most=0)


def _script(seed: int) -> _History:
    """Return the moves that one writer is to play, which are more than it will live to play."""
    match, choose = _new_match(seed), random.Random(seed).choice
    while len(match.history) < 1_500 and not match.is_over:
        match.play(choose(match.position.legal_moves()))
    return match.history


def _new_match(seed: int) -> Match:
    return Match(["Ann", "Ben"], 99, seed)


def _resumed(store: Store) -> dict[int, Autosave]:
    return {each.match.seed or 0: each for each in (store.resume(listed.id) for listed in store.matches())}


def _write(autosave: Autosave, script: _History, acknowledgements: int) -> None:
    """Play and save until killed. After each save, write the seed and the count of moves to the pipe."""
    for decision in script[len(autosave.match.history) :]:
        autosave.match.play(decision.move)
        autosave.save()
        os.write(acknowledgements, f"{autosave.match.seed} {len(autosave.match.history)}\n".encode())
    signal.pause()


def _round(folder: Path, scripts: list[_History], chance: random.Random, *, is_new: bool) -> Counter[str]:
    """Each writer takes up its match and dies at a random moment: in a new store, perhaps while it is being made."""
    store = Store(folder)
    before = {} if is_new else _resumed(store)
    reading, writing = os.pipe()
    writers = [
        multiprocessing.get_context("fork").Process(
            target=_write, args=(before.get(seed) or store.autosave(_new_match(seed)), script, writing)
        )
        for seed, script in enumerate(scripts)
    ]
    for writer in writers:
        writer.start()
    os.close(writing)
    with open(reading, "rb") as pipe:
        heard = [] if is_new else [pipe.readline() for _ in writers]
        for writer in chance.sample(writers, len(writers)):
            time.sleep(chance.uniform(0, 0.008))
            writer.kill()
        for writer in writers:
            writer.join()
        moves = [tuple(map(int, line.split())) for line in heard + pipe.readlines() if line]
    found = Counter({"acknowledged": len(moves), "cut short": int(Path(f"{store.path}-journal").exists())})
    found["kills"] = sum(writer.exitcode == -signal.SIGKILL for writer in writers)
    kept = {seed: autosave.match.history for seed, autosave in _resumed(store).items()}
    moves += [(seed, len(autosave.match.history)) for seed, autosave in before.items()]
    found["lost"] = sum(count > len(kept.get(seed, ())) for seed, count in moves)
    wrong = any(history != scripts[seed][: len(history)] for seed, history in kept.items())
    found["faults"] = len(writers) - found["kills"] + bool(wrong or store.damage or len(store.matches()) > len(kept))
    return found
