"""Fuzzes the readers, guided by coverage. It fails on any error but a GolfError, and on a reading slower than a second.

.tools/bin/uv run --with atheris python scripts/fuzz_readers.py -max_total_time=60
"""

import sys
import tempfile
import time
import warnings
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["golf_widget.game", "golf_widget.teaching"]):
    from golf_widget import DealCode, GolfError, Lesson, Match, Position, SkippedLineWarning
    from golf_widget.game.files import decode

FIXTURES = Path(__file__).resolve().parents[1] / "tests" / "fixtures"
POSITION = 'Title\n"Zoë": 9♣ K 4 / ? ? 7\n**Ben:** 6 Q A\n6 ? ?\npile: 5\nhole: 2 of 9\ntotals: 3 4\nrules: jokers=2'
LOOSE = f"```golf\n{POSITION}\n```\nSo.\nQuestion 1: Why? Answer: pile\n- **Why:** `stock`\n\nMove: pile; swap 1\n"
READERS: list[Callable[[str], object]] = [
    Position.from_text,
    Match.from_text,
    Lesson.from_text,
    DealCode.from_text,
]


def read(data: bytes) -> None:
    """The first byte picks the reader."""
    start = time.process_time()
    with suppress(GolfError):
        READERS[sum(data[:1]) % len(READERS)](decode(data[1:], "the input", "file", len(data)))
    if (seconds := time.process_time() - start) > 1:
        raise TimeoutError(f"the reading took {seconds:.1f} s")


def seeds() -> list[bytes]:
    """Each seed starts with the number of its reader."""
    return [
        b"\0" + POSITION.encode(),
        b"\1" + (FIXTURES / "record-v1.golf").read_bytes(),
        b"\1" + Match.from_position(Position.from_text(POSITION), seed=1).to_text().encode(),
        b"\2" + (FIXTURES / "lesson-v1.md").read_bytes(),
        b"\2" + LOOSE.encode(),
        b"\3" + DealCode(7).to_text().encode(),
    ]


if __name__ == "__main__":
    warnings.simplefilter("ignore", SkippedLineWarning)
    with tempfile.TemporaryDirectory() as corpus:
        for number, seed in enumerate(seeds()):
            Path(corpus, str(number)).write_bytes(seed)
        atheris.Setup([*sys.argv, f"-artifact_prefix={tempfile.gettempdir()}/", corpus], read)
        atheris.Fuzz()
