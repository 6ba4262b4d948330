"""Line charts as SVG, which a static page and the widget both show.

A chart fills the box that it is put in, and its labels stand just outside that box. It takes its greys from the
colour of the text around it, so it suits any theme. It holds no player's name: the page around it supplies the key.
"""

from collections.abc import Mapping, Sequence
from itertools import groupby
from math import ceil
from typing import NamedTuple

from .markup import render


class _Pen(NamedTuple):
    """A line's look. `strength` is the colour's percentage in a mix with the text's, which keeps its contrast."""

    colour: str
    dashes: str = "none"
    strength: int = 82
    width: float = 2.2


_SEAT_PENS = (
    _Pen("#1f86e0"),
    _Pen("#f0760f", "7 3"),
    _Pen("#0fa878", "2 2.5"),
    _Pen("#d257b4", "10 2.5 2 2.5"),
    _Pen("#b59f00", "13 4"),
    _Pen("#7f5af0", "7 2.5 2 2.5 2 2.5"),
)
"""Each seat has its own dashes as well as its own colour, for readers who cannot tell the colours apart."""
_LABEL_HEIGHT = 0.12
"""A rule's label takes this share of a low chart's height."""
_TREND_PEN = _Pen("#12904f", strength=68, width=2)
_MARGIN_PENS = {
    "Luck": _Pen("#1f86e0", "2 2.5", width=1.8),
    "Choice": _Pen("#f0760f", "7 3", width=1.8),
    "Margin": _TREND_PEN,
}
_LEAST_REACH = 5.0
"""A chart of the margin spans at least this many points on each side of 0, so that a trifle looks like one."""
_MOST_LABELS = 12
"""Where there are more periods than this, only some of them are labelled."""
_MOST_WORDED = 5
"""Where there are more holes than this, only the first label has the word before its number."""


class _Period(NamedTuple):
    """A stretch of the chart from side to side. Its edges are shares of the chart's width."""

    left: float
    right: float
    label: str


def chances_chart(chances: Sequence[Sequence[float]], holes: Sequence[int]) -> str:
    """Draw each seat's chance, from 0 at the foot to 1 at the top.

    `chances[moment][seat]` needs at least two moments, and the first and the last lie on the chart's edges.
    `holes` gives the hole of each step from one moment to the next.
    """
    lines = list(zip(_SEAT_PENS, zip(*chances, strict=True), strict=False))
    # The first seat is drawn last, so that its line lies on top.
    return _draw(lines[::-1], rules=[(0.5, "")], periods=_periods(holes), framed=True)


def seat_key(seat: int) -> str:
    """Draw a piece of a seat's line, to stand beside the player's name."""
    return _draw([(_SEAT_PENS[seat], (0.5, 0.5))])


def margin_chart(margin: Sequence[float], luck: Sequence[float], choice: Sequence[float]) -> str:
    """Draw a margin, and the running sums of luck and of choice, about a rule at 0. Each needs two points or more."""
    reach = max(_LEAST_REACH, *map(abs, [*margin, *luck, *choice]))
    heights = ([0.5 + value / reach / 2 for value in values] for values in (luck, choice, margin))
    return _draw(list(zip(_MARGIN_PENS.values(), heights, strict=True)), rules=[(0.5, "")])


def margin_keys() -> dict[str, str]:
    """Draw a piece of each line of that chart, by its name."""
    return {name: _draw([(pen, (0.5, 0.5))]) for name, pen in reversed(_MARGIN_PENS.items())}


def trend_chart(values: Sequence[float]) -> str:
    """Draw small positive figures over time, on a scale that ends at the next multiple of 0.2."""
    top = ceil(5 * max([0.2, *values])) / 5
    rules = [(share, f"{share * top:.1f}") for share in (0, 0.5, 1)]
    return _draw([(_TREND_PEN, _shares(values, top))], rules=rules, dotted=True)


def interval_chart(values: Sequence[float], errors: Sequence[float], benchmarks: Mapping[str, float]) -> str:
    """Draw figures over time in a band of their errors, across a labelled rule for each benchmark that has room."""
    top = 1.15 * max([*values, *benchmarks.values()])
    rules: list[tuple[float, str]] = []
    for share, label in sorted((value / top, label) for label, value in benchmarks.items()):
        if not rules or share - rules[-1][0] >= _LABEL_HEIGHT:
            rules.append((share, label))
    upper = _shares([value + error for value, error in zip(values, errors, strict=True)], top)
    lower = _shares([value - error for value, error in zip(values, errors, strict=True)], top)
    return _draw(
        [(_TREND_PEN, _shares(values, top))] if values else [],
        rules=rules,
        band=[*enumerate(upper), *reversed(list(enumerate(lower)))],
        dotted=True,
        labels_on_right=True,
    )


def _draw(
    lines: Sequence[tuple[_Pen, Sequence[float]]],
    *,
    rules: Sequence[tuple[float, str]] = (),
    periods: Sequence[_Period] = (),
    band: Sequence[tuple[int, float]] = (),
    dotted: bool = False,
    framed: bool = False,
    labels_on_right: bool = False,
) -> str:
    """Fill the template. Every height is a share of the chart's, from 0 at the foot to 1 at the top."""
    return render(
        "support/chart.svg.j2",
        lines=lines,
        rules=rules,
        periods=periods,
        band=band,
        dotted=dotted,
        framed=framed,
        labels_on_right=labels_on_right,
    )


def _shares(values: Sequence[float], top: float) -> list[float]:
    return [min(max(value / top, 0), 1) for value in values]


def _periods(steps: Sequence[int]) -> list[_Period]:
    lengths = [(name, len(list(run))) for name, run in groupby(steps)]
    every = ceil(len(lengths) / _MOST_LABELS)
    periods, start = [], 0
    for index, (name, length) in enumerate(lengths):
        label = "" if index % every else f"Hole {name}" if index == 0 or len(lengths) <= _MOST_WORDED else str(name)
        periods.append(_Period(start / len(steps), (start + length) / len(steps), label))
        start += length
    return periods
