"""The tipping point: the nearest position in which the worse move is right."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np

from ...evaluation.moves import MATCH_WIN, move_values
from ...game import Card, Move, Position
from ..rows import out_of_reach
from . import edits
from .case import Case, Trials
from .facts import Facts, unpaired
from .words import Place, Words, a_card, rank_name

_BATCH = 16
"""Changes tried together at the quick depth, nearest first."""
_MOST_TRIED, _MOST_VERIFIED = 80, 4
_CLEAR = 0.05
"""In points: a change that tips the balance by less would seldom survive the full analysis."""

# How far a change is, beside the difference in points between two cards.
_FAR_CARD, _NEW_PAIR, _SHOWN = 4, 7, 5
_RIVAL_NEARLY_OUT, _RIVAL_OUT, _CARD_TURNED = 4, 8, 2
_TOTAL_STEPS = (2, 4, 7, 10, 15, 25)


@dataclass(frozen=True)
class WhatIf:
    text: str
    position: Position
    """Analysis has shown that the worse move is at least as good here."""
    places: tuple[Place, ...]
    """What has changed, and what the text speaks of."""

    def __str__(self) -> str:
        return self.text


class _Change(NamedTuple):
    distance: float
    make: Callable[[], Position | None]
    say: Callable[[Words], str]
    """In the words of the real position."""


def what_if(case: Case) -> WhatIf | None:
    if case.is_close or case.facts.position.is_opening:
        return None
    changes = sorted(_changes(case), key=lambda change: change.distance)[:_MOST_TRIED]
    for _, (change, position) in zip(range(_MOST_VERIFIED), _promising(case, changes), strict=False):
        if (best := _verified(case, position)) is not None:
            return _told(case, change, position, best=best)
    return None


def _promising(case: Case, changes: list[_Change]) -> Iterator[tuple[_Change, Position]]:
    """Those that make the worse move the best of all at the quick depth, and then those that only reverse the two."""
    better, worse = case.better_row.move, case.worse_row.move
    clear, reversing = 0 if case.facts.position.is_last_hole else _CLEAR, []
    for start in range(0, len(changes), _BATCH):
        made = [(change, change.make()) for change in changes[start : start + _BATCH]]
        tried = [(change, each) for change, each in made if each and _is_real_choice(each, better, worse)]
        for each, worths in zip(tried, case.trials.worths(position for _, position in tried), strict=True):
            if worths[worse] - worths[better] > clear:
                if worths[worse] == max(worths.values()):
                    yield each
                else:
                    reversing.append(each)
    yield from reversing


def _is_real_choice(position: Position, *moves: Move) -> bool:
    """Whether the moves are legal, and none swaps a card for another of its rank."""
    plays = (Facts(position).play(move) for move in moves)
    idle = any(play.old and play.card and play.old.rank == play.card.rank for play in plays)
    return set(moves) <= set(position.legal_moves()) and not idle


def _verified(case: Case, position: Position) -> bool | None:
    """Whether the worse move is the best of all at the analysis's depth. None if it is still the worse."""
    found = move_values(position, case.trials.evaluator, case.trials.depth)
    better, worse = (position.legal_moves().index(row.move) for row in (case.better_row, case.worse_row))
    contested = position.is_last_hole and not out_of_reach(found.values[:, MATCH_WIN, position.turn])
    scales = np.array([found.utility] if contested else [found.utility, found.margins.round(5)])
    if (scales[:, worse] < scales[:, better]).any():
        return None
    return bool((scales[:, worse] == scales.max(1)).all())


def _told(case: Case, change: _Change, position: Position, *, best: bool) -> WhatIf:
    here, there = Words(case.facts), Words(Facts(position))
    trials = Trials(there.facts, case.trials.evaluator, case.trials.depth, case.trials.for_match)

    offer_changed = there.facts.offered != case.facts.offered

    def doing(move: Move, *, again: bool) -> str:
        play = trials.play(move)
        if again and move.kind == "pile":
            return "taking it" + " and going out" * play.goes_out
        return there.ordering(play, "it" if again else None)

    supposing, worse = change.say(here), doing(case.worse_row.move, again=offer_changed)
    outcome = "be right" if best else f"beat {doing(case.better_row.move, again=case.worse.move.kind != 'stock')}"
    text = f"If {supposing}, {worse} would {outcome}."
    return WhatIf(text, position, tuple(dict.fromkeys((*here.places, *there.places))))


def _changes(case: Case) -> Iterator[_Change]:
    ranks = list({card.rank: card for card in case.facts.position.rules.deck}.values())
    yield from _other_offers(case, ranks)
    yield from _other_own_cards(case, ranks)
    yield from _other_rivals(case)
    yield from _other_totals(case)


def _apart(case: Case, old: Card, new: Card) -> float:
    return max(abs(case.facts.worth(old) - case.facts.worth(new)), 1)


def _gifts(case: Case) -> set[str]:
    """Ranks that would change what the next player is fed, which the words would not say."""
    return {card.rank for card in unpaired(case.facts.position.layouts[case.facts.rivals[0]]).values()}


def _other_offers(case: Case, ranks: list[Card]) -> Iterator[_Change]:
    position, offered = case.facts.position, case.facts.offered
    wanted = {card.rank for card in unpaired(case.facts.layout).values()} | _gifts(case)

    def say(card: Card, words: Words) -> str:
        return f"{words.offered()} {'in your hand' if position.held else 'on the pile'} were {a_card(card)}"

    for card in ranks:
        if offered and card.rank != offered.rank:
            distance = _apart(case, offered, card) + _NEW_PAIR * (card.rank in wanted)
            yield _Change(distance, partial(edits.with_offer, position, card.rank), partial(say, card))


def _other_own_cards(case: Case, ranks: list[Card]) -> Iterator[_Change]:
    """A shown card becomes another, or a card shows in an empty column."""
    position, plays = case.facts.position, (case.better, case.worse)
    touched = {index for play in plays for index in (play.index, *play.others)}
    shown = {card.rank for card in (*case.facts.layout, case.facts.offered) if card} | _gifts(case)

    def say(index: int, card: Card, words: Words) -> str:
        if case.facts.layout[index]:
            return f"{words.own(index)} were {a_card(card)}"
        return f"you had already started {words.empty_column(case.better)} with {a_card(card)}"

    for index, old in enumerate(case.facts.layout):
        if not old and not (case.better.starts_column and index == case.better.others[0]):
            continue
        for card in ranks:
            if not old or card.rank != old.rank:
                distance = _apart(case, old, card) if old else _SHOWN + abs(case.facts.worth(card) - 4) / 2
                distance += 0.5 + _FAR_CARD * (index not in touched) + _NEW_PAIR * (card.rank in shown)
                make = partial(edits.with_card, position, position.turn, index, card.rank)
                yield _Change(distance, make, partial(say, index, card))


def _other_rivals(case: Case) -> Iterator[_Change]:
    """The next player holds, or does not hold, a match for a card thrown; or the end is nearer."""
    position, following, last = case.facts.position, case.facts.rivals[0], case.facts.rivals[-1]
    safe, risky = case.better.thrown, case.worse.thrown

    def say_card(index: int, old: Card, rank: str, words: Words) -> str:
        words.light(index, seat=following)
        return f"{words.player(following)}'s {rank_name(old)} were {a_card(Card(rank, ''))}"

    def say_down(seat: int, down: int, words: Words) -> str:
        words.cards_down(seat)
        then = edits.nearly_out(position, seat, down)
        assert then
        waiting = unpaired(then.layouts[seat])
        pairs = [f"{rank_name(card)}s" for at, card in unpaired(position.layouts[seat]).items() if at not in waiting]
        paired = f"{'matched' if case.facts.is_tall else 'paired'} {' and '.join(pairs)}, and had " if pairs else ""
        return f"{words.player(seat)} had {paired}{'only one card face down' if down else 'already gone out'}"

    for index, old in unpaired(position.layouts[following]).items():
        if risky and old.rank == risky.rank:
            rank, distance = edits.stranger(position, case.facts.worth(old)), 0.5
        elif safe and old.rank != safe.rank:
            rank, distance = safe.rank, _FAR_CARD + _apart(case, old, safe) / 2
        else:
            continue
        make = partial(edits.with_card, position, following, index, rank)
        yield _Change(distance, make, partial(say_card, index, old, rank))
    if position.out is None:
        for seat, down, distance in (
            (following, 1, _RIVAL_NEARLY_OUT + _CARD_TURNED * (case.facts.down(following) - 1)),
            (last, 0, _RIVAL_OUT),
        ):
            yield _Change(distance, partial(edits.nearly_out, position, seat, down), partial(say_down, seat, down))


def _other_totals(case: Case) -> Iterator[_Change]:
    position = case.facts.position
    if not case.trials.for_match or position.totals is None:
        return

    def say(step: int, _: Words) -> str:
        return f"your total were {abs(step)} {'higher' if step > 0 else 'lower'}"

    for step in (sign * size for size in _TOTAL_STEPS for sign in (1, -1)):
        totals = tuple(total + step * (seat == position.turn) for seat, total in enumerate(position.totals))
        yield _Change(abs(step) / 5, partial(edits.with_totals, position, totals), partial(say, step))
