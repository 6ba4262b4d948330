"""What is said of a tie, or where no principle passes its test."""

from __future__ import annotations

from ...grades import ALL_BUT_SETTLED_WITHIN
from ..case import Case
from ..facts import LOW, Play
from ..words import Aside, Lines, Words, points
from .contrasts import aside, for_the_match, good_draws

_PLAIN_GAP = 1.5
"""In points: too wide for a player to call close."""


def evidence(case: Case, words: Words) -> Lines:
    """For a tie, or where no principle passes its test."""
    better, worse = case.better_row, case.worse_row
    first = words.ordering(case.better)
    if better is worse:
        yield f"{first} is the only move"
        return
    second = words.ordering(case.worse, "it" if case.better.move.kind != "stock" else None)
    if first == words.ordering(case.worse) or (abs(case.gap) < 0.005 and case.cost < 0.005):
        yield from _alike(case, first, second)
    elif case.is_close:
        yield from _tie(case, words, first, second)
    elif case.trials.for_match:
        yield for_the_match(case, words, None)
    else:
        yield f"{first} is {points(case.gap, fine=True)} better than {second}"
        yield aside(_trade(case, words))
        where = "your own hand ends lower" if 2 * (worse.score - better.score) > case.gap else "the others end higher"
        yield f"no one idea decides it, but on average {where}"


def _alike(case: Case, first: str, second: str) -> Lines:
    if not any(case.facts.layout) and case.better.move.kind == case.worse.move.kind == "flip":
        yield "turn up any card: all are unknown, so none is better than another"
        if case.facts.position.rules.flips > 1:
            yield "the choice comes with your second card, which belongs in a different column"
    elif first.split()[:2] == second.split()[:2] and case.better.mate == case.worse.mate:
        yield f"{first} is worth the same in either place"
        if not case.facts.position.rules.rows_cancel:
            yield "only what shares a column matters, not where it lies"
    else:
        yield f"{first} is worth the same as {second}"


def _tie(case: Case, words: Words, first: str, second: str) -> Lines:
    """What balances, and which way to lean in another position."""
    better, worse, chance = case.better, case.worse, case.better_row.match_win or 0
    both = f"{first}, and {second}," if better.goes_out or worse.goes_out else f"{first} and {second}"
    if case.trials.for_match and abs(case.gap) > _PLAIN_GAP:
        yield from _same_chance(case, first, second)
    elif case.trials.for_match and min(chance, 1 - chance) < ALL_BUT_SETTLED_WITHIN:
        yield f"{both} are too close to call"
        yield f"the match is all but {'won' if chance > 0.5 else 'lost'}, so little rides on this move"
        yield "when a move hardly changes the match, play it as on any other hole"
    elif _is_stock_or_pile(case):
        taking = better if better.move.kind == "pile" else worse
        yield f"it is close: {words.order(taking)}, or draw from the stock"
        yield Aside(f"{_sure_job(taking, words)}, but {good_draws(case)}")
        yield _borderline(taking, words)
    else:
        yield f"{both} are too close to call"
        yield aside(_trade(case, words))
        yield _leaning(better, worse)


def _same_chance(case: Case, first: str, second: str) -> Lines:
    """A tie for the match, between moves that are far apart in points."""
    if case.gap > 0:
        yield f"{first} is {points(case.gap, fine=True)} better than {second}, though the match hardly turns on it"
        yield "when two moves give the same chance of the match, take the points"
        return
    yield f"{first} costs points beside {second}, but does as well for the match"
    if (case.better_row.match_win or 0) > 0.5:
        yield "as the favourite, you need no more points: end the hole, or leave the least to chance"
    else:
        yield "as the underdog, you gain nothing by a tidy loss: play for the cards that could still win"


def _is_stock_or_pile(case: Case) -> bool:
    return {case.better.move.kind, case.worse.move.kind} == {"stock", "pile"}


def _sure_job(taking: Play, words: Words) -> str:
    if taking.pairs:
        return f"the {words.pair} is certain"
    return "taking surely clears a face-down card" if taking.clears else "taking is a sure thing"


def _borderline(taking: Play, words: Words) -> str:
    if taking.pairs:
        if taking.old and taking.facts.worth(taking.old) <= LOW:
            return f"count what a {words.pair} gives away: a low card on the pile helps the next player"
        return f"a {words.pair} that saves so little only breaks even"
    if taking.old and taking.card and taking.facts.worth(taking.card) >= taking.facts.worth(taking.old):
        return "a card that is no lower is worth a turn only for what it may pair, or for the time that it buys"
    return "for that job, take anything lower, and draw past anything higher"


def _leaning(one: Play, other: Play) -> str:
    if one.goes_out != other.goes_out:
        return "going out breaks even when more turns would help everyone alike"
    if one.clears != other.clears:
        return "lean to clearing early in a hole, and to the lower score late"
    if one.starts_column != other.starts_column:
        return "lean to the empty column early in a hole, and to the lower score late"
    return "when savings are this close, keep the ranks with most live copies"


def _trade(case: Case, words: Words) -> str | None:
    """The two moves' merits side by side."""
    better, worse = case.better, case.worse
    if _is_stock_or_pile(case):
        return f"{words.offered()} is a sure card, and {good_draws(case)}"
    first, second = _merit(better, worse, words), _merit(worse, better, words)
    return f"the first {first}, and the second {second}" if first and second and first != second else None


def _merit(play: Play, other: Play, words: Words) -> str:
    """What speaks for a move at a glance."""
    if play.goes_out != other.goes_out:
        return "goes out" if play.goes_out else "keeps you in"
    if play.card and play.pairs:
        return f"makes a {words.pair}"
    if play.starts_column and (not play.card or play.facts.live[play.card.rank]):
        return "opens a column for a pair"
    if play.clears and not other.clears:
        return "clears a face-down card"
    if play.saving > max(other.saving, 0) + 0.5:
        return "saves more at once"
    if play.index is not None and play.index == other.mate_index:
        return "keeps that column open"
    if other.closes_column:
        return f"leaves {words.own(other.mate_index)} open"
    return f"keeps {words.own(other.index)}" if other.old else "leaves the empty column for later" * other.starts_column
