"""Every error that input can cause."""

import inspect
import operator
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any, ParamSpec, TypeVar

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")
_CONTROLS = re.compile("[\0-\b\v-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


class GolfError(ValueError):
    """Bad input. The message names the cause."""

    def __str__(self) -> str:
        return printable(super().__str__())


class NotationError(GolfError):
    """Text that cannot be read as a card, a move or a position."""


class IllegalMoveError(GolfError):
    """A readable move that the rules do not allow here."""


class ImpossibleCardError(IllegalMoveError):
    """A real card that cannot be where it was named."""


class UnnamedCardError(IllegalMoveError):
    """Play with real cards cannot go on until a card is named. The message says what to call."""


class ImpossiblePositionError(GolfError):
    """A position that no game can reach. `part` is the seat, or the keyword of the line, at fault."""

    def __init__(self, message: str, part: int | str | None = None) -> None:
        super().__init__(message)
        self.part = part


class RecordError(GolfError):
    """A match record that cannot be read, replayed or written."""


class BotError(GolfError):
    """A bot raised, or chose a move that is not legal."""


class SkippedLineWarning(UserWarning):
    """A line of a position, a record or a lesson was passed over, or may not have been read as it was meant."""


def printable(text: str) -> str:
    """With the characters that a terminal would obey spelt out, other than tabs and line ends."""
    return _CONTROLS.sub(lambda found: ascii(found[0])[1:-1], text)


def brief(value: object) -> str:
    """A repr short enough for a message."""
    text = "a huge number" if isinstance(value, int) and value.bit_length() > 1000 else repr(value)
    return text if len(text) <= 60 else text[:57] + "..."


def as_int(value: Any) -> int | None:
    """Any kind of integer, such as NumPy's, as an int. None for all else, True and False included."""
    try:
        return None if isinstance(value, bool) else operator.index(value)
    except TypeError:
        return None


def whole_number(name: str, value: object, least: int, most: int) -> int:
    """`value` as an int, or an error that says what is allowed."""
    if (number := as_int(value)) is not None and least <= number <= most:
        return number
    raise GolfError(f"{name} must be a whole number from {least} to {most}, not {brief(value)}")


def known_keywords(function: Callable[_Arguments, _Result]) -> Callable[_Arguments, _Result]:
    """Makes an unknown keyword a `GolfError` that lists the known ones."""
    known = [name for name in inspect.signature(function).parameters if name != "self"]
    title = function.__qualname__.removesuffix(".__init__")

    @wraps(function)
    def checked(*arguments: _Arguments.args, **keywords: _Arguments.kwargs) -> _Result:
        for keyword in keywords:
            if keyword not in known:
                raise GolfError(f"unknown keyword {brief(keyword)}: {title} takes {', '.join(known)}")
        return function(*arguments, **keywords)

    return checked


@contextmanager
def located(where: object) -> Iterator[None]:
    """Puts a file's name, or a line's number, before the message of an error raised inside."""
    try:
        yield
    except GolfError as error:
        error.args = (f"{where}: {error}",)
        raise
