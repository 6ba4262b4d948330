"""What the coach asks and says of a tie, or where no principle passes its test."""

from __future__ import annotations

from ..grades import ALL_BUT_SETTLED_WITHIN
from .advice import advise, gamble, play_safe
from .case import MOST, Case
from .contrasts import aside, drawback, for_the_match, good_draws, hidden_match, in_the_match, sums
from .facts import Play
from .words import Aside, Sentences, Words, points

_PLAIN_GAP = 1.5
"""A gap of more points than this is too wide for a player to call close."""


def question(case: Case, words: Words, card: str) -> str:
    """Ask the first hint. `card` names the card on offer."""
    if case.better.goes_out or case.worse.goes_out:
        return f"You could go out here. What would you finish on with {card}, and what would the others?"
    opening = "This one is close" if case.is_close else "More than one idea counts here"
    return f"{opening}. What would {card} do in a hand with {words.unpaired_cards()}, now and in later turns?"


def same_move(case: Case, words: Words) -> Sentences:
    """Speak of a move that is set against itself, or against another way of making it."""
    play, facts = case.plain.better, case.facts
    if case.better_row is case.worse_row:
        only = len(facts.position.legal_moves()) == 1
        yield f"{words.ordering(play)} is the {'only move' if only else 'same move on both sides'}"
    elif not any(facts.layout) and play.move.kind == "flip":
        yield "turn up any card: all are unknown, so none is better than another"
    elif play.move.kind == "discard":
        swap = case.worse if case.worse.changes_nothing else case.better
        yield f"{words.ordering(play)} is the same move as {words.doing(swap, 'it')}"
    else:
        words.light(case.better.index, case.worse.index)
        yield f"{words.ordering(play)} is the same move in either place"


def reason(case: Case, words: Words) -> Sentences:
    """Say plainly what the analysis shows of the two moves."""
    if case.is_close:
        yield from _tie(case, words)
    elif case.for_match:
        yield for_the_match(case, words, None)
        yield aside(_trade(case, words))
        yield Aside(f"you are {in_the_match(case, words)}")
    elif case.gap_is_mostly(case.gain_now):
        yield sums(case, words)
        yield hidden_match(case.better, words)
    else:
        first, second = _names(case, words)
        yield f"{first} is {points(case.gap, fine=True)} better than {second}"
        yield aside(_trade(case, words) or drawback(case, words))
        where = "the others end higher" if case.off_the_others > MOST * case.gap else "your hand ends lower"
        yield f"no one idea decides it, but on average {where}"


def _names(case: Case, words: Words) -> tuple[str, str]:
    """Name the better move and the worse, for one sentence."""
    return words.ordering(case.better), words.ordering(case.worse, "it" if case.better.move.kind != "stock" else None)


def _tie(case: Case, words: Words) -> Sentences:
    """Say what balances. Either move will do, so there is seldom any advice to give."""
    better, worse, chance = case.better, case.worse, case.better_row.match_win or 0
    first, second = _names(case, words)
    both = f"{first}, and {second}," if better.goes_out or worse.goes_out else f"{first} and {second}"
    if abs(case.gap) < 0.005 and case.cost < 0.005:
        yield f"{first} is worth the same as {second}"
    elif case.trials.for_match and case.gap > _PLAIN_GAP:
        yield f"{first} is {points(case.gap, fine=True)} better than {second}, though the match hardly turns on it"
        yield advise(
            case, "when two moves give the same chance of the match, take the points", lambda play: play is better
        )
    elif case.trials.for_match and case.gap < -_PLAIN_GAP:
        yield f"{first} loses points beside {second}, but does as well for the match"
        yield f"you are {in_the_match(case, words)}, so those points hardly count"
        yield play_safe(case) if chance > 0.5 else gamble(case)
    elif case.trials.for_match and min(chance, 1 - chance) < ALL_BUT_SETTLED_WITHIN:
        yield f"{both} are too close to call"
        yield f"the match is all but {'won' if chance > 0.5 else 'lost'}, so little rides on this move"
    elif _is_stock_or_pile(case):
        taking = better if better.move.kind == "pile" else worse
        yield f"it is close: {words.order(taking)}, or draw from the stock"
        yield f"{_sure_job(taking, words)}, but {good_draws(case, words)}"
    elif trade := _trade(case, words, words.doing(better), words.doing(worse, "it")):
        yield trade
        yield "the two are too close to call"
    else:
        yield f"{both} are too close to call"


def _is_stock_or_pile(case: Case) -> bool:
    return {case.better.move.kind, case.worse.move.kind} == {"stock", "pile"}


def _sure_job(taking: Play, words: Words) -> str:
    if taking.pairs:
        return f"the {words.pair} is certain"
    return "taking surely clears a face-down card" if taking.clears else "taking is a sure thing"


def _trade(case: Case, words: Words, one: str = "the better move", other: str = "the other") -> str | None:
    """Set the two moves' merits side by side. `one` names the better move, and `other` the worse."""
    better, worse = case.better, case.worse
    if _is_stock_or_pile(case):
        return f"{words.offered()} is a sure card, and {good_draws(case, words)}"
    first, second = _merit(better, worse, words), _merit(worse, better, words)
    return f"{one} {first}, whereas {other} {second}" if first and second and first != second else None


def _merit(play: Play, other: Play, words: Words) -> str:
    """Say what speaks for a move at a glance."""
    if play.goes_out != other.goes_out:
        return "goes out" if play.goes_out else "stays in"
    if play.card and play.pairs:
        return f"makes a {words.pair}"
    if play.starts_column and not other.starts_column:
        return "starts a new column"
    if play.clears and not other.clears:
        return "clears a face-down card"
    if play.saving > max(other.saving, 0) + 0.5:
        return "saves more at once"
    if other.closes_column and play.index == other.mate_index:
        return "keeps that column open"
    if other.closes_column:
        return f"leaves {words.own(other.mate_index)} open"
    if other.old:
        return f"keeps {words.own(other.index)}"
    if other.starts_column:
        return "leaves the empty column for later"
    return "saves more at once" * (play.saving > other.saving + 0.05)
