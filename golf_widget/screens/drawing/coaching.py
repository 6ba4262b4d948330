"""What the coach says, as the browser draws it: the principle, the evidence and the what-if."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec import Struct

from ...analysis import PRINCIPLES, Analysis, Place, Reason, Row, WhatIf
from ...analysis.vocabulary import COLUMNS_MEANING
from ...game import Move, Position
from .board import slot_place

_BAND = 3
"""Each bar of the chart spans this many points."""
_UNLIKELY = 0.004
"""The chart's ends leave out bands that no move reaches more often."""


class PrincipleView(Struct):
    """A principle is shown by its name and its rule. `key` is its key in `PRINCIPLES`."""

    key: str
    name: str
    rule: str


class WhatIfView(Struct):
    """The text tells of the tipping point. Where one was `found`, its position can be shown."""

    text: str
    found: bool


class ColumnForecast(Struct):
    """A column expects these final `points`, and `pair` is its chance of ending paired."""

    points: str
    pair: str


class ForecastView(Struct):
    """These are the mover's prospects after one move. `spread` is the chance of a final score in each band."""

    columns: list[ColumnForecast]
    score: str
    turns: str
    goes_out: str
    next_score: str
    spread: list[float]


class EvidenceView(Struct):
    """The evidence is a forecast for each move, best first. `bands` are the chart's lowest scores, bar by bar."""

    seat: int
    next_player: str
    bands: list[int]
    forecasts: list[ForecastView]
    columns_meaning: str = COLUMNS_MEANING


class AskedWhatIf(NamedTuple):
    """A reader has asked about this move. The answer is its reason's tipping point, if there is one.

    With a move to set it `against`, they have asked for the reason between the two instead.
    """

    move: Move
    answer: WhatIf | None
    against: Move | None = None


def reason_told(analysis: Analysis, move: Move | str, against: Move | None = None, *, named: bool) -> Reason:
    """Give a move's reason, which with `named` speaks of the mover and not to them."""
    reason = analysis.reason(move, against)
    return reason.named if named else reason


def needs_naming(seat: int, levels: Sequence[str | None]) -> bool:
    """Looking back on a match, the reader is its only person. Anyone else is called by name."""
    return [at for at, level in enumerate(levels) if level is None] != [seat]


def what_if_view(answer: WhatIf | None) -> WhatIfView:
    return WhatIfView(answer.text if answer else "No small change to the cards turns this choice round.", bool(answer))


def principle_view(key: str) -> PrincipleView:
    return PrincipleView(key, PRINCIPLES[key].name, PRINCIPLES[key].rule)


def lit(places: Iterable[Place]) -> list[str]:
    """Return the board's names for the cards that the coach speaks of."""
    return [area if seat is None or slot is None else slot_place(seat, slot) for area, seat, slot in places]


def evidence_view(position: Position, rows: Sequence[Row]) -> EvidenceView:
    following = (position.turn + 1) % len(position.names)
    spreads = [_by_band(row) for row in rows]
    likely = [band for spread in spreads for band, chance in spread.items() if chance > _UNLIKELY]
    bands = list(range(min(likely), max(likely) + 1, _BAND))
    forecasts = [
        ForecastView(
            columns=[
                ColumnForecast(_points(points), f"{pair:.0%}")
                for points, pair in zip(row.forecast.columns, row.forecast.pairs, strict=True)
            ],
            score=_points(row.score),
            turns=f"{row.forecast.turns:.1f}",
            goes_out=f"{row.forecast.goes_out:.0%}",
            next_score=_points(row.forecast.by_seat[following].score),
            spread=[round(spread.get(band, 0.0), 3) for band in bands],
        )
        for row, spread in zip(rows, spreads, strict=True)
    ]
    return EvidenceView(position.turn, position.names[following], bands, forecasts)


def _by_band(row: Row) -> dict[int, float]:
    """Return the chance of a final score in each band, by the band's lowest score."""
    chances: dict[int, float] = {}
    for score, chance in row.forecast.scores.items():
        band = score - score % _BAND
        chances[band] = chances.get(band, 0.0) + chance
    return chances


def _points(value: float) -> str:
    return f"{value:z.1f}".replace("-", "\N{MINUS SIGN}")
