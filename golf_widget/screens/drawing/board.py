"""A position as the browser draws it: where each move is made, and which cards travel or turn over."""

from collections.abc import Iterable, Sequence

from ...analysis.vocabulary import in_sentence, move_name
from ...game import Card, Decision, Layout, Move, Position, Rules, column_points, columns, is_matched
from ...game.places import Arrow, Place
from ...game.scoring import four_of_a_kind_score, penalties, rows_score
from .house_rules import rules_on
from .views import ArrowView, BoardView, Choice, ColumnView, Extra, Flight, Mark, SeatView


def board_view(
    position: Position,
    levels: Sequence[str | None] | None = None,
    *,
    bottom: int = 0,
    scores: Sequence[int] | None = None,
    ended: bool = False,
) -> BoardView:
    """Draw `position` with the seat `bottom` nearest. `scores` are those of a finished hole, to add to the totals.

    Once play has `ended` it is nobody's turn, even if some cards are still face down.
    """
    seats = [
        SeatView(
            name=name,
            level=levels[seat] if levels else None,
            cards=[_text(card) for card in layout],
            columns=[_column(column, position.rules) for column in columns(layout)],
            extras=_extras(position, seat),
            showing=position.showing[seat],
            total=(position.totals[seat] if position.totals else 0) + (scores[seat] if scores else 0),
            out=seat == position.out,
        )
        for seat, (name, layout) in enumerate(zip(position.names, position.layouts, strict=True))
    ]
    return BoardView(
        seats=seats,
        bottom=bottom,
        turn=None if ended or position.is_over else position.turn,
        stock=position.stock_size,
        pile=[str(card) for card in position.pile[-2:]],
        hand=_text(position.held),
        hole=position.hole or 1,
        holes=position.holes or 1,
        last_turn=position.is_last_turn and not ended,
        scored=scores is not None,
        house_rules=[rule.label for rule in rules_on(position.rules)],
    )


def slot_place(seat: int, slot: int) -> str:
    return f"slot-{seat}-{slot}"


def place_name(place: Place) -> str:
    return place if isinstance(place, str) else slot_place(*place)


def named_places(position: Position) -> dict[str, Place]:
    """Map the board's name for each place of a position to that place."""
    slots = range(1, position.rules.shape.slots + 1)
    places: list[Place] = [(seat, slot) for seat in range(len(position.names)) for slot in slots]
    return {place_name(place): place for place in [*places, "stock", "pile", "hand"]}


def arrow_views(arrows: Iterable[Arrow]) -> list[ArrowView]:
    return [ArrowView(place_name(start), place_name(end)) for start, end in arrows]


def move_place(move: Move, seat: int) -> str:
    """Name the card or pile that `seat` clicks to play `move`. A pass is on the pile; a knock has a button."""
    if move.slot is not None:
        return slot_place(seat, move.slot)
    return move.kind if move.kind in ("stock", "knock") else "pile"


def move_choices(position: Position) -> list[Choice]:
    return [
        Choice(move_place(move, position.turn), str(move), in_sentence(move_name(position, move)))
        for move in position.legal_moves()
    ]


def move_mark(move: Move, seat: int, label: str, tone: str = "") -> Mark:
    """Make a move's badge. A pass or a knock is named, or its badge would seem to be about the place where it is."""
    if move.kind == "knock":
        return Mark("hand", f"Knock: {label}", tone)
    return Mark(move_place(move, seat), f"Pass: {label}" if move.kind == "pass" else label, tone)


def _text(card: Card | None) -> str | None:
    return None if card is None else str(card)


def _column(column: Layout, rules: Rules) -> ColumnView:
    return ColumnView(column_points(column, rules) if any(column) else None, is_matched(column))


def _extras(position: Position, seat: int) -> list[Extra]:
    extras = {
        "4 of a kind": four_of_a_kind_score(position.layouts[seat], position.rules),
        "Rows": rows_score(position.layouts[seat], position.rules),
        "Penalty": penalties(position.layouts, position.out, position.rules)[seat],
    }
    return [Extra(label, points) for label, points in extras.items() if points]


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
