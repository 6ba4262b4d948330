"""The chart of one player's margin along the cursor's line, with luck and choice told apart."""

from functools import cache, lru_cache
from itertools import accumulate

from ...analysis.vocabulary import ahead, helped
from ...game import GameNode
from ...support.chart import margin_chart, margin_keys
from ..cursor.cursor import Cursor
from ..cursor.scorebook import Scorebook
from .views import ChartKey, ChartSlip, MarginChart

_MOST_POINTS = 120

_drawing = lru_cache(maxsize=8)(margin_chart)
_keys = cache(margin_keys)


def chart_view(cursor: Cursor, scorebook: Scorebook) -> MarginChart:
    """Draw the line as far as it has been scored. A very long line is drawn only round the cursor."""
    line, seat = cursor.line(), cursor.node.seat
    at = line.index(cursor.node)
    steps = [_step(node, seat, scorebook) for node in line]
    margin: list[float] = []
    for step in steps:
        margin.append(step[0] if step else margin[-1] if margin else 0.0)
    series = {
        "Margin": margin,
        "Luck": list(accumulate(each[1] if each else 0.0 for each in steps)),
        "Choice": list(accumulate(each[2] if each else 0.0 for each in steps)),
    }
    first = max(min(at - at % (_MOST_POINTS // 2) - _MOST_POINTS // 4, len(line) - _MOST_POINTS), 0)
    shown = slice(first, first + _MOST_POINTS)
    points = (tuple(values[shown]) * (2 if len(line) == 1 else 1) for values in series.values())
    verdicts = [(node.parent, scorebook.verdict(node)) for node in line[1:]]
    slips = {
        index: verdict
        for index, (parent, verdict) in enumerate(verdicts)
        if parent and parent.position.turn == seat and verdict and not verdict.right
    }
    worst = max(slips, key=lambda index: slips[index].cost, default=None)
    return MarginChart(
        player=cursor.node.position.names[seat],
        svg=_drawing(*points),
        keys=[
            ChartKey(name, _keys()[name], (ahead if name == "Margin" else helped)(values[at]))
            for name, values in series.items()
        ],
        nodes=[cursor.number(node) for node in line[shown]],
        slips=[ChartSlip(index - first, each.grade) for index, each in slips.items() if first <= index < shown.stop],
        worst=None if worst is None else cursor.number(line[worst]),
        is_complete=all(steps),
    )


def _step(node: GameNode, seat: int, scorebook: Scorebook) -> tuple[float, float, float] | None:
    """Return the seat's margin at a node, and how far the card and the choice that led there moved it."""
    if not (now := scorebook.known(node.result or node.position)):
        return None
    if not (node.parent and node.move):
        return now.margins[seat], 0.0, 0.0
    if not (before := scorebook.known(node.parent.position)):
        return None
    chosen = before.after[node.move][seat]
    luck = now.margins[seat] - chosen if node.cards or node.result else 0.0
    return now.margins[seat], luck, chosen - before.margins[seat]
