"""The fan of cards that a move could show, each with its chance, the best reply and what that is worth."""

import random
from collections import Counter
from typing import NamedTuple

from ...analysis.prospects import Prospect
from ...analysis.vocabulary import ahead
from ...game import Card, GameNode, Move, Position, chance
from ...game.cards import POINTS, read_card
from ...game.errors import ImpossibleCardError
from ..cursor.opening import Sealed
from ..cursor.scorebook import Scorebook
from ..drawing.board import move_place
from ..drawing.views import Line
from ..drawing.wording import move_line
from .views import FanCard, FanView

_LEAST_SWING = 2.0
"""The strongest colour stands for at least this many points, so that a trifle never gets it."""


class Fan(NamedTuple):
    """A move at a node waits for its card. A knock waits for each in turn, and has been `given` the earlier ones."""

    node: GameNode
    move: Move
    given: tuple[Card, ...] = ()

    @property
    def is_complete(self) -> bool:
        return len(self.given) == chance.count_shown(self.node.position, self.move)

    @property
    def hidden(self) -> list[Card]:
        """The next card is any one of these."""
        return list((Counter(chance.could_show(self.node.position, self.move)) - Counter(self.given)).elements())

    def with_rank(self, rank: str) -> "Fan":
        """A rank that the tree has followed already keeps its suit, so that it leads to the same node."""
        name = Card(*read_card(rank))
        if not (live := [card for card in self.hidden if chance.fits(name, card)]):
            raise ImpossibleCardError(f"no {name} can come here: it is known to be somewhere else")
        # The suit changes from rank to rank, so that the fan looks like a hand of cards.
        fresh = live[list(POINTS).index(name.rank) % len(live)]
        card = next((card for card in self._followed() if card in live), fresh)
        return self._replace(given=(*self.given, card))

    def dealt(self, dealer: random.Random) -> "Fan":
        card = dealer.choice(self.hidden)
        followed = (each for each in self._followed() if each.rank == card.rank)
        return self._replace(given=(*self.given, next(followed, card)))

    def view(self, scorebook: Scorebook, sealed: Sealed) -> FanView:
        """A card that leads to a sealed position has no reply."""
        position, mover = self.node.position, self.node.position.turn
        counts, copies = Counter(card.rank for card in self.hidden), Counter(card.rank for card in position.deck)
        picks = {rank: self.with_rank(rank) for rank in counts}
        afters = {rank: position.after(self.move, each.given) for rank, each in picks.items() if each.is_complete}
        found = dict(zip(afters, scorebook.score(list(afters.values())), strict=True))
        mean = sum(counts[rank] * each.margins[mover] for rank, each in found.items()) / counts.total()
        reach = max([_LEAST_SWING, *(abs(each.margins[mover] - mean) for each in found.values())])
        cards = []
        for rank, example in {card.rank: card for card in position.deck}.items():
            cards.append(card := FanCard(rank, str(example), counts[rank], copies[rank]))
            if rank in picks:
                card.card, card.chance = str(picks[rank].given[-1]), f"{counts[rank] / counts.total():.0%}"
                card.followed = picks[rank].given[-1] in self._followed()
            if rank in found and afters[rank] not in sealed:
                _add_reply(card, found[rank], mover)
                card.swing = round((found[rank].margins[mover] - mean) / reach, 2)
        about = f"{position.names[mover]} would end {ahead(mean)}, on average" if found else "Another card follows"
        return FanView(self._question(position), about, mover, move_place(self.move, mover), cards)

    def _followed(self) -> list[Card]:
        """The tree has a line in which the next card is one of these."""
        known = len(self.given)
        lines = (child.cards for child in self.node.children if child.move == self.move)
        return [cards[known] for cards in lines if cards[:known] == self.given]

    def _question(self, position: Position) -> Line:
        text = {
            "stock": ": which card is drawn?",
            "flip": ": which card is turned up?",
            "swap": ": which face-down card goes on the pile?",
            "knock": f": which card does the knock turn up {'next' if self.given else 'first'}?",
        }[self.move.kind]
        return Line(text, position.names[position.turn])


def _add_reply(card: FanCard, prospect: Prospect, mover: int) -> None:
    after = prospect.analysis.position
    card.worth = ahead(prospect.margins[mover])
    if not prospect.analysis.moves:
        card.reply = Line("The hole ends")
        return
    reply = prospect.analysis.best.move
    name = move_line(after, reply)
    card.reply = name if after.turn == mover else Line(f" {name.text}", after.names[after.turn])
    card.place, card.held = move_place(reply, after.turn), str(after.held) if after.held else None
