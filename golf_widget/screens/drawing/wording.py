"""The table's sentences. Past moves are in the past tense, which suits "You" as well as "Dale"."""

import re
from collections.abc import Sequence

from ...analysis.vocabulary import move_name
from ...game import Card, Decision, Move, Position, columns, is_matched
from ...game.rules import MAX_TURNS
from .views import Line

COUNTS = ("no", "one", "two", "three")


def move_line(position: Position, move: Move, *, unique: bool = False) -> Line:
    """Name a move, with its cards drawn small."""
    return Line(move_name(position, move, _card, unique=unique))


def decision_line(decision: Decision) -> Line:
    """Say what was done, and what came of it."""
    before, after, seat, slot = decision.position, decision.after, decision.seat, decision.move.slot
    if slot is None:
        shown = " and ".join(map(_card, decision.knocked.values()))
        text = {
            "stock": f" drew {_card(after.held)}",
            "pile": f" took {_card(after.held)} from the pile",
            "discard": f" discarded {_card(before.held)}",
            "pass": " passed, turning nothing up",
            "knock": " knocked" + (f", turning up {shown}" if shown else ""),
        }[decision.move.kind]
    elif decision.move.kind == "flip":
        text = f" turned up {_card(after.layouts[seat][slot - 1])}"
    else:
        thrown = _card(after.pile[-1])
        if before.layouts[seat][slot - 1] is None:
            thrown = f"a face-down card, {thrown},"
        text = f" replaced {thrown} with {_card(before.held)}"
    if _pairs(after, seat) > _pairs(before, seat):
        text += f", making a {'pair' if before.rules.shape.rows == 2 else 'set'}"
    text += "."
    if before.out is None and after.out is not None:
        text = text[:-1] + (", and went out. Last turn!" if after.is_last_turn else ", and went out.")
    if decision.reshuffled:
        text += " The pile was shuffled into a new stock."
    return Line(text, before.names[seat])


def status_line(position: Position, *, named: bool) -> Line:
    """Say what the person to play should do next, with their name if others share the screen."""
    if position.is_opening:
        up = sum(map(bool, position.layouts[position.turn]))
        left = position.rules.flips - up
        text = (
            f"turn up {COUNTS[left]} more card{'s' * (left > 1)}."
            if up
            else f"turn up any {COUNTS[left]} of your cards."
        )
    elif position.discarded:
        text = f"turn up one of your cards{', or pass' * ('pass' in position.legal_moves())}."
    elif position.drawn is not None:
        text = f"choose a card to replace with {_card(position.drawn)}, or discard it."
    elif position.taken is not None:
        text = f"choose a card to replace with {_card(position.taken)}."
    elif "knock" in position.legal_moves():
        text = f"draw from the stock, take {_card(position.pile[-1])} from the pile, or knock."
    else:
        text = f"draw from the stock, or take {_card(position.pile[-1])} from the pile."
    if position.is_last_turn:
        text = f"last turn! {_sentence(text)}"
    return Line(f": {text}", position.names[position.turn]) if named else Line(_sentence(text))


def mover_line(position: Position) -> Line:
    """Say what to do next where the reader plays every seat. The mover is named, unless their name is "You"."""
    return status_line(position, named=position.names[position.turn] != "You")


def file_stem(title: str) -> str:
    """Turn a lesson's title into the start of a file's name."""
    return re.sub(r"[\W_]+", "-", title).strip("-").lower()[:50] or "lesson"


def result_line(names: Sequence[str], scores: Sequence[int], what: str) -> Line:
    """Say who had the lowest score for `what`, which is "hole 3", say, or "the match"."""
    low = min(scores)
    *others, last = (name for name, score in zip(names, scores, strict=True) if score == low)
    points = str(low).replace("-", "\N{MINUS SIGN}")
    if others:
        return Line(f" shared {what} with {points}.", f"{', '.join(others)} and {last}")
    return Line(f" won {what} with {points}.", last)


def early_ending(last: Position) -> str | None:
    """Say why a hole ended at the position `last`, unless someone had gone out and the last turns were over."""
    if last.out is not None and (last.turn == last.out or not last.rules.last_turn):
        return None
    cause = f"The hole reached {MAX_TURNS} turns" if last.turns == MAX_TURNS else "The stock ran out for good"
    return f"{cause}, so the cards are scored as they lie."


def _card(card: Card | None) -> str:
    return f"{{{card}}}"


def _sentence(text: str) -> str:
    return text[0].upper() + text[1:]


def _pairs(position: Position, seat: int) -> int:
    return sum(is_matched(column) for column in columns(position.layouts[seat]))


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"
