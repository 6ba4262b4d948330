"""A player that follows the strategy card and nothing else. Each rule has the card's own number.

Measure it with: golf-widget arena card_bot.py:CardBot hard --plain-holes
"""

from golf_widget import Card, Position

FACE_DOWN = 5
WORTH_A_SWAP = 3
WORTH_THE_PILE = 7
WORTH_THE_LAST_PILE = 4
LOW = 4
LEAD = 0


def column(top: Card | None, bottom: Card | None) -> int:
    if top and bottom and top.rank == bottom.rank:
        return 0
    return sum(card.points if card else FACE_DOWN for card in (top, bottom))


def count(cards: tuple[Card | None, ...]) -> int:
    return sum(column(cards[slot], cards[slot + 3]) for slot in range(3))


class Hand:
    """The mover's six cards, and a card that they might put among them. Slots count from 0."""

    def __init__(self, position: Position, card: Card) -> None:
        self.card = card
        self.cards = position.layouts[position.turn]
        self.rivals = position.layouts[position.turn + 1 :] + position.layouts[: position.turn]

    def mate(self, slot: int) -> Card | None:
        return self.cards[(slot + 3) % 6]

    def saving(self, slot: int) -> int:
        return column(self.cards[slot], self.mate(slot)) - column(self.card, self.mate(slot))

    def pairs(self, slot: int) -> bool:
        mate = self.mate(slot)
        return mate is not None and mate.rank == self.card.rank and self.saving(slot) > 0

    def goes_out(self, slot: int) -> bool:
        return self.cards[slot] is None and self.cards.count(None) == 1

    def may_use(self, slot: int) -> bool:
        return not self.goes_out(slot) or count(self.cards) - self.saving(slot) + LEAD <= min(map(count, self.rivals))

    def feeds(self, card: Card | None) -> bool:
        """Whether the next player would take this card for a pair."""
        theirs = self.rivals[0]
        return card is not None and any(
            shown and shown.rank == card.rank and column(shown, theirs[(slot + 3) % 6]) >= WORTH_THE_PILE
            for slot, shown in enumerate(theirs)
        )

    def place(self) -> int | None:
        """The slot that the first rule to fit picks, or None to discard."""
        slots = [slot for slot in range(6) if self.may_use(slot)]
        safe = [slot for slot in slots if not self.feeds(self.cards[slot])]
        down = [slot for slot in slots if self.cards[slot] is None]
        rules = [
            [slot for slot in slots if self.pairs(slot) and self.card.rank != "2"],
            [slot for slot in down if self.mate(slot) is None],
            [slot for slot in safe if self.cards[slot] and self.mate(slot) and self.saving(slot) >= WORTH_A_SWAP],
            [slot for slot in down if self.card.points <= LOW and self.saving(slot) > 0],
            [slot for slot in safe if self.saving(slot) > 0],
            [slot for slot in safe if self.feeds(self.card) and self.saving(slot) >= -3],
        ]
        return next((max(fitting, key=self.saving) for fitting in rules if fitting), None)


class CardBot:
    def choose(self, position: Position) -> str:
        if position.is_opening:
            return "flip 1" if position.layouts[position.turn][0] is None else "flip 2"
        hand = Hand(position, position.held or position.pile[-1])
        if position.out is not None:
            best = max(range(6), key=hand.saving)
            if not position.held:
                return "pile" if hand.saving(best) >= WORTH_THE_LAST_PILE else "stock"
            return f"swap {best + 1}" if hand.saving(best) > 0 or position.taken else "discard"
        slot = hand.place()
        if not position.held:
            wanted = slot is not None and (hand.card.points <= 1 or hand.pairs(slot) or hand.saving(slot) >= WORTH_THE_PILE)
            return "pile" if wanted else "stock"
        if slot is None and position.taken:
            slot = max(range(6), key=hand.saving)
        return "discard" if slot is None else f"swap {slot + 1}"
