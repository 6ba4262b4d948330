"""How long a fresh Python takes to import the package, and to reach the names that are asked for first."""

import statistics
import subprocess
import sys
from collections.abc import Iterator

from ..figures import Figure, scaled

_STATEMENTS = (
    "import golf_widget",
    "from golf_widget import Match",
    "from golf_widget import analyze",
    "from golf_widget import GolfWidget",
)


def measure(effort: float) -> Iterator[Figure]:
    for statement in _STATEMENTS:
        yield Figure(statement, 1000 * statistics.median(_seconds(statement) for _ in range(scaled(9, effort))), "ms")


def _seconds(statement: str) -> float:
    script = f"import time; start = time.perf_counter(); {statement}; print(time.perf_counter() - start)"
    # With -P, a golf_widget in the working folder is not taken for the installed one.
    return float(subprocess.check_output([sys.executable, "-P", "-c", script]))
