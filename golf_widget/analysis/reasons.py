"""Why one move beats another."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from ..game import Move
from ..game.same_moves import same_moves
from .coach import no_principle
from .coach.case import Case, Part, Trials
from .coach.contrasts import chances, gift
from .coach.principles import ARGUMENTS, principle_of
from .coach.what_if import WhatIf, what_if
from .coach.words import Advice, Place, Sentences, Words
from .rows import Row

_SAY_THE_CHANCES = 3
"""The chances of the match are given where a move costs this many times its gap in points."""


@dataclass(frozen=True)
class Reason:
    """A reason sets two moves of one position against each other, in a coach's words."""

    better: Move
    worse: Move
    gap: float
    """The gap is in points of margin. It can be negative on a last hole, where moves are ranked for the match."""
    text: str
    principle: str | None
    """This is a key of `PRINCIPLES`. It is None for a tie, or where no principle passes its test."""
    places: tuple[Place, ...]
    """The text speaks of the cards in these places."""
    case: Case = field(repr=False, compare=False)
    names_mover: bool = field(default=False, repr=False)
    """The text and the what-if call the mover by name, and not "you"."""

    @property
    def named(self) -> Reason:
        """This is the same reason for a reader who is not the mover: "Dale should take the queen"."""
        return replace(self, text=_said(self.case, self.principle, named=True)[0], names_mover=True)

    @property
    def parts(self) -> dict[Part, float]:
        """The parts are now, prospects, gift and timing. They add up to the gap, and are worked out when first read."""
        return self.case.parts

    @cached_property
    def what_if(self) -> WhatIf | None:
        """This is the nearest position in which the worse move is at least as good. It is found when first read."""
        return what_if(self.case, named=self.names_mover)

    def __str__(self) -> str:
        return self.text


def reason_for(case: Case) -> Reason:
    principle = principle_of(case.plain)
    text, places = _said(case, principle, named=False)
    return Reason(case.better_row.move, case.worse_row.move, case.gap, text, principle, places, case)


def tempting(trials: Trials, rows: Sequence[Row]) -> Row:
    """Of the moves that fall short of the best, return the one that looks best at a glance: it saves most at once."""

    def appeal(row: Row) -> tuple[bool, bool, bool, float, float]:
        play = trials.facts.play(row.move)
        saving = play.saving if trials.facts.position.held else 0.0
        return not play.is_pointless, not row.tied, row.cost > 0, round(saving - row.cost / 2), -row.cost

    same = same_moves(trials.facts.position, rows[0].move)
    return max([row for row in rows if row.move not in same] or rows[1:], key=appeal, default=rows[0])


def _said(case: Case, principle: str | None, *, named: bool) -> tuple[str, tuple[Place, ...]]:
    words = Words(case.facts, named=named)
    if case.plain.better.move == case.plain.worse.move:
        return words.say(no_principle.same_move(case, words)), words.places
    return words.say(_sentences(case.plain, principle, words)), words.places


def _sentences(case: Case, principle: str | None, words: Words) -> Sentences:
    """Give the principle's own sentences, then any other cause that tells, and the advice last."""
    if principle is None:
        lines = no_principle.reason(case, words)
    else:
        argument = ARGUMENTS[principle]
        lines = argument.tall_reason(case, words) if case.facts.is_tall else argument.reason(case, words)
    advice, gave_chances = None, False
    for line in lines:
        if isinstance(line, Advice):
            advice = line
        else:
            gave_chances |= "%" in (line or "")
            yield line
    if principle != "dont-feed":
        yield gift(case, words)
    if principle and case.for_match and not gave_chances and case.cost > _SAY_THE_CHANCES * case.gap:
        yield "the match is won {} of the time this way, and {} the other".format(*chances(case))
    yield advice
