"""Which cards travel or turn over at each step, so that the browser needs no rules to animate them."""

from ...game import Decision, Position
from .board import move_place, slot_place
from .views import Flight

PUT_BACK = [Flight("hand", "pile", turns=False)]


def deal_flights(position: Position) -> list[Flight]:
    slots = range(1, position.rules.shape.slots + 1)
    places = [slot_place(seat, slot) for slot in slots for seat in range(len(position.names))]
    return [*(Flight("stock", place, turns=False) for place in places), Flight("stock", "pile", turns=True)]


def move_flights(decision: Decision) -> list[Flight]:
    move = decision.move
    place = move_place(move, decision.seat)
    if move.kind == "flip":
        flights = [Flight(place, place, turns=True)]
    elif move.slot is not None:
        was_down = decision.position.layouts[decision.seat][move.slot - 1] is None
        flights = [Flight("hand", place, turns=False), Flight(place, "pile", turns=was_down)]
    elif move.kind == "discard":
        flights = [Flight("hand", place, turns=False)]
    elif move.kind in ("pass", "knock"):
        flights = [
            Flight(each, each, turns=True) for each in (slot_place(decision.seat, at) for at in decision.knocked)
        ]
    else:
        flights = [Flight(place, "hand", turns=move.kind == "stock")]
    return [*flights, Flight("pile", "stock", turns=False)] if decision.reshuffled else flights


def reveal_flights(position: Position) -> list[Flight]:
    """Turn up the cards that are still face down in `position`."""
    return [
        Flight(slot_place(seat, slot), slot_place(seat, slot), turns=True)
        for seat, layout in enumerate(position.layouts)
        for slot, card in enumerate(layout, 1)
        if card is None
    ]
