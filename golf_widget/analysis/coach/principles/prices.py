"""The principles of what a card or a turn is worth: what to take, what to keep and what to throw."""

from __future__ import annotations

from .. import edits
from ..advice import BIG_SAVING, advise, saves_most
from ..case import Case
from ..contrasts import aside, face_down_price, good_draws, hidden_match, save, sums
from ..facts import HIGH, LOW, MIDDLING, POOR, Play, unpaired
from ..words import Advice, Aside, Sentences, Words, a_card, counted, points, rank_name
from .argument import Argument, Principle, principle_test

_NEARLY_OUT = 2
"""Time is short when a rival has no more than this many cards face down."""


class TakeSureSaving(Argument):
    principle = Principle(
        key="take-sure-saving",
        name="Take a sure saving",
        rule="Take a very low card, or one that saves more than a draw is likely to.",
        test="The card on offer becomes a middling one, at least 3 points higher.",
        theme="stock-or-pile",
        lesson="sure-savings",
    )

    @principle_test(priority=100)
    def takes_a_good_card(self, case: Case) -> bool:
        better, card = case.better, case.better.card
        if not card or better.move.kind != "pile" or better.saving <= 0:
            return False
        if better.old and not better.pairs and case.facts.worth(card) >= case.facts.worth(better.old):
            return False
        return _gap_goes_with_offer(case, max(MIDDLING, case.facts.worth(card) + LOW))

    def question(self, case: Case, words: Words, card: str) -> str:
        return _stock_or_pile_question(words, card)

    def reason(self, case: Case, words: Words) -> Sentences:
        better, draws = case.better, case.facts.draws
        assert better.card
        if better.saving > case.worse.saving + 0.1:
            yield sums(case, words)
            yield advise(case, "take the pile when its card saves more than an average draw", saves_most)
            return
        lower = sum(case.facts.worth(card) < case.facts.worth(better.card) for card in draws)
        few = f"only {lower}" if 0 < 3 * lower < len(draws) else lower or "none"
        yield f"{words.order(better)}: {few} of the {len(draws)} possible draws would be lower"
        if better.clears and case.facts.is_low(better.card):
            yield advise(case, "a low card that fills a face-down place is worth taking", lambda play: play.card)
        elif 3 * lower < len(draws):
            yield advise(case, "take a sure card when the stock has little better to offer", lambda play: play.card)


class FairCardNotWorthTurn(Argument):
    principle = Principle(
        key="fair-card-not-worth-turn",
        name="A fair card is not worth a turn",
        rule="Draw unless the pile's card does a real job: the stock may pair you, and a bad draw can be thrown away.",
        test="The card on offer becomes worth about −2.",
        theme="stock-or-pile",
        lesson="03-stock-or-pile",
    )

    @principle_test(priority=110)
    def leaves_a_fair_card(self, case: Case) -> bool:
        card = case.worse.card
        if not card or case.worse.move.kind != "pile":
            return False
        return case.facts.worth(card) >= 0 and _gap_goes_with_offer(case, -2)

    def question(self, case: Case, words: Words, card: str) -> str:
        return _stock_or_pile_question(words, card)

    def reason(self, case: Case, words: Words) -> Sentences:
        worse, facts = case.worse, case.facts
        assert worse.card
        yield words.order(case.better)
        card = words.offered()
        if worse.pairs:
            job = f"{card} would {words.pairing()} {words.own(worse.mate_index)}"
            yield (
                f"{job}, but {save(worse.saving, 'only ')}" if worse.saving < HIGH else f"{job}, but a draw can do more"
            )
            small = f"a {words.pair} that saves little is not worth a turn"
            yield advise(case, small, lambda play: not (play.pairs and play.saving <= BIG_SAVING))
            return
        if max(facts.savings) <= 0 and not worse.starts_column:
            yield f"{card} would not lower your score anywhere, while {good_draws(case, words)}"
            yield advise(
                case, "leave a card that saves nothing: a bad draw can be thrown away", lambda play: not play.card
            )
            return
        if worse.starts_column:
            job = f"{card} would at best start {words.empty_column(worse)}, as any card can"
        elif worse.goes_out:
            job = f"{words.doing(worse)} would put you out on {points(worse.standing)}"
        elif worse.old:
            job = f"{card} would at best replace {words.own(worse.index)}"
            job += " and clear no face-down card" * (worse.saving > case.better.saving)
        else:
            job = f"{card} would at best go {words.beside(worse)}"
        yield f"{job}, while {good_draws(case, words)}"
        advice = "save the pile for a pair, a very low card or a big saving"
        yield advise(case, advice, lambda play: not play.card or _is_prize(play))


class ThrowWorstCard(Argument):
    principle = Principle(
        key="throw-worst-card",
        name="Throw your worst card",
        rule="Replace the card that costs most, and count a face-down card as an average one, usually 5 or 6.",
        test="The difference between the two savings is taken off.",
        theme="placing",
        lesson="02-face-down-cards",
    )

    @principle_test(priority=180)
    def saves_more_at_once(self, case: Case) -> bool:
        return case.facts.position.held is not None and case.gap_is_mostly(case.gain_now)

    def question(self, case: Case, words: Words, card: str) -> str:
        return f"Price {card}, {words.unpaired_cards()} and a face-down card. Which can you best do without?"

    def reason(self, case: Case, words: Words) -> Sentences:
        better, worse, rival = case.better, case.worse, _rival_nearest_out(case)
        average = f"the unseen cards average {points(case.facts.face_down_average, fine=True)}"
        time_is_short = None
        if case.facts.is_running_out:
            time_is_short = f"time is short: the last stock has {counted(case.facts.position.stock_size, 'card')} left"
        if better.move.kind == "discard" and worse.card and worse.clears:
            yield words.order(better)
            yield f"{words.ordering(worse, 'it')} would {save(worse.saving)} as the cards lie, since {average}"
            yield time_is_short
            yield advise(
                case, "keep a face-down card rather than a card that costs more", lambda play: play.saving >= 0
            )
        elif better.card and better.clears and worse.move.kind == "discard":
            yield f"{words.order(better)}: {average}, so that saves {points(better.saving)}"
            yield aside(time_is_short)
            advice = "price a face-down card by the cards still unseen, and replace it with a cheaper one"
            yield advise(case, advice, lambda play: play.clears and play.saving > 0)
        else:
            yield sums(case, words)
            yield hidden_match(better, words)
            if time_is_short and not worse.is_pointless:
                yield time_is_short
            elif better.old and worse.clears and case.facts.down(rival) <= _NEARLY_OUT:
                yield Aside(f"{words.player(rival)} has only {words.cards_down(rival)}")
            elif better.old and worse.clears and case.facts.live[better.old.rank] <= 1:
                yield Aside(words.live(better.old))
            yield self._advice(case)

    def _advice(self, case: Case) -> Advice | None:
        better, worse = case.better, case.worse
        if better.card and better.saving < 0:
            return advise(case, "when every place costs something, pay the least", saves_most)
        if better.old and worse.clears and case.facts.down(_rival_nearest_out(case)) <= _NEARLY_OUT:
            return advise(case, "when time is short, take the biggest saving", saves_most)
        if better.old and worse.clears:
            advice = "a big saving on a shown card outweighs clearing a face-down one"
            return advise(case, advice, lambda play: play.old and play.saving > BIG_SAVING)
        if worse.is_pointless:
            return advise(case, "don't swap a shown card for no saving", lambda play: not play.is_pointless)
        return advise(case, f"price each place before choosing{face_down_price(case)}", saves_most)


class KeepGoodCards(Argument):
    principle = Principle(
        key="keep-good-cards",
        name="Leave good cards alone",
        rule="Don't break a pair, spend a turn on a card that is low already, "
        "or pair minus cards that score more apart.",
        test="The good card that would be lost becomes worth about 9, or the minus card that would be paired about 0.",
        theme="placing",
        lesson="good-cards",
    )

    @principle_test(priority=80)
    def spares_a_good_column(self, case: Case) -> bool:
        worse = case.worse
        if worse.move.kind != "swap":
            return False
        if worse.pairs_minus_cards:
            return case.gap_goes_in(case.with_own_card(worse.mate_index, 0))
        return worse.breaks_pair and case.gap_goes_in(case.with_own_card(worse.index, POOR))

    @principle_test(priority=150)
    def spares_a_low_card(self, case: Case) -> bool:
        worse = case.worse
        if worse.move.kind != "swap" or not worse.old or not case.facts.is_low(worse.old):
            return False
        return worse.saving < LOW and case.gap_goes_in(case.with_own_card(worse.index, POOR))

    def question(self, case: Case, words: Words, card: str) -> str:
        return f"Look at {words.unpaired_cards()}. Which are good enough already, and where is there more to gain?"

    def reason(self, case: Case, words: Words) -> Sentences:
        worse = case.worse
        assert worse.card
        yield words.order(case.better)
        if worse.pairs_minus_cards:
            words.light(worse.mate_index)
            apart = points((len(worse.others) + 1) * case.facts.worth(worse.card))
            ranks = f"your {rank_name(worse.card)}s"
            yield f"{words.pairing('ing')} {ranks} would make them score 0, and apart they score {apart}"
            yield advise(case, "keep minus cards in different columns", lambda play: not play.pairs_minus_cards)
        elif worse.breaks_pair:
            words.light(*worse.others)
            yield f"{words.doing(worse, 'it')} would break a {words.pair}, and {save(worse.saving, 'only ')}"
            yield advise(
                case, f"a {words.paired} column is finished, so leave it alone", lambda play: not play.breaks_pair
            )
        else:
            yield f"{words.own(worse.index)} is low already, and replacing it would {save(worse.saving, 'only ')}"
            advice = "leave a low card alone, and spend the turn where there is more to gain"
            yield advise(case, advice, lambda play: not play.old or not case.facts.is_low(play.old))


class DontFeed(Argument):
    principle = Principle(
        key="dont-feed",
        name="Don't feed the next player",
        rule="Before you throw a card, see whether the next player can pair it or wants it.",
        test="The next player may not take the card thrown.",
        theme="feeding",
        lesson="09-feeding",
    )

    @principle_test(priority=40, stages=("middle", "last turn"))
    def holds_back_a_known_card(self, case: Case) -> bool:
        thrown = case.worse.thrown
        if not thrown or (case.better.thrown and case.better.thrown.rank == thrown.rank):
            return False
        return case.worse.feeds and _gap_is_the_gift(case)

    @principle_test(priority=210, stages=("middle", "last turn"))
    def holds_back_an_unseen_card(self, case: Case) -> bool:
        better, worse = case.better, case.worse
        safe = better.thrown and not better.feeds
        helps_them = case.trials.for_match or case.off_the_others > 0
        return bool(safe and helps_them and worse.card and worse.clears) and _gap_is_the_gift(case)

    def question(self, case: Case, words: Words, card: str) -> str:
        seat = case.facts.rivals[0]
        words.light(*unpaired(case.facts.position.layouts[seat]), seat=seat)
        return f"Use {card} or not, you will throw a card. Which would {words.player(seat)} most like to get?"

    def reason(self, case: Case, words: Words) -> Sentences:
        better, worse, following = case.better, case.worse, case.facts.rivals[0]
        name, index = words.player(following), worse.fed_index
        if not worse.thrown:
            assert better.thrown
            yield f"{words.do(better)}: {a_card(better.thrown)} is little use to {name}"
            yield f"{words.doing(worse, 'it')} would throw an unseen card, which might be just what {name} needs"
            yield advise(
                case, "a card that is known to be safe is a better throw than an unseen one", lambda play: play.thrown
            )
            return
        theirs = f"it would pair {name}'s {rank_name(worse.thrown)}"
        harm = f"{name} would be glad of so low a card" if index is None else theirs
        words.light(index, seat=following)
        if worse.move.kind == "pile":
            yield f"{words.doing(worse)} would put that card on the pile, and {harm}"
        else:
            yield f"don't throw {words.own(worse.index) if worse.old else words.offered()}: {harm}"
        yield f"instead, {words.order(better, 'it' if worse.move.kind == 'discard' and not better.old else None)}"
        yield advise(case, "keep back a card that the next player wants", lambda play: not play.feeds)


def _gap_goes_with_offer(case: Case, worth: int) -> bool:
    """Say whether most of the gap goes when the card on offer is worth about this much."""
    position = case.trials.for_points
    return case.gap_goes_in(edits.with_offer(position, edits.unrelated_rank(position, worth)))


def _stock_or_pile_question(words: Words, card: str) -> str:
    return f"What job would {card} do in a hand with {words.unpaired_cards()}? How many unseen cards would do better?"


def _rival_nearest_out(case: Case) -> int:
    return min(case.facts.rivals, key=case.facts.down)


def _gap_is_the_gift(case: Case) -> bool:
    """Say whether the next player's choice of the thrown card is most of the gap, and outweighs the savings."""
    gift = case.parts["gift"]
    return gift >= case.gain_now and case.gap_is_mostly(gift)


def _is_prize(play: Play) -> bool:
    """Say whether the pile's card could pair, is very low, or would make a big saving somewhere."""
    facts, card = play.facts, play.card
    assert card
    pairs = any(each.rank == card.rank for each in unpaired(facts.layout).values())
    return pairs or facts.worth(card) < LOW or max(facts.savings) > BIG_SAVING
