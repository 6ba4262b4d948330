"""A cursor over decisions that have been made, which can step aside to an edited copy or a what-if."""

from collections.abc import Sequence
from typing import Literal

from ...analysis import Analysis, WhatIf
from ...game import Decision, GameNode, GolfError, Position
from ..drawing.coaching import AskedWhatIf, reason_told
from .cursor import Cursor
from .opening import Opening

Subject = Literal["live", "past", "draft", "what_if"]


class Replay:
    """The cursor's hands are the hole that is looked back at, an edited copy and a what-if. Any may be missing.

    With no hand at all there is no cursor, and the reader is with the game.
    """

    def __init__(self) -> None:
        self.cursor: Cursor | None = None
        self.at: int | None = None
        """This is the index of the decision that was looked back at."""
        self.what_if: WhatIf | None = None
        """This what-if is on show."""
        self._nodes: dict[int, GameNode] = {}
        self._asked: tuple[Analysis, AskedWhatIf] | None = None

    @property
    def position(self) -> Position | None:
        return self.cursor.node.position if self.cursor else None

    @property
    def played(self) -> Decision | None:
        """This decision was made in the position on show."""
        return self.cursor.ahead.decision if self.cursor and self.cursor.ahead else None

    @property
    def subject(self) -> Subject:
        return "live" if not self.cursor else "what_if" if self.what_if else "past" if self.played else "draft"

    @property
    def draft(self) -> Position | None:
        """This is the edited copy, even while a what-if covers it."""
        hands = self._hands[:-1] if self.what_if else self._hands
        return next((hand.position for hand in hands if not hand.children), None)

    def leave(self) -> None:
        self.cursor, self.at, self.what_if, self._nodes = None, None, None, {}

    def look(self, decisions: Sequence[Decision], at: int) -> None:
        """Go to the position before a decision."""
        if at not in self._nodes:
            self._nodes = nodes_before(decisions, at)
        self.at, self.what_if = at, None
        self._go(self._nodes[at])

    def edit(self, position: Position) -> None:
        """Show an edited copy, in place of any other and of any what-if."""
        self.what_if = None
        self._go(GameNode(position), [hand for hand in self._hands if hand.children])

    def wonder(self, analysis: Analysis, move: str, *, show: bool, named: bool, against: str | None = None) -> None:
        """Find the tipping point of a move's reason, and with `show` step aside to its position.

        With a move to set it `against`, ask for the reason between the two instead.
        """
        asked, legal = self.asked(analysis), analysis.position.legal
        if against is not None:
            asked = AskedWhatIf(legal(move), None, legal(against))
        elif asked is None or asked.move != move or asked.against:
            asked = AskedWhatIf(legal(move), reason_told(analysis, move, named=named).what_if)
        self._asked = analysis, asked
        if show and asked.answer:
            self.come_back()
            self.what_if = asked.answer
            self._go(GameNode(asked.answer.position), self._hands)

    def come_back(self) -> None:
        """Leave any what-if for the position that it was asked of."""
        if self.what_if and self.cursor:
            self.what_if, beneath, origin = None, self._hands[:-2], self.cursor.came_from
            if origin and len(self._hands) > 1:
                self._go(origin, beneath)
            else:
                self.leave()

    def asked(self, analysis: Analysis) -> AskedWhatIf | None:
        """Return what was asked of this analysis. A deeper one may have another reason, so the question lapses."""
        return self._asked[1] if self._asked and self._asked[0] == analysis else None

    def opening(self, levels: Sequence[str | None]) -> Opening:
        """Copy the hands for the analysis board. A what-if brings its words."""
        if not self.cursor:
            raise GolfError("choose a decision to analyse")
        node = self.cursor.node.copy()
        if self.what_if:
            node.comment = self.what_if.text
        return Opening.of_hole(node, levels, [hand.copy() for hand in self._hands[:-1]])

    @property
    def _hands(self) -> list[GameNode]:
        return self.cursor.hands if self.cursor else []

    def _go(self, node: GameNode, beneath: Sequence[GameNode] = ()) -> None:
        self.cursor = self.cursor or Cursor([node.root])
        self.cursor.hands[:] = [*beneath, node.root]
        self.cursor.go(node)


def nodes_before(decisions: Sequence[Decision], at: int) -> dict[int, GameNode]:
    """Make the tree of the hand that has a decision in it, and map the index of each of its decisions to a node."""

    def goes_on(index: int) -> bool:
        return 0 < index < len(decisions) and decisions[index - 1].after == decisions[index].position

    while goes_on(at):
        at -= 1
    nodes, node = dict[int, GameNode](), GameNode(decisions[at].position)
    while not nodes or goes_on(at):
        nodes[at], decision = node, decisions[at]
        node, at = node.add(decision.move, decision.cards), at + 1
        if decision.result:
            node.turn_up(decision.result.position)
            break
    return nodes
