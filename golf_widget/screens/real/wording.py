"""What someone at a real table is told to do."""

from collections.abc import Sequence

from ...game import Decision, Move, Phase, Position
from ...game.real_hole import Entry
from ...game.turns import shows_card
from ..drawing.views import Line
from ..drawing.wording import status_line


def awaited_line(position: Position, awaited: Sequence[Entry], *, ended: bool) -> Line:
    seat, slot = awaited[0].seat, awaited[0].slot
    if seat is None or slot is None:
        deal = f"deal {position.rules.shape.in_words} cards each{' from two decks' * (position.decks > 1)}, face down"
        return Line(f"Hole {position.hole}: {deal}. Turn one up to start the pile, and tap it.")
    left = "It is the last." if len(awaited) == 1 else f"{len(awaited)} to go."
    why, place = "the hole is over" if ended else "you have knocked", position.rules.shape.place_of(slot - 1)
    return Line(f": {why}. Turn up your {place} card, and tap it. {left}", position.names[seat])


def person_line(position: Position, chosen: Move | None) -> Line:
    """`chosen` is a move that waits for its card."""
    if chosen is None and position.phase is not Phase.DRAWING:
        return status_line(position, named=True)
    if chosen is None:
        text = f"draw from the stock and tap its rank, or tap the pile to take {{{position.pile[-1]}}}."
    elif chosen.slot is None:
        text = "which card did you draw?"
    elif chosen.kind == "flip":
        text = f"which card did you turn up at {position.rules.shape.place_of(chosen.slot - 1)}?"
    else:
        text = f"which card was face down at {position.rules.shape.place_of(chosen.slot - 1)}?"
    return Line(f": {text}", position.names[position.turn])


def computer_line(position: Position, moves: Sequence[Move]) -> Line:
    """`moves` are one move, or taking the pile's card and placing it."""
    move = moves[-1]
    card = f"{{{position.held or position.pile[-1]}}}"
    if move.slot is None:
        text = {
            "stock": "draws. Turn up the top card of the stock",
            "discard": f"discards {card}. Put it on the pile",
            "pass": "passes. Turn nothing up",
            "knock": "knocks. Be ready to turn up their cards",
        }[move.kind]
    elif move.kind == "flip":
        text = f"turns up a card. Turn up their {position.rules.shape.place_of(move.slot - 1)} card"
    else:
        old = position.layouts[position.turn][move.slot - 1]
        gets = f"keeps {card}" if position.drawn else f"takes {card} from the pile"
        thrown = f"put {{{old}}} on the pile" if old else "turn the old card onto the pile"
        text = f"{gets}. Put it at their {position.rules.shape.place_of(move.slot - 1)}, {thrown}"
    then = ", and tap its rank." if shows_card(position, move) else ", and tap Done."
    return Line(f" {text}{then}", position.names[position.turn])


def notice(position: Position, last: Decision | None) -> str | None:
    """Return what the whole table must know before the next move."""
    if last and last.reshuffled:
        return "The stock is empty. Shuffle the pile, all but its top card, into a new one."
    return "Last turn!" if position.is_last_turn else None


def where_seen(entry: Entry, position: Position) -> str:
    names = position.names
    if entry.seat is None:
        return "Started the pile"
    slot = entry.move.slot if entry.move else entry.slot
    if slot is None:
        return f"{names[entry.seat]} drew it"
    verb = "replaced" if entry.move and entry.move.kind == "swap" else "turned up"
    return f"{names[entry.seat]} {verb} {position.rules.shape.place_of(slot - 1)}"
