"""The picture of the levels' margins over one another, in the docs."""

import re
from pathlib import Path

import click
import matplotlib.pyplot as plt

_DOCS = Path(__file__).parents[3] / "docs"
_TABLE_ROW = re.compile(r"^\| (\w+) \| ([\w -]+) \| (\d) \| ([-+][\d.]+) ± ([\d.]+) \|", re.MULTILINE)
"""A row gives a bot, its rival, the number of players, the margin and its error."""


@click.command()
@click.argument("docs", type=click.Path(exists=True, file_okay=False, path_type=Path), default=_DOCS)
def main(docs: Path) -> None:
    """Draw images/ladder.svg from the table in reference/expert.md. DOCS is by default this clone's folder."""
    rows = _TABLE_ROW.findall((docs / "reference" / "expert.md").read_text(encoding="utf-8"))
    bots, rivals, seats, margins, errors = zip(*rows, strict=True)
    # With a fixed salt and no date, the same table always gives the same file.
    plt.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "ladder", "font.family": "sans-serif"})
    figure, axes = plt.subplots(figsize=(7.5, 2.8), layout="constrained")
    bars = axes.barh(
        [f"{bot} over {rival}, {count} players" for bot, rival, count in zip(bots, rivals, seats, strict=True)],
        list(map(float, margins)),
        xerr=list(map(float, errors)),
        color=["#14603c" if bot == "Expert" else "#8fb8a1" for bot in bots],
    )
    axes.bar_label(bars, fmt="%+.2f", padding=4)
    axes.invert_yaxis()
    axes.margins(x=0.12)
    axes.set_xlabel("points a hole, with 95% intervals")
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(docs / "images" / "ladder.svg", metadata={"Date": None, "Creator": None})


if __name__ == "__main__":
    main()
