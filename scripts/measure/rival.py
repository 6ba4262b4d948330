"""Seats the network of `golf-widget train --rival` in the arena: `scripts/measure/rival.py:Rival`."""

from pathlib import Path

from golf_widget.bots.expert import Expert
from golf_widget.evaluation import weights


class Rival(Expert):
    def __init__(self) -> None:
        super().__init__(evaluator=weights.load(2, Path("networks/2-players.npz")))
