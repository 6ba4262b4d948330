"""What if: the question that a reader has asked about a move, and the position that answers it."""

from ..analysis import Analysis, WhatIf
from .drawing.coaching import Wondered


class Wondering:
    def __init__(self) -> None:
        self._asked: tuple[Analysis, Wondered] | None = None
        self.shown: WhatIf | None = None
        """The answer, while its position is on the cloth."""

    def ask(self, analysis: Analysis, move: str, *, show: bool) -> None:
        wondered = self.about(analysis)
        if wondered is None or wondered.move != move:
            wondered = Wondered(analysis.position.legal(move), analysis.reason(move).what_if)
        self._asked = analysis, wondered
        if show and wondered.answer:
            self.shown = wondered.answer

    def about(self, analysis: Analysis) -> Wondered | None:
        """A deeper analysis may have another reason, so the question lapses with it."""
        return self._asked[1] if self._asked and self._asked[0] == analysis else None
