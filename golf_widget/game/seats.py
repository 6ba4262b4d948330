"""Who may sit at a table: how many players, under what names, and at which levels."""

from collections.abc import Iterable

from .errors import GolfError, brief

MIN_SEATS, MAX_SEATS = 2, 6
MAX_NAME = 100

LEVEL_NAMES = ("easy", "standard", "hard", "playouts", "expert")
"""Records, deal codes and the store know the computer players by these names."""
STAND_IN = "standard"
"""This level takes the seat of somebody's own bot, which can be neither stored nor shared."""


def check_name(name: object) -> None:
    if not isinstance(name, str) or not name.strip() or len(name) > MAX_NAME:
        raise GolfError(f"a name must be text of 1 to {MAX_NAME} characters, and not blank, unlike {brief(name)}")
    if any("\ud800" <= letter <= "\udfff" for letter in name):
        raise GolfError(f"the name {brief(name)} holds half of a character: names must be whole Unicode text")


def checked_names(names: Iterable[str]) -> tuple[str, ...]:
    """Return the names of one table's players, or raise an error that says what is allowed."""
    if isinstance(names, str | bytes | set | frozenset) or not isinstance(names, Iterable):
        raise GolfError(f"players must be a list of {MIN_SEATS} to {MAX_SEATS} names in seat order, not {brief(names)}")
    seats = tuple(names)
    if not MIN_SEATS <= len(seats) <= MAX_SEATS:
        raise GolfError(f"Golf takes {MIN_SEATS} to {MAX_SEATS} players, not {len(seats)}")
    for name in seats:
        check_name(name)
        if seats.count(name) > 1:
            raise GolfError(f"two players are named {brief(name)}: names must be different")
    return seats
