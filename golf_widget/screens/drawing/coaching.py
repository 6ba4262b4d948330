"""What the coach says, as the browser draws it."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec import Struct

from ...analysis import PRINCIPLES, WhatIf
from ...analysis.coach.words import Place
from ...game import Move
from .board import slot_place


class PrincipleView(Struct):
    """A principle's key in `PRINCIPLES`, its name and its rule."""

    key: str
    name: str
    rule: str


class WhatIfView(Struct):
    """The tipping point in words. Where one was `found`, its position can be shown."""

    text: str
    found: bool


class Wondered(NamedTuple):
    """A move that a reader has asked about, and its reason's tipping point if there is one."""

    move: Move
    answer: WhatIf | None


def what_if_view(answer: WhatIf | None) -> WhatIfView:
    return WhatIfView(answer.text if answer else "No small change to the cards turns this choice round.", bool(answer))


def principle_view(key: str) -> PrincipleView:
    return PrincipleView(key, PRINCIPLES[key].name, PRINCIPLES[key].rule)


def lit(places: Iterable[Place]) -> list[str]:
    """The board's names for the cards that the coach speaks of."""
    return [area if seat is None or slot is None else slot_place(seat, slot) for area, seat, slot in places]
