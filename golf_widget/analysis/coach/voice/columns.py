"""The principles of building columns."""

from __future__ import annotations

from ..case import Case
from ..causes import finishes_low, pairs_minus_cards, waits
from ..facts import HIGH, LOW, unpaired
from ..words import Lines, Words, counted, points, rank_name
from .contrasts import aside, drawback, save


def open_two_columns(case: Case, words: Words) -> Lines:
    mate = case.worse.mate
    assert mate
    words.light(case.better.index)
    wanted = "a low card" if case.facts.worth(mate) <= LOW else f"a second {rank_name(mate)}"
    yield "turn up a card in another column: two open columns give you two chances to pair"
    yield f"the card {words.beside(case.worse)} is unlikely to match, so save that place for {wanted}"


def take_the_pair(case: Case, words: Words) -> Lines:
    better = case.better
    assert better.card
    words.light(better.index)
    mine = words.own(better.mate_index)
    if better.move.kind == "pile":
        order = f"take {words.offered()}: it pairs {'yours' if mine.count(' ') == 1 else mine}"
    else:
        order = f"{words.do(better)}: that pairs your {rank_name(better.card)}s"
    if better.makes_four:
        yield f"{order}, and earns the bonus for four {rank_name(better.card)}s"
    elif better.column_points:
        yield f"{order}, and under these rules the column keeps its {points(better.column_points)}"
    else:
        yield f"{order}, and the column drops to 0"
    yield f"you go out on {points(better.standing)}" if better.goes_out else aside(drawback(case, words))
    if case.facts.worth(better.card) >= HIGH:
        yield "judge a card by what it matches, not by how high it is"
    elif case.worse.move.kind == "stock":
        yield "a sure pair finishes a column in one turn, which few draws do"
    else:
        yield "check every card for a pair, which finishes a column in one turn"


def start_empty_column(case: Case, words: Words) -> Lines:
    better, card = case.better, case.better.card
    if not card:
        yield f"{words.do(better)}: only a shown card can be paired on purpose"
        yield drawback(case, words)
        return
    order = words.do(better) + ", high as it is" * (case.facts.worth(card) >= HIGH)
    waiting = {each.rank for each in unpaired(case.facts.layout).values()}
    if case.facts.worth(card) <= LOW:
        yield f"{order}: that clears a face-down card, and {_finishers(case, 'any')} can then finish the column"
    elif case.facts.live[card.rank] > 1 and card.rank not in waiting:
        yield f"{order}: that gives you another rank to pair, and {words.live(card)}"
    else:
        yield f"{order}: that clears a face-down card, and a better card can replace it later"
    yield aside(drawback(case, words))
    yield "an empty column cannot be paired on purpose, so start it early"


def _finishers(case: Case, article: str) -> str:
    return "low cards" if case.facts.is_tall else f"{article} low card"


def high_card_can_wait(case: Case, words: Words) -> Lines:
    better, worse, draws = case.better, case.worse, case.facts.draws
    assert worse.old
    if better.card and better.starts_column:
        hope = f"{_finishers(case, 'a')} can finish it" if case.facts.worth(better.card) <= LOW else "it can be paired"
        yield f"{words.do(better)}, so that {hope}"
    else:
        yield f"{words.do(better)}, which clears a face-down card"
    lower = 2 * sum(case.facts.worth(card) < case.facts.worth(worse.old) for card in draws) > len(draws)
    worth_naming = 2 if lower else 1  # Beside a better hope, one live copy reads as a reason not to wait.
    hopes = [words.live(worse.old) + " to pair it"] * (case.facts.live[worse.old.rank] >= worth_naming)
    hopes += ["most draws would improve on it"] * lower
    yield f"{words.own(worse.index)} can wait" + (f": {', and '.join(hopes)}" if hopes else "")
    first = "start empty columns" if better.starts_column else "fill face-down places"
    yield f"while there is time, {first} first and mend high cards later"


def finish_low(case: Case, words: Words) -> Lines:
    better = case.better
    assert better.column_points is not None
    together = f"with {words.own(better.mate_index)}, it" if better.old else "that"
    yield f"{words.order(better)}: {together} finishes the column at {points(better.column_points)}"
    if finishes_low(case.worse):
        other, mate = words.own(case.worse.mate_index), case.worse.mate
        gain = (
            "from staying open"
            if case.facts.is_tall
            else "from a pair"
            if mate and case.facts.worth(mate) > 0
            else "from a minus card"
        )
        yield f"{other} has more to gain {gain}, so that is the column to keep open"
        yield "finish the column that has least to gain from waiting"
        return
    yield aside(drawback(case, words))
    like = "as good as" if better.column_points <= 0 else "nearly as good as"
    yield f"{counted(len(better.others) + 1, 'low card')} together are {like} a {words.pair}, and need no more turns"


def keep_pair_open(case: Case, words: Words) -> Lines:
    worse = case.worse
    yield words.order(case.better)
    card = worse.old or worse.mate
    assert card
    if worse.old:
        yield f"{words.doing(worse, 'it')} would give up on its pair while {words.live(card)}"
        yield "a lone card with live copies costs less than it shows"
    elif case.facts.worth(card) <= LOW:
        yield drawback(case, words)
        yield "save the place beside a low card for another low one, which finishes the column cheaply"
    else:
        yield f"{drawback(case, words)}, while {words.live(card)}"
        yield "keep the place beside a lone card open: its pair then cancels it and clears a face-down card at once"


def count_live_ranks(case: Case, words: Words) -> Lines:
    kept, lost = waits(case)
    assert lost
    ranks = {card.rank for card in (kept, lost) if card}
    yield words.order(case.better)
    words.light(*(index for index, card in unpaired(case.facts.layout).items() if card.rank in ranks))
    if kept:
        fewer = counted(case.facts.live[lost.rank], rank_name(lost))
        both = f"{words.live(kept)} and {'only ' * (case.facts.live[lost.rank] > 0)}{fewer}"
        yield f"{both}, so the {rank_name(kept)} is the one to wait on for a pair"
    elif lost == case.facts.offered:
        hope = "little" if case.facts.live[lost.rank] else "no"
        yield f"{words.live(lost)}, so in your hand it would have {hope} hope of drawing a pair"
    else:
        yield f"{words.live(lost)}, so stop waiting for that pair"
    yield "count the copies that have gone before you wait for a rank"


def keep_good_cards(case: Case, words: Words) -> Lines:
    worse = case.worse
    assert worse.card
    yield words.order(case.better)
    if pairs_minus_cards(worse):
        words.light(worse.mate_index)
        apart = points((len(worse.others) + 1) * case.facts.worth(worse.card))
        ranks = f"your {rank_name(worse.card)}s"
        yield f"{words.pairing('ing')} {ranks} would make them score 0, and apart they score {apart}"
        yield "keep minus cards in different columns"
    elif worse.breaks_pair:
        words.light(*worse.others)
        yield f"{words.doing(worse, 'it')} would break a {words.pair}, and {save(worse.saving, 'only ')}"
        yield f"a {words.paired} column is finished: spend your turns on the others"
    else:
        yield f"{words.own(worse.index)} is low already, and replacing it would {save(worse.saving, 'only ')}"
        yield "leave a good card alone, and spend the turn where there is more to gain"
