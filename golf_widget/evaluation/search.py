"""Where to look deeper. The search counts nodes, the turns shown to the evaluator, and never reads the clock."""

from __future__ import annotations

import numpy as np

from ..game.errors import whole_number
from .aims import closeness, point_of
from .evaluator import Evaluator
from .holes import Holes
from .ranks import DOWN, Flags, Floats, Ints
from .steps import DRAW, pools
from .tree import Layer, Tree

QUICK, EXPERT, DEEPEST = 0, 1, 3
"""Depths: the turns looked ahead, after the one in hand."""

_GROWTH = (0, 1, 6, 30)
"""By depth, the multiple of the nodes below."""
_NODES_A_TURN = 450
_NODES_IF_PLAIN = 200
"""For a turn, where every move but one is a blunder."""
_NODES_IF_CLOSE = 600
"""For one more turn, where the top move is in doubt. A close last hole gets twice as many."""
_NODES_IN_ENDING, _ENDING_STEPS = 500, 7
"""For each further step at the end of the last stock."""
_ENDING_TURNS = 3
"""A last stock is at its end when it has this many cards for each of two players."""

# Gaps between two choices, in points.
_PLAIN, _CLOSE = 3.5, 0.2
_IN_DOUBT, _IN_DOUBT_IN_ENDING = 0.3, 1.0


def checked_depth(depth: object) -> int:
    return EXPERT if depth is None else whole_number("depth", depth, QUICK, DEEPEST)


def in_ending(holes: Holes) -> Flags:
    return holes.last_stock & (holes.size <= 2 * _ENDING_TURNS)


def search(evaluator: Evaluator, roots: Holes, totals: Ints | None, legal: Flags | None, depth: int) -> Tree:
    """Each root is searched as it would be alone."""
    ending = in_ending(roots)
    tree = Tree(evaluator, roots, totals, legal, thorough=ending | (roots.out == 2))
    _solve_last_turns(tree)
    if depth == QUICK:
        return tree
    for number in range(depth + (_ENDING_STEPS if ending.any() else 1)):
        doubts = _Doubts(tree, ending)
        if number < depth:
            nodes, reach = np.where(doubts.lead > _PLAIN, _NODES_IF_PLAIN, _NODES_A_TURN), _PLAIN
        else:
            nodes, reach = (doubts.lead < _CLOSE) * (number == depth) * doubts.stakes * _NODES_IF_CLOSE, _CLOSE
        nodes = np.where(ending, _NODES_IN_ENDING, nodes) * _GROWTH[depth]
        if not nodes.any():
            break
        turns, options = _most_wanted(tree, doubts.interest(np.where(ending, _PLAIN, reach)), nodes)
        if not len(turns):
            break
        tree.open(turns, options)
    return tree


def _solve_last_turns(tree: Tree) -> None:
    """Under a penalty, a last turn takes too long to solve for every card that could lead to it."""
    last = np.flatnonzero(tree.turns.careful & (tree.turns.holes.out == 1))
    if len(last) and not tree.roots.rules.going_out_penalty:
        options = np.column_stack((np.full(len(last), DRAW), tree.turns.holes.card[last]))
        tree.open(np.repeat(last, 2), options.ravel())


class _Doubts:
    """How much each part of a tree could still matter to the order of the moves, and to their grades."""

    def __init__(self, tree: Tree, ending: Flags) -> None:
        self._tree = tree
        first = tree.layers[0]
        step = first.step
        # A move is a way, or for a root about to draw it is a source.
        self._move = np.arange(len(step.hand)) if tree.placing else step.hands.parent[step.hand]
        own = first.worth[:, 0] if tree.placing else tree.worth[step.turns, step.options, 0]
        self._root = step.held.root[step.hand] if tree.placing else step.turns
        starts = np.searchsorted(self._root, np.arange(tree.roots.rows))
        best = np.maximum.reduceat(own, starts)
        point: Floats = np.ones(tree.roots.rows)
        self.stakes = np.ones(tree.roots.rows, int)
        if tree.totals is not None:
            chance = best + 1 / tree.roots.seats
            point, self.stakes = point_of(chance), 1 + (closeness(chance) > 0.5)
        self._loss = (best[self._root] - own) / point[self._root]
        self.lead = np.minimum.reduceat(np.where(self._loss > 1e-4, self._loss, np.inf), starts)
        """By root, in points, over the nearest move that differs."""
        self._width = point * np.where(ending, _IN_DOUBT_IN_ENDING, _IN_DOUBT)

    def interest(self, reach: Floats) -> Floats:
        """(turns, options) where a move's share falls off as it loses `reach` points, by root."""
        tree, first = self._tree, self._tree.layers[0]
        lines = np.exp(-np.minimum(self._loss / reach[self._root], 30))[self._move]
        if not tree.placing:
            lines = lines * first.step.hands.odds[first.step.hand] * self._by_way(first)
        return tree.flow(lines, self._by_option, self._by_way).options

    def _share(self, gaps: Floats, roots: Ints, careful: Flags) -> Floats:
        """A choice that is far behind is dropped, unless a proof may need it."""
        behind = (gaps.T.clip(0) / self._width[roots]).clip(max=30)
        shares: Floats = (np.exp(-behind) * (careful | (behind < 4))).T
        return shares

    def _by_way(self, layer: Layer) -> Floats:
        step, own = layer.step, layer.worth[:, 0]
        shares = self._share(own[layer.chosen][step.hand] - own, step.held.root[step.hand], self._careful(layer))
        assured = np.maximum.reduceat(layer.bounds[:, 0], step.firsts)[step.hand]
        return shares * (layer.bounds[:, 1] > assured + self._tree.met / 2)

    def _careful(self, layer: Layer) -> Flags:
        step = layer.step
        return step.held.careful[step.hand] | self._tree.thorough[step.held.root[step.hand]]

    def _by_option(self, some: slice) -> Floats:
        tree = self._tree
        own, (least, most) = tree.worth[some, :, 0], tree.bounds[some].transpose(2, 0, 1)
        gains, tops = own[:, :DRAW] - own[:, DRAW:], tree.turns.tops[some]
        shares = self._share(abs(gains), tree.turns.root[some], tree.turns.careful[some])
        assured = np.maximum(least[:, :DRAW], least[:, DRAW:]) + tree.met / 2
        taking = tops * np.where(gains > 0, 1, shares) * (most[:, :DRAW] > assured)
        drawing = tops * np.where(gains > 0, shares, 1) * (most[:, DRAW:] > assured)
        return np.column_stack((taking, drawing.sum(1)))


def _most_wanted(tree: Tree, interest: Floats, nodes: Ints) -> tuple[Ints, Ints]:
    """The closed options that promise the most for their cost, up to so many nodes for each root."""
    turns, options = np.nonzero((interest > 0) & ~tree.opened)
    roots, costs = tree.turns.root[turns], _costs(tree, turns, options)
    promise = interest[turns, options] * (tree.doubt[turns] + 1e-9) / costs
    # Coarse steps keep the last bits of a float, which differ between machines, out of the order.
    order = np.lexsort((-np.floor(2 * np.log2(promise) + 0.37), roots))
    roots, spent = roots[order], costs[order].cumsum()
    before = np.append(0, spent)[np.searchsorted(roots, roots)]
    wanted = np.sort(order[spent - before <= nodes[roots]])
    return turns[wanted], options[wanted]


def _costs(tree: Tree, turns: Ints, options: Ints) -> Ints:
    """About how many nodes each option adds. An ending costs a fraction of one, unless its cards must be dealt."""
    holes, draws = tree.turns.holes, options == DRAW
    down, ranks = holes.cards_down().astype(int), np.count_nonzero(holes.unseen, axis=1)
    reveals = np.where(pools(holes, tree.turns.careful), 0, down * (ranks - 1))
    tried = np.where(tree.thorough[tree.turns.root], holes.layouts.shape[2], holes.layouts.shape[2] * 2 // 3)
    places = (tried + reveals)[turns]
    if holes.rules.flip_on_discard != "never":
        places += draws * (down * ranks)[turns]
    ends = (holes.out == 1)[turns] | (draws & (holes.last_stock & (holes.size == 1))[turns])
    dealt = tree.totals is not None or holes.rules.going_out_penalty
    cards = np.where(draws, np.count_nonzero(holes.stock_odds()[:, :DOWN], axis=1)[turns], 1)
    return np.where(ends, cards * 2 if dealt else 1 + cards // 2, cards * places)
