"""Reports the lines that a reader passes over, so that none is dropped in silence."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple

from .errors import SkippedLineWarning

_MAX_WARNINGS = 20


class Skipped(NamedTuple):
    """This line was not read as it may have been meant."""

    line: int
    message: str

    def __str__(self) -> str:
        return f"line {self.line}: {self.message}"


_gathered: ContextVar[list[Skipped] | None] = ContextVar("skipped", default=None)


def skip(line: int, message: str) -> None:
    _report([Skipped(line, message)])


@contextmanager
def gathering() -> Iterator[list[Skipped]]:
    """List the lines skipped inside, in place of warning of them."""
    skipped: list[Skipped] = []
    token = _gathered.set(skipped)
    try:
        yield skipped
    finally:
        _gathered.reset(token)


@contextmanager
def reporting(source: object = "") -> Iterator[list[Skipped]]:
    """List the lines skipped inside, and report them if the reading succeeds."""
    with gathering() as skipped:
        yield skipped
    skipped.sort()
    _report(skipped, source)


def note(skipped: list[Skipped] | tuple[Skipped, ...]) -> str | None:
    """Return what a table says of the skipped lines, if there are any."""
    return "\n".join(_in_words(list(skipped), 3)) or None


def _report(skipped: list[Skipped], source: object = "") -> None:
    """Hand the lines to whoever is gathering them, or else warn of each."""
    if (gathered := _gathered.get()) is not None:
        gathered += skipped
        return
    for each, words in zip(skipped, _in_words(skipped, _MAX_WARNINGS), strict=False):
        # Unlike warn(), this speaks again when the same cell is run again.
        warnings.warn_explicit(f"{source}: {words}" if source else words, SkippedLineWarning, "<golf>", each.line)


def _in_words(skipped: list[Skipped], most: int) -> list[str]:
    more = [f"and {len(skipped) - most:,} more, from line {skipped[most].line}"] if len(skipped) > most else []
    return [*map(str, skipped[:most]), *more]
