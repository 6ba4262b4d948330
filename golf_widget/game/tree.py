"""A hand as a tree: positions joined by moves, with side lines and annotations."""

from __future__ import annotations

import random
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from types import MappingProxyType
from typing import Any, NamedTuple, Protocol
from weakref import WeakSet

from . import chance
from .cards import Card
from .chance import CardNames
from .errors import GolfError, IllegalMoveError, UnnamedCardError, brief, printable, whole_number
from .history import Decision, HoleResult
from .match import Match
from .moves import Move
from .picture import draw
from .places import Arrow, Marked, Place, checked_arrows, checked_glyph, checked_marks, write_place
from .position import Position, Stopped, Waiting, as_position
from .text import checked_whole
from .varying import checked_varied, write_varied

MAX_NODES = 10_000
MAX_COMMENT = 1_000_000


class Askable(ABC):
    """The tree knows only this much of a lesson's `Question`."""

    @abstractmethod
    def at(self, position: Position) -> Askable:
        """Return the question as it is asked in this position, or raise an error that says why it cannot be."""


@dataclass(frozen=True)
class Notes:
    """These are a node's annotations, with every place in its read form."""

    comment: str = ""
    marks: tuple[Marked, ...] = ()
    arrows: tuple[Arrow, ...] = ()
    glyph: str = ""
    question: Any = None
    map: tuple[Place, ...] = ()


class NodeState(NamedTuple):
    """This is all that can change about a node."""

    children: tuple[GameNode, ...]
    notes: Notes
    result: Position | None


class Watcher(Protocol):
    def tree_changed(self) -> None: ...


@dataclass
class _Tree:
    """All the nodes of one tree share this."""

    root: GameNode
    seat: int
    size: int = 1
    edits: int = 0
    watchers: WeakSet[Watcher] = field(default_factory=WeakSet, init=False)

    def note_edit(self) -> None:
        self.edits += 1
        for watcher in list(self.watchers):
            watcher.tree_changed()


class GameNode:
    """A node is a position, reached by a move and the card that it showed. Its first child is the main line.

    A tree holds no hidden card, and at most 10,000 nodes. Whatever it refuses leaves it as it was.
    """

    __slots__ = ("__weakref__", "_children", "_decision", "_notes", "_parent", "_position", "_result", "_tree", "typed")

    def __init__(self, position: Position | str) -> None:
        position = as_position(position)
        self._begin(position, None, None, _Tree(self, position.turn))

    def _begin(self, position: Position, parent: GameNode | None, decision: Decision | None, tree: _Tree) -> None:
        self._position, self._parent, self._decision, self._tree = position, parent, decision, tree
        self._children: list[GameNode] = []
        self._notes = Notes()
        self._result = position._with(turn=0) if position.is_over else None
        self.typed: tuple[Any, ...] = ()
        """A lesson's reader keeps here what the author typed at this node, for its writer."""

    @classmethod
    def from_match(cls, match: Match, hole: int | None = None) -> GameNode:
        """Make the tree of a hole, by default the last one finished, or else the one in play.

        It has a node for each decision, and only the cards that the table has seen.
        """
        if not isinstance(match, Match):
            raise GolfError(f"a hand is made from a Match, not {brief(match)}")
        history, latest = match.complete_history, match.source.hole
        if hole is None:
            hole = match.results[-1].hole if match.results else latest
        hole = whole_number("the hole", hole, history[0].hole if history else latest, latest)
        decisions = [each for each in history if each.hole == hole]
        if not decisions and isinstance(match.position, Waiting):
            raise UnnamedCardError(f'hole {hole} has no pile yet: name its first card, as in match.turn_up("7h")')
        root = node = cls(decisions[0].position if decisions else match.position)
        for each in decisions:
            node = node.add(each.move, each.cards)
        if decisions and (result := decisions[-1].result):
            node._result = result.position
        return root

    # Where the node stands

    @property
    def position(self) -> Position:
        return self._position

    @property
    def move(self) -> Move | None:
        """This move led here. A root has none."""
        return self._decision.move if self._decision else None

    @property
    def card(self) -> Card | None:
        """The move showed this hidden card, if any. A knock's cards are in `cards`."""
        return self._decision.card if self._decision else None

    @property
    def cards(self) -> tuple[Card, ...]:
        """These are all the hidden cards that the move showed."""
        return self._decision.cards if self._decision else ()

    @property
    def decision(self) -> Decision | None:
        """This is the move as a match would remember it, with the hole's result where that is known."""
        if not self._decision or not self._result:
            return self._decision
        return self._decision._replace(result=HoleResult(self._decision.hole, self._result.showing, self._result))

    @property
    def parent(self) -> GameNode | None:
        return self._parent

    @property
    def children(self) -> list[GameNode]:
        """The list is a copy: `add`, `promote` and `remove` change the tree."""
        return list(self._children)

    @property
    def root(self) -> GameNode:
        return self._tree.root

    @property
    def size(self) -> int:
        """The whole tree has this many nodes."""
        return self._tree.size

    @property
    def edits(self) -> int:
        """This number grows with every change anywhere in the tree."""
        return self._tree.edits

    @property
    def ended(self) -> bool:
        """No move can follow, although some cards may still be face down."""
        return isinstance(self._position, Stopped) or self._position.is_over

    @property
    def result(self) -> Position | None:
        """Where the hole has ended, this is the table with every card up, once those cards are known."""
        return self._result

    @property
    def is_main_line(self) -> bool:
        return all(node._parent and node._parent._children[0] is node for node in self.line())

    def main_line(self) -> list[GameNode]:
        """Return the nodes after this one, by first children."""
        nodes, node = [], self
        while node._children:
            nodes.append(node := node._children[0])
        return nodes

    def line(self) -> list[GameNode]:
        """Return the nodes after the root that lead here, ending with this one."""
        nodes, node = [], self
        while node._parent:
            nodes.append(node)
            node = node._parent
        return nodes[::-1]

    def end(self) -> GameNode:
        """Return the last node of the main line from here."""
        return (self.main_line() or [self])[-1]

    def walk(self) -> Iterator[GameNode]:
        """Yield this node and all that follow it, each before its children, and main lines first."""
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += reversed(node._children)

    # Playing

    def chances(self, move: Move | str, given: CardNames = None) -> dict[str, Fraction]:
        """Return the chance of each rank that the move could show here, as `Position.chances` does."""
        return self._position.chances(move, given)

    def child(self, move: Move | str, card: CardNames = None) -> GameNode | None:
        """Return the child that `add` would find, or None if it would have to make one."""
        move, names = Move.from_text(move), chance.read_names(card)
        for node in self._children:
            if node.move == move and len(names) == len(node.cards) and all(map(chance.fits, names, node.cards)):
                return node
        return None

    def add(self, move: Move | str, card: CardNames = None) -> GameNode:
        """Return the child for a move and the card that it shows, which is made if it is not there already.

        A rank is enough for the card. A knock names a card for each that is face down, as in `card="7 K"`.
        """
        names = chance.read_names(card)
        return self.child(move, names) or self._grow(chance.play(self._position, move, names))

    def deal(self, move: Move | str, dealer: random.Random | None = None) -> GameNode:
        """Add a move, with any card that it shows dealt at random from those that could come."""
        move, position = self._position.legal(move), self._position
        hidden, count = chance.could_show(position, move), chance.count_shown(position, move)
        return self.add(move, (dealer or random.Random()).sample(hidden, count))

    def turn_up(self, cards: CardNames | Position) -> None:
        """Name the cards that are still face down where the hole has ended, seat by seat. None forgets them.

        The whole finished position will do as well.
        """
        if not self.ended:
            raise IllegalMoveError("the hole has not ended here, so its cards cannot be turned up")
        forgets = cards is None and not self._position.is_over
        self._result = None if forgets else chance.all_turned_up(self._position, cards)
        self._tree.note_edit()

    def _grow(self, decision: Decision) -> GameNode:
        if self._tree.size >= MAX_NODES:
            raise GolfError(f"a hand may have at most {MAX_NODES:,} positions: remove a line first")
        node = object.__new__(type(self))
        node._begin(decision.after, self, decision, self._tree)
        self._children.append(node)
        self._tree.size += 1
        self._tree.note_edit()
        return node

    # Tidying

    def promote(self) -> None:
        """Make the line that leads here the main one, all the way from the root."""
        for node in self.line():
            node.reorder(0)

    def reorder(self, index: int) -> None:
        """Move this node to that place among its parent's children."""
        siblings = self._parent._children if self._parent else [self]
        index = whole_number("the place among the children", index, 0, len(siblings) - 1)
        if siblings[index] is not self:
            siblings.remove(self)
            siblings.insert(index, self)
            self._tree.note_edit()

    def remove(self) -> None:
        """Take this node, and all that follows it, out of the tree."""
        if not self._parent:
            raise GolfError("a root cannot be removed, and nor can a node that is removed already")
        tree = self._tree
        self._parent._children.remove(self)
        self._become_root()
        tree.size -= self.size
        tree.note_edit()

    def _become_root(self) -> None:
        """Give this node, and all that follows it, a tree of their own."""
        self._parent, nodes = None, list(self.walk())
        apart = _Tree(self, self.seat, len(nodes))
        for node in nodes:
            node._tree = apart

    def snapshot(self) -> dict[GameNode, NodeState]:
        """Return the state of every node of the tree, for `restore`."""
        return {node: NodeState(tuple(node._children), node._notes, node._result) for node in self.root.walk()}

    def restore(self, states: Mapping[GameNode, NodeState]) -> None:
        """Put nodes back as a snapshot has them. Those removed since then return, and those added leave."""
        tree, before = self._tree, list(self.root.walk())
        for node, state in states.items():
            node._children, node._notes, node._result = list(state.children), state.notes, state.result
        kept = set(tree.root.walk())
        for node in before:
            if node not in kept and node._parent in kept:
                node._become_root()
        for node in kept:
            for child in node._children:
                child._parent, child._tree = node, tree
        tree.size = len(kept)
        tree.note_edit()

    def watch(self, watcher: Watcher) -> None:
        """Tell the watcher of each later change to the tree. The tree does not keep the watcher alive."""
        self._tree.watchers.add(watcher)

    def copy(self) -> GameNode:
        """Copy the whole tree with its annotations, and return the copy of this node."""
        copies = {node: object.__new__(type(self)) for node in self.root.walk()}
        tree = replace(self._tree, root=copies[self.root])
        for node, copy in copies.items():
            copy._begin(node._position, node._parent and copies[node._parent], node._decision, tree)
            copy._children = [copies[child] for child in node._children]
            copy._notes, copy._result, copy.typed = node._notes, node._result, node.typed
        return copies[self]

    def __copy__(self) -> GameNode:
        return self.copy()

    def __deepcopy__(self, memo: object) -> GameNode:
        return self.copy()

    # Annotating

    @property
    def notes(self) -> Notes:
        """These are all the annotations at once. Setting what was read from here earlier undoes later edits."""
        return self._notes

    @notes.setter
    def notes(self, notes: Notes) -> None:
        if not isinstance(notes, Notes):
            raise GolfError(f"expected the notes of a node, not {brief(notes)}")
        self._note(**vars(notes))

    @property
    def comment(self) -> str:
        """The comment is Markdown."""
        return self._notes.comment

    @comment.setter
    def comment(self, text: str | None) -> None:
        self._note(comment=text)

    @property
    def marks(self) -> Mapping[str, str]:
        """Each marked place has its label, which may be empty: `{"Ann 1": "a lone nine"}`. A list marks places bare."""
        return MappingProxyType({write_place(where, self._position): label for where, label in self._notes.marks})

    @marks.setter
    def marks(self, marks: Mapping[Any, str] | Iterable[object] | None) -> None:
        self._note(marks=marks)

    @property
    def arrows(self) -> tuple[tuple[str, str], ...]:
        """Each arrow is a pair of places: `[("pile", "Ann 4")]`."""
        position = self._position
        return tuple((write_place(start, position), write_place(end, position)) for start, end in self._notes.arrows)

    @arrows.setter
    def arrows(self, arrows: Iterable[object] | None) -> None:
        self._note(arrows=arrows)

    @property
    def map(self) -> tuple[str, ...]:
        """A lesson shows the map of best moves over these one or two places: `("pile", "Ann 1")`."""
        return tuple(write_varied(place, self._position) for place in self._notes.map)

    @map.setter
    def map(self, places: Iterable[object] | None) -> None:
        self._note(map=places)

    @property
    def glyph(self) -> str:
        """The glyph judges the move that led here: "!!", "!", "!?", "?!", "?" or "??". It is empty for none."""
        return self._notes.glyph

    @glyph.setter
    def glyph(self, glyph: str | None) -> None:
        self._note(glyph=glyph)

    @property
    def question(self) -> Any:
        """This `Question` is asked in the node's position, before the next move. It is None for none."""
        return self._notes.question

    @question.setter
    def question(self, question: Askable | None) -> None:
        self._note(question=question)

    @property
    def seat(self) -> int:
        """The whole hand is seen from this player's side, who is at first the root's mover."""
        return self._tree.seat

    @seat.setter
    def seat(self, seat: int) -> None:
        self._tree.seat = whole_number("a seat", seat, 0, len(self._position.names) - 1)
        self._tree.note_edit()

    def _note(self, **changes: object) -> None:
        checked: dict[str, Any] = {name: self._checked(name, value) for name, value in changes.items()}
        self._notes = replace(self._notes, **checked)
        self._tree.note_edit()

    def _checked(self, name: str, value: object) -> object:
        match name:
            case "marks":
                return checked_marks(value, self._position, self.seat)
            case "arrows":
                return checked_arrows(value, self._position, self.seat)
            case "map":
                return () if value in (None, (), []) else checked_varied(value, self._position, self.seat)
            case "glyph":
                if (glyph := checked_glyph(value)) and not self._decision:
                    raise GolfError("a glyph judges a move, and no move leads to a root")
                return glyph
            case "question":
                if not isinstance(value, Askable | None):
                    raise GolfError(f'expected a question, such as MoveQuestion(None, "What now?"), not {brief(value)}')
                return value and value.at(self._position)
        if not isinstance(value, str | None):
            raise GolfError(f"a comment is text, not {brief(value)}")
        if value and len(value) > MAX_COMMENT:
            raise GolfError(f"a comment may have at most {MAX_COMMENT:,} characters")
        return checked_whole(value or "", "a comment")

    # Showing

    def __str__(self) -> str:
        """A node is written as its move is in a lesson: `stock (9h)!`."""
        if not self._decision:
            return "start"
        shown = " ".join(map(str, self.cards))
        return f"{self.move} ({shown}){self.glyph}" if shown else f"{self.move}{self.glyph}"

    def __repr__(self) -> str:
        if self._decision:
            said = f"{self._position.names[self._decision.seat]}: {self}"
        else:
            said = "the hole is over" if self.ended else f"{self._position.names[self._position.turn]} to play"
        comment = f" {brief(self.comment)}" if self.comment else ""
        coming = f", then {' or '.join(map(str, self._children[:4]))}" if self._children else ""
        return printable(f"<GameNode {said}{comment}{coming}{' or more' * (len(self._children) > 4)}>")

    def to_svg(self) -> str:
        """Draw the position, with the marks, the arrows and the move that led to it."""
        played = f"{self._position.names[self._decision.seat]}: {self}" if self._decision else ""
        return draw(self._position, self._notes.marks, self._notes.arrows, played, ended=self.ended)

    def _repr_svg_(self) -> str:
        return self.to_svg()
