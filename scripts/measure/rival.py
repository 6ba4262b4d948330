"""Bots that measure Expert, for the arena: `scripts/measure/rival.py:Rival` and `:Earlier`."""

from pathlib import Path

from golf_widget.bots.expert import Quick
from golf_widget.evaluation import weights


class Rival(Quick):
    """Plays by the network of `golf-widget train --rival`, which judges only its opponent's turns."""

    def __init__(self) -> None:
        super().__init__(evaluator=weights.load(2, Path("networks/2-players.npz")))


class Earlier(Quick):
    """The two-player Expert of 47cbcc4: its network, and no look past its own turn."""

    def __init__(self) -> None:
        super().__init__(evaluator=weights.load(2, Path(__file__).parents[2] / "tests/fixtures/weights-v2.npz"))
