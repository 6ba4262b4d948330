"""What a student sees of a lesson: pages, each with some prose beside one node of a hand."""

from __future__ import annotations

from dataclasses import dataclass, field

from ...game import Decision, GameNode, Position
from ...game.places import Arrow, Marked, Place
from .move_names import with_move_names
from .questions import Question

__all__ = ["Arrow", "Marked", "Page"]


@dataclass(frozen=True)
class Page:
    """One stop in a lesson. Its `heading` and `text` are Markdown."""

    heading: str = ""
    text: str = ""
    position: Position | None = None
    """This is the position after the page's moves. A page of prose alone has none."""
    moves: tuple[Decision, ...] = ()
    marks: tuple[Marked, ...] = ()
    question: Question | None = None
    seat: int = 0
    """The table is seen from this player's side."""
    depth: int = 0
    """The depth is 0 on the main line, 1 in a side line, and 2 in a side line of that."""
    ended: bool = False
    """A hole may have ended although some cards are still face down."""
    line: int = 0
    """The page starts on this line of the lesson's text."""
    arrows: tuple[Arrow, ...] = ()
    glyphs: tuple[str, ...] = ()
    """Each of the moves has its glyph here, or an empty string."""
    node: GameNode | None = field(default=None, compare=False, repr=False)
    """The page stands on this node of one of `lesson.hands`. A page of prose alone stands on none."""
    map: tuple[Place, ...] = ()
    """The page shows the map of best moves over these places. Beside a question, it waits for the answer."""
    is_set_apart: bool = field(default=False, compare=False)
    """A rule stands over the page's heading, so the page is no comment on the play above it."""

    def __post_init__(self) -> None:
        if len(self.glyphs) != len(self.moves):
            object.__setattr__(self, "glyphs", ("",) * len(self.moves))

    @property
    def decided_in(self) -> list[Position]:
        """The prose speaks of moves in these positions: those just played from, latest first, and then its own."""
        own = [self.position] if self.position and not self.ended else []
        return [*(each.position for each in reversed(self.moves)), *own]

    @property
    def shown_text(self) -> str:
        """The reader gets the text with its moves named by their cards."""
        return with_move_names(self.text, self.decided_in)

    def shown(self, words: str) -> str:
        """Name the moves in the question's prompt, hints or replies."""
        return with_move_names(words, [self.position] if self.position and not self.ended else [])

    @classmethod
    def asking(cls, question: Question, heading: str = "", text: str = "") -> Page:
        """Makes a page that only asks a question."""
        position = question.position
        return cls(heading, text, position, question=question, seat=position.turn if position else 0)
