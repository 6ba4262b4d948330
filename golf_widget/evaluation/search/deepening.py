"""Where to look deeper. The search counts nodes, the turns shown to the evaluator, and never reads the clock."""

from __future__ import annotations

import numpy as np

from ...game.errors import whole_number
from ..batch.arrays import DOWN, Flags, Floats, Ints
from ..batch.positions import PositionBatch
from ..evaluator import Evaluator
from ..match.aims import chance_per_point, closeness
from .tree import DRAW, Layer, Tree, is_pooled

QUICK, EXPERT, DEEPEST = 0, 1, 3
"""A depth is the number of turns that are looked at after the one in hand."""

_GROWTH = (0, 1, 6, 30)
"""Each depth multiplies the budgets below by this."""
_NODES_A_TURN = 450
_NODES_IF_CLEAR = 200
"""A turn gets only this many nodes where every move but one is a blunder."""
_NODES_IF_CLOSE = 600
"""One more turn gets this many nodes where the top move is in doubt. A close last hole gets twice as many."""
_NODES_IN_ENDING, _ENDING_STEPS = 500, 7
"""At the end of the last stock, the search takes `_ENDING_STEPS` more steps of this many nodes."""
_ENDING_TURNS = 3
"""A last stock is at its end when it has this many cards for each of two players."""

# These are gaps between two choices, in points.
_CLEAR, _CLOSE = 3.5, 0.2
_IN_DOUBT, _IN_DOUBT_IN_ENDING = 0.3, 1.0


def checked_depth(depth: object) -> int:
    return EXPERT if depth is None else whole_number("depth", depth, QUICK, DEEPEST)


def in_ending(holes: PositionBatch) -> Flags:
    """Say for each row whether the last stock is nearly used up."""
    return holes.last_stock & (holes.size <= 2 * _ENDING_TURNS)


def search(evaluator: Evaluator, roots: PositionBatch, totals: Ints | None, legal: Flags | None, depth: int) -> Tree:
    """Grow a tree to this depth. Each root is searched as it would be alone."""
    ending = in_ending(roots)
    tree = Tree(evaluator, roots, totals, legal, exhaustive=ending | (roots.out == 2))
    _solve_last_turns(tree)
    if depth == QUICK:
        return tree
    # Each depth adds a layer. One more settles close calls, and the end of the last stock gets several.
    for number in range(depth + (_ENDING_STEPS if ending.any() else 1)):
        priorities = _Priorities(tree, ending)
        if number < depth:
            nodes, scale = np.where(priorities.lead > _CLEAR, _NODES_IF_CLEAR, _NODES_A_TURN), _CLEAR
        else:
            nodes, scale = (priorities.lead < _CLOSE) * (number == depth) * priorities.stakes * _NODES_IF_CLOSE, _CLOSE
        nodes = np.where(ending, _NODES_IN_ENDING, nodes) * _GROWTH[depth]
        if not nodes.any():
            break
        turns, options = _most_wanted(tree, priorities.interest(np.where(ending, _CLEAR, scale)), nodes)
        if not len(turns):
            break
        tree.open(turns, options)
    return tree


def _solve_last_turns(tree: Tree) -> None:
    """Open the hole's last turns. Under a penalty they are left, as there they take too long to solve."""
    last = np.flatnonzero(tree.turns.solvable & (tree.turns.holes.out == 1))
    if len(last) and not tree.roots.rules.going_out_penalty:
        options = np.column_stack((np.full(len(last), DRAW), tree.turns.holes.card[last]))
        tree.open(np.repeat(last, 2), options.ravel())


class _Priorities:
    """This judges how much each part of a tree could still matter to the order of the moves, and to their grades."""

    def __init__(self, tree: Tree, ending: Flags) -> None:
        self._tree = tree
        first = tree.layers[0]
        step = first.step
        # A move is a placement, or for a root about to draw it is an option.
        self._move = np.arange(len(step.hand)) if tree.placing else step.hands.parent[step.hand]
        own = first.equity[:, 0] if tree.placing else tree.equity[step.turns, step.options, 0]
        self._root = step.held.root[step.hand] if tree.placing else step.turns
        starts = np.searchsorted(self._root, np.arange(tree.roots.rows))
        best = np.maximum.reduceat(own, starts)
        point: Floats = np.ones(tree.roots.rows)
        self.stakes = np.ones(tree.roots.rows, int)
        """A root's budget for close calls is multiplied by this, which is 2 on a close last hole."""
        if tree.totals is not None:
            chance = best + 1 / tree.roots.seats
            point, self.stakes = chance_per_point(chance), 1 + (closeness(chance) > 0.5)
        self._loss = (best[self._root] - own) / point[self._root]
        self.lead = np.minimum.reduceat(np.where(self._loss > 1e-4, self._loss, np.inf), starts)
        """Each root's best move is this many points ahead of the nearest move that differs."""
        self._width = point * np.where(ending, _IN_DOUBT_IN_ENDING, _IN_DOUBT)

    def interest(self, scale: Floats) -> Floats:
        """Return the interest of the (turns, options). A move's share falls by e for each `scale` points it loses."""
        tree, first = self._tree, self._tree.layers[0]
        lines = np.exp(-np.minimum(self._loss / scale[self._root], 30))[self._move]
        if not tree.placing:
            lines = lines * first.step.hands.odds[first.step.hand] * self._by_placement(first)
        return tree.reach(lines, self._by_option, self._by_placement).options

    def _share(self, gaps: Floats, roots: Ints, solvable: Flags) -> Floats:
        """Return the shares of choices that are these gaps behind.

        One far behind gets 0, unless a proof may need it.
        """
        behind = (gaps.T.clip(0) / self._width[roots]).clip(max=30)
        shares: Floats = (np.exp(-behind) * (solvable | (behind < 4))).T
        return shares

    def _by_placement(self, layer: Layer) -> Floats:
        """Return each placement's share, which is 0 once its bounds show that it cannot beat another."""
        step, own = layer.step, layer.equity[:, 0]
        shares = self._share(own[layer.chosen][step.hand] - own, step.held.root[step.hand], self._careful(layer))
        assured = np.maximum.reduceat(layer.bounds[:, 0], step.firsts)[step.hand]
        return shares * (layer.bounds[:, 1] > assured + self._tree.tolerance / 2)

    def _careful(self, layer: Layer) -> Flags:
        step = layer.step
        return step.held.solvable[step.hand] | self._tree.exhaustive[step.held.root[step.hand]]

    def _by_option(self, some: slice) -> Floats:
        """Return the shares of the (turns, options), which are 0 once bounds show that one cannot be better."""
        tree = self._tree
        own, (least, most) = tree.equity[some, :, 0], tree.bounds[some].transpose(2, 0, 1)
        gains, tops = own[:, :DRAW] - own[:, DRAW:], tree.turns.tops[some]
        shares = self._share(abs(gains), tree.turns.root[some], tree.turns.solvable[some])
        assured = np.maximum(least[:, :DRAW], least[:, DRAW:]) + tree.tolerance / 2
        taking = tops * np.where(gains > 0, 1, shares) * (most[:, :DRAW] > assured)
        drawing = tops * np.where(gains > 0, shares, 1) * (most[:, DRAW:] > assured)
        return np.column_stack((taking, drawing.sum(1)))


def _most_wanted(tree: Tree, interest: Floats, nodes: Ints) -> tuple[Ints, Ints]:
    """Return the turns and the closed options that promise most for their cost, within each root's `nodes`."""
    turns, options = np.nonzero((interest > 0) & ~tree.opened)
    roots, costs = tree.turns.root[turns], _costs(tree, turns, options)
    promise = interest[turns, options] * (tree.doubt[turns] + 1e-9) / costs
    # Coarse steps keep the last bits of a float, which differ between machines, out of the order.
    order = np.lexsort((-np.floor(2 * np.log2(promise) + 0.37), roots))
    # Each root's options now lie together, best first, so a running total shows where its budget runs out.
    roots, spent = roots[order], costs[order].cumsum()
    before = np.append(0, spent)[np.searchsorted(roots, roots)]
    wanted = np.sort(order[spent - before <= nodes[roots]])
    return turns[wanted], options[wanted]


def _costs(tree: Tree, turns: Ints, options: Ints) -> Ints:
    """Return about how many nodes each option adds.

    An ending costs a fraction of one, unless its cards must be dealt. A large network is charged as a small one is: its
    ratings spare about half of the nodes, and each of them takes longer.
    """
    holes, draws = tree.turns.holes, options == DRAW
    down, ranks = holes.cards_down().astype(int), np.count_nonzero(holes.unseen, axis=1)
    reveals = np.where(is_pooled(holes, tree.turns.solvable), 0, down * (ranks - 1))
    tried = np.where(tree.exhaustive[tree.turns.root], holes.layouts.shape[2], holes.layouts.shape[2] * 2 // 3)
    places = (tried + reveals)[turns]
    if holes.rules.flip_on_discard != "never":
        places += draws * (down * ranks)[turns]
    ends = (holes.out == 1)[turns] | (draws & (holes.last_stock & (holes.size == 1))[turns])
    dealt = tree.totals is not None or holes.rules.going_out_penalty
    cards = np.where(draws, np.count_nonzero(holes.stock_odds()[:, :DOWN], axis=1)[turns], 1)
    return np.where(ends, cards * 2 if dealt else 1 + cards // 2, cards * places)
