"""Cards are tapped by rank, so the suits that they are lent are kept off the screen."""

import re
from typing import Any, TypeVar

from msgspec import Struct, structs

from ..drawing.ranking import RankedMove
from ..drawing.views import BoardView, Line, SeatView

_View = TypeVar("_View")
_SUIT = re.compile(r"(?<=\w)[cdhsrb](?=\})")


def suitless(view: _View) -> _View:
    """Any part of a view, with ranks alone on its boards and in its sentences."""
    changed: Any = view
    if isinstance(view, list):
        changed = [suitless(each) for each in view]
    elif isinstance(view, Line):
        changed = Line(_SUIT.sub("", view.text), view.who)
    elif isinstance(view, SeatView):
        changed = structs.replace(view, cards=[card and card[:-1] for card in view.cards])
    elif isinstance(view, BoardView):
        pile, hand = [card[:-1] for card in view.pile], view.hand and view.hand[:-1]
        changed = structs.replace(view, seats=suitless(view.seats), pile=pile, hand=hand)
    elif isinstance(view, Struct):
        changed = structs.replace(view, **{name: suitless(each) for name, each in structs.asdict(view).items()})
        if isinstance(view, RankedMove) and view.card:
            changed = structs.replace(changed, card=view.card[:-1])
    return changed  # type: ignore[no-any-return]
