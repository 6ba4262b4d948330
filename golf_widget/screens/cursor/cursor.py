"""The cursor: which node of which hand is on show, and the order in which the nodes are listed."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import NamedTuple
from weakref import WeakKeyDictionary, WeakValueDictionary

from ...game import GameNode, GolfError
from .views import CursorAction, Scroll, Visit, Walk, Way

WINDOW = 48
"""The move list sends at most this many rows, however large its trees are."""
_LEAST_IN_SIGHT = 8
"""The window moves before the cursor comes closer than this to its edge."""


class Listed(NamedTuple):
    """A node's `depth` is 0 on the main line, 1 in a side line, and so on. A side line's first node `opens` it."""

    node: GameNode
    depth: int
    opens: bool


class Cursor:
    """A cursor stands on one node of its hands. The trees may change under it, and it then finds its feet again."""

    def __init__(self, hands: Iterable[GameNode], node: GameNode | None = None) -> None:
        self.hands = list(hands)
        """These are the roots, in order. The list may be changed, but never emptied."""
        self.came_from: GameNode | None = None
        """The cursor stood here before its last move."""
        self._trail = [self.hands[0]]
        self._ahead: WeakKeyDictionary[GameNode, int] = WeakKeyDictionary()
        """Going forward from a node leads to its child with this number, which is the one last visited."""
        self._numbers: WeakKeyDictionary[GameNode, int] = WeakKeyDictionary()
        self._nodes: WeakValueDictionary[int, GameNode] = WeakValueDictionary()
        self._counter = count(1)
        self._listing: tuple[object, list[Listed], dict[GameNode, int]] = (None, [], {})
        self._first = 0
        self._scrolled = False
        self.go(node or self.hands[0])

    @property
    def node(self) -> GameNode:
        """If the cursor's node has been removed, this is the last one before it that is left."""
        return next((node for node in reversed(self._trail) if self.holds(node)), self.hands[0])

    @property
    def ahead(self) -> GameNode | None:
        """Going forward leads to this node."""
        return self._child_of(self.node)

    def holds(self, node: GameNode) -> bool:
        return node.root in self.hands

    def number(self, node: GameNode) -> int:
        """Return the number by which the browser knows a node. No other node ever has it."""
        if node not in self._numbers:
            self._numbers[node] = number = next(self._counter)
            self._nodes[number] = node
        return self._numbers[node]

    def find(self, number: int) -> GameNode | None:
        """Return the node with this number, unless it has been removed."""
        node = self._nodes.get(number)
        return node if node and self.holds(node) else None

    def line(self) -> list[GameNode]:
        """Return the whole line through the cursor: from the root, to where going forward ends."""
        nodes = [self.node.root, *self.node.line()]
        while child := self._child_of(nodes[-1]):
            nodes.append(child)
        return nodes

    # Moving

    def act(self, action: CursorAction) -> None:
        match action:
            case Visit():
                self.go(self.find(action.node) or self.node)
            case Walk():
                self.walk(action.way)
            case Scroll():
                self._first = self._start() + (WINDOW // 2 if action.later else -WINDOW // 2)
                self._scrolled = True

    def go(self, node: GameNode) -> None:
        if not self.holds(node):
            raise GolfError("that node is not in any of these hands")
        self.came_from, self._trail, self._scrolled = self.node, [node.root, *node.line()], False
        # Stepping back out of a side line keeps it as the way forward, until the cursor has gone further back.
        for parent, child in zip(self._trail, self._trail[1:], strict=False):
            if parent.children[0] is child:
                self._ahead.pop(parent, None)
            else:
                self._ahead[parent] = self.number(child)
        for parent in [each for each in self._ahead if each not in self._trail]:
            del self._ahead[parent]
        self._first = self._start()

    def walk(self, way: Way) -> None:
        node = self.node
        match way:
            case "back":
                self.go(node.parent or node)
            case "forward":
                self.go(self.ahead or node)
            case "start":
                self.go(node.root)
            case "end":
                self.go(self.line()[-1])
            case "up" | "down":
                listed, rows = self._listed()
                self.go(listed[min(max(rows[node] + (1 if way == "down" else -1), 0), len(listed) - 1)].node)

    def _child_of(self, node: GameNode) -> GameNode | None:
        visited = self._nodes.get(self._ahead.get(node, 0))
        return visited if visited and visited.parent is node else next(iter(node.children), None)

    # Listing

    def window(self) -> tuple[int, Sequence[Listed], int]:
        """Return how many rows lie above the window, the rows in it, and how many lie below."""
        listed, start = self._listed()[0], self._start()
        return start, listed[start : start + WINDOW], max(len(listed) - start - WINDOW, 0)

    def _start(self) -> int:
        listed, rows = self._listed()
        start, row = self._first, rows[self.node]
        if not self._scrolled and not start + _LEAST_IN_SIGHT <= row < start + WINDOW - _LEAST_IN_SIGHT:
            start = row - WINDOW // 2
        return max(min(start, len(listed) - WINDOW), 0)

    def _listed(self) -> tuple[list[Listed], dict[GameNode, int]]:
        """The list is made again only when a tree has changed. It comes with each node's row."""
        stamp = [(hand, hand.edits) for hand in self.hands]
        if stamp != self._listing[0]:
            listed = [each for hand in self.hands for each in _in_order(hand)]
            self._listing = stamp, listed, {each.node: row for row, each in enumerate(listed)}
        return self._listing[1:]


def _in_order(root: GameNode) -> Iterator[Listed]:
    """A move comes first, then each side line that could have been played in its place, and then its own line."""
    waiting: list[tuple[Listed, bool]] = [(Listed(root, 0, False), False)]
    while waiting:
        entry, is_listed = waiting.pop()
        if not is_listed:
            yield entry
        if children := entry.node.children:
            main = Listed(children[0], entry.depth, False)
            yield main
            waiting.append((main, True))
            waiting += [(Listed(child, entry.depth + 1, True), False) for child in reversed(children[1:])]
