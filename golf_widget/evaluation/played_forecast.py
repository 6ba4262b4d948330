"""A forecast for an evaluator that has none of its own: what happens when Hard finishes the hole."""

import numpy as np

from .batch.arrays import DOWN, Ints, back_from, column_codes, shown_points
from .batch.positions import PositionBatch
from .batch.rule_of_thumb import play_on
from .batch.simulator import Simulator, deal_seeds
from .evaluator import FINAL_SCORES, Forecast

_DEALS = deal_seeds(np.random.default_rng(0), 64)


class RecordingSimulator(Simulator):
    """This simulator also records how each hole ended, with the seats as they were at the start."""

    def __init__(self, holes: PositionBatch, deals: Ints) -> None:
        super().__init__(holes, deals)
        self.layouts = holes.layouts.copy()
        """The final layouts are (rows, seats, slots), with every card up."""
        self.turns = np.zeros(holes.rows, int)
        """These (rows,) counts are of the turns that all seats took together."""
        self.out = np.zeros(holes.rows, int)
        """The seats that went out are (rows,), with -1 for nobody."""

    def _score(self, ended: PositionBatch, done: Ints, out: Ints) -> None:
        super()._score(ended, done, out)
        layouts = back_from(self.step, ended.layouts, axis=1)
        self.layouts[done] = np.where(layouts == DOWN, self._down[done], layouts)
        self.turns[done] = self.step
        self.out[done] = np.where(out < 0, -1, (out + self.step - 1) % ended.seats)


def played_forecast(holes: PositionBatch) -> Forecast:
    """Every row is played on the same few deals. In the opening, all rows must be equally far into it."""
    copies = holes.pick(np.repeat(np.arange(holes.rows), len(_DEALS)))
    played, seats = RecordingSimulator(copies, np.tile(_DEALS, holes.rows)), np.arange(holes.seats)
    played.open()
    scores = play_on(played).clip(FINAL_SCORES[0], FINAL_SCORES[-1])
    columns = played.layouts[..., holes.grid.columns]
    # These are the fields of a `Forecast` as they came out, with a row for each deal. Their means are the forecast.
    by_deal = (
        shown_points(holes.rules).take(column_codes(played.layouts)),
        (columns == columns[..., :1]).all(-1),
        np.ceil((played.turns[:, None] - seats) / holes.seats),
        played.out[:, None] == seats,
        scores[..., None] == FINAL_SCORES,
    )
    return Forecast._make(field.reshape(holes.rows, len(_DEALS), *field.shape[1:]).mean(1) for field in by_deal)
