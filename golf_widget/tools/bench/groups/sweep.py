"""The processor time of a map of 169 cases, and the wait for its first cells."""

import time
from collections.abc import Iterator

from ....analysis import analyze, sweep
from ..figures import Figure, scaled

_TABLE = "Ann: 9c 4d ?? / ?? 5d ??\nBen: 3h ?? ?? / 8h ?? Ks\npile: Jc\n"
_RIVALS = "Cy: 7c ?? ?? / ?? Qd ??\nDee: As ?? 6c / ?? ?? ??\n"
_MAPS = {
    "2 players, placing": (_TABLE + "drawn: 9s", "drawn"),
    "2 players, drawing": (_TABLE, "pile"),
    "4 players, placing": (_RIVALS + _TABLE + "drawn: 9s\nturn: Ann", "drawn"),
    "4 players, drawing": (_RIVALS + _TABLE + "turn: Ann", "pile"),
}


def measure(effort: float) -> Iterator[Figure]:
    """Every map is of full size, so a small effort only leaves some out."""
    waits = []
    for name, (position, place) in list(_MAPS.items())[: scaled(len(_MAPS), effort)]:
        analyze(position)  # This loads the weights.
        began = time.process_time()
        chart = sweep(position, place, "Ann 1")
        chart.fill_some()
        waits.append(time.process_time() - began)
        cases = len(chart.to_rows())
        yield Figure(f"Map of {cases} cases, {name}", time.process_time() - began, "s", at_most=2)
    yield Figure("Map, longest wait for the first cells", 1000 * max(waits), "ms")
