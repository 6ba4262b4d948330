"""`collect` on every core: a simulated class's hand-ins, each with nine holes at a table of four, and five puzzles."""

import tempfile
import time
from collections.abc import Iterator

from ....teaching.classroom import Assignment
from ....teaching.classroom.simulated import simulate_class
from ....teaching.results.collecting import collect
from ..figures import Figure, scaled

_ASSIGNMENT = "# Benchmark\n\n- **Puzzles:** 5\n- **Deal:** 9 holes against 3 standard\n"
_SECONDS_EACH = 3


def measure(effort: float) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        # A simulated student leaves only the last part undone, which here is a lesson.
        assignment = Assignment.from_text(f"{_ASSIGNMENT}- **Lesson:** 1\n")
        paths = simulate_class(assignment, folder, scaled(300, effort))
        for count in (scaled(30, effort), len(paths)):
            start = time.perf_counter()
            report = collect(paths[:count], progress=False)
            report.to_html()
            seconds = time.perf_counter() - start
            assert [row["holes"] for row in report.to_rows()] == [9] * count
            yield Figure(
                f"{count} nine-hole hand-ins, to the report's page", seconds, "s", at_most=_SECONDS_EACH * count
            )
