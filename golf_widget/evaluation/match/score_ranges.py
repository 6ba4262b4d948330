"""The least and the most that a layout could still score."""

from functools import lru_cache
from itertools import product

from ...game import Card, Layout, Position, Rules, column_points, columns
from ...game.scoring import bonus_score, rows
from ..batch.bonuses import has_bonus, slots_matter


def highest_scores(position: Position) -> list[int]:
    """Return the most that each seat could score: with the worst cards face down, and the card on offer misplaced."""
    rules, ranks = position.rules, frozenset(Card(card.rank, "c") for card in position.unseen)
    highest = [score_range(layout, ranks, rules)[1] for layout in position.layouts]
    mine, offered = position.layouts[position.turn], position.held or (position.pile[-1] if position.pile else None)
    if offered and ranks:
        swapped = ((*mine[:slot], offered, *mine[slot + 1 :]) for slot in range(len(mine)))
        highest[position.turn] = max(highest[position.turn], *(score_range(each, ranks, rules)[1] for each in swapped))
    return [score + rules.going_out_penalty for score in highest]


@lru_cache(maxsize=4096)
def score_range(layout: Layout, ranks: frozenset[Card], rules: Rules) -> tuple[int, int]:
    """Return the least and the most that a layout could score, given plenty of each of these ranks."""
    lows, highs = zip(*(_column_range(column, ranks, rules) for column in columns(layout)), strict=True)
    low, high = _bonus_range(layout, ranks, rules) if has_bonus(rules) else (0, 0)
    return sum(lows) + low, sum(highs) + high


def _bonus_range(layout: Layout, ranks: frozenset[Card], rules: Rules) -> tuple[int, int]:
    """Return the least and the most that the layout's bonus could become. Both are exact once every card is up."""
    now = low = high = bonus_score(layout, rules)
    if None not in layout:
        return low, high
    # Where rows count, each can earn a bonus in a rank of its own, so their changes add up.
    for index, row in enumerate(rows(layout) if slots_matter(rules) else ()):
        shown, slots = {card for card in row if card}, range(index * len(row), (index + 1) * len(row))
        if None in row and len(shown) < 2:
            changes = [0, *(bonus_score(_filled(layout, slots, rank), rules) - now for rank in shown or ranks)]
            low, high = low + min(changes), high + max(changes)
    # Any other bonus is nearest when all the face-down cards are of one rank.
    bonuses = [bonus_score([card or rank for card in layout], rules) for rank in ranks]
    return min([low, *bonuses]), max([high, *bonuses])


def _filled(layout: Layout, slots: range, rank: Card) -> Layout:
    return tuple(card or (rank if slot in slots else None) for slot, card in enumerate(layout))


@lru_cache(maxsize=4096)
def _column_range(column: Layout, ranks: frozenset[Card], rules: Rules) -> tuple[int, int]:
    scores = [column_points(cards, rules) for cards in product(*([card] if card else ranks for card in column))]
    return min(scores), max(scores)
