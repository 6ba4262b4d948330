"""The evidence for a reason, as the browser draws it: how each move is expected to end."""

from collections.abc import Sequence

from msgspec import Struct

from ...analysis import Row
from ...game import Position

_BAND = 3
"""Points to a bar of the chart."""
_UNLIKELY = 0.004
"""The chart's ends leave out bands that no move reaches more often."""


class ColumnForecast(Struct):
    """A column's expected final points, and its chance of ending paired."""

    points: str
    pair: str


class ForecastView(Struct):
    """The mover's prospects after one move. `spread` is the chance of a final score in each band."""

    columns: list[ColumnForecast]
    score: str
    turns: str
    goes_out: str
    next_score: str
    spread: list[float]


class EvidenceView(Struct):
    """A forecast for each move, best first. `bands` are the chart's lowest scores, bar by bar."""

    seat: int
    next_player: str
    bands: list[int]
    forecasts: list[ForecastView]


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
    chances: dict[int, float] = {}
    for score, chance in row.forecast.scores.items():
        band = score - score % _BAND
        chances[band] = chances.get(band, 0.0) + chance
    return chances


def _points(value: float) -> str:
    return f"{value:z.1f}".replace("-", "\N{MINUS SIGN}")
