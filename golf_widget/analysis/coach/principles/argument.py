"""What makes up a principle: its definition, its tests, its hint and its reason."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar, Literal, NamedTuple, get_args

from ..case import Case
from ..facts import Facts
from ..words import Sentences, Words

Theme = Literal[
    "opening",
    "stock-or-pile",
    "pairs",
    "twos-and-kings",
    "face-down",
    "placing",
    "feeding",
    "going-out",
    "last-turn",
    "match-score",
]
THEMES: tuple[Theme, ...] = get_args(Theme)

Stage = Literal["opening", "middle", "last turn"]
EVERY_STAGE: tuple[Stage, ...] = get_args(Stage)


@dataclass(frozen=True)
class Principle:
    """A principle is one idea of good play, as a learner meets it."""

    key: str
    name: str
    rule: str
    """The rule is one line that a player can take to another table."""
    test: str
    """This says which cause is taken away. The principle is named only if most of the gap goes with it."""
    theme: Theme
    """The theme is the wider heading that the principle comes under."""
    lesson: str
    """This file of the course teaches the principle. It is named without `.md`."""


class Argument(ABC):
    """An argument is all that the coach knows of one principle: when it applies, and what to ask and say.

    A subclass sets `principle`, marks one or more methods with `@principle_test`, and writes `question` and `reason`.
    """

    principle: ClassVar[Principle]

    @abstractmethod
    def question(self, case: Case, words: Words, card: str) -> str:
        """Ask the first hint, which must not give the move away. `card` names the card on offer."""

    @abstractmethod
    def reason(self, case: Case, words: Words) -> Sentences:
        """Give the better move, its cause in this position, and the idea to use again."""

    def tall_reason(self, case: Case, words: Words) -> Sentences:
        """Give the reason in a game whose columns take three of a rank, a set, to cancel."""
        return self.reason(case, words)

    def tests(self) -> list[PrincipleTest]:
        return [each for each in vars(type(self)).values() if isinstance(each, PrincipleTest)]


class PrincipleTest(NamedTuple):
    """A test says whether its principle is why the better move of a case beats the worse."""

    passes: Callable[[Any, Case], bool]
    priority: int
    stages: tuple[Stage, ...]


def principle_test(
    priority: int, stages: tuple[Stage, ...] = ("middle",)
) -> Callable[[Callable[[Any, Case], bool]], PrincipleTest]:
    """Mark a method of an `Argument` as a test, to be tried at these stages of a hole.

    The tests of all principles are tried from the lowest `priority` up, and the first to pass names its principle. So a
    particular cause needs a lower number than a general one. The numbers go in tens, to leave room between them.
    """
    return lambda passes: PrincipleTest(passes, priority, stages)


def stage_of(facts: Facts) -> Stage:
    if facts.position.is_opening:
        return "opening"
    return "last turn" if facts.is_last_turn else "middle"
