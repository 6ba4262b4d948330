"""A position as the browser draws it, and where on the board each move is made."""

from collections.abc import Sequence

from ...game import Card, Layout, Move, Position, Rules, column_points, columns, is_matched
from ...game.scoring import four_of_a_kind_score, penalties, rows_score
from .house_rules import rules_on
from .views import BoardView, Choice, ColumnView, Extra, Mark, SeatView
from .wording import move_words


def board_view(
    position: Position,
    levels: Sequence[str | None] | None = None,
    *,
    bottom: int = 0,
    scores: Sequence[int] | None = None,
) -> BoardView:
    """Draw `position` with the seat `bottom` nearest. `scores` are those of a finished hole, to add to the totals."""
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
        turn=None if position.is_over else position.turn,
        stock=position.stock_size,
        pile=[str(card) for card in position.pile[-2:]],
        hand=_text(position.held),
        hole=position.hole or 1,
        holes=position.holes or 1,
        last_turn=position.is_last_turn,
        scored=scores is not None,
        house_rules=[rule.label for rule in rules_on(position.rules)],
    )


def slot_place(seat: int, slot: int) -> str:
    return f"slot-{seat}-{slot}"


def move_place(move: Move, seat: int) -> str:
    """The card or pile that `seat` clicks to play `move`. A pass is on the pile, and a knock has only a button."""
    if move.slot is not None:
        return slot_place(seat, move.slot)
    return move.kind if move.kind in ("stock", "knock") else "pile"


def move_choices(position: Position) -> list[Choice]:
    return [Choice(move_place(move, position.turn), str(move), move_words(move)) for move in position.legal_moves()]


def move_mark(move: Move, seat: int, label: str, tone: str = "") -> Mark:
    """A pass or a knock is named, or its badge would seem to be about the place where it is."""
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
