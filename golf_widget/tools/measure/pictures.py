"""The charts in the docs on Expert, each drawn from a table beside it."""

import re
from pathlib import Path

import click
import matplotlib.pyplot as plt
import numpy as np
from matplotlib.figure import Figure

_DOCS = Path(__file__).parents[3] / "docs"
_GREEN, _PALE_GREEN = "#14603c", "#8fb8a1"
_MARGIN_ROW = re.compile(r"^\| (\w+) \| ([\w -]+) \| (\d) \| ([-+][\d.]+) ± ([\d.]+) \|", re.MULTILINE)
"""A row gives a bot, its rival, the number of players, the margin and its error."""
_LEARNING_ROW = re.compile(r"^\| (quick|small|large) \| ([\d,]+) \| ([\d,]+) \| ([\d.]+) \|", re.MULTILINE)
"""A row gives a network's size by name and in weights, the holes that it has played, and a row's mean error."""


@click.command()
@click.argument("docs", type=click.Path(exists=True, file_okay=False, path_type=Path), default=_DOCS)
def main(docs: Path) -> None:
    """Draw images/ladder.svg and images/learning.svg. DOCS is by default this clone's folder."""
    for name, page, draw in (("ladder", "expert", _ladder), ("learning", "training", _learning)):
        # With a fixed salt and no date, the same table always gives the same file.
        plt.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": name, "font.family": "sans-serif"})
        plt.rcParams.update({"axes.spines.top": False, "axes.spines.right": False})
        figure = draw((docs / "reference" / f"{page}.md").read_text(encoding="utf-8"))
        figure.savefig(docs / "images" / f"{name}.svg", metadata={"Date": None, "Creator": None})


def _ladder(page: str) -> Figure:
    bots, rivals, seats, margins, errors = zip(*_MARGIN_ROW.findall(page), strict=True)
    figure, axes = plt.subplots(figsize=(7.5, 2.8), layout="constrained")
    bars = axes.barh(
        [f"{bot} over {rival}, {count} players" for bot, rival, count in zip(bots, rivals, seats, strict=True)],
        list(map(float, margins)),
        xerr=list(map(float, errors)),
        color=[_GREEN if bot == "Expert" else _PALE_GREEN for bot in bots],
    )
    axes.bar_label(bars, fmt="%+.2f", padding=4)
    axes.invert_yaxis()
    axes.margins(x=0.12)
    axes.set_xlabel("points a hole, with 95% intervals")
    return figure


def _learning(page: str) -> Figure:
    rows = [(size, *(float(each.replace(",", "")) for each in rest)) for size, *rest in _LEARNING_ROW.findall(page)]
    figure, (by_holes, by_size) = plt.subplots(1, 2, figsize=(7.5, 2.8), sharey=True, layout="constrained")
    for name, colour in (("small", _PALE_GREEN), ("large", _GREEN)):
        points = [(holes / 1000, error) for size, _, holes, error in rows if size == name]
        by_holes.plot(*zip(*points, strict=True), "o-", color=colour, label=f"{name} network")
    by_holes.set(xlabel="thousands of holes played", ylabel="mean error of a row, in points", xlim=0)
    # Each line joins the sizes that have learnt from the same number of holes.
    counts = sorted({holes for *_, holes, _ in rows})[1:]
    for count, colour in zip(counts, plt.colormaps["Oranges"](np.linspace(0.4, 0.9, len(counts))), strict=True):
        points = sorted((weights / 1000, error) for _, weights, holes, error in rows if holes == count)
        by_size.plot(*zip(*points, strict=True), "o-", color=colour, label=f"{count:,.0f} holes")
    by_size.set(xlabel="thousands of weights", xlim=0, ylim=(0, 1.1 * max(error for *_, error in rows)))
    for axes in (by_holes, by_size):
        axes.legend(frameon=False)
    return figure


if __name__ == "__main__":
    main()
