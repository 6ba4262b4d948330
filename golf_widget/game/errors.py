"""The errors that input can cause, and the helpers that word them."""

import operator
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

_CONTROLS = re.compile("[\0-\b\v-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


class GolfError(ValueError):
    """The input was bad, and the message names the cause."""

    def __str__(self) -> str:
        return printable(super().__str__())


class NotationError(GolfError):
    """The text cannot be read as a card, a move or a position."""


class IllegalMoveError(GolfError):
    """The move can be read, but the rules do not allow it here."""


class ImpossibleCardError(IllegalMoveError):
    """A real card cannot be where it was named."""


class UnnamedCardError(IllegalMoveError):
    """Play with real cards cannot go on until a card is named. The message says what to call."""


class ImpossiblePositionError(GolfError):
    """No game can reach the position. `part` is the seat, or the keyword of the line, at fault."""

    def __init__(self, message: str, part: int | str | None = None) -> None:
        super().__init__(message)
        self.part = part


class RecordError(GolfError):
    """A match record cannot be read, replayed or written."""


class BotError(GolfError):
    """A bot raised, or chose a move that is not legal."""


class SkippedLineWarning(UserWarning):
    """A line of a position, a record or a lesson was passed over, or may not have been read as it was meant."""


def printable(text: str) -> str:
    """Spell out the characters that a terminal would obey, other than tabs and line ends."""
    return _CONTROLS.sub(lambda found: ascii(found[0])[1:-1], text)


def brief(value: object) -> str:
    """Return a repr that is short enough for a message."""
    text = "a huge number" if isinstance(value, int) and value.bit_length() > 1000 else repr(value)
    return text if len(text) <= 60 else text[:57] + "..."


def as_int(value: Any) -> int | None:
    """Return any kind of integer, such as NumPy's, as an int. All else gives None, True and False included."""
    try:
        return None if isinstance(value, bool) else operator.index(value)
    except TypeError:
        return None


def whole_number(name: str, value: object, least: int, most: int) -> int:
    """Return `value` as an int, or raise an error that says what is allowed."""
    if (number := as_int(value)) is not None and least <= number <= most:
        return number
    raise GolfError(f"{name} must be a whole number from {least} to {most}, not {brief(value)}")


@contextmanager
def located(where: object) -> Iterator[None]:
    """Put a file's name, or a line's number, before the message of an error raised inside."""
    try:
        yield
    except GolfError as error:
        error.args = (f"{where}: {error}",)
        raise
