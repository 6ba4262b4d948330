"""The tipping point: the nearest position that could have come up by now, in which the worse move is right."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import chain, islice
from typing import NamedTuple

import numpy as np

from ...evaluation.match.aims import can_end_match
from ...evaluation.search.values import MATCH_WIN, move_values
from ...game import Card, Move, Position
from ..rows import out_of_reach
from . import edits
from .case import Case, Trials
from .facts import MIDDLING, Facts, column_of, unpaired
from .words import Place, Words, a_card, counted, rank_name

_BATCH = 16
"""This many changes are tried together at the quick depth, nearest first."""
_MOST_TRIED, _MOST_TRIED_IN_TWOS = 100, 240
"""At most this many near changes are tried at the quick depth alone, and then two at a time."""
_MOST_JOINED = 8
"""Two changes are tried together only if one is among this many that do most to close the gap."""
_MOST_VERIFIED = 6
"""At most this many single changes, and as many double ones, are verified at the analysis's own depth."""
_CLEAR = 0.05
"""A change that tips the balance by fewer points than this would seldom survive the full analysis."""

# Changing a card has the distance of the difference in points. These are other distances on the same scale.
_FAR_CARD = 4  # The card lies in a column that neither move touches.
_NEW_PAIR = 7  # The new card matches another, which would bring a new idea in.
_SHOWN = 5  # A face-down card is shown.
_SEEN = 8  # Other cards lie in the pile.
_NOT_THE_CAUSE = 20  # A change to a rival or to the totals comes after all others, unless it takes the cause away.

_FAIR_FINISH = 12
"""A rival would not go out with a higher score than this."""
_A_HOLES_SWING = 10
"""A total could be this much higher or lower for each hole that has been played."""
_TOTAL_STEPS = (2, 4, 7, 10, 15)
"""The mover's total is tried this much higher and lower."""


@dataclass(frozen=True)
class WhatIf:
    """A what-if is a nearby position in which a choice comes out the other way."""

    text: str
    position: Position
    """Analysis has shown that the worse move is at least as good here."""
    places: tuple[Place, ...]
    """These places hold what has changed, and the cards that the text speaks of."""

    def __str__(self) -> str:
        return self.text


class _Change(NamedTuple):
    """A change to the position is made only when its turn comes, since most are never needed."""

    distance: float
    part: Hashable
    """This names what is changed. Two changes to one part are never joined."""
    make: Callable[..., Position | None]
    """This edits the real position, or another that is given as `position`."""
    say: Callable[[Words], str]
    """This words the change, and names cards as they lie in the real position."""


def what_if(case: Case, *, named: bool = False) -> WhatIf | None:
    """Find the nearest change that turns the case round, or else the nearest two. A tie has none."""
    if case.is_close:
        return None
    changes = sorted(_changes(case), key=lambda change: change.distance)
    others = [change for change in changes if change.distance >= _NOT_THE_CAUSE]
    changes = [change for change in changes if change.distance < _NOT_THE_CAUSE][:_MOST_TRIED] + others
    for change, position in chain.from_iterable(
        islice(_promising(case, each), _MOST_VERIFIED) for each in (iter(changes), _in_twos(case, changes))
    ):
        if (best := _verified(case, position)) is not None:
            return _worded(case, change, position, best=best, named=named)
    return None


def _tried(case: Case, changes: list[_Change]) -> list[tuple[_Change, Position, dict[Move, float]]]:
    """Return the changes that make sense, each with its position and what the moves are worth at the quick depth."""
    moves, made = (case.better_row.move, case.worse_row.move), [(change, change.make()) for change in changes]
    kept = [
        (change, each)
        for change, each in made
        if each and _is_real_choice(each, *moves) and _is_sensible_play(each, case.facts.position)
    ]
    judged = (each if case.trials.for_match else edits.with_totals(each, None) or each for _, each in kept)
    return [(*each, worths) for each, worths in zip(kept, case.trials.worths(judged), strict=True)]


def _promising(case: Case, changes: Iterator[_Change]) -> Iterator[tuple[_Change, Position]]:
    """Yield the changes that make the worse move the best at the quick depth, then those that only reverse the two."""
    better, worse = case.better_row.move, case.worse_row.move
    clear, reversing = 0 if case.trials.for_match else _CLEAR, []
    while batch := list(islice(changes, _BATCH)):
        for change, position, worths in _tried(case, batch):
            if (lead := worths[worse] - worths[better]) <= clear:
                continue
            if worths[worse] == max(worths.values()):
                yield change, position
                # That lead did not survive the full analysis, so the next must be wider.
                clear = min(lead, 2 * clear + lead / 2)
            elif not _is_outdone_by_a_pair(position, worths):
                reversing.append((change, position))
    yield from reversing


def _in_twos(case: Case, changes: list[_Change]) -> Iterator[_Change]:
    """Join the changes that do most to close the gap with the others, and yield the likeliest twos, nearest first."""
    better, worse = case.better_row.move, case.worse_row.move
    gaps = {
        change: worths[better] - worths[worse]
        for change, position, worths in _tried(case, changes)
        if not _is_outdone_by_a_pair(position, worths)
    }
    helpful = sorted(gaps, key=gaps.__getitem__)
    twos = [
        (first, second)
        for at, first in enumerate(helpful[:_MOST_JOINED])
        for second in helpful[at + 1 :]
        if first.part != second.part
    ]
    likeliest = sorted(twos, key=lambda two: gaps[two[0]] + gaps[two[1]])[:_MOST_TRIED_IN_TWOS]
    yield from sorted((_joined(*two) for two in likeliest), key=lambda change: change.distance)


def _joined(first: _Change, second: _Change) -> _Change:
    def make() -> Position | None:
        halfway = first.make()
        return halfway and second.make(position=halfway)

    def say(words: Words) -> str:
        return f"{first.say(words)} and {second.say(words)}"

    return _Change(first.distance + second.distance, (first.part, second.part), make, say)


def _is_sensible_play(position: Position, real: Position) -> bool:
    """Say whether the mover could have come here without a blunder that they did not make in the real position."""
    layout, taken = position.layouts[position.turn], position.taken
    if _turns_taken(position, position.turn) and _missed_pairs(position) - _missed_pairs(real):
        return False
    # Nobody would have taken a high card from the pile, unless to pair it.
    if not taken or position.rules.points[taken.rank] < MIDDLING:
        return True
    waiting, was_waiting = (
        any(card.rank == taken.rank for card in unpaired(each).values()) for each in (layout, real.layouts[real.turn])
    )
    return waiting or (taken == real.taken and not was_waiting)


def _missed_pairs(position: Position) -> set[str]:
    """Return the ranks that the mover has unpaired in two columns, and that would score less in one."""
    layout = position.layouts[position.turn]
    cards = {index: card.rank for index, card in unpaired(layout).items() if position.rules.points[card.rank] > 0}
    return {
        rank
        for index, rank in cards.items()
        if any(rank == cards[other] for other in cards if other not in column_of(layout, index))
    }


def _is_real_choice(position: Position, *moves: Move) -> bool:
    """Say whether the moves are legal, and none swaps a card for another of its rank."""
    idle = any(Facts(position).play(move).changes_nothing for move in moves)
    return set(moves) <= set(position.legal_moves()) and not idle


def _is_outdone_by_a_pair(position: Position, worths: dict[Move, float]) -> bool:
    """Say whether the best move makes a pair, in which case nobody would be choosing between the other two."""
    return Facts(position).play(max(worths, key=worths.__getitem__)).pairs


def _verified(case: Case, position: Position) -> bool | None:
    """Say whether the worse move is the best of all at the analysis's depth. Return None if it is still the worse."""
    found = move_values(position, case.trials.evaluator, case.trials.depth)
    better, worse = (position.legal_moves().index(row.move) for row in (case.better_row, case.worse_row))
    contested = can_end_match(position) and not out_of_reach(found.values[:, MATCH_WIN, position.turn])
    scales = np.array([found.utility] if contested else [found.utility, found.margins.round(5)])
    if (scales[:, worse] < scales[:, better]).any():
        return None
    return bool((scales[:, worse] == scales.max(1)).all())


def _worded(case: Case, change: _Change, position: Position, *, best: bool, named: bool) -> WhatIf:
    here, there = Words(case.facts, named=named), Words(Facts(position))
    trials = Trials(there.facts, case.trials.evaluator, case.trials.depth, case.trials.for_match)
    offer_changed = change.part == "offer"

    def doing(move: Move, *, again: bool) -> str:
        play = trials.play(move)
        if again and move.kind == "pile":
            return "taking it" + " and going out" * play.goes_out
        return there.ordering(play, "it" if again else None)

    supposing, worse = change.say(here), doing(case.worse_row.move, again=offer_changed)
    outcome = "be right" if best else f"beat {doing(case.better_row.move, again=case.worse.move.kind != 'stock')}"
    text = here.sentence(f"if {supposing}, {worse} would {outcome}")
    return WhatIf(text, position, tuple(dict.fromkeys((*here.places, *there.places))))


def _changes(case: Case) -> Iterator[_Change]:
    ranks = list({card.rank: card for card in case.facts.position.rules.deck}.values())
    yield from _other_own_cards(case, ranks)
    if case.facts.position.is_opening:
        return
    yield from _other_offers(case, ranks)
    yield from _other_piles(case)
    yield from _other_rivals(case)
    yield from _other_totals(case)


def _apart(case: Case, old: Card, new: Card) -> float:
    return max(abs(case.facts.worth(old) - case.facts.worth(new)), 1)


def _ranks_that_feed(case: Case) -> set[str]:
    """Return the ranks that would change what the next player is fed, which the what-if's words would not say."""
    return {card.rank for card in unpaired(case.facts.position.layouts[case.facts.rivals[0]]).values()}


def _turns_taken(position: Position, seat: int) -> int:
    seats = len(position.names)
    turns_since = (position.turn - seat - 1) % seats + 1
    return (position.turns - turns_since) // seats + 1


def _had_a_turn_to_spare(position: Position, seat: int) -> bool:
    """Say whether a player has had the turns to show one more card than they do."""
    return sum(map(bool, position.layouts[seat])) - position.rules.flips < _turns_taken(position, seat)


def _other_offers(case: Case, ranks: list[Card]) -> Iterator[_Change]:
    position, offered = case.facts.position, case.facts.offered
    wanted = {card.rank for card in unpaired(case.facts.layout).values()} | _ranks_that_feed(case)

    def say(card: Card, words: Words) -> str:
        return f"{words.offered()} {'in your hand' if position.held else 'on the pile'} were {a_card(card)}"

    for card in ranks:
        if offered and card.rank != offered.rank:
            distance = _apart(case, offered, card) + _NEW_PAIR * (card.rank in wanted)
            make = partial(edits.with_offer, position=position, rank=card.rank)
            yield _Change(distance, "offer", make, partial(say, card))


def _other_own_cards(case: Case, ranks: list[Card]) -> Iterator[_Change]:
    """A shown card becomes another, or a card shows in an empty column or beside the one that would be replaced."""
    position, plays = case.facts.position, (case.better, case.worse)
    touched = {index for play in plays for index in (play.index, *play.others)}
    shown = {card.rank for card in (*case.facts.layout, case.facts.offered) if card} | _ranks_that_feed(case)

    def say(index: int, card: Card, words: Words) -> str:
        if case.facts.layout[index]:
            return f"{words.own(index)} were {a_card(card)}"
        if case.worse.old and index in case.worse.others:
            words.light(index)
            side = "under" if index > (case.worse.index or 0) else "above"
            return f"you had already put {a_card(card)} {side} {words.own(case.worse.index)}"
        return f"you had already started {words.empty_column(case.better)} with {a_card(card)}"

    # A copy of the card by which the worse move is named would leave a reader unsure which one is meant.
    named = {card.rank for card in (case.worse.old, case.worse.mate) if card}
    worse_column = {case.worse.index, *case.worse.others}
    fillable = case.better.others[:1] * case.better.starts_column
    if case.worse.old and not case.facts.is_tall:
        fillable += [index for index in case.worse.others if index != case.better.index]
    could_have_filled = not position.is_opening and _had_a_turn_to_spare(position, position.turn)
    for index, old in enumerate(case.facts.layout):
        if not old and not (could_have_filled and index in fillable and case.facts.down(position.turn) > 2):
            continue
        for card in ranks:
            if not old or card.rank not in {old.rank, *(named if index not in worse_column else ())}:
                distance = _apart(case, old, card) if old else _SHOWN + abs(case.facts.worth(card) - 4) / 2
                distance += 0.5 + _FAR_CARD * (index not in touched) + _NEW_PAIR * (card.rank in shown)
                make = partial(edits.with_card, position=position, seat=position.turn, index=index, rank=card.rank)
                yield _Change(distance, index if old else "shown", make, partial(say, index, card))


def _other_piles(case: Case) -> Iterator[_Change]:
    """More copies of a rank that the mover could wait for have been thrown away. Nobody throws low cards."""
    facts = case.facts
    hopes = {card.rank: card for card in (facts.offered, *unpaired(facts.layout).values()) if card}

    def say(card: Card, count: int, _: Words) -> str:
        more = "more " * any(each.rank == card.rank for each in facts.position.pile)
        return f"{counted(count, more + rank_name(card))} had been thrown away"

    # One rank seldom makes up more than a quarter of the pile.
    most = min(3, max(1, len(facts.position.pile) // 4))
    for card in hopes.values():
        for count in range(1, min(facts.live[card.rank], most) + 1) if facts.worth(card) >= MIDDLING else ():
            make = partial(edits.with_thrown, position=facts.position, rank=card.rank, count=count, keep=hopes)
            yield _Change(_SEEN + count, "pile", make, partial(say, card, count))


def _other_rivals(case: Case) -> Iterator[_Change]:
    """The next player holds, or does not hold, a match for a card thrown; or a rival is a card further on."""
    position, following = case.facts.position, case.facts.rivals[0]
    safe, risky = case.better.thrown, case.worse.thrown

    def say_card(index: int, old: Card, rank: str, words: Words) -> str:
        words.light(index, seat=following)
        return f"{words.player(following)}'s {rank_name(old)} were {a_card(Card(rank, ''))}"

    def say_down(seat: int, words: Words) -> str:
        words.cards_down(seat)
        return (
            f"{words.player(seat)} had {'just gone out' if case.facts.down(seat) == 1 else 'only one card face down'}"
        )

    for index, old in unpaired(position.layouts[following]).items():
        if risky and old.rank == risky.rank:
            rank, distance = edits.unrelated_rank(position, case.facts.worth(old)), 0.5
            distance += _NOT_THE_CAUSE * (not case.gap_is_mostly(case.parts["gift"]))
        elif safe and old.rank != safe.rank:
            rank, distance = safe.rank, _NOT_THE_CAUSE + _apart(case, old, safe) / 2
        else:
            continue
        make = partial(edits.with_card, position=position, seat=following, index=index, rank=rank)
        yield _Change(distance, "rival", make, partial(say_card, index, old, rank))
    for seat in case.facts.rivals if position.out is None else ():
        down = case.facts.down(seat)
        could_go_out = down == 1 and case.facts.standings[seat] <= _FAIR_FINISH
        if (down == 2 or could_go_out) and _had_a_turn_to_spare(position, seat):
            make = partial(edits.with_another_shown, position=position, seat=seat)
            yield _Change(_NOT_THE_CAUSE + down, "rival", make, partial(say_down, seat))


def _other_totals(case: Case) -> Iterator[_Change]:
    position = case.facts.position
    if not case.trials.for_match or position.totals is None:
        return

    def say(step: int, _: Words) -> str:
        return f"your total were {abs(step)} {'higher' if step > 0 else 'lower'}"

    holes_played, own = (position.hole or 1) - 1, position.totals[position.turn]
    far = _NOT_THE_CAUSE * (not case.totals_decide)
    for step in (sign * size for size in _TOTAL_STEPS for sign in (1, -1)):
        if abs(step) > _A_HOLES_SWING * holes_played or own + step < min(own, 0):
            continue
        totals = tuple(total + step * (seat == position.turn) for seat, total in enumerate(position.totals))
        make = partial(edits.with_totals, position=position, totals=totals)
        yield _Change(far + abs(step) / 5, "totals", make, partial(say, step))
