"""Reads a reason as a player would, and checks each claim by counting the cards. It uses nothing of the coach's."""

import re
from collections import Counter
from dataclasses import replace as changed
from itertools import combinations
from math import perm
from statistics import fmean

from golf_widget.game.scoring import column_points, layout_score
from tests.analysis.advice import ADVICE, Choice, leads_to_the_right_move, unpaired

RANKS = {"ace": "A", "jack": "J", "queen": "Q", "king": "K", "joker": "Jk"} | {str(n): str(n) for n in range(2, 11)}
COUNTS = ["no", "one", "two", "three", "four", "five", "six"]
RANK = r"(?:ace|jack|queen|king|joker|10|[2-9])"
PIECES = {
    "RANK": RANK,
    "OWN": rf"(?:one of your (?:lone )?{RANK}s|your (?:lone |paired )?{RANK}\b"
    rf"|the {RANK} (?:under|above) your {RANK}\b)",
    "CARD": rf"(?:it|the {RANK})",
    "FIGURE": r"(?:about )?−?\d+(?:\.\d|½)?",
    "COUNT": f"(?:{'|'.join(COUNTS)})",
    "NAME": r"(?:ann|ben|cat|cleo|dev)",
}
CLAIMS = []
UNREAD = re.compile(
    rf"\d|\b{RANK}s?\b|{PIECES['NAME']}\b|\b(?:are|is) live|\bgo(?:es|ing)? out\b|would (?:pair|break|close)"
)
"""None of these words may be left over once every known claim has been read."""


def claim(pattern):
    def register(check):
        CLAIMS.append((re.compile(r"\b" + re.sub("|".join(PIECES), lambda name: PIECES[name[0]], pattern)), check))
        return check

    return register


class Reader:
    """`moves` are those that the words have last spoken of, and `slots` the places that they touch, from 0."""

    def __init__(self, analysis, reason):
        self.analysis, self.position = analysis, analysis.position
        self.layout = self.position.layouts[self.position.turn]
        self.card = self.position.held or self.position.pile[-1]
        self.draws = self.position.unseen if self.position.stock is None else sorted(self.position.stock)
        self.to_come = self.draws + self.reshuffled_within(1)
        self.moves, self.slots, self.spoken, self.read = set(), set(), [], set()
        self.reason = changed(reason, better=self.plain(reason.better), worse=self.plain(reason.worse))
        self.taken_to = set()
        """The words have said that the pile's card goes to one of these slots."""

    def reshuffled_within(self, rounds):
        """Return the thrown cards that will be back in the stock within this many rounds."""
        position = self.position
        if position.is_last_stock or position.out is not None or position.stock_size >= rounds * len(position.names):
            return []
        return list(position.pile[:-1] if "pile" in position.legal_moves() else position.pile)

    def plain(self, move):
        """Return the discard, or else the first move, that leaves the same columns and throws the same rank."""

        def outcome(each):
            if each == "discard" and self.position.rules.flip_on_discard == "never":
                return self.card.rank, ranks_by_column(self.layout)
            if each.kind == "flip":
                return self.rank_at(mate(each.slot - 1))
            return (self.rank_at(each.slot - 1), ranks_by_column(self.laid(each.slot - 1))) if each.slot else each

        same = [each for each in self.position.legal_moves() if outcome(each) == outcome(move)]
        return same[-1] if same[-1] == "discard" else same[0]

    def check(self):
        self.check_until(None)
        assert all(moves & {self.reason.better, self.reason.worse} for moves in self.spoken), "speaks of a third move"
        assert any(self.reason.better in moves for moves in self.spoken), "does not give the better move"

    def check_until(self, words):
        text = self.reason.text.lower()
        for sentence in (text.partition(words)[0] if words else text).removesuffix(".").split(". "):
            if sentence in ADVICE:
                assert leads_to_the_right_move(self, sentence), f"misleads: {sentence}"
                self.read.add(sentence)
            else:
                self.check_sentence(sentence)

    def check_sentence(self, sentence):
        text, left = sentence, ""
        while found := [(match, check) for pattern, check in CLAIMS if (match := pattern.search(text))]:
            match, check = min(found, key=lambda each: (each[0].start(), -each[0].end()))
            assert check(self, *match.groups()) is not False, f"false: {match[0]}"
            self.read.add(check.__name__)
            left, text = f"{left} {text[: match.start()]}", text[match.end() :]
        assert text != sentence, f"not checked: {sentence}"
        assert not UNREAD.search(f"{left} {text}"), f"not checked: {left} {text}"

    def pile_slot(self):
        return min(self.taken_to or range(6), key=lambda slot: self.worth(self.laid(slot)))

    def speak(self, kind, slots=()):
        if kind == "swap" and not self.position.held:
            kind = "pile"
        named = {f"{kind} {slot + 1}" if kind in ("swap", "flip") else kind: slot for slot in slots} or {kind: None}
        self.moves = {move for move in self.position.legal_moves() if str(move) in named}
        meant = {move.slot - 1 for move in self.moves & {self.reason.better, self.reason.worse} if move.slot}
        self.slots = meant or set(slots)
        self.spoken.append(set(map(self.plain, self.moves)))
        if kind == "pile":
            self.taken_to = set(slots) or self.taken_to
        return bool(self.moves)

    def points(self, card):
        return self.position.rules.points[card.rank]

    def rank_at(self, slot):
        return self.layout[slot] and self.layout[slot].rank

    def own(self, words):
        rank, *beside = (RANKS[each] for each in re.findall(RANK, words))
        slots = {slot for slot in range(6) if self.rank_at(slot) == rank}
        if beside:
            return {
                slot for slot in slots if self.rank_at(mate(slot)) == beside[0] and (slot > 2) == ("under" in words)
            }
        if "paired" in words:
            return {slot for slot in slots if self.rank_at(mate(slot)) == rank}
        if "lone" in words or "one of" in words:
            alone = {slot for slot in slots if not self.layout[mate(slot)]}
            assert (len(alone) > 1) == ("one of" in words), f"which is {words}?"
            assert "lone" in words or alone == slots, f"which is {words}?"
            return alone
        assert len({slot % 3 for slot in slots}) == 1, f"which is {words}?"
        return slots

    def beside(self, side, words):
        return {
            mate(slot) for slot in self.own(words) if (slot < 3) == (side == "under") and not self.layout[mate(slot)]
        }

    def empty(self, article):
        slots = {slot for slot in range(6) if not self.layout[slot] and not self.layout[mate(slot)]}
        assert slots
        assert (len(slots) == 2) == (article == "the")
        return slots

    def offered(self, words):
        assert words in (None, "it") or RANKS[words.split()[-1]] == self.card.rank, f"{words} is not on offer"

    def laid(self, slot, card=None):
        return tuple((card or self.card) if each == slot else old for each, old in enumerate(self.layout))

    def worth(self, layout, without=None):
        return mean_score(layout, [card for card in self.position.unseen if card != without], self.position.rules)

    def after(self):
        """Return the mover's expected score after the move last spoken of, for each place that it may mean."""
        kind = next(iter(self.moves)).kind
        if kind == "stock":
            return [self.after_a_draw()]
        return (
            [self.worth(self.laid(slot)) for slot in self.slots]
            if kind in ("swap", "pile")
            else [self.worth(self.layout)]
        )

    def after_a_draw(self):
        ranks = {card.rank: card for card in self.draws}
        best = {
            rank: min(self.worth(self.laid(slot, card), card) for slot in (None, *range(6)))
            for rank, card in ranks.items()
        }
        return fmean(best[card.rank] for card in self.draws)

    def goes_out(self):
        if "knock" in self.moves:
            return True
        forced = "discard" in self.moves and self.position.rules.flip_on_discard == "must"
        clears = forced or any(not self.layout[slot] for slot in self.slots)
        return clears and self.layout.count(None) == 1 and self.position.out is None

    def pairs(self):
        return any(self.rank_at(mate(slot)) == self.card.rank != self.rank_at(slot) for slot in self.slots)

    def live(self, rank):
        return sum(card.rank == RANKS[rank] for card in self.to_come)

    def seat(self, name):
        return [each.lower() for each in self.position.names].index(name)

    def following(self):
        return (self.position.turn + 1) % len(self.position.names)

    def thrown(self):
        return [self.card] if "discard" in self.moves else [self.layout[slot] for slot in self.slots]


def mate(slot):
    return (slot + 3) % 6


def mean_score(layout, unseen, rules):
    """Average a layout's score over every way that the unseen cards could fill its face-down slots."""
    counts, one_of = Counter(card.rank for card in unseen), {card.rank: card for card in unseen}
    total, columns = 0, [(layout[slot], layout[mate(slot)]) for slot in range(3)]
    for top, bottom in columns:
        if top and bottom:
            total += column_points((top, bottom), rules)
        elif top or bottom:
            total += fmean(column_points((top or bottom, card), rules) for card in unseen)
        else:
            ways = {(a, b): counts[a] * (counts[b] - (a == b)) for a in counts for b in counts}
            total += fmean([column_points((one_of[a], one_of[b]), rules) for a, b in ways], list(ways.values()))
    for first, second in combinations(columns, 2):
        shown, down = {card.rank for card in first + second if card}, (first + second).count(None)
        ways = sum(perm(counts[rank], down) for rank in shown or counts) if len(shown) < 2 else 0
        total += rules.four_of_a_kind * ways / perm(len(unseen), down)
    return total


def near(figure, *values):
    said = float(figure.removeprefix("about ").replace("½", ".5").replace("−", "-"))
    slack = 0.002 if "about" not in figure else 0.06 if "." in figure else 0.26
    return any(abs(said - value) <= slack for value in values)


def ranks_by_column(layout):
    return sorted(sorted(card.rank if card else "" for card in layout[slot::3]) for slot in range(3))


# Moves.


@claim(r"(?:replac(?:e|ing)|would at best replace) (OWN)(?: with (CARD))?")
def replace(reader, own, card):
    reader.offered(card)
    return reader.speak("swap", reader.own(own))


@claim(r"swap(?:ping)? (CARD) for your own (RANK)")
def swap_for_its_like(reader, card, rank):
    reader.offered(card)
    slots = {slot for slot in range(6) if reader.rank_at(slot) == RANKS[rank] == reader.card.rank}
    return bool(slots) and reader.speak("swap", slots)


@claim(r"would change nothing")
def no_change(reader):
    return all(reader.rank_at(slot) == reader.card.rank for slot in reader.slots)


@claim(r"knock(?:ing)?\b")
def knock(reader):
    return reader.speak("knock")


@claim(r"(?:start(?:ing)?|would at best start) (the|an) empty column(?: with (CARD))?")
def start(reader, article, card):
    reader.offered(card)
    return reader.speak("swap", reader.empty(article))


@claim(r"(?:put(?:ting)? (CARD)|would at best go) (under|above) (OWN)")
def put(reader, card, side, own):
    reader.offered(card)
    return reader.speak("swap", reader.beside(side, own)) and bool(reader.slots)


@claim(r"tak(?:e|ing) (CARD)(?: in place of (OWN)| to go (under|above) (OWN)| to start (the|an) empty column)?")
def take(reader, card, old, side, beside, article):
    reader.offered(card)
    slots = (
        reader.own(old) if old else reader.beside(side, beside) if side else reader.empty(article) if article else ()
    )
    return reader.speak("pile", slots) and bool(slots or not (old or side))


@claim(r"(?:discard(?:ing)? (CARD)|a discard)")
def discard(reader, card):
    reader.offered(card)
    return reader.speak("discard")


@claim(r"(?:draw(?:ing)? from the stock|an average draw)")
def draw(reader):
    return reader.speak("stock")


@claim(r"turn(?:ing)? up (?:the card (under|above) (OWN)|a card in (?:(the|an) empty|another) column|any card)")
def flip(reader, side, own, article):
    anywhere = {slot for slot in range(6) if not reader.layout[slot] and not reader.layout[mate(slot)]}
    return reader.speak("flip", reader.beside(side, own) if side else reader.empty(article) if article else anywhere)


@claim(r"(?:turn(?:ing)? up nothing|passing)")
def decline(reader):
    return reader.speak("pass")


@claim(
    r"the card (under|above) (OWN) is unlikely to match, so that place is better saved for a (?:low card|second (RANK))"
)
def under_the_first_card(reader, side, own, rank):
    return reader.speak("flip", reader.beside(side, own)) and (rank is None or rank in own)


@claim(r"(?:don't throw|throwing) (OWN|the RANK)")
def throw(reader, card):
    if "your" in card:
        return reader.speak("swap", reader.own(card))
    reader.offered(card)
    return reader.speak("discard")


@claim(r"(the RANK)(?= would| is a sure card)")
def the_offer(reader, card):
    reader.offered(card)


# Pairs.


@claim(r"(?:pairs your (RANK)s|(?:it pairs|would pair|pairing) (yours|OWN))")
def pair(reader, rank, own):
    assert rank is None or RANKS[rank] == reader.card.rank
    if own:
        theirs = {slot for slot in range(6) if reader.rank_at(slot) == reader.card.rank}
        reader.speak("swap", {mate(slot) for slot in (theirs if own == "yours" else reader.own(own))})
    return reader.pairs()


@claim(r"pairing your (RANK)s would make them score 0, and apart they score (FIGURE)")
def pair_of_minus_cards(reader, rank, figure):
    reader.speak("swap", {mate(slot) for slot in range(6) if reader.rank_at(slot) == RANKS[rank]})
    return (
        reader.pairs() and not reader.position.rules.paired_twos_count and near(figure, 2 * reader.points(reader.card))
    )


@claim(r"earns the bonus for four (RANK)s")
def four_of_a_kind(reader, rank):
    fours = [sum(card.rank == RANKS[rank] for card in reader.laid(slot) if card) == 4 for slot in reader.slots]
    return reader.position.rules.four_of_a_kind < 0 and any(fours)


@claim(r"would break a pair")
def break_a_pair(reader):
    return any(reader.rank_at(slot) == reader.rank_at(mate(slot)) != reader.card.rank for slot in reader.slots)


@claim(r"(?:column (?:drops to|keeps its|at)) (FIGURE)")
def column(reader, figure):
    columns = [
        [card if each % 3 == slot % 3 else None for each, card in enumerate(reader.laid(slot))] for slot in reader.slots
    ]
    return near(figure, *(layout_score(each, reader.position.rules) for each in columns if each.count(None) == 4))


@claim(r"would close that(?= column)")
def close(reader):
    return all(not reader.layout[slot] and reader.layout[mate(slot)] for slot in reader.slots)


@claim(r"either move closes a column, and it is better to leave (OWN) open")
def close_the_other(reader, own):
    better, worse = (Choice(reader, move) for move in (reader.reason.better, reader.reason.worse))
    return bool(better.closes and worse.closes) and mate(worse.slot) in reader.own(own)


@claim(r"with (OWN), it finishes")
def together(reader, own):
    return bool({mate(slot) for slot in reader.slots} & reader.own(own))


@claim(r"gives you another rank to pair")
def another_rank(reader):
    return reader.card.rank not in {card.rank for card in unpaired(reader.layout)}


@claim(r"plays for a pair of (RANK)s")
def play_for_a_pair(reader, rank):
    layouts = [reader.laid(slot) for slot in reader.slots] or [reader.layout]
    return reader.live(rank) + sum(card.rank == RANKS[rank] for card in reader.position.unseen) > 0 and any(
        card and card.rank == RANKS[rank] and not each[mate(slot)] for each in layouts for slot, card in enumerate(each)
    )


# Counting.


@claim(
    r"(COUNT) (RANK)s? (?:is|are) live( before the reshuffle)?"
    r"(?: and (?:only )?(COUNT) (RANK)s?, so the (RANK) is the one)?"
)
def live(reader, *said):
    count, rank, until, fewer, other, chosen = said
    if bool(until) != (reader.reshuffled_within(2) != reader.reshuffled_within(1)):
        return False
    if fewer and not (
        COUNTS[reader.live(other)] == fewer and reader.live(other) < reader.live(rank) and chosen == rank
    ):
        return False
    return COUNTS[reader.live(rank)] == count


@claim(r"(\d+|none) of the (\d+) possible draws would be lower( or could pair)?")
def good_draws(reader, count, total, pairing):
    wanted = {card.rank for card in unpaired(reader.layout) if reader.points(card) > 0} if pairing else ()
    good = sum(reader.points(card) < reader.points(reader.card) or card.rank in wanted for card in reader.draws)
    return (str(good), str(len(reader.draws))) == (count.replace("none", "0"), total)


@claim(r"(OWN) (?:can wait|can be mended later|is low already|has more to gain from a (?:pair|minus card))")
def left_for_later(reader, own):
    waiting = reader.own(own)
    if "has more to gain" in reader.reason.text:
        return reader.points(reader.layout[min(waiting)]) > reader.points(reader.layout[mate(min(reader.slots))])
    return reader.speak("swap", waiting) and (
        reader.points(reader.layout[min(waiting)]) <= 3 or "low al" not in reader.reason.text
    )


@claim(r"(OWN) can stay open for (its pair|another low card)")
def stay_open(reader, own, wanted):
    waiting = reader.own(own)
    reader.speak("swap", {mate(slot) for slot in waiting})
    card = reader.layout[min(waiting)]
    live = any(each.rank == card.rank for each in reader.to_come)
    return any(not reader.layout[mate(slot)] for slot in waiting) and (live or wanted != "its pair")


@claim(r"either card of that column can still be paired")
def either_card(reader):
    live = {card.rank for card in reader.to_come}
    return all({reader.card.rank, reader.rank_at(mate(slot))} <= live for slot in reader.slots)


@claim(r"the pair is certain|taking surely clears a face-down card")
def sure_job(reader):
    taken = Reader(reader.analysis, reader.reason)
    taken.check_until(", or draw")
    return taken.pairs() if "is certain" in reader.reason.text else clears(taken)


@claim(r"most draws would improve on it")
def most_draws(reader):
    return 2 * sum(
        reader.points(card) < reader.points(reader.layout[min(reader.slots)]) for card in reader.draws
    ) > len(reader.draws)


@claim(r"the unseen cards average (FIGURE)")
def average(reader, figure):
    return near(figure, fmean(reader.points(card) for card in reader.position.unseen))


@claim(r"the face-down card in that column is more likely an? (RANK) than an? (RANK)")
def likelier(reader, *ranks):
    more, fewer = (sum(card.rank == RANKS[rank] for card in reader.position.unseen) for rank in ranks)
    slot = reader.reason.better.slot
    return more > fewer and not reader.layout[mate(slot - 1 if slot else reader.pile_slot())]


@claim(r"it can be paired there")
def pairable(reader):
    return all(not reader.layout[mate(slot)] for slot in reader.slots)


@claim(r"clear no face-down card")
def clears_none(reader):
    return all(reader.layout[slot] for slot in reader.slots)


@claim(r"(saves?|add) (?:only )?(FIGURE|nothing)")
def save(reader, verb, figure):
    savings = [(reader.worth(reader.layout) - each) * (-1 if verb == "add" else 1) for each in reader.after()]
    return near(figure.replace("nothing", "about 0.0"), *savings)


@claim(r"would not lower your score anywhere")
def no_saving(reader):
    return all(reader.worth(reader.laid(slot)) > reader.worth(reader.layout) - 1e-3 for slot in range(6))


@claim(r"(?:which|that) clears a face-down card")
def clears(reader):
    return all(not reader.layout[slot] for slot in reader.slots)


@claim(r"(you|NAME) (?:have|has only) (COUNT) cards? face down")
def cards_down(reader, name, count):
    return (
        COUNTS[reader.position.layouts[reader.position.turn if name == "you" else reader.seat(name)].count(None)]
        == count
    )


@claim(r"(the|an) empty column can be started later")
def started_later(reader, article):
    return reader.speak("flip" if reader.position.discarded else "swap", reader.empty(article))


@claim(r"(?:it|time is short: the last stock) has (COUNT) cards? left")
def stock_left(reader, count):
    return COUNTS[reader.position.stock_size] == count and reader.position.is_last_stock


# Going out.


@claim(r"(?:and go(?:ing)? out|(?:you go out|put you out|you finish) on (FIGURE))")
def go_out(reader, figure):
    return reader.goes_out() and (figure is None or near(figure, *reader.after()))


@claim(r"for staying in")
def staying_in(reader):
    return not Choice(reader, reader.reason.worse).goes_out


@claim(r"and stay in")
def stay_in(reader):
    return not reader.goes_out()


@claim(r"going out would leave you on (FIGURE)(?:, with an? (RANK))?")
def going_out(reader, figure, rank):
    kind = reader.reason.worse.kind
    reader.speak(kind, () if kind == "discard" else [reader.layout.index(None)])
    kept = reader.laid(reader.layout.index(None)) if kind in ("swap", "pile") else reader.layout
    left = rank is None or RANKS[rank] in {card.rank for card in unpaired(kept)}
    return reader.goes_out() and near(figure, *reader.after()) and left


@claim(r"(NAME)(?:, the best of the rest,)? has (FIGURE)(?: with (one turn|no more turns))?")
def standing(reader, name, figure, turns):
    others = [reader.worth(each) for seat, each in enumerate(reader.position.layouts) if seat != reader.position.turn]
    theirs = reader.worth(reader.position.layouts[reader.seat(name)])
    time = turns is None or (turns == "one turn") == reader.position.rules.last_turn
    return near(figure, theirs) and theirs < min(others) + 1e-3 and time


@claim(r"(you are|which is) (?:level with|(FIGURE) (ahead of|behind)) (NAME) in the match")
def in_the_match(reader, when, figure, side, name):
    position = reader.position
    finals = [total + reader.worth(layout) for total, layout in zip(position.totals, position.layouts, strict=True)]
    own = finals.pop(position.turn)
    if when == "which is":
        own = position.totals[position.turn] + reader.after()[0]
    theirs = position.totals[reader.seat(name)] + reader.worth(position.layouts[reader.seat(name)])
    lead = (theirs - own) * (-1 if side == "behind" else 1)
    return theirs < min(finals) + 1e-3 and near(figure or "about 0.0", lead)


@claim(r"the match is all but (won|lost)")
def all_but_decided(reader, result):
    return abs(reader.analysis.row(reader.reason.better).match_win - (result == "won")) < 0.02


@claim(r"with a penalty if")
def penalty(reader):
    return reader.position.rules.going_out_penalty > 0


# Feeding.


@claim(r"would pair (NAME)'s (RANK)")
def feed(reader, name, rank):
    theirs = {card.rank for card in unpaired(reader.position.layouts[reader.following()])}
    return reader.seat(name) == reader.following() and RANKS[rank] in theirs & {card.rank for card in reader.thrown()}


@claim(r"(NAME) would be glad of so low a card|would hand (NAME) a low card")
def feed_a_low_card(reader, name, handed):
    return reader.seat(name or handed) == reader.following() and all(
        reader.points(card) <= 3 for card in reader.thrown()
    )


@claim(r"an? (RANK) is little use to (NAME)")
def safe_card(reader, rank, name):
    theirs = {card.rank for card in unpaired(reader.position.layouts[reader.following()])}
    thrown = RANKS[rank] in {card.rank for card in reader.thrown()}
    return reader.seat(name) == reader.following() and thrown and RANKS[rank] not in theirs


@claim(r"would throw an unseen card, which might be just what (NAME) needs")
def unseen_card(reader, name):
    return reader.seat(name) == reader.following() and reader.thrown() == [None] * len(reader.slots)


# What the analysis says.


@claim(r"(?:wins the match|the match is won) ([\d.]+)% of the time(?:, against| this way, and) ([\d.]+)%")
def chances(reader, *said):
    rows = [reader.analysis.row(move) for move in (reader.reason.better, reader.reason.worse)]
    return all(abs(float(each) - 100 * row.match_win) <= 0.5 for each, row in zip(said, rows, strict=True))


@claim(r"your hand ends no lower")
def no_lower(reader):
    return reader.analysis.row(reader.reason.better).score >= reader.analysis.row(reader.reason.worse).score - 1e-6


@claim(r"on average (your hand ends lower|the others end higher)")
def where_the_gap_is(reader, where):
    better, worse = (reader.analysis.row(move) for move in (reader.reason.better, reader.reason.worse))
    own = worse.score - better.score
    return 2 * (own if "your" in where else reader.reason.gap - own) >= reader.reason.gap - 1e-6


@claim(r"too close to call|it is close|does as well for the match|(is worth the same)")
def close_call(reader, level):
    better, worse = (reader.analysis.row(move) for move in (reader.reason.better, reader.reason.worse))
    return worse.cost - better.cost < (0.01 if level else 1.001)


@claim(r"is the same move|none is better than another")
def same_move(reader):
    return reader.reason.better == reader.reason.worse


@claim(r"is the only move")
def only_move(reader):
    return len(reader.position.legal_moves()) == 1


@claim(r"is (FIGURE) better")
def gap(reader, figure):
    return near(figure, reader.reason.gap)


MERIT = (
    r"(goes out|stays in|makes a pair|starts a new column|clears a face-down card|saves more at once"
    r"|keeps that column open|leaves the empty column for later|(?:keeps|leaves) (OWN))"
)


@claim(MERIT + r"(?=(?: open)?, whereas )")
def merit_of_the_better(reader, what, own):
    return merit(reader, (reader.reason.better, reader.reason.worse), what, own)


@claim(r"whereas [^.]*?" + MERIT)
def merit_of_the_worse(reader, what, own):
    return merit(reader, (reader.reason.worse, reader.reason.better), what, own)


def merit(reader, moves, what, own):
    it, other = (Choice(reader, move) for move in moves)
    if own:
        kept = other.slot if "keeps" in what else mate(other.slot)
        return kept in reader.own(own) and kept != it.slot
    return {
        "goes out": it.goes_out,
        "stays in": not it.goes_out,
        "makes a pair": it.pairs,
        "starts a new column": it.starts,
        "clears a face-down card": it.clears,
        "saves more at once": it.saving > other.saving,
        "keeps that column open": other.closes and it.slot == mate(other.slot),
        "leaves the empty column for later": other.starts and not it.starts,
    }[what]
