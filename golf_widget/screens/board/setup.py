"""Setting up a position: its players, totals, turn, pile and rules. Each change gives one that a game can reach."""

from dataclasses import replace
from itertools import count
from typing import Any

from ...bots import Player
from ...game import Card, GolfError, Layout, Position, Rules
from ...game.lines import read_number
from ...game.rules import MAX_HOLES
from ..drawing.views import Line
from ..editing import editor_view
from ..table.form import form_view
from .views import Arrange, SetupView

_USUAL_HOLES = 9


def setup_view(position: Position) -> SetupView:
    return SetupView(
        editor=editor_view(position),
        form=form_view([Player(name) for name in position.names], position.holes or 1, position.rules, {}, ()),
        totals=None if position.totals is None else list(position.totals),
        turn=position.turn,
        hole=position.hole,
        holes=position.holes,
        hand="drawn" if position.drawn else "taken" if position.taken else "none",
        pile=Line(" ".join(f"{{{card}}}" for card in position.pile)),
        text=position.to_text(),
    )


def arranged(position: Position, change: Arrange) -> Position:
    try:
        if change.what == "text":
            return Position.from_text(change.value)
        if change.seat not in range(len(position.names)):
            raise GolfError(f"there is no seat {change.seat + 1}")
        return replace(position, **_changes(position, change))
    except GolfError as error:
        raise GolfError(f"That was not changed: {error}.") from None


def _changes(position: Position, change: Arrange) -> dict[str, Any]:
    seat, value = change.seat, change.value.strip()
    match change.what:
        case "name":
            return {"names": _put(position.names, seat, value)}
        case "total":
            totals = _put(position.totals or (0,) * len(position.names), seat, read_number(value or "0"))
            return {"totals": totals if value or any(totals) else None}
        case "turn":
            return {"turn": seat}
        case "hole" | "holes" if not value:
            return {"hole": None, "holes": None}
        case "hole":
            hole = read_number(value)
            return {"hole": hole, "holes": min(max(position.holes or _USUAL_HOLES, hole), MAX_HOLES)}
        case "holes":
            return {"hole": min(position.hole or 1, read_number(value)), "holes": read_number(value)}
        case "hand":
            return _with_hand(position, value)
        case "pile":
            return {"pile": (*position.pile, *_spare(position, 1)) if value == "more" else position.pile[:-1]}
        case "add_player":
            return _with_player(position)
        case "drop_player":
            return _without_player(position, seat)
    return _with_rules(position, Rules.from_text(value))


def _put(values: tuple[Any, ...], at: int, *new: object) -> tuple[Any, ...]:
    """Put the new values, if any, in place of one."""
    return (*values[:at], *new, *values[at + 1 :])


def _spare(position: Position, wanted: int) -> list[Card]:
    """Return unseen cards of different ranks where that can be done, for the author to change."""
    unseen = position.unseen
    if len(unseen) < wanted:
        raise GolfError("no unseen card is left")
    return unseen[len(unseen) // 3 :: max(len(unseen) // (2 * wanted + 1), 1)][:wanted] if wanted else []


def _with_hand(position: Position, hand: str) -> dict[str, Any]:
    """A card that was taken goes back on the pile when the hand is emptied."""
    if hand == "none":
        return {"drawn": None, "taken": None, "pile": (*position.pile, *filter(None, [position.taken]))}
    if hand == "taken" and not position.held:
        return {"taken": position.pile[-1], "pile": position.pile[:-1], "discarded": False}
    card = position.held or _spare(position, 1)[0]
    pile = position.pile or (tuple(_spare(position, 1)) if hand == "drawn" else ())
    taken = card if hand == "taken" else None
    return {"drawn": None if taken else card, "taken": taken, "pile": pile, "discarded": False}


def _with_player(position: Position) -> dict[str, Any]:
    name = next(name for number in count(len(position.names) + 1) if (name := f"Player {number}") not in position.names)
    up = _spare(position, 0 if position.is_opening else position.rules.flips)
    layout = (*up, *[None] * (position.rules.shape.slots - len(up)))
    totals = position.totals and (*position.totals, 0)
    return {"names": (*position.names, name), "layouts": (*position.layouts, layout), "totals": totals}


def _without_player(position: Position, seat: int) -> dict[str, Any]:
    out = None if position.out in (None, seat) else position.out
    return {
        "names": _put(position.names, seat),
        "layouts": _put(position.layouts, seat),
        "totals": position.totals and _put(position.totals, seat),
        "turn": (position.turn - (position.turn > seat)) % (len(position.names) - 1),
        "out": out and out - (out > seat),
    }


def _with_rules(position: Position, rules: Rules) -> dict[str, Any]:
    """Each card keeps its row and column where the new layout has them, and enough are turned up to have opened."""
    old, new = position.rules.shape, rules.shape
    spare = iter(_spare(position, min(len(position.unseen) // 2, rules.flips * len(position.names))))

    def laid_out(layout: Layout) -> Layout:
        cells = (divmod(slot, new.width) for slot in range(new.slots))
        cards = [layout[row * old.width + at] if row < old.rows and at < old.width else None for row, at in cells]
        lacking = 0 if position.is_opening else rules.flips - sum(map(bool, cards))
        for slot in [slot for slot, card in enumerate(cards) if card is None][: max(lacking, 0)]:
            cards[slot] = next(spare, None)
        return tuple(cards)

    layouts = tuple(map(laid_out, position.layouts))
    is_still_out = position.out is not None and None not in layouts[position.out]
    return {"rules": rules, "layouts": layouts, "out": position.out if is_still_out else None}
