"""A player that follows strategy-card.md and nothing else. The comments give the card's rule numbers.

Measure it with: golf-widget arena card_bot.py:CardBot hard --plain-holes
"""

from golf_widget import Card, Position

Cards = tuple[Card | None, ...]


def column(top: Card | None, bottom: Card | None) -> int:
    """A face-down card counts 5, and a pair 0."""
    if top and bottom and top.rank == bottom.rank:
        return 0
    return sum(card.points if card else 5 for card in (top, bottom))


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

    def pairs(self, slot: int) -> bool:
        other = mate(self.cards, slot)
        return other is not None and other.rank == self.card.rank and self.saving(slot) >= 5

    def joins_low(self, slot: int) -> bool:
        other = mate(self.cards, slot)
        return other is not None and max(other.points, self.card.points) <= 3 and self.saving(slot) >= 3

    def feeds(self, card: Card | None) -> bool:  # 8
        theirs = self.rivals[0]
        return any(
            card and shown and shown.rank == card.rank and column(shown, mate(theirs, slot)) >= 8
            for slot, shown in enumerate(theirs)
        )

    def too_soon(self, slot: int) -> bool:  # 9
        goes_out = self.cards[slot] is None and self.cards.count(None) == 1
        return goes_out and count(self.cards) - self.saving(slot) + 5 > min(map(count, self.rivals))

    def place(self) -> int | None:
        """The slot that the first rule to fit picks, or None to discard."""
        slots = [slot for slot in range(6) if not self.too_soon(slot)]
        safe = [slot for slot in slots if not self.feeds(self.cards[slot])]
        rules = [
            [slot for slot in safe if self.pairs(slot)],  # 3
            [slot for slot in safe if not self.cards[slot] and not mate(self.cards, slot)],  # 4
            [slot for slot in safe if self.joins_low(slot)],  # 5
            [slot for slot in safe if self.saving(slot) > 0],  # 6
            [slot for slot in safe if self.feeds(self.card) and self.saving(slot) >= -3],  # 7
        ]
        return next((max(fitting, key=self.saving) for fitting in rules if fitting), None)


class CardBot:
    def choose(self, position: Position) -> str:
        if position.is_opening:  # 1
            columns = zip(position.layouts[position.turn][:3], position.layouts[position.turn][3:], strict=True)
            return f"flip {[*columns].index((None, None)) + 1}"
        choice = Choice(position, position.held or position.pile[-1])
        best = max(range(6), key=choice.saving)
        if position.out is not None:  # 10
            slot = best if choice.saving(best) > 0 else None
            wanted = choice.saving(best) >= 6
        else:  # 2
            slot = choice.place()
            wanted = slot is not None and (choice.card.points <= 1 or choice.pairs(slot) or choice.saving(slot) >= 8)
        if not position.held:
            return "pile" if wanted else "stock"
        if slot is None and position.drawn:
            return "discard"
        return f"swap {(best if slot is None else slot) + 1}"
