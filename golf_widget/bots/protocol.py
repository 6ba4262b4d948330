"""What a bot is, and how it is asked for a move."""

from __future__ import annotations

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Sequence
from itertools import chain
from typing import ClassVar, Protocol, runtime_checkable

import numpy as np

from ..game import BotError, GolfError, Move, Position
from ..game.deal import MAX_SEED
from ..game.errors import brief, whole_number
from ..game.position import as_position


@runtime_checkable
class Bot(Protocol):
    """A bot is anything that chooses a move, or a move's text, from what the table can see."""

    def choose(self, position: Position) -> Move | str: ...


def ask(bot: Bot, position: Position, name: str) -> Move:
    """Return the bot's move if it is legal. Otherwise raise a `BotError` that shows the position."""
    try:
        choice = bot.choose(position)
    except (Exception, SystemExit) as error:
        raise BotError(f"{name} raised {type(error).__name__}: {error}\nin this position:\n{position}") from error
    try:
        return position.legal(choice)
    except GolfError as error:
        move = brief(str(choice) if isinstance(choice, Move) else choice)
        raise BotError(f"{name} chose {move}: {error}\nin this position:\n{position}") from None


class Level(ABC):
    """A level is a computer player that remembers nothing: its move depends on its seed and the position alone."""

    level: ClassVar[str]

    def __init__(self, seed: int | None = None) -> None:
        self.seed = 0 if seed is None else whole_number("seed", seed, 0, MAX_SEED)

    def scores(self, position: Position) -> dict[Move, float]:
        """Return what it thinks each legal move is worth, in points. It plays the first of the highest."""
        if not isinstance(position, Position):
            raise GolfError(f"a bot needs a Position, such as Position.from_text(text), not {brief(position)}")
        if as_position(position).is_over:
            raise GolfError("the hole is over, so there is no move to choose")
        return dict(zip(position.legal_moves(), map(float, self._scores(position)), strict=True))

    def choose(self, position: Position) -> Move:
        scores = self.scores(position)
        return max(scores, key=scores.__getitem__)

    def choose_together(self, positions: Sequence[Position]) -> list[Move]:
        """Choose in several unfinished positions with the same seats and rules, which some levels do faster at once."""
        scores = self._scores_together(positions)
        return [each.legal_moves()[int(np.argmax(row))] for each, row in zip(positions, scores, strict=True)]

    def _scores_together(self, positions: Sequence[Position]) -> list[list[float]]:
        return [self._scores(position) for position in positions]

    @abstractmethod
    def _scores(self, position: Position) -> list[float]:
        """Return a score for each legal move, in their order."""

    def _rng(self, position: Position) -> np.random.Generator:
        """The generator is seeded from the position, so the same position always gets the same move."""
        cards = "".join(card.rank + card.suit if card else "?" for card in chain(*position.layouts, position.pile))
        seen = f"{self.seed} {position.turn} {position.turns} {position.held} {cards}"
        return np.random.default_rng(int.from_bytes(hashlib.blake2b(seen.encode(), digest_size=8).digest()))

    def __repr__(self) -> str:
        return f"make_bot({self.level!r}, seed={self.seed})"
