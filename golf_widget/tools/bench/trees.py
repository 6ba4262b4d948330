"""A tree of any size, for measuring the analysis board."""

import random

from ...game import GameNode

_START = "Ann: 9c Ks ?? / ?? ?? ??\nBen: 6d ?? ?? / 6c ?? ??\npile: 5h"
_LINE = 19


def grown_tree(size: int) -> GameNode:
    """Grow lines of random moves, each from a node that is near the root. The same size gives the same tree."""
    dealer, root = random.Random(0), GameNode(_START)
    forks, node, depth = [root], root, 0
    while root.size < size:
        if node.ended or depth == _LINE:
            node = dealer.choice(forks)
            depth = len(node.line())
        node, depth = node.deal(dealer.choice(node.position.legal_moves()), dealer), depth + 1
        if depth < _LINE // 4 and not node.ended:
            forks.append(node)
    return root
