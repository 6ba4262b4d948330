"""Expected scores by the plain rules, card by card, to hold the evaluation to."""

from itertools import permutations
from statistics import fmean

from golf_widget.game.scoring import column_points, columns


def mean_score(layout, unseen):
    """Average a layout's score over every way that the unseen cards could fill its face-down slots."""
    total = 0
    for column in columns(layout):
        shown = [card for card in column if card]
        total += fmean(column_points((*shown, *hidden)) for hidden in permutations(unseen, 2 - len(shown)))
    return total


def placings(layout, card):
    """Return the layout with the card in each slot in turn."""
    return [(*layout[:slot], card, *layout[slot + 1 :]) for slot in range(6)]


def laid(position, move):
    """Return the mover's layout after a swap or a discard."""
    layout = position.layouts[position.turn]
    return placings(layout, position.held)[move.slot - 1] if move.slot else layout
