"""A player that follows strategy-card.md and nothing else. The comments give the card's rule numbers.

Measure it with: golf-widget arena card_bot.py:CardBot hard --plain-holes
"""

from golf_widget import Card, Position

Cards = tuple[Card | None, ...]


def price(card: Card | None) -> int:
    """A face-down card counts 5."""
    return card.points if card else 5


def is_pair(top: Card | None, bottom: Card | None) -> bool:
    return bool(top and bottom and top.rank == bottom.rank)


def is_prize(card: Card | None) -> bool:
    """A 2, a king or an ace."""
    return price(card) <= 1


def column(top: Card | None, bottom: Card | None) -> int:
    return 0 if is_pair(top, bottom) else price(top) + price(bottom)


def count(cards: Cards) -> int:
    return sum(column(cards[slot], cards[slot + 3]) for slot in range(3))


def mate(cards: Cards, slot: int) -> Card | None:
    """The other card in a slot's column. Slots count from 0 here."""
    return cards[(slot + 3) % 6]


class Choice:
    """Where the mover might put a card."""

    def __init__(self, position: Position, card: Card) -> None:
        self.card = card
        self.cards = position.layouts[position.turn]
        self.rivals = position.layouts[position.turn + 1 :] + position.layouts[: position.turn]

    def saving(self, slot: int) -> int:
        other = mate(self.cards, slot)
        return column(self.cards[slot], other) - column(self.card, other)

    def merit(self, slot: int) -> tuple[int, int]:
        """The saving, and between equal ones the lower card to share a column with."""
        return self.saving(slot), -price(mate(self.cards, slot))

    def pairs(self, slot: int) -> bool:
        return is_pair(self.card, mate(self.cards, slot))

    def joins_prize(self, slot: int) -> bool:
        return is_prize(self.card) and is_prize(mate(self.cards, slot))

    def feeds(self, card: Card | None) -> bool:
        theirs = self.rivals[0]
        return any(is_pair(card, shown) and column(shown, mate(theirs, slot)) >= 8 for slot, shown in enumerate(theirs))

    def is_allowed(self, slot: int) -> bool:
        total = count(self.cards) - self.saving(slot)
        goes_out = self.cards[slot] is None and self.cards.count(None) == 1
        return not (
            (self.pairs(slot) and self.card.rank == "2")  # 9
            or self.feeds(self.cards[slot])  # 10
            or (goes_out and total > 4 and total + 8 > min(map(count, self.rivals)))  # 11
        )

    def place(self) -> int | None:
        """The slot that the first rule to fit picks, or None to discard."""
        slots = [slot for slot in range(6) if self.is_allowed(slot)]
        down = [slot for slot in slots if not self.cards[slot]]
        rules = [
            [slot for slot in slots if self.pairs(slot) and self.saving(slot) >= 8],  # 3
            [slot for slot in slots if self.joins_prize(slot) and self.saving(slot) >= 4],  # 4
            [slot for slot in down if not mate(self.cards, slot)],  # 5
            down if self.card.points <= 5 and self.rivals[0].count(None) >= 3 else [],  # 6
            [slot for slot in slots if self.saving(slot) > 0],  # 7
            [slot for slot in slots if self.feeds(self.card) and self.saving(slot) >= -5],  # 8
        ]
        return next((max(fitting, key=self.merit) for fitting in rules if fitting), None)


class CardBot:
    def choose(self, position: Position) -> str:
        if position.is_opening:  # 1
            columns = zip(position.layouts[position.turn][:3], position.layouts[position.turn][3:], strict=True)
            return f"flip {[*columns].index((None, None)) + 1}"
        choice = Choice(position, position.held or position.pile[-1])
        best = max(range(6), key=choice.merit)
        if position.out is not None:  # 12
            slot = best if choice.saving(best) > 0 else None
            special = choice.card.points <= 3 or choice.pairs(best)
        else:  # 2
            slot = choice.place()
            special = is_prize(choice.card)
        if not position.held:
            return "pile" if slot is not None and choice.saving(slot) >= (2 if special else 8) else "stock"
        if slot is None and position.drawn:
            return "discard"
        return f"swap {(best if slot is None else slot) + 1}"
