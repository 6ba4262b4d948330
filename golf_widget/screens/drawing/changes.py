"""Which cards travel or turn over between two positions that no one move need join."""

from ...game import Card, Position
from .board import slot_place
from .views import Flight


def flights_between(before: Position, after: Position) -> list[Flight]:
    """A card that was on show elsewhere travels. Any other turns up where it lies, or comes to the hand from the stock.

    Nothing flies between tables of different shapes.
    """
    old, new = _on_show(before), _on_show(after)
    if old.keys() != new.keys():
        return []
    left = {card: place for place, card in old.items() if card and card != new[place]}
    flights = []
    for place, card in new.items():
        was_covered = place == "pile" and len(after.pile) < len(before.pile)
        if card is None or card == old[place]:
            continue
        if card in left:
            flights.append(Flight(left.pop(card), place, turns=False))
        elif not was_covered:
            flights.append(Flight("stock" if place == "hand" else place, place, turns=True))
    return flights


def _on_show(position: Position) -> dict[str, Card | None]:
    slots = {
        slot_place(seat, slot): card
        for seat, layout in enumerate(position.layouts)
        for slot, card in enumerate(layout, 1)
    }
    return slots | {"hand": position.held, "pile": position.pile[-1] if position.pile else None}
