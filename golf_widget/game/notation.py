"""The text form of a position: a line for each player, and then `keyword: value` lines.

It works on an `Arrangement`, so that `Position` can be built on it. What is read has passed every check.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache
from textwrap import wrap
from typing import Any

from .arrangement import Arrangement, Phase
from .cards import JOKER, ONE_TOO_MANY, Card, card_words, is_card, read_card, suits_of
from .errors import ImpossiblePositionError, NotationError, brief
from .lines import TextLine, on_line, read_lines, read_name, read_number, write_name
from .possible import checked
from .rules import Rules
from .scoring import rows
from .seats import MAX_SEATS, MIN_SEATS, check_name, checked_names
from .shapes import BY_SLOTS, SHAPES, Shape
from .skipped import reporting, skip
from .text import plain, words

_FACE_DOWN = ("??", "?", "x", "X", "xx", "XX")
_ROW = 3
"""This many cards make a line part of a layout, and not a title."""
MAX_POSITION = 64_000
_KEYWORDS = (
    "pile",
    "turn",
    "drawn",
    "taken",
    "discarded",
    "out",
    "stock",
    "shuffles",
    "turns",
    "hole",
    "totals",
    "rules",
)
_NOT_A_PLAYER = re.compile(
    r"\b(?:discard|discarded|pile|stock|stockpile|deck|pack|draw|drawn|talon|waste|hand|seen|unseen|gone|thrown"
    r"|card|score|total|point)s?\b"
)
_COUNTS = {2: "two", 3: "three", 4: "four"}
_TO_PLAY = re.compile(r"(.+?)[ (\[,-]++(?:to (?:play|move|draw|act|go)|on (?:turn|move))[)\].]*", re.I)
_REMARK = re.compile(r"[(\[<>*\u2190-\u21ff\u25b6\u25ba]")


def write_position(position: Arrangement) -> str:
    names = [write_name(name, _KEYWORDS) for name in position.names]
    lines = [
        (name, " / ".join(map(_spell, rows(layout)))) for name, layout in zip(names, position.layouts, strict=True)
    ]
    optional = {
        "pile": _spell(position.pile),
        "turn": None if position.is_over else names[position.turn],
        "drawn": position.drawn,
        "taken": position.taken,
        "discarded": position.pile[-1] if position.phase is Phase.FLIPPING else None,
        "out": None if position.out is None else names[position.out],
        "stock": None if position.stock is None else _spell(sorted(position.stock, key=position.deck.index)),
        "shuffles": position.shuffles if position.shuffles > 1 else None,
        "turns": position.turns or None,
        "hole": position.hole and f"{position.hole} of {position.holes}",
        "totals": position.totals and " ".join(map(str, position.totals)),
        "rules": position.rules.to_text() or None,
    }
    lines += [(key, str(value)) for key, value in optional.items() if value is not None]
    return "\n".join(f"{key + ':':<6} {value}".rstrip() for key, value in lines)


def read_position(text: str) -> Arrangement:
    return position_from_lines(read_lines(text, "position", MAX_POSITION))


def position_from_lines(lines: list[TextLine]) -> Arrangement:
    with reporting() as skipped:
        rules = _rules_in(lines)
        parts = _by_part(_joined(lines, rules.shape.slots), rules.shape)
        if parts and skipped and (MIN_SEATS - 1 not in parts or "pile" not in parts):
            lacking = "too few players" if "pile" in parts else "no `pile:` line"
            raise NotationError(f"{skipped[-1]}. Without it the position has {lacking}")
        return _arrangement(parts, rules)


def seat_named(text: str, names: tuple[str, ...]) -> int:
    """Find a player's seat. Case and spacing do not matter, unless they alone tell two names apart."""
    name = read_name(text)
    alike = [seat for seat, other in enumerate(names) if _folded(other) == _folded(name)]
    if name not in names and len(alike) != 1:
        raise NotationError(f"no player is named {brief(name)}: the players are {', '.join(names)}")
    return names.index(name) if name in names else alike[0]


def skip_title(line: TextLine) -> None:
    skip(line.number, f"{brief(line.text)} is skipped as a title, and changes nothing; start it with # if it is one")


@lru_cache(maxsize=8)  # A lesson's reader asks of each line twice, with the line above and the line below.
def is_layout(line: str) -> bool:
    """Says whether a line looks like a player's, with a name and two rows of cards."""
    name, _, cards = line[:200].rpartition(":")
    slots = len(_slots(cards)) if name else 0
    return slots >= 2 * _ROW and _count_cards(cards) >= slots - 1


def _joined(lines: list[TextLine], slots: int) -> list[TextLine]:
    """Skip any title, and join a layout that is written on several lines into one."""
    joined: list[TextLine] = []
    for line, below in zip(lines, [*lines[1:], None], strict=False):
        last = joined[-1] if joined else None
        if not last and line.keyword not in _KEYWORDS and _count_cards(_with_its_row(line, below)) < _ROW:
            skip_title(line)
        elif last and not line.key and last.keyword not in _KEYWORDS and len(_slots(last.value)) < slots:
            rows = (row.strip("/ ") for row in (last.value, line.value))
            joined[-1] = last._replace(value=" / ".join(filter(None, rows)))
        else:
            with on_line(line.number):
                joined.append(line.keyed())
    return joined


def _count_cards(text: str) -> int:
    return sum(word in _FACE_DOWN or is_card(word) for word in _slots(text))


def _with_its_row(line: TextLine, below: TextLine | None) -> str:
    """Return the text where the line's cards would be: they may go on below it, or stand behind a # in a name."""
    if not line.key:
        return line.value + line.comment
    goes_on = below and not below.key and _count_cards(line.value) == len(_slots(line.value))
    return f"{line.value} {below.value}" if below and goes_on else line.value


def _slots(text: str) -> list[str]:
    return card_words(text.replace("/", " "))


def _rules_in(lines: list[TextLine]) -> Rules:
    """The rules are read first, as they say how many cards there are. A line with a layout is a player's."""
    for line in lines:
        if line.keyword == "rules" and "/" not in line.value:
            with on_line(line.number):
                return Rules.from_text(line.value)
    return Rules()


def _arrangement(parts: dict[int | str, TextLine], rules: Rules) -> Arrangement:
    if not parts:
        raise NotationError("there is no position here: write 2 to 6 players like `Ann: 9 K 4 / ? ? 7`, and a pile")
    names = _names([line for part, line in parts.items() if isinstance(part, int)])
    if "turn" not in parts:
        _check_remarks([parts[seat] for seat in range(len(names))])
    if "pile" not in parts:
        raise NotationError("the position has no `pile:` line")
    cards = _cards(parts, rules.at_table(len(names)))
    layouts = tuple(cards[seat] for seat in range(len(names)))
    finished = [seat for seat, layout in enumerate(layouts) if None not in layout]
    fields: dict[str, Any] = {"out": finished[0] if len(finished) == 1 else None}
    for part, line in parts.items():
        if isinstance(part, str):
            with on_line(line.number):
                fields |= _field(part, line.value, names, cards.get(part, cards["pile"]))
    if len(finished) == len(names):
        fields["turn"] = 0
    try:
        return checked(Arrangement(names, layouts, **fields))
    except ImpossiblePositionError as error:
        with on_line(parts.get(error.part or 0, parts[0]).number):
            raise


def _by_part(lines: list[TextLine], shape: Shape) -> dict[int | str, TextLine]:
    """Index the lines by the part that each describes: a seat or a keyword."""
    parts: dict[int | str, TextLine] = {}
    seats = 0
    for line in lines:
        with on_line(line.number):
            if line.keyword in parts:
                raise NotationError(f"`{line.keyword}:` is already given on line {parts[line.keyword].number}")
            if line.keyword in _KEYWORDS:
                if "/" in line.value and line.keyword not in ("turn", "out") and len(card_words(line.value)) > 3:
                    raise NotationError(f'a player named {line.key} needs quotes: "{line.key}"')
                parts[line.keyword] = line
            elif "/" not in line.value and len(card_words(line.value)) not in BY_SLOTS:
                if _count_cards(line.value) >= _ROW:
                    _read_slots(card_words(line.value))
                raise NotationError(
                    f"{brief(line.key)} is neither a keyword ({', '.join(_KEYWORDS)}) "
                    f"nor a player with {shape.in_words} slots, written "
                    f"`{' / '.join(' '.join(row) for row in wrap('abcdefghi'[: shape.slots], shape.width))}`"
                )
            elif seats == MAX_SEATS:
                raise ImpossiblePositionError(f"a seventh player, but Golf takes {MIN_SEATS} to {MAX_SEATS}")
            else:
                _check_is_player(line, lines)
                parts[seats] = line
                seats += 1
    return parts


def _check_is_player(line: TextLine, lines: list[TextLine]) -> None:
    """A list of cards with no stroke in it may be a pile under another name, which happens to be a layout's length."""
    if "/" in line.value or read_name(line.key)[:1] != line.key[:1]:
        return
    advice = "if it is a player, put the name in quotes or / between the rows"
    is_face_up = not any(word in _FACE_DOWN for word in card_words(line.value))
    stands_out = is_face_up and any("/" in other.value and other.keyword not in _KEYWORDS for other in lines)
    is_misspelt = is_face_up and get_close_matches(line.keyword, ("pile", "stock", "totals", "discards"), cutoff=0.75)
    if _NOT_A_PLAYER.search(line.keyword) or (is_misspelt and stands_out):
        raise NotationError(f"{brief(line.key)} is not a keyword ({', '.join(_KEYWORDS)}); {advice}")
    if stands_out or is_misspelt:
        skip(line.number, f"{brief(line.key)} is read as a player with every card face up; {advice}")


def _names(lines: list[TextLine]) -> tuple[str, ...]:
    names: list[str] = []
    for line in lines:
        with on_line(line.number):
            names.append(read_name(line.key))
            check_name(names[-1])
            if len(names) >= MIN_SEATS:
                checked_names(names)
    return checked_names(names)


def _check_remarks(players: list[TextLine]) -> None:
    """With no `turn:` line, a remark beside a name may be meant to give the turn."""
    for line in (line for line in players if read_name(line.key)[:1] == line.key[:1]):
        if mover := _TO_PLAY.fullmatch(read_name(line.key)):
            with on_line(line.number):
                raise NotationError(f"a name does not give the turn: write it alone, and add `turn: {mover[1]}`")
        if _REMARK.search(line.key):
            advice = "add a `turn:` line, or put the name in quotes"
            skip(line.number, f"all of {brief(line.key)} is read as a name, and the first seat is to play; {advice}")


def _cards(parts: dict[int | str, TextLine], rules: Rules) -> dict[int | str, tuple[Card | None, ...]]:
    """Read the cards on each line. Those written with no suit get the suits that are left."""
    written: dict[int | str, list[tuple[str, str] | None]] = {}
    ranks: Counter[str] = Counter()
    decks = rules.deck.count(rules.deck[0])
    for part, line in parts.items():
        if isinstance(part, int) or part in ("pile", "drawn", "taken", "stock"):
            with on_line(line.number):
                if isinstance(part, int):
                    written[part] = _layout(line.value, rules.shape)
                elif part == "pile" and any(word in _FACE_DOWN for word in card_words(line.value)):
                    raise NotationError("the pile is face up: leave out the cards that you have forgotten")
                else:
                    written[part] = [read_card(word) for word in card_words(line.value)]
                for rank, _ in filter(None, written[part]):
                    ranks[rank] += 1
                    if ranks[rank] > decks * len(suits_of(rank)):
                        raise ImpossiblePositionError(_one_too_many(rank, decks), part)
    used = Counter(card for cards in written.values() for card in cards)

    def suited(rank: str, suit: str) -> Card:
        card = Card(rank, suit or min(suits_of(rank), key=lambda free: used[rank, free]))
        used[card] += not suit
        return card

    order = sorted(written, key=lambda part: part if isinstance(part, int) else MAX_SEATS + _KEYWORDS.index(part))
    return {part: tuple(card and suited(*card) for card in written[part]) for part in order}


def _one_too_many(rank: str, decks: int) -> str:
    extra = ONE_TOO_MANY[decks * len(suits_of(rank))]
    if rank == JOKER:
        return f"a {extra} joker, of {'two' if decks == 1 else 'four'}"
    return f"a {extra} {rank}, but {'the deck has four' if decks == 1 else 'two decks have eight'} of each rank"


def _read_slots(slots: list[str]) -> list[tuple[str, str] | None]:
    return [None if word in _FACE_DOWN else read_card(word) for word in slots]


def _layout(text: str, shape: Shape) -> list[tuple[str, str] | None]:
    lines = [_read_slots(card_words(row)) for row in text.split("/")]
    lengths = [len(row) for row in lines]
    fitting = [each for each in SHAPES.values() if lengths in ([each.width] * each.rows, [each.slots])]
    if shape not in fitting:
        wanted = f"{shape.in_words} slots, as {_COUNTS[shape.rows]} rows of {_COUNTS[shape.width]}"
        advice = f": for {fitting[0].in_words} cards, write `rules: layout={fitting[0].name}`" if fitting else ""
        found = " and ".join(map(str, lengths[:3]))
        raise ImpossiblePositionError(f"a layout has {wanted}, not rows of {found}{advice}")
    return [slot for row in lines for slot in row]


def _field(keyword: str, value: str, names: tuple[str, ...], cards: tuple[Card | None, ...]) -> dict[str, object]:
    """Return the fields of an `Arrangement` that one keyword's line gives."""
    match keyword:
        case "pile":
            return {"pile": cards}
        case "discarded":
            if not cards or not cards[-1] or read_card(value) not in (cards[-1], (cards[-1].rank, "")):
                raise ImpossiblePositionError("the card just discarded is the last one on the `pile:` line")
            return {"discarded": True}
        case "stock":
            return {"stock": cards}
        case "drawn" | "taken":
            if len(cards) != 1:
                raise NotationError(f"`{keyword}:` takes one card, not {len(cards)}")
            return {keyword: cards[0]}
        case "turn" | "out":
            return {keyword: seat_named(value, names)}
        case "turns" | "shuffles":
            return {keyword: read_number(value)}
        case "totals":
            return {"totals": tuple(map(read_number, words(value)))}
        case "hole":
            found = re.fullmatch(r"(\S{1,20}?) ?(?:of|/) ?(\S+)", " ".join(words(value)), re.IGNORECASE)
            if not found:
                raise NotationError(f"write the hole as `hole: 3 of 9`, not {brief(value)}")
            return {"hole": read_number(found[1]), "holes": read_number(found[2])}
        case _:
            return {"rules": Rules.from_text(value)}


def _folded(name: str) -> str:
    return " ".join(plain(name).casefold().split())


def _spell(cards: Iterable[Card | None]) -> str:
    return " ".join(str(card) if card else "??" for card in cards)
