"""What is said otherwise of a tall column, which only a set, three of a rank, cancels."""

from __future__ import annotations

from ..case import Case
from ..causes import spoiled
from ..words import Lines, Words, points, rank_name
from .contrasts import aside, drawback


def open_columns(case: Case, words: Words) -> Lines:
    words.light(case.better.index)
    yield "turn up a card in another column: each shown card gives its column a rank to collect"
    yield f"the card {words.beside(case.worse)} is unlikely to match, so save that place"


def build_a_set(case: Case, words: Words) -> Lines:
    better = case.better
    assert better.card
    ranks = f"{rank_name(better.card)}s"
    if not better.pairs:
        needs = f"with two {ranks} in that column, one more cancels it"
        yield f"{words.order(better)}: {needs}, and {words.live(better.card)}"
        yield aside(drawback(case, words))
        yield "collect one rank in a column, as only a set scores 0"
        return
    if better.makes_four:
        gain = "earns the bonus for two columns of one rank"
    else:
        gain = f"the column {f'keeps its {points(better.column_points)}' if better.column_points else 'drops to 0'}"
    yield f"{words.do(better)}: that makes a set of {ranks}, and {gain}"
    yield f"you go out on {points(better.standing)}" if better.goes_out else aside(drawback(case, words))
    yield "judge a card by the set that it completes, not by how high it is"


def keep_a_set_open(case: Case, words: Words) -> Lines:
    held = spoiled(case.worse)
    assert held
    yield words.order(case.better)
    yield f"{words.doing(case.worse, 'it')} would set that column back, while {words.live(held)}"
    yield "keep a column to one rank while its copies can still come"
