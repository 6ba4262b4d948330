"""Every error that input can cause."""


class GolfError(ValueError):
    """Bad input. The message names the cause."""


class NotationError(GolfError):
    """Text that cannot be read as a card, a move or a position."""


class IllegalMoveError(GolfError):
    """A readable move that the rules do not allow here."""


class ImpossiblePositionError(GolfError):
    """A position that no game can reach. `part` is the seat, or the keyword of the line, at fault."""

    def __init__(self, message: str, part: int | str | None = None) -> None:
        super().__init__(message)
        self.part = part


class RecordError(GolfError):
    """A match record that cannot be read, replayed or written."""


class BotError(GolfError):
    """A bot raised, or chose a move that is not legal."""


def brief(value: object) -> str:
    """A repr short enough for a message."""
    text = repr(value)
    return text if len(text) <= 60 else text[:57] + "..."


def whole_number(name: str, value: object, least: int, most: int) -> int:
    """`value` as an int, or an error that says what is allowed."""
    if not isinstance(value, bool) and hasattr(value, "__index__") and least <= (number := value.__index__()) <= most:
        return int(number)
    raise GolfError(f"{name} must be a whole number from {least} to {most}, not {brief(value)}")
