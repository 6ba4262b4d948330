"""What a lesson is made of: pages, each with some prose beside one position."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from ..game import Decision, HoleResult, Position
from .questions import Question


class Marked(NamedTuple):
    """A card that the teacher points at: a seat's slot, or the "stock", the "pile" or the "hand"."""

    where: tuple[int, int] | str
    label: str = ""


@dataclass(frozen=True)
class Page:
    """One stop in a lesson. Its `heading` and `text` are Markdown."""

    heading: str = ""
    text: str = ""
    position: Position | None = None
    """After the page's moves. None on a page of prose alone."""
    moves: tuple[Decision, ...] = ()
    marks: tuple[Marked, ...] = ()
    question: Question | None = None
    seat: int = 0
    """The player whose side of the table it is seen from."""
    depth: int = 0
    """0 on the main line, 1 in a side line, 2 in a side line of that."""
    ended: bool = False
    """Whether the hole has ended, even if cards are still face down."""
    line: int = 0
    """Where it starts in the lesson's text."""

    @classmethod
    def asking(cls, question: Question, heading: str = "", text: str = "") -> Page:
        """A page that only asks a question."""
        position = question.position
        return cls(heading, text, position, question=question, seat=position.turn if position else 0)


def main_line(pages: Iterable[Page]) -> tuple[Decision, ...]:
    """The moves outside side lines. One that ends a hole has its result, if the lesson goes on to show every card."""
    moves: list[Decision] = []
    ended = False
    for page in pages:
        if page.depth or not page.position:
            continue
        moves += page.moves
        ended = page.ended and (ended or bool(page.moves))
        if ended and _turns_up(page.position, moves[-1].after):
            last = page.position._with(out=moves[-1].after.out, turn=0)
            moves[-1] = moves[-1]._replace(result=HoleResult(moves[-1].hole, last.showing, last))
    return tuple(moves)


def _turns_up(final: Position, stopped: Position) -> bool:
    """Whether `final` is the table at which play stopped, with every card up."""
    if not final.is_over or (final.names, final.rules) != (stopped.names, stopped.rules):
        return False
    cards = zip(sum(stopped.layouts, ()), sum(final.layouts, ()), strict=True)
    return all(before is None or (after and before.rank == after.rank) for before, after in cards)
