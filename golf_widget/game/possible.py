"""Refuses positions that no game can reach."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from .arrangement import Arrangement, count_face_down
from .cards import JOKERS, Card
from .errors import GolfError, brief, whole_number
from .errors import ImpossiblePositionError as Impossible
from .rules import MAX_HOLES, MAX_TURNS, checked_rules
from .seats import checked_names

_MAX_TOTAL = 9999


def checked(arrangement: Arrangement) -> Arrangement:
    """Return an immutable copy of the arrangement, or raise an error that says why no game can reach it."""
    fields: dict[str, Any] = vars(arrangement) | _frozen(arrangement)
    if arrangement.stock is not None and not arrangement.shuffles:
        fields["shuffles"] = 1
    copy = Arrangement(**fields)
    _check(copy)
    return copy if copy.stock is None else replace(copy, stock=copy.as_stock(copy.stock))


def _frozen(position: Arrangement) -> dict[str, object]:
    """Return the fields that hold several things as tuples, as a caller may have given lists."""
    try:
        return {
            "names": checked_names(position.names),
            "layouts": tuple(map(tuple, position.layouts)),
            "pile": tuple(position.pile),
            "stock": None if position.stock is None else tuple(position.stock),
            "totals": None if position.totals is None else tuple(position.totals),
        }
    except TypeError:
        raise Impossible("layouts, pile, stock and totals are lists; Position.from_text is an easier way") from None


def _check(position: Arrangement) -> None:
    checked_rules(position.rules)
    try:
        position.rules.check_table(len(position.names))
    except GolfError as error:
        raise Impossible(str(error), "rules") from None
    _check_numbers(position)
    _check_cards(position)
    _check_house_rules(position)
    if position.is_over:
        if position.held:
            raise Impossible("every card is up, so the hole is over and no card can be in hand", _hand(position))
        return
    _check_opening(position)
    _check_going_out(position)
    _check_piles(position)


def _hand(position: Arrangement) -> str:
    """Return the keyword of the line that gives the card in hand."""
    return "drawn" if position.drawn else "taken"


def _number(part: str, name: str, value: object, least: int, most: int) -> int:
    try:
        return whole_number(name, value, least, most)
    except GolfError as error:
        raise Impossible(str(error), part) from None


def _check_numbers(position: Arrangement) -> None:
    seats = len(position.names)
    if len(position.layouts) != seats:
        raise Impossible(f"{seats} players need {seats} layouts, not {len(position.layouts)}")
    _number("turn", "the seat to move", position.turn, 0, seats - 1)
    if position.out is not None:
        _number("out", "the seat that is out", position.out, 0, seats - 1)
    _number("turns", "turns", position.turns, 0, MAX_TURNS - (not position.is_over))
    if (position.hole, position.holes) != (None, None):
        _number("hole", "the hole", position.hole, 1, _number("hole", "holes", position.holes, 1, MAX_HOLES))
    if position.totals is not None:
        if len(position.totals) != seats:
            raise Impossible(f"{seats} players need {seats} totals, not {len(position.totals)}", "totals")
        for total in position.totals:
            _number("totals", "a total", total, -_MAX_TOTAL, _MAX_TOTAL)
            if position.rules.play_to and total >= position.rules.play_to:
                raise Impossible(f"a total of {total} has ended a match to {position.rules.play_to}", "totals")


def _places(position: Arrangement) -> Iterator[tuple[int | str, Card | None]]:
    """Yield every known card, with the seat or the keyword of its line."""
    shape = position.rules.shape
    for seat, layout in enumerate(position.layouts):
        if len(layout) != shape.slots:
            raise Impossible(f"{position.names[seat]} has {len(layout)} slots, but a layout has {shape.in_words}", seat)
        yield from ((seat, card) for card in layout if card is not None)
    yield from (("pile", card) for card in position.pile)
    if position.held:
        yield _hand(position), position.held
    yield from (("stock", card) for card in position.stock or ())


def _check_cards(position: Arrangement) -> None:
    if position.drawn and position.taken:
        raise Impossible("a player holds one card, either drawn or taken, not both", "taken")
    left = Counter(position.deck)
    for part, card in _places(position):
        if not isinstance(card, Card):
            raise Impossible(f"{brief(card)} is not a Card, such as Card.from_text('7h')", part)
        if not left[card]:
            if card in left:
                raise Impossible(f"{card} appears {'twice' if position.decks == 1 else 'three times'}", part)
            joker = "there is a joker, but the standard deck has none: add `rules: jokers=2`"
            raise Impossible(joker if card in JOKERS else f"{brief(card)} is not a card", part)
        left[card] -= 1


def _check_house_rules(position: Arrangement) -> None:
    rules = position.rules
    most = MAX_TURNS if rules.reshuffles is None else rules.reshuffles
    if _number("shuffles", "shuffles", position.shuffles, 0, MAX_TURNS) > most:
        part = "shuffles" if most else "stock"
        raise Impossible(f"the rules allow {most} reshuffles, not {position.shuffles}: see `reshuffles=`", part)
    if position.shuffles and position.stock is None:
        raise Impossible("after a reshuffle, `stock:` lists the cards left in the stock", "shuffles")
    if position.discarded:
        if rules.flip_on_discard == "never":
            raise Impossible("a discard ends the turn, unless `flip_on_discard` is set", "discarded")
        if position.held or position.is_over or position.is_opening or len(position.pile) < 2:
            raise Impossible("nobody can have just thrown away a stock card here", "discarded")


def _check_opening(position: Arrangement) -> None:
    names, turn, flips = position.names, position.turn, position.rules.flips
    up = [len(layout) - layout.count(None) for layout in position.layouts]
    if min(up) >= flips:
        return
    late, count = next(seat for seat in range(len(up)) if up[seat] < flips), ("one", "two", "three")[flips - 1]
    cards = f"{count} card{'s' * (flips > 1)}"
    if up[turn] >= flips:
        raise Impossible(f"{names[turn]} cannot move while {names[late]} has fewer than {cards} up", late)
    if position.held:
        raise Impossible(f"{names[turn]} must turn up {cards} before holding one", _hand(position))
    ahead = 0
    for seat in [*range(turn + 1, len(up)), *range(turn)]:
        if up[seat] not in (ahead, flips):
            raise Impossible(f"{names[seat]} cannot have {up[seat]} up: players turn up {cards} each, in order", seat)
        ahead = up[seat]
    if len(position.pile) != 1:
        raise Impossible(f"the pile is one card until everyone has turned up {count}", "pile")
    if position.turns or position.stock is not None:
        part = "turns" if position.turns else "stock"
        raise Impossible(f"no turn is played until everyone has turned up {count}", part)


def _check_going_out(position: Arrangement) -> None:
    names, turn, out = position.names, position.turn, position.out
    every = position.rules.shape.in_words
    finished = [seat for seat, layout in enumerate(position.layouts) if None not in layout]
    if turn in finished:
        raise Impossible(f"{names[turn]} has {every} cards up and has finished, so it cannot be their turn", "turn")
    if out is None:
        if finished:
            raise Impossible(f"say with `out:` which of the players with {every} cards up went out first", finished[-1])
        return
    if not position.rules.last_turn:
        raise Impossible(f"{names[out]} is out and there is no last turn, so the hole is over", "rules")
    if out not in finished:
        raise Impossible(f"{names[out]} cannot be out with a card face down", "out")
    for seat in finished:
        if (seat - out) % len(names) > (turn - out) % len(names):
            raise Impossible(
                f"{names[seat]} cannot have {every} up before their last turn, as {names[out]} is out", seat
            )


def _check_piles(position: Arrangement) -> None:
    if not position.pile and not position.taken:
        raise Impossible("the pile is empty only while its one card has been taken", "pile")
    down = count_face_down(position)
    unseen = len(position.unseen)
    if unseen < down:
        raise Impossible(f"{down} cards are face down, but only {unseen} are left unseen", "pile")
    if position.stock is not None and unseen > down:
        raise Impossible(f"after the reshuffle every card not face down is listed; {unseen - down} are not", "stock")
    if not position.stock_size and not position.drawn and not position.discarded:
        cause = "the hole is over" if position.is_last_stock else "the pile is reshuffled"
        raise Impossible(f"the stock is empty, so {cause}", "pile" if position.stock is None else "stock")
