"""Follows the coach's closing advice as a player would, by counting the cards. It uses nothing of the coach's."""

from statistics import fmean


class Choice:
    """A choice is one of the two moves that a reason compares, with the slot that it touches, from 0."""

    def __init__(self, reader, move):
        self.reader, self.move, self.position = reader, move, reader.position
        self.slot = reader.pile_slot() if move.kind == "pile" else move.slot - 1 if move.slot else None
        self.card = reader.card if move.kind in ("swap", "pile") else None
        placed = self.slot is not None
        self.old = reader.layout[self.slot] if placed else None
        self.mate = reader.layout[(self.slot + 3) % 6] if placed else None
        self.after = reader.laid(self.slot) if self.card else reader.layout
        self.thrown = reader.card if move.kind == "discard" else self.old
        forced = move.kind == "discard" and self.position.rules.must_flip(reader.layout.count(None))
        self.clears = forced or move.kind == "knock" or (placed and not self.old)
        self.starts = placed and not self.old and not self.mate
        self.pairs = same(self.card, self.mate) and not same(self.old, self.mate)
        self.closes = placed and not self.old and bool(self.mate) and not self.pairs
        last_card = self.clears and reader.layout.count(None) == 1
        self.goes_out = self.position.out is None and (last_card or move.kind == "knock")

    @property
    def saving(self):
        reader = self.reader
        return reader.worth(reader.layout) - (
            reader.after_a_draw() if self.move == "stock" else reader.worth(self.after)
        )

    @property
    def savings(self):
        """The card on offer would save this much in each slot."""
        return [self.reader.worth(self.reader.layout) - self.reader.worth(self.reader.laid(slot)) for slot in range(6)]

    @property
    def other(self):
        reason = self.reader.reason
        return Choice(self.reader, reason.worse if self.move == reason.better else reason.better)

    @property
    def hastens(self):
        last_cards = self.position.is_last_stock and self.position.stock_size <= len(self.position.names)
        return not self.other.goes_out and (self.goes_out or (self.move == "stock" and last_cards))

    @property
    def luck(self):
        return self.after.count(None) + (self.move == "stock"), max(lone_points(self, self.after), default=0)

    @property
    def rivals(self):
        return [layout for seat, layout in enumerate(self.position.layouts) if seat != self.position.turn]

    def points(self, card):
        return self.position.rules.points[card.rank]

    def live(self, card):
        return sum(same(card, each) for each in self.reader.to_come)


def same(card, other):
    return bool(card and other and card.rank == other.rank)


def unpaired(layout):
    return [card for slot, card in enumerate(layout) if card and not same(card, layout[(slot + 3) % 6])]


def lone(layout):
    return [card for slot, card in enumerate(layout) if card and not layout[(slot + 3) % 6]]


def lone_points(choice, layout):
    return [choice.points(card) for card in lone(layout)]


def has_time(choice):
    position = choice.position
    lasts = not position.is_last_stock or position.stock_size >= 2 * len(position.names)
    return lasts and all(layout.count(None) >= 2 for layout in choice.rivals)


def saves_most(choice):
    position, reader = choice.position, choice.reader
    others = [0] if position.drawn else [] if position.held else [reader.worth(reader.layout) - reader.after_a_draw()]
    return choice.saving > max(choice.savings + others) - 0.01


def saves_most_at_five_or_six(choice):
    return saves_most(choice) and 5 <= fmean(choice.points(card) for card in choice.position.unseen) <= 6


def on_a_last_turn(follows):
    return lambda it: follows(it) and (it.position.out is not None or not it.position.stock_size)


def is_prize(choice):
    pairs = any(same(choice.card, each) for each in unpaired(choice.reader.layout))
    return pairs or choice.points(choice.card) < 3 or max(choice.savings) > 5.001


def is_wanted(choice):
    theirs, thrown = unpaired(choice.position.layouts[choice.reader.following()]), choice.thrown
    return bool(thrown) and (choice.points(thrown) <= 3 or any(same(thrown, each) for each in theirs))


def waits_on(choice):
    """Count the live copies of each rank that only this move of the two leaves waiting, first beside a hidden card."""
    for waiting in (lone, unpaired):
        mine, others = (
            {card.rank for card in waiting(each.after) if choice.points(card) >= 3} for each in (choice, choice.other)
        )
        if mine != others:
            return [sum(card.rank == rank for card in choice.reader.to_come) for rank in mine - others]
    return []


def low_together(choice):
    return bool(choice.card and choice.mate) and max(choice.points(choice.card), choice.points(choice.mate)) <= 3


def others_gain_more(choice, *, by_waiting):
    """Say whether the analysis has the others, or else the mover, gaining more from the longer hole."""
    quick, slow = (choice, choice.other) if choice.hastens else (choice.other, choice)
    margins = [choice.reader.analysis.row(each.move).margin for each in (quick, slow)]
    return (margins[0] > margins[1]) != by_waiting


def chance(choice):
    return choice.reader.analysis.row(choice.reader.reason.better).match_win


def takes_the_points(choice):
    rows = [choice.reader.analysis.row(each.move) for each in (choice, choice.other)]
    return rows[0].margin > rows[1].margin and abs(rows[0].match_win - rows[1].match_win) < 0.05


AVERAGE = ", counting a face-down card as an average one"
ADVICE = {
    "judge a card by what it matches, not by how high it is": lambda it: it.pairs,
    "a sure pair beats the hope of a good draw": lambda it: it.pairs and it.other.move == "stock",
    "look for a pair first": lambda it: it.pairs,
    "while there is time, start empty columns first": lambda it: has_time(it) and it.starts,
    "while there is time, fill face-down places before mending high cards": lambda it: has_time(it) and it.clears,
    "while there is time, clear face-down cards before mending shown ones": lambda it: has_time(it) and it.clears,
    "while there is time, even a high card beats a wasted turn": lambda it: has_time(it) and it.clears,
    "while there is time, even a fair card beats a wasted turn": lambda it: has_time(it) and it.clears,
    "while there is time, keep a lone card whose pair can still come": lambda it: (
        has_time(it) and not (it.old and not it.mate and it.live(it.old))
    ),
    "while there is time, keep the place beside a lone card open for its pair": lambda it: (
        has_time(it) and not (it.closes and it.live(it.mate))
    ),
    "finish the column with the lowest card, which has least to gain from waiting": lambda it: (
        it.clears and it.mate and it.points(it.mate) == min(lone_points(it, it.reader.layout))
    ),
    "put low cards together: they finish a column cheaply": low_together,
    "save the place beside a low card for another low one": lambda it: (
        not (it.closes and it.points(it.mate) <= 3) or low_together(it)
    ),
    "wait for the rank with more copies to come": lambda it: (
        max(waits_on(it), default=0) > max(waits_on(it.other), default=0)
    ),
    "don't wait for a rank that is all but gone": lambda it: all(count > 1 for count in waits_on(it)),
    "take the pile when its card saves more than an average draw": saves_most,
    "a low card that fills a face-down place is worth taking": lambda it: (
        it.card and it.clears and it.points(it.card) <= 3
    ),
    "take a sure card when the stock has little better to offer": lambda it: (
        it.card and 3 * sum(it.points(each) < it.points(it.card) for each in it.reader.draws) < len(it.reader.draws)
    ),
    "a pair that saves little is not worth a turn": lambda it: not it.pairs or it.saving > 5.001,
    "leave a card that saves nothing: a bad draw can be thrown away": lambda it: not it.card or max(it.savings) > 0.001,
    "save the pile for a pair, a very low card or a big saving": lambda it: not it.card or is_prize(it),
    "keep a face-down card rather than a card that costs more": lambda it: not it.clears or it.saving > -0.001,
    "price a face-down card by the cards still unseen, and replace it with a cheaper one": lambda it: (
        it.clears and it.saving > 0
    ),
    "when every place costs something, pay the least": lambda it: max(it.savings) < 0 and saves_most(it),
    "when time is short, take the biggest saving": lambda it: (
        saves_most(it) and any(layout.count(None) <= 2 for layout in it.rivals)
    ),
    "a big saving on a shown card outweighs clearing a face-down one": lambda it: it.old and it.saving > 5,
    "don't swap a shown card for no saving": lambda it: not it.old or it.saving > 0.001,
    "price each place before choosing": saves_most,
    f"price each place before choosing{AVERAGE}": saves_most,
    f"price each place before choosing{AVERAGE}, 5 or 6": saves_most_at_five_or_six,
    "on a last turn, take the biggest saving": on_a_last_turn(saves_most),
    f"on a last turn, take the biggest saving{AVERAGE}": on_a_last_turn(saves_most),
    f"on a last turn, take the biggest saving{AVERAGE}, 5 or 6": on_a_last_turn(saves_most_at_five_or_six),
    "keep minus cards in different columns": lambda it: not (it.pairs and it.points(it.card) < 0),
    "a paired column is finished, so leave it alone": lambda it: not same(it.old, it.mate) or same(it.old, it.card),
    "leave a low card alone, and spend the turn where there is more to gain": lambda it: (
        not it.old or it.points(it.old) > 3
    ),
    "a card that is known to be safe is a better throw than an unseen one": lambda it: it.thrown and not is_wanted(it),
    "keep back a card that the next player wants": lambda it: not is_wanted(it),
    "a card that shows can be paired or replaced on purpose": lambda it: it.clears,
    "hurry the hole along when the others have more to mend": lambda it: (
        it.clears and it.reader.worth(it.after) < fmean(map(it.reader.worth, it.rivals))
    ),
    "end the hole when the others have more to gain from more turns": lambda it: (
        it.hastens and others_gain_more(it, by_waiting=False)
    ),
    "don't hurry the end while the others have less to gain from more turns": lambda it: (
        not it.hastens and others_gain_more(it, by_waiting=True)
    ),
    "as the favourite for the match, leave as little as possible to luck": lambda it: (
        chance(it) >= 0.5 and it.luck < it.other.luck
    ),
    "as the underdog for the match, leave room for luck: a narrow loss is still a loss": lambda it: (
        chance(it) <= 0.5 and it.luck > it.other.luck
    ),
    "when two moves give the same chance of the match, take the points": takes_the_points,
}
"""Each piece of advice has a test of whether a choice follows it."""


def leads_to_the_right_move(reader, advice):
    """Say whether a player who follows the advice makes the better move and not the worse, and is right to."""
    follows, reason = ADVICE[advice], reader.reason
    better, worse = Choice(reader, reason.better), Choice(reader, reason.worse)
    return reader.analysis.verdict(reason.better).right and bool(follows(better)) and not follows(worse)
