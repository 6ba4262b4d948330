"""The principles of building columns: which to open, which to finish, and which pair to wait for."""

from __future__ import annotations

from ....game import Card, Position
from .. import edits
from ..advice import advise, while_there_is_time
from ..case import Case
from ..contrasts import aside, drawback, sums
from ..facts import HIGH, MIDDLING, POOR, Play, lone, unpaired
from ..words import Sentences, Words, capital, counted, points, rank_name
from .argument import Argument, Principle, principle_test


class OpenTwoColumns(Argument):
    principle = Principle(
        key="open-two-columns",
        name="Open two columns",
        rule="Turn up your first cards in different columns, so that each can be paired.",
        test="The shown card is moved to a column that neither flip touches.",
        theme="opening",
        lesson="07-opening-flips",
    )

    @principle_test(priority=30, stages=("opening",))
    def flips_in_a_new_column(self, case: Case) -> bool:
        better, worse = case.better, case.worse
        if not better.starts_column or worse.mate_index is None:
            return False
        touched = {better.index, worse.index, *better.others, *worse.others}
        elsewhere = next(index for index in range(len(case.facts.layout)) if index not in touched)
        return case.gap_goes_in(edits.exchanged(case.trials.for_points, worse.mate_index, elsewhere))

    def question(self, case: Case, words: Words, card: str) -> str:
        shown = [words.own(index) for index in unpaired(case.facts.layout)]
        if not shown:
            return "Nobody knows any of these cards. Is there anything to choose between them?"
        return f"A drawn card can pair {shown[0]}. How many columns do you want waiting for a pair?"

    def reason(self, case: Case, words: Words) -> Sentences:
        mate = case.worse.mate
        assert mate
        words.light(case.better.index)
        wanted = "a low card" if case.facts.is_low(mate) else f"a second {rank_name(mate)}"
        yield "turn up a card in another column: two open columns give you two chances to pair"
        yield f"the card {words.beside(case.worse)} is unlikely to match, so that place is better saved for {wanted}"

    def tall_reason(self, case: Case, words: Words) -> Sentences:
        words.light(case.better.index)
        yield "turn up a card in another column: each shown card gives its column a rank to collect"
        yield f"the card {words.beside(case.worse)} is unlikely to match, so that place is better saved"


class TakeThePair(Argument):
    principle = Principle(
        key="take-the-pair",
        name="Take the pair",
        rule="A pair scores 0 whatever its rank, so a card that matches yours is a good card.",
        test="The matching card becomes another rank of about the same points or, if it is low, a middling one.",
        theme="pairs",
        lesson="04-pairs",
    )

    @principle_test(priority=60)
    def matches_a_card(self, case: Case) -> bool:
        card = case.better.card
        if not card or case.better.alike <= case.worse.alike or case.better.pairs_minus_cards:
            return False
        position: Position | None = case.trials.for_points
        for index, own in unpaired(case.facts.layout).items():
            if position and own.rank == card.rank:
                rank = edits.unrelated_rank(position, case.facts.worth(card))
                position = edits.with_card(position, position.turn, index, rank)
        return case.gap_goes_in(position)

    @principle_test(priority=220)
    def finishes_with_a_low_pair(self, case: Case) -> bool:
        """Any other low card would finish the column too, so the first test cannot see this cause."""
        better = case.better
        if not better.pairs or not better.finishes_low or better.pairs_minus_cards or case.worse.pairs:
            return False
        return case.gap_goes_in(case.with_own_card(better.mate_index, MIDDLING))

    def question(self, case: Case, words: Words, card: str) -> str:
        return f"Hold {card} against {words.unpaired_cards()}. What does a {words.pair} score, whatever its rank?"

    def reason(self, case: Case, words: Words) -> Sentences:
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
        if case.facts.is_high(better.card):
            advice = "judge a card by what it matches, not by how high it is"
        else:
            advice = (
                "a sure pair beats the hope of a good draw"
                if case.worse.move.kind == "stock"
                else "look for a pair first"
            )
        yield advise(case, advice, lambda play: play.pairs)

    def tall_reason(self, case: Case, words: Words) -> Sentences:
        better = case.better
        assert better.card
        ranks = f"{rank_name(better.card)}s"
        if not better.pairs:
            needs = f"with two {ranks} in that column, one more cancels it"
            yield f"{words.order(better)}: {needs}, and {words.live(better.card)}"
            yield aside(drawback(case, words))
            yield advise(case, "collect one rank in a column, as only a set scores 0", lambda play: play.alike)
            return
        if better.makes_four:
            gain = "earns the bonus for two columns of one rank"
        else:
            gain = f"the column {f'keeps its {points(better.column_points)}' if better.column_points else 'drops to 0'}"
        yield f"{words.do(better)}: that makes a set of {ranks}, and {gain}"
        yield f"you go out on {points(better.standing)}" if better.goes_out else aside(drawback(case, words))
        yield advise(case, "judge a card by the set that it completes, not by how high it is", lambda play: play.pairs)


class StartEmptyColumn(Argument):
    principle = Principle(
        key="start-empty-column",
        name="Start an empty column",
        rule="Put almost any card in a column with both cards down: only a shown card can be paired on purpose.",
        test="The empty column is given a shown card.",
        theme="face-down",
        lesson="empty-columns",
    )

    @principle_test(priority=130)
    def starts_a_column(self, case: Case) -> bool:
        better, worse = case.better, case.worse
        if not better.starts_column or worse.starts_column:
            return False
        worth = case.facts.worth(worse.mate) if worse.mate and worse.closes_column else HIGH
        return case.gap_goes_in(case.with_own_card(better.others[0], worth))

    def question(self, case: Case, words: Words, card: str) -> str:
        return f"So far only {words.unpaired_cards()} can be paired. Could {card} give you more to hope for?"

    def reason(self, case: Case, words: Words) -> Sentences:
        better, card = case.better, case.better.card
        if not card:
            yield f"{words.do(better)}: only a shown card can be paired on purpose"
            yield drawback(case, words)
            return
        order = words.do(better) + ", high as it is" * (case.facts.is_high(card))
        waiting = {each.rank for each in unpaired(case.facts.layout).values()}
        # Clearing a card sets the move apart only from one that clears none.
        clears = "that clears a face-down card, and " * (not case.worse.clears)
        if case.facts.is_low(card):
            yield f"{order}: {clears}{_finishers(case, 'any')} can then finish the column"
        elif case.facts.live[card.rank] > 1 and card.rank not in waiting:
            yield f"{order}: that gives you another rank to pair, and {words.live(card)}"
        else:
            yield f"{order}: {clears}a better card can replace it later"
        yield drawback(case, words) if case.worse.clears else aside(drawback(case, words))
        yield while_there_is_time(case, "start empty columns first", lambda play: play.starts_column)


class HighCardCanWait(Argument):
    principle = Principle(
        key="high-card-can-wait",
        name="A high card can wait",
        rule="While the hole is young, fill face-down places first: "
        "a high card may pair, and most draws can replace it.",
        test="There is no time left, so only the two savings count.",
        theme="face-down",
        lesson="06-high-cards",
    )

    @principle_test(priority=120)
    def fills_before_mending(self, case: Case) -> bool:
        better, old = case.better, case.worse.old
        fills = better.card and better.clears and not better.goes_out
        if not fills or not old or not case.facts.is_high(old):
            return False
        return case.gain_now < 0 and case.gap_is_mostly(case.gain_later)

    def question(self, case: Case, words: Words, card: str) -> str:
        return f"Must {words.own(case.worse.index)} go this turn? What else could {card} do, while there is time?"

    def reason(self, case: Case, words: Words) -> Sentences:
        better, worse, draws = case.better, case.worse, case.facts.draws
        assert worse.old
        if better.card and better.starts_column:
            hope = f"{_finishers(case, 'a')} can finish it" if case.facts.is_low(better.card) else "it can be paired"
            yield f"{words.do(better)}, so that {hope}"
        else:
            yield f"{words.do(better)}, which clears a face-down card"
        lower = 2 * sum(case.facts.worth(card) < case.facts.worth(worse.old) for card in draws) > len(draws)
        worth_naming = 2 if lower else 1  # Beside a better hope, one live copy reads as a reason not to wait.
        hopes = [words.live(worse.old) + " to pair it"] * (case.facts.live[worse.old.rank] >= worth_naming)
        hopes += ["most draws would improve on it"] * lower
        yield f"{words.own(worse.index)} can wait" + (f": {', and '.join(hopes)}" if hopes else "")
        if better.starts_column:
            yield while_there_is_time(case, "start empty columns first", lambda play: play.starts_column)
        else:
            yield while_there_is_time(case, "fill face-down places before mending high cards", lambda play: play.clears)


class FinishLow(Argument):
    principle = Principle(
        key="finish-low",
        name="Put low with low",
        rule="Two low cards finish a column as well as a pair does, so keep them together.",
        test="The low card in that column becomes a high one.",
        theme="twos-and-kings",
        lesson="05-twos-and-kings",
    )

    @principle_test(priority=90)
    def finishes_a_low_column(self, case: Case) -> bool:
        better, worse = case.better, case.worse
        same_column = better.old and worse.index == better.mate_index
        if same_column or not better.finishes_low or (worse.finishes_low and not _closes_the_lower(case)):
            return False
        return case.gap_goes_in(case.with_own_card(better.mate_index, POOR))

    def question(self, case: Case, words: Words, card: str) -> str:
        if case.worse.finishes_low:
            return f"{capital(card)} could finish more than one column. Which has more to gain by staying open?"
        return f"Not every column needs a {words.pair}. What is the least that one of yours could score with {card}?"

    def reason(self, case: Case, words: Words) -> Sentences:
        better = case.better
        assert better.column_points is not None
        together = f"with {words.own(better.mate_index)}, it" if better.old else "that"
        if better.card and better.pairs and not case.facts.is_tall:
            together = f"that pairs your {rank_name(better.card)}s and"
        yield f"{words.order(better)}: {together} finishes the column at {points(better.column_points)}"
        if case.worse.finishes_low:
            other, mate = words.own(case.worse.mate_index), case.worse.mate
            if case.facts.is_tall:
                gain = "from staying open"
            else:
                gain = "from a pair" if mate and case.facts.worth(mate) > 0 else "from a minus card"
            yield f"{other} has more to gain {gain}, so that is the column to keep open"
            yield advise(
                case, "finish the column with the lowest card, which has least to gain from waiting", _finishes_lowest
            )
            return
        yield aside(drawback(case, words))
        yield advise(case, "put low cards together: they finish a column cheaply", _joins_low_cards)


class KeepPairOpen(Argument):
    principle = Principle(
        key="keep-pair-open",
        name="Keep a column open",
        rule="Save the other place in a lone card's column for its pair, or in a low card's for another low one.",
        test="The lone card's live copies go to the pile or, if it is a low card, it becomes a poorer one.",
        theme="pairs",
        lesson="open-columns",
    )

    @principle_test(priority=170)
    def leaves_a_column_open(self, case: Case) -> bool:
        better, worse, facts, position = case.better, case.worse, case.facts, case.trials.for_points
        if facts.is_tall:
            collected = _set_back(worse)
            return collected is not None and case.gap_goes_in(edits.with_live(position, collected.rank, 0))
        if worse.closes_column:
            waiting = None if better.index == worse.mate_index else worse.mate
        else:
            waiting = None if worse.mate or better.old else worse.old
        if not waiting:
            return False
        if not facts.is_low(waiting):
            return case.gap_goes_in(edits.with_live(position, waiting.rank, 0))
        if worse.finishes_low:
            return False
        other = better.mate if better.closes_column else None
        poorer = facts.worth(other) if other and not facts.is_low(other) else POOR
        return case.gap_goes_in(case.with_own_card(worse.mate_index, poorer))

    def question(self, case: Case, words: Words, card: str) -> str:
        mine = words.own(case.worse.index if case.worse.old else case.worse.mate_index)
        return f"Which cards would you most like to see in one column with {mine}? Is {card} one of them?"

    def reason(self, case: Case, words: Words) -> Sentences:
        worse = case.worse
        yield words.order(case.better)
        card = worse.old or worse.mate
        assert card
        if worse.old:
            yield f"{words.doing(worse, 'it')} would give up on its pair while {words.live(card)}"
            yield while_there_is_time(
                case, "keep a lone card whose pair can still come", lambda play: not _drops_a_hope(play)
            )
        elif case.facts.is_low(card):
            yield drawback(case, words)
            yield advise(
                case, "save the place beside a low card for another low one", lambda play: not _spoils_low(play)
            )
        elif case.better.closes_column and _closes_the_lower(case):
            yield f"{words.own(worse.mate_index)} has more to gain from a pair, so that is the column to keep open"
        else:
            yield f"{drawback(case, words)}, while {words.live(card).removeprefix('only ')}"
            yield while_there_is_time(
                case, "keep the place beside a lone card open for its pair", lambda play: not _shuts_out_a_pair(play)
            )

    def tall_reason(self, case: Case, words: Words) -> Sentences:
        held = _set_back(case.worse)
        assert held
        yield words.order(case.better)
        yield f"{words.doing(case.worse, 'it')} would set that column back, while {words.live(held)}"
        yield advise(
            case, "keep a column to one rank while its copies can still come", lambda play: not _set_back(play)
        )


class CountLiveRanks(Argument):
    principle = Principle(
        key="count-live-ranks",
        name="Count live ranks",
        rule="Wait for the rank with more copies still to come, and give up on one that is gone.",
        test="The two ranks are made equally live, or a dead rank's copies come back.",
        theme="pairs",
        lesson="08-counting-cards",
    )

    @principle_test(priority=160)
    def waits_for_the_livelier_rank(self, case: Case) -> bool:
        (kept, lost), live, position = case.waiting_cards, case.facts.live, case.trials.for_points
        if not (position.held or case.better.old) or not lost or (lost == case.worse.card and case.worse.closes_column):
            return False
        if kept:
            livelier = live[kept.rank] > live[lost.rank]
            return livelier and case.gap_goes_in(edits.with_live(position, kept.rank, live[lost.rank]))
        if case.facts.is_running_out and position.held and case.gap_is_mostly(case.gain_now):
            return False  # There is no time to wait for any rank, however live.
        return live[lost.rank] <= 1 and case.gap_goes_in(edits.revived(position, lost.rank))

    def question(self, case: Case, words: Words, card: str) -> str:
        ranks = sorted(f"{rank_name(each)}s" for each in case.waiting_cards if each)
        return f"Look round the table and through the pile. How many {' and how many '.join(ranks)} can still come?"

    def reason(self, case: Case, words: Words) -> Sentences:
        kept, lost = case.waiting_cards
        assert lost
        ranks = {card.rank for card in (kept, lost) if card}
        yield sums(case, words) if case.better.card and case.gap_is_mostly(case.gain_now) else words.order(case.better)
        words.light(*(index for index, card in unpaired(case.facts.layout).items() if card.rank in ranks))
        if kept:
            fewer = counted(case.facts.live[lost.rank], rank_name(lost))
            both = f"{words.live(kept)} and {'only ' * (case.facts.live[lost.rank] > 0)}{fewer}"
            yield f"{both}, so the {rank_name(kept)} is the one to wait on for a pair"
        elif lost == case.facts.offered:
            hope = "little" if case.facts.live[lost.rank] else "no"
            yield f"{words.live(lost)}, so in your hand it would have {hope} hope of drawing a pair"
        else:
            yield f"{words.live(lost)}, so that pair is not worth waiting for"
        advice = "wait for the rank with more copies to come" if kept else "don't wait for a rank that is all but gone"
        yield advise(case, advice, lambda play: lost.rank not in {card.rank for card in unpaired(play.after).values()})


def _finishers(case: Case, article: str) -> str:
    """Name what would finish a column that holds one low card."""
    return "low cards" if case.facts.is_tall else f"{article} low card"


def _joins_low_cards(play: Play) -> bool:
    """Say whether the move leaves its column all shown, with nothing but low cards in it."""
    column = [play.card, *(play.facts.layout[at] for at in play.others)]
    return bool(play.others) and all(card and play.facts.is_low(card) for card in column)


def _finishes_lowest(play: Play) -> bool:
    """Say whether the move closes the column of the lowest card that is waiting."""
    lowest = min(map(play.facts.worth, lone(play.facts.layout).values()), default=None)
    return play.clears and play.mate is not None and play.facts.worth(play.mate) == lowest


def _drops_a_hope(play: Play) -> bool:
    """Say whether the move throws a lone card that could still be paired."""
    return play.old is not None and play.mate is None and play.facts.live[play.old.rank] > 0


def _shuts_out_a_pair(play: Play) -> bool:
    return play.closes_column and play.mate is not None and play.facts.live[play.mate.rank] > 0


def _spoils_low(play: Play) -> bool:
    """Say whether the move closes a low card's column with a card that is not low."""
    low = play.mate is not None and play.facts.is_low(play.mate)
    return play.closes_column and low and not _joins_low_cards(play)


def _closes_the_lower(case: Case) -> bool:
    """Say whether each move closes a column, and the better one leaves the higher card waiting."""
    better, worse = case.better, case.worse
    both = better.clears and worse.closes_column
    return bool(both and better.mate and worse.mate and case.facts.worth(better.mate) < case.facts.worth(worse.mate))


def _set_back(play: Play) -> Card | None:
    """Return a card of the rank that a tall column is collecting, if the move sets that back."""
    shown = [card for at in play.others if (card := play.facts.layout[at])] + ([play.old] if play.old else [])
    ranks = [card.rank for card in shown]
    held = max(shown, key=lambda card: ranks.count(card.rank), default=None)
    if not held or not play.card or play.card.rank == held.rank or 2 * ranks.count(held.rank) <= len(ranks):
        return None
    return held if not play.breaks_pair and (play.old is None or play.old.rank == held.rank) else None
