"""Fetches Pyodide and its wheels into .tools/, for the tests, unless they are there."""

import sys
from pathlib import Path

from golf_widget import GolfError
from golf_widget.hosts.site.downloads import NOTEBOOK_PINS, fetch_runtime, fetch_wheels

ROOT = Path(__file__).resolve().parents[1]
CACHE = ROOT / ".tools" / "pyodide"


def fetch() -> tuple[Path, list[Path]]:
    """Return the runtime's folder, and every wheel."""
    return fetch_runtime(CACHE), [*fetch_wheels(CACHE), *fetch_wheels(CACHE, NOTEBOOK_PINS)]


if __name__ == "__main__":
    try:
        fetch()
    except GolfError as error:
        sys.exit(f"The tests need Pyodide: {error}")
