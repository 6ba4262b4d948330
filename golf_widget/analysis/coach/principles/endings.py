"""The principles of how a hole ends: its pace, going out, the last turn, and a hole that can end the match."""

from __future__ import annotations

from statistics import fmean

from ..advice import advise, gamble, play_safe, saves_most, unknowns, while_there_is_time
from ..case import Case
from ..contrasts import aside, chances, drawback, face_down_price, for_the_match, hidden_match, in_the_match, sums
from ..facts import LOW, lone, unpaired
from ..words import Advice, Aside, Sentences, Words, a_card, counted, points, rank_name
from .argument import EVERY_STAGE, Argument, Principle, principle_test


class KeepMoving(Argument):
    principle = Principle(
        key="keep-moving",
        name="Keep moving",
        rule="Each face-down card takes a turn to clear, so a turn that clears one is worth a point or two.",
        test="There is no time left, so only the two savings count; or the whole gap is in the others' scores.",
        theme="face-down",
        lesson="keep-moving",
    )

    @principle_test(priority=140)
    def shortens_the_hole(self, case: Case) -> bool:
        return _hurries_the_others(case) and case.better.card is not None and case.gap_is_mostly(case.off_the_others)

    @principle_test(priority=190)
    def clears_a_card(self, case: Case) -> bool:
        return case.better.clears and not case.worse.clears and case.gap_is_mostly(case.gain_later)

    def question(self, case: Case, words: Words, card: str) -> str:
        down = words.cards_down(case.facts.position.turn)
        return f"You have {down}. How many turns do you need to finish, and what can {card} do about that?"

    def reason(self, case: Case, words: Words) -> Sentences:
        better, turn = case.better, case.facts.position.turn
        if better.goes_out:
            yield from GoOutNow().reason(case, words)
            return
        poor = better.card is not None and better.saving < 0
        yield words.do(better) + ", though it looks worse for now" * poor
        if not better.card:
            yield f"you have {words.cards_down(turn)}, and each one turned up for free is a turn saved"
            yield advise(case, "a card that shows can be paired or replaced on purpose", lambda play: play.clears)
            return
        if _hurries_the_others(case):
            yield Aside(f"you have {words.cards_down(turn)}")
            yield f"your hand ends no lower than by {words.doing(case.worse, 'it')}, but the others get fewer turns"
            theirs = fmean(case.facts.standings[seat] for seat in case.facts.rivals)
            advice = "hurry the hole along when the others have more to mend"
            yield advise(case, advice, lambda play: play.clears and play.standing < theirs)
            return
        live = case.facts.live
        if better.starts_column and case.facts.worth(better.card) > 0 and live[better.card.rank]:
            yield Aside(f"it can be paired there: {words.live(better.card)}")
        elif better.mate and case.facts.worth(better.mate) > 0 and live[better.card.rank] and live[better.mate.rank]:
            yield Aside("either card of that column can still be paired")
        yield f"you have {words.cards_down(turn)}, each a turn's work"
        if case.worse.card:
            yield aside(drawback(case, words))
            yield while_there_is_time(case, "clear face-down cards before mending shown ones", lambda play: play.clears)
        else:
            kind = "high" if case.facts.is_high(better.card) else "fair"
            yield while_there_is_time(case, f"even a {kind} card beats a wasted turn", lambda play: play.clears)


class GoOutNow(Argument):
    principle = Principle(
        key="go-out-now",
        name="Go out while they have work to do",
        rule="Go out when the others have more to gain from further turns than you have.",
        test="The others gain nothing from further turns.",
        theme="going-out",
        lesson="10-going-out",
    )

    @principle_test(priority=70)
    def ends_the_hole(self, case: Case) -> bool:
        return case.better.ends_sooner_than(case.worse) and case.gap_is_mostly(case.parts["timing"])

    def question(self, case: Case, words: Words, card: str) -> str:
        return _going_out_question(card)

    def reason(self, case: Case, words: Words) -> Sentences:
        better, facts, leader = case.better, case.facts, _leading_rival(case)
        name, theirs = words.player(leader), points(facts.standings[leader])
        if better.goes_out and case.for_match:
            often, less = chances(case)
            yield f"{words.order(better)}: that wins the match {often} of the time, against {less} for staying in"
            yield f"you finish on {points(better.standing)}, which is {in_the_match(case, words, better)}"
        elif better.goes_out:
            left = "one turn to mend it" if facts.position.rules.last_turn else "no more turns"
            who = name if len(facts.rivals) == 1 else f"{name}, the best of the rest,"
            yield words.order(better)
            yield f"you finish on {points(better.standing)}, and {who} has {theirs} with {left}"
        else:
            yield _stock_left(case, words)
        if case.gap > 0:
            advice = "end the hole when the others have more to gain from more turns"
            yield advise(case, advice, lambda play: play.ends_sooner_than(case.worse))


class Wait(Argument):
    principle = Principle(
        key="wait",
        name="Don't hurry a bad hand",
        rule="Keep a card face down while you have more to gain from further turns than the others have.",
        test="There is no time left, so only the two savings count.",
        theme="going-out",
        lesson="waiting",
    )

    @principle_test(priority=50)
    def keeps_the_hole_going(self, case: Case) -> bool:
        return case.worse.ends_sooner_than(case.better) and case.gap_is_mostly(case.gain_later)

    def question(self, case: Case, words: Words, card: str) -> str:
        return _going_out_question(card)

    def reason(self, case: Case, words: Words) -> Sentences:
        better, worse, facts, leader = case.better, case.worse, case.facts, _leading_rival(case)
        if not worse.goes_out:
            yield _stock_left(case, words)
            yield _dont_hurry(case)
            return
        finish, theirs = f"going out would leave you on {points(worse.standing)}", facts.standings[leader]
        if case.for_match:
            often, less = chances(case)
            yield f"{words.do(better)}, and stay in: that wins the match {often} of the time, against {less}"
            yield f"{finish}, which is {in_the_match(case, words, worse)}"
            yield _dont_hurry(case)
            return
        yield f"{words.do(better)}, and stay in"
        index, dearest = max(
            unpaired(worse.after).items(), key=lambda each: case.facts.worth(each[1]), default=(None, None)
        )
        rival = f"{words.player(leader)} has {points(theirs)}"
        if facts.position.rules.going_out_penalty:
            yield f"{finish}, with a penalty if anyone ends lower, and {rival}"
        elif worse.standing < theirs and dearest and case.facts.worth(dearest) >= LOW:
            words.light(index)
            yield f"{finish}, with {a_card(dearest)} that another turn might improve"
        else:
            yield f"{finish}, while {rival}"
        yield _dont_hurry(case)


class LastTurnSums(Argument):
    principle = Principle(
        key="last-turn-sums",
        name="On a last turn, just add up",
        rule="With no turn to come, take the biggest saving, and count a face-down card as an average one.",
        test="The difference between the two savings is taken off.",
        theme="last-turn",
        lesson="11-last-turn",
    )

    @principle_test(priority=200, stages=("last turn",))
    def saves_more_at_once(self, case: Case) -> bool:
        return case.gap_is_mostly(case.gain_now)

    def question(self, case: Case, words: Words, card: str) -> str:
        return f"This is your last turn. With a face-down card as an average one, how much can {card} save?"

    def reason(self, case: Case, words: Words) -> Sentences:
        yield sums(case, words)
        yield hidden_match(case.better, words)
        yield advise(case, f"on a last turn, take the biggest saving{face_down_price(case)}", saves_most)


class ProtectLead(Argument):
    principle = Principle(
        key="protect-lead",
        name="Protect a lead",
        rule="Ahead on a hole that can end the match, give up a little on average to shut out the one way of losing.",
        test="The totals are taken away, so that only points count.",
        theme="match-score",
        lesson="12-match-score",
    )

    @principle_test(priority=10, stages=EVERY_STAGE)
    def plays_safe_when_ahead(self, case: Case) -> bool:
        return case.totals_decide and _is_favourite(case)

    def question(self, case: Case, words: Words, card: str) -> str:
        return _match_question(card)

    def reason(self, case: Case, words: Words) -> Sentences:
        better, worse = case.better, case.worse
        means = "leaves less to chance" if unknowns(better) < unknowns(worse) else None
        yield for_the_match(case, words, "ends the hole sooner" if better.ends_sooner_than(worse) else means)
        yield f"you are {in_the_match(case, words)}"
        yield play_safe(case)


class PlayForSwing(Argument):
    principle = Principle(
        key="play-for-swing",
        name="Play for a swing",
        rule="Behind on a hole that can end the match, a small loss is no better than a big one: "
        "play for the cards that can win.",
        test="The totals are taken away, so that only points count.",
        theme="match-score",
        lesson="swings",
    )

    @principle_test(priority=20, stages=EVERY_STAGE)
    def gambles_when_behind(self, case: Case) -> bool:
        return case.totals_decide and not _is_favourite(case)

    def question(self, case: Case, words: Words, card: str) -> str:
        return _match_question(card)

    def reason(self, case: Case, words: Words) -> Sentences:
        better, worse, (kept, _) = case.better, case.worse, case.waiting_cards
        means = "leaves more to luck" if unknowns(better) > unknowns(worse) else None
        if worse.ends_sooner_than(better):
            means = "keeps the hole going"
        elif kept and better.move.kind != "stock" and kept in lone(better.after).values():
            means = f"plays for a pair of {rank_name(kept)}s"
        yield for_the_match(case, words, means)
        yield f"you are {in_the_match(case, words)}"
        yield gamble(case)


def _hurries_the_others(case: Case) -> bool:
    """Say whether the better move clears a card for a shorter hole, and for no lower a score."""
    hurries = case.better.clears and not case.worse.clears and not case.trials.for_match
    return hurries and not case.facts.is_last_turn and case.off_the_others >= case.gap > 0


def _going_out_question(card: str) -> str:
    return f"The hole could soon end. Add up each hand, yours with {card}: who gains most from more turns?"


def _stock_left(case: Case, words: Words) -> str:
    left = counted(case.facts.position.stock_size, "card")
    return f"{words.do(case.better)}: the hole ends when the stock runs out, and it has {left} left"


def _leading_rival(case: Case) -> int:
    return min(case.facts.rivals, key=case.facts.standings.__getitem__)


def _is_favourite(case: Case) -> bool:
    return (case.better_row.match_win or 0) >= 0.5


def _match_question(card: str) -> str:
    return f"This hole can decide the match. What score do you need, and how does {card} help you to reach it?"


def _dont_hurry(case: Case) -> Advice | None:
    """The advice holds where the longer hole is the better one in points."""
    advice = "don't hurry the end while the others have less to gain from more turns"
    return advise(case, advice, lambda play: case.gap > 0 and not play.ends_sooner_than(case.better))
