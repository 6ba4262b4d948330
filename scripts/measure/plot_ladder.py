"""Draws docs/images/ladder.svg from the table of margins in docs/reference/expert.md."""

import re
from pathlib import Path

import matplotlib.pyplot as plt

DOCS = Path(__file__).parents[2] / "docs"
RUNG = re.compile(r"^\| (\w+) \| ([\w -]+) \| (\d) \| ([-+][\d.]+) ± ([\d.]+) \|", re.MULTILINE)


def main() -> None:
    rungs = RUNG.findall((DOCS / "reference" / "expert.md").read_text(encoding="utf-8"))
    plt.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "ladder", "font.family": "sans-serif"})
    figure, axes = plt.subplots(figsize=(7.5, 2.8), layout="constrained")
    bars = axes.barh(
        [f"{bot} over {rival}, {seats} players" for bot, rival, seats, *_ in rungs],
        [float(rung[3]) for rung in rungs],
        xerr=[float(rung[4]) for rung in rungs],
        color=["#14603c" if rung[0] == "Expert" else "#8fb8a1" for rung in rungs],
    )
    axes.bar_label(bars, fmt="%+.2f", padding=4)
    axes.invert_yaxis()
    axes.margins(x=0.12)
    axes.set_xlabel("points a hole, with 95% intervals")
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(DOCS / "images" / "ladder.svg", metadata={"Date": None, "Creator": None})


if __name__ == "__main__":
    main()
