"""The principles of what a card, or a turn, is worth."""

from __future__ import annotations

from ..case import Case
from ..causes import fed
from ..facts import HIGH, LOW
from ..words import Aside, Lines, Words, a_card, points, rank_name
from .contrasts import face_down_price, good_draws, save, sums

_NEARLY_OUT = 2
"""Cards face down."""


def take_sure_saving(case: Case, words: Words) -> Lines:
    better, draws = case.better, case.facts.draws
    assert better.card
    if better.saving > case.worse.saving + 0.1:
        yield sums(case, words)
        yield "take the pile when its card is sure to save more than a draw is likely to"
        return
    lower = sum(case.facts.worth(card) < case.facts.worth(better.card) for card in draws)
    few = f"only {lower}" if 0 < 3 * lower < len(draws) else lower or "none"
    yield f"{words.order(better)}: {few} of the {len(draws)} possible draws would be lower"
    if better.clears:
        yield (
            "a low card that clears a face-down place is worth taking, as it need never be replaced"
            if case.facts.worth(better.card) <= LOW
            else "a sure card that clears a face-down place is worth a turn when the stock has little better"
        )
    else:
        yield "take a sure card when the stock has little better to offer"


def fair_card(case: Case, words: Words) -> Lines:
    worse, facts = case.worse, case.facts
    assert worse.card
    yield words.order(case.better)
    card = words.offered()
    if worse.pairs:
        job = f"{card} would {words.pairing()} {words.own(worse.mate_index)}"
        yield f"{job}, but {save(worse.saving, 'only ')}" if worse.saving < HIGH else f"{job}, but a draw can do more"
        yield f"a cheap {words.pair} is not worth a turn while dearer places need work"
        return
    if max(facts.savings) <= 0 and not worse.starts_column:
        yield f"{card} would not lower your score anywhere, while {good_draws(case)}"
        yield "a pile card must be kept, but a bad draw can be thrown away"
        return
    if worse.starts_column:
        job = f"{card} would only start {words.empty_column(worse)}, as any card can"
    elif worse.goes_out:
        job = f"{words.doing(worse)} would put you out on {points(worse.standing)}"
    elif worse.old:
        job = f"{card} would only replace {words.own(worse.index)}"
    else:
        job = f"{card} would only go {words.beside(worse)}"
    yield f"{job}, while {good_draws(case)}"
    if case.facts.worth(worse.card) <= LOW:
        yield "even a low card is worth a turn only if it finishes a column or saves plenty"
    else:
        yield "save the pile for a pair, a very low card or a big saving"


def throw_worst_card(case: Case, words: Words) -> Lines:
    better, worse, rival = case.better, case.worse, _nearest_rival(case)
    average = f"the unseen cards average {points(case.facts.face_down_average, fine=True)}"
    if better.move.kind == "discard" and worse.card and worse.clears:
        yield words.order(better)
        yield f"{words.ordering(worse, 'it')} would {save(worse.saving)} as the cards lie, since {average}"
        yield "keep a face-down card rather than a worse one that you can see: it may even pair"
    elif better.card and better.clears and worse.move.kind == "discard":
        yield f"{words.order(better)}: {average}, so that saves {points(better.saving)}"
        yield "price a face-down card by the cards still unseen, and replace it with anything cheaper"
    else:
        yield sums(case, words)
        if better.card and better.saving < 0:
            yield "when every place costs something, pay the least"
        elif better.old and worse.clears and case.facts.down(rival) <= _NEARLY_OUT:
            yield Aside(f"{words.player(rival)} has only {words.cards_down(rival)}")
            yield "when time is short, mend your costliest place first"
        elif better.old and worse.clears:
            if case.facts.live[better.old.rank] <= 1:
                yield Aside(words.live(better.old))
            yield "a big saving on a shown card outweighs clearing a face-down one"
        elif worse.is_pointless:
            yield "never swap a card for a worse one without a pair to show for it"
        else:
            price = face_down_price(case)
            yield "price each place before you choose" + (f", and {price}" if price else ", and mend the costliest")


def _nearest_rival(case: Case) -> int:
    return min(case.facts.rivals, key=case.facts.down)


def dont_feed(case: Case, words: Words) -> Lines:
    better, worse, following = case.better, case.worse, case.facts.rivals[0]
    name, index = words.player(following), fed(worse)
    if not worse.thrown:
        assert better.thrown
        yield f"{words.do(better)}: {a_card(better.thrown)} is little use to {name}"
        yield f"{words.doing(worse, 'it')} would throw an unseen card, which might be just what {name} needs"
        yield "when it is close, throw the card that you know is safe"
        return
    theirs = f"it would pair {name}'s {rank_name(worse.thrown)}"
    harm = f"{name} would be glad of so low a card" if index is None else theirs
    words.light(index, seat=following)
    if worse.move.kind == "pile":
        yield f"{words.doing(worse)} would put that card on the pile, and {harm}"
    else:
        yield f"don't throw {words.own(worse.index) if worse.old else words.offered()}: {harm}"
    yield f"instead, {words.order(better, 'it' if worse.move.kind == 'discard' and not better.old else None)}"
    yield "look at the next player's cards before you choose what goes on the pile"


def last_turn_sums(case: Case, words: Words) -> Lines:
    yield sums(case, words)
    price = face_down_price(case)
    yield "on a last turn only the sum matters" + (f", so {price}" if price else ": take the biggest saving")
