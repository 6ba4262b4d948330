"""Lays hands out as the pages of a lesson, in an order that the reader turns back into the same trees."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, takewhile

from ...game import GameNode
from .pages import Page
from .prose import escape
from .source import MAX_DEPTH, LessonError
from .typed import ANNOTATIONS, Leaf, Script, shape_of


@dataclass(frozen=True)
class Stop:
    """A stop is a leaf, with the page that it is now to be."""

    leaf: Leaf
    page: Page
    run: tuple[GameNode, ...] = ()
    """The page's moves lead to these nodes."""
    is_instead: bool = False
    has_fence: bool = False

    @property
    def forgets_moves(self) -> bool:
        """No side line can replace a move that stands above a question or a position."""
        return self.has_fence or self.page.question is not None


def in_order(hands: Sequence[GameNode], script: Script) -> list[Stop]:
    """The author's own order is kept for as long as the hands have their shape and need no new page."""
    middle = _as_typed(hands, script) or _Layout(hands).stops()
    return [*(Stop(leaf, leaf.page) for leaf in script.opening), *middle, *(Stop(e, e.page) for e in script.closing)]


def _as_typed(hands: Sequence[GameNode], script: Script) -> list[Stop]:
    if shape_of(hands) != script.shape:
        return []
    stops = []
    for node in (node for root in hands for node in root.walk() if _needs_a_page(node)):
        for stop in _stops_of(node):
            leaf = stop.leaf
            if leaf.script is not script or stop.forgets_moves != (leaf.sets_up or bool(leaf.page.question)):
                return []
            stops.append(replace(stop, run=_run_to(node, len(leaf.page.moves)), is_instead=leaf.is_instead))
    return sorted(stops, key=lambda stop: stop.leaf.number)


def _needs_a_page(node: GameNode) -> bool:
    return bool(node.typed or node.ended or not node.parent or any(getattr(node.notes, each) for each in ANNOTATIONS))


def _run_to(node: GameNode | None, length: int) -> tuple[GameNode, ...]:
    run: list[GameNode] = []
    while node and len(run) < length:
        run.append(node)
        node = node.parent
    return tuple(reversed(run))


def _stops_of(node: GameNode) -> list[Stop]:
    """Each annotation goes on the first of the node's pages that had one, or else on the page that reaches it."""
    stops = [Stop(leaf, leaf.page, has_fence=leaf.sets_up) for leaf in node.typed]
    bare = Page(position=node.position, seat=node.seat)
    if not any(leaf.sets_up or leaf.page.moves for leaf in node.typed if leaf.is_own):
        stops.insert(0, Stop(Leaf(bare), bare, has_fence=not node.parent))
    own = [at for at, stop in enumerate(stops) if stop.leaf.is_own]
    if not node.parent:
        stops[own[0]] = replace(stops[own[0]], page=replace(stops[own[0]].page, seat=node.seat))
    for note, name in ANNOTATIONS.items():
        at, value = next((at for at in own if getattr(stops[at].page, name)), None), getattr(node.notes, note)
        if at is None and value:
            at = own[-1] if note == "question" else own[0]
            if note == "map":  # A map on an earlier page would answer the question before it is asked.
                at = next((index for index, stop in enumerate(stops) if stop.page.question), at)
            if note == "question" and node.parent and (at == own[0] or stops[at].page.moves):
                stops.insert(at := at + 1, Stop(Leaf(bare), bare))
        if at is not None:
            stops[at] = replace(stops[at], page=replace(stops[at].page, **{name: value}))
    return _with_result(node, stops)


def _with_result(node: GameNode, stops: list[Stop]) -> list[Stop]:
    result = node.result
    if any(stop.leaf.shows_result for stop in stops):
        return [_showing_result(node, stop) if stop.leaf.shows_result else stop for stop in stops]
    if not result or not node.parent or (node.position.is_over and (node.typed or not node.is_main_line)):
        return stops
    scores = ", ".join(f"{escape(name)} {score}" for name, score in zip(result.names, result.showing, strict=True))
    page = Page("The result" * node.is_main_line, f"Every card is turned up. The scores: {scores}.", result)
    return [*stops, Stop(Leaf(page, sets_up=True, shows_result=True), page, has_fence=True)]


def _showing_result(node: GameNode, stop: Stop) -> Stop:
    if node.result and stop.page.position and node.result.layouts == stop.page.position.layouts:
        return stop
    page = replace(stop.page, position=node.result or node.position)
    return replace(stop, page=page, has_fence=stop.has_fence and node.result is not None)


_Line = Iterator["Stop | _Line"]


class _Layout:
    """A line is written turn by turn, and each side line stands under the moves that it replaces."""

    def __init__(self, hands: Sequence[GameNode]) -> None:
        self._waiting = list(reversed(hands))
        self._begins: dict[GameNode, Leaf] = {}
        """A typed line of moves begins at each of these nodes."""
        self._within: set[GameNode] = set()
        """A typed line of moves goes on past each of these nodes."""
        self._written: set[GameNode] = set()
        for node in (node for root in hands for node in root.walk()):
            for leaf in (leaf for leaf in node.typed if leaf.page.moves):
                run = _run_to(node, len(leaf.page.moves))
                self._begins.setdefault(run[0], leaf)
                self._within.update(run[:-1])

    def stops(self) -> list[Stop]:
        """A stack of lines stands in for recursion, as side lines may be very deep."""
        stops: list[Stop] = []
        while self._waiting:
            self._written.clear()
            lines = [self._line(self._waiting.pop(), 0)]
            while lines:
                if (step := next(lines[-1], None)) is None:
                    lines.pop()
                elif isinstance(step, Stop):
                    stops.append(step)
                else:
                    lines.append(step)
        return stops

    def _line(self, first: GameNode, depth: int, nested: Sequence[GameNode] = ()) -> _Line:
        if depth > MAX_DEPTH:
            raise LessonError(f"a lesson's side lines may be at most {MAX_DEPTH} deep: promote one, or remove it")
        node: GameNode | None = first
        while node:
            run, sides = self._run(node, first, nested if node is first else ())
            last = run[-1]
            stops = self._placed(last, run if node.parent else (), is_instead=bool(node is first and node.parent))
            ahead = list(takewhile(self._is_ahead, last.children[1:]))
            if last.children and all(map(self._is_ahead, last.children)):
                ahead = last.children
            has_moved = forgotten = False
            for stop in stops:
                due = ahead if forgotten else sides if has_moved else []
                while due and ((stop.forgets_moves and not forgotten) or self._number(due[0]) < stop.leaf.number):
                    yield self._side(due, depth)
                yield replace(stop, page=replace(stop.page, depth=depth))
                has_moved |= bool(stop.run)
                forgotten |= stop.forgets_moves and (has_moved or not last.parent)
            while due := ahead if forgotten else sides:
                yield self._side(due, depth)
            node = next((child for child in last.children[:1] if child not in self._written), None)
            if not node and depth and self._is_set_up_after(stops[-1].leaf):
                node = self._waiting.pop()

    def _side(self, due: list[GameNode], depth: int) -> _Line:
        """Takes the next side line off the list, with any others to the same move that were typed within it."""
        self._written.add(first := due.pop(0))
        typed, nested = self._begins.get(first), []
        while typed and typed.is_instead and due and due[0].parent is first.parent and due[0] in self._begins:
            if self._begins[due[0]].page.depth <= typed.page.depth:
                break
            nested.append(due.pop(0))
        return self._line(first, depth + 1, nested)

    def _run(
        self, node: GameNode, first: GameNode, nested: Sequence[GameNode]
    ) -> tuple[tuple[GameNode, ...], list[GameNode]]:
        """Returns the nodes of one line of moves, and the side lines that replace any of them."""
        run: list[GameNode] = []
        sides = list(zip(accumulate(map(self._number, nested), max), nested, strict=True))
        while True:
            run.append(node)
            number = -1
            for side in node.parent.children[1:] if node.parent and node is not first else ():
                if side not in self._written:
                    sides.append((number := max(number, self._number(side)), side))
            # The reader forks a side line at the last place in the run where its first move is legal.
            forks_later = any(side.move in node.position.legal_moves() for _, side in sides)
            if _needs_a_page(node) or not node.children or forks_later:
                break
            if node not in self._within and node.parent and node.parent.position.turn != node.position.turn:
                break
            node = node.children[0]
        return tuple(run), [side for _, side in sorted(sides, key=lambda each: each[0])]

    @staticmethod
    def _placed(node: GameNode, run: tuple[GameNode, ...], *, is_instead: bool) -> list[Stop]:
        """The node's first page has the moves. Nothing of a side line may come before them."""
        stops = _stops_of(node)
        at = next(at for at, stop in enumerate(stops) if stop.leaf.is_own)
        reaching = replace(stops.pop(at), run=run, is_instead=is_instead)
        stops.insert(0 if is_instead else at, reaching)
        return stops

    def _number(self, side: GameNode) -> int:
        return self._begins[side].number if side in self._begins else -1

    def _is_ahead(self, side: GameNode) -> bool:
        return side in self._begins and self._begins[side].is_ahead

    def _is_set_up_after(self, leaf: Leaf) -> bool:
        """An author may set up a position within a side line, and then its hand stays there."""
        coming = self._waiting[-1].typed if self._waiting else ()
        return bool(coming and coming[0].page.depth and coming[0].number == leaf.number + 1 > 0)
