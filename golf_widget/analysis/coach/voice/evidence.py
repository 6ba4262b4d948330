"""What is said of a tie, or where no principle passes its test."""

from __future__ import annotations

from ..case import Case
from ..facts import Play
from ..words import Aside, Lines, Words, points
from .contrasts import aside, for_the_match, good_draws


def evidence(case: Case, words: Words) -> Lines:
    """For a tie, or where no principle passes its test."""
    better, worse = case.better_row, case.worse_row
    first = words.doing(case.better)
    if better is worse:
        yield f"{first} is the only move"
        return
    second = words.doing(case.worse, "it" if case.better.move.kind != "stock" else None)
    if first == words.doing(case.worse) or (abs(case.gap) < 0.005 and case.cost < 0.005):
        yield _alike(case, first, second)
    elif case.is_close:
        yield f"{first} and {second} are too close to call{', for the match' * case.trials.for_match}"
        yield aside(_trade(case, words))
        if worse.move.kind in ("stock", "pile") and not case.trials.for_match:
            yield Aside("remember this as the borderline for taking the pile")
    elif case.trials.for_match:
        yield for_the_match(case, words, None)
    else:
        yield f"{first} is {points(case.gap, fine=True)} better than {second}"
        yield aside(_trade(case, words))
        where = "your own hand ends lower" if 2 * (worse.score - better.score) > case.gap else "the others end higher"
        yield f"no one idea decides it, but on average {where}"


def _alike(case: Case, first: str, second: str) -> str:
    if not any(case.facts.layout):
        return "turn up any card: all are unknown, so none is better than another"
    if first.split()[:2] == second.split()[:2] and case.better.mate == case.worse.mate:
        return f"{first} is worth the same in either place"
    return f"{first} is worth the same as {second}"


def _trade(case: Case, words: Words) -> str | None:
    """The two moves' merits side by side."""
    better, worse = case.better, case.worse
    if worse.move.kind in ("stock", "pile"):
        return f"{words.offered()} is a sure card, and {good_draws(case)}"
    first, second = _merit(better, worse, words), _merit(worse, better, words)
    return f"the first {first}, and the second {second}" if first and second and first != second else None


def _merit(play: Play, other: Play, words: Words) -> str:
    """What speaks for a move at a glance."""
    if play.goes_out != other.goes_out:
        return "goes out" if play.goes_out else "keeps you in"
    if play.card and play.pairs:
        return "makes a pair"
    if play.starts_column:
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
