"""What a guest may ask of the room, and how too much is refused."""

import time
from typing import NamedTuple

SCREENS_A_SEAT = 4
"""One more screen takes the place of the oldest, which is often a phone that has gone to sleep."""
MOST_STUDENTS, MOST_WATCHERS = 120, 60
"""This many screens may use the class's link, and the watchers'."""
MOST_UNNAMED = 200
"""This many connections may be open that have shown no token yet."""
HELLO_SECONDS = 5
MOST_BYTES = 32_768
MOST_LETTERS = 8
"""One message may carry this many actions."""
RATE, BURST = 10, 30
"""A guest may send this many messages a second, and this many at once."""


class Refusal(NamedTuple):
    """A refusal is a websocket's closing code and reason. Below 4100, js/src/room does not try again."""

    code: int
    reason: str


WRONG_LINK = Refusal(4001, "This link or code does not open the table. Ask the host for a new one.")
REPLACED = Refusal(4002, "The host has replaced this link. Ask for the new one.")
CLOSED = Refusal(4003, "The host has stopped sharing.")
MOVED = Refusal(4004, "This seat is now open on other screens. Reload to bring it back here.")
UNREADABLE = Refusal(4005, "That message could not be read. Reload the page.")
FULL = Refusal(4100, "The room is full. This page will come in when there is space.")
TOO_FAST = Refusal(4101, f"Too many messages: the limit is {RATE} a second.")
SILENT = Refusal(4102, "No link was shown in time.")


class Allowance:
    """A guest's allowance of messages is a token bucket, which refills at `RATE` and holds `BURST`."""

    def __init__(self) -> None:
        self._left, self._since = float(BURST), time.monotonic()

    def spend(self) -> bool:
        now = time.monotonic()
        self._left, self._since = min(BURST, self._left + (now - self._since) * RATE) - 1, now
        return self._left >= 0
