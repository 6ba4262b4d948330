"""The principles of pace, of going out and of the match."""

from __future__ import annotations

from ..case import Case
from ..causes import ends_sooner, waits
from ..facts import HIGH, LOW, Play, lone, unpaired
from ..words import Aside, Lines, Words, a_card, counted, points, rank_name
from .contrasts import aside, drawback, for_the_match, in_the_match


def keep_moving(case: Case, words: Words) -> Lines:
    better, turn = case.better, case.facts.position.turn
    if better.goes_out:
        yield from go_out_now(case, words)
        return
    poor = better.card is not None and better.saving < 0
    yield words.do(better) + ", though it looks worse for now" * poor
    if not better.card:
        yield f"you have {words.cards_down(turn)}, and each one turned up for free is a turn saved"
        yield "a card that shows can be paired or replaced on purpose"
        return
    if case.is_race:
        yield Aside(f"you have {words.cards_down(turn)}")
        yield f"your own hand ends no lower than by {words.doing(case.worse, 'it')}, but the others get fewer turns"
        yield "a shorter hole hurts whoever has most to mend"
        return
    live = case.facts.live
    if better.starts_column and case.facts.worth(better.card) > 0 and live[better.card.rank]:
        yield Aside(f"it can be paired there: {words.live(better.card)}")
    elif better.mate and case.facts.worth(better.mate) > 0 and live[better.card.rank] and live[better.mate.rank]:
        yield Aside("either card of that column can still be paired")
    yield f"you have {words.cards_down(turn)}, each a turn's work"
    if case.worse.card:
        yield aside(drawback(case, words))
        yield "while there is time, clear face-down cards before you mend shown ones"
    else:
        kind = "high" if case.facts.worth(better.card) >= HIGH else "fair"
        yield f"while there is time, even a {kind} card beats a wasted turn"


def go_out_now(case: Case, words: Words) -> Lines:
    better, facts, leader = case.better, case.facts, _leader(case)
    name, theirs = words.player(leader), points(facts.standings[leader])
    if better.goes_out and case.trials.for_match:
        yield words.order(better)
        yield f"you finish on {points(better.standing)}, which is {in_the_match(case, words, better)}"
        yield "on the last hole, add the totals, and go out when waiting would help the others more"
        return
    if better.goes_out:
        left = "one turn to mend it" if facts.position.rules.last_turn else "no more turns"
        who = name if len(facts.rivals) == 1 else f"{name}, the best of the rest,"
        yield words.order(better)
        yield f"you finish on {points(better.standing)}, and {who} stands on {theirs} with {left}"
    else:
        yield _stock_left(case, words)
    yield "end the hole when more turns would help the others more than you"


def wait(case: Case, words: Words) -> Lines:
    better, worse, facts, leader = case.better, case.worse, case.facts, _leader(case)
    if not worse.goes_out:
        yield _stock_left(case, words)
        yield "don't hurry the end while you have more to mend than the others"
        return
    yield f"{words.do(better)}, and stay in"
    finish, theirs = f"going out would leave you on {points(worse.standing)}", facts.standings[leader]
    if case.trials.for_match:
        yield f"{finish}, which is {in_the_match(case, words, worse)}"
        yield "on the last hole, add the totals, and go out only with a lead that is likely to hold"
        return
    index, dearest = max(
        unpaired(worse.after).items(), key=lambda each: case.facts.worth(each[1]), default=(None, None)
    )
    rival = f"{words.player(leader)} stands on {points(theirs)}"
    if facts.position.rules.going_out_penalty:
        yield f"{finish}, with a penalty if anyone ends lower, and {rival}"
    elif worse.standing < theirs and dearest and case.facts.worth(dearest) >= LOW:
        words.light(index)
        yield f"{finish}, with {a_card(dearest)} that another turn might improve"
    else:
        yield f"{finish}, while {rival}"
    yield "keep a card face down while more turns would help you more than the others"


def _stock_left(case: Case, words: Words) -> str:
    left = counted(case.facts.position.stock_size, "card")
    return f"{words.do(case.better)}: the hole ends when the stock runs out, and it has {left} left"


def _leader(case: Case) -> int:
    return min(case.facts.rivals, key=case.facts.standings.__getitem__)


def protect_lead(case: Case, words: Words) -> Lines:
    better, worse = case.better, case.worse
    means = "leaves less to chance" if _unknowns(better) < _unknowns(worse) else None
    yield for_the_match(case, words, "ends the hole sooner" if ends_sooner(better, worse) else means)
    yield Aside(f"you stand {in_the_match(case, words)}")
    yield "as favourite on the last hole, choose safety over the best average"


def play_for_swing(case: Case, words: Words) -> Lines:
    better, worse, (kept, _) = case.better, case.worse, waits(case)
    means = "leaves more to luck" if _unknowns(better) > _unknowns(worse) else None
    if ends_sooner(worse, better):
        means = "keeps the hole going"
    elif kept and better.move.kind != "stock" and kept in lone(better.after).values():
        means = f"plays for a pair of {rank_name(kept)}s"
    yield for_the_match(case, words, means)
    yield Aside(f"you stand {in_the_match(case, words)}")
    yield "as underdog on the last hole, gamble: a narrow loss is still a loss"


def _unknowns(play: Play) -> int:
    """The cards of the mover's hand that are still a matter of luck."""
    return play.after.count(None) + (play.move.kind == "stock")
