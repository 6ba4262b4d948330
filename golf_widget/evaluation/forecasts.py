"""A forecast for an evaluator that has none of its own: what happens when Hard finishes the hole."""

import numpy as np

from .evaluator import FINAL_SCORES, Forecast
from .grid import column_codes
from .holes import Holes
from .ranks import DOWN, Ints, showing
from .rule_of_thumb import play_on
from .simulator import Simulator, imagine
from .viewpoint import back_from

_DEALS = imagine(np.random.default_rng(0), 64)


class Watched(Simulator):
    """Keeps how each hole ended, with seats as they were at the start."""

    def __init__(self, holes: Holes, deals: Ints) -> None:
        super().__init__(holes, deals)
        self.layouts = holes.layouts.copy()
        self.turns = np.zeros(holes.rows, int)
        self.out = np.zeros(holes.rows, int)

    def _score(self, ended: Holes, done: Ints, out: Ints) -> None:
        super()._score(ended, done, out)
        layouts = back_from(self.step, ended.layouts, axis=1)
        self.layouts[done] = np.where(layouts == DOWN, self._down[done], layouts)
        self.turns[done] = self.step
        self.out[done] = np.where(out < 0, -1, (out + self.step - 1) % ended.seats)


def played_forecast(holes: Holes) -> Forecast:
    """Every row is played on the same few deals. In the opening, all rows must be equally far into it."""
    copies = holes.pick(np.repeat(np.arange(holes.rows), len(_DEALS)))
    played, seats = Watched(copies, np.tile(_DEALS, holes.rows)), np.arange(holes.seats)
    played.open()
    scores = play_on(played).clip(FINAL_SCORES[0], FINAL_SCORES[-1])
    columns = played.layouts[..., holes.grid.columns]
    by_deal = (
        showing(holes.rules).take(column_codes(played.layouts)),
        (columns == columns[..., :1]).all(-1),
        np.ceil((played.turns[:, None] - seats) / holes.seats),
        played.out[:, None] == seats,
        scores[..., None] == FINAL_SCORES,
    )
    return Forecast._make(part.reshape(holes.rows, len(_DEALS), *part.shape[1:]).mean(1) for part in by_deal)
