"""What a contest found, as data, text and HTML."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field, fields
from typing import Any, Literal

from ...game import GolfError, Rules
from ...game.errors import brief
from ...support.markup import aligned, as_lines, render
from .duplicate import Schedule
from .measures import MAX_ROWS, DealRows, DealSums, Measure

_VERSION = 1

_HEADINGS = ("bot", "margin", "raw margin", "narrowed", "score", "holes won", "matches won")
_NO_SPREAD = 1e-6


@dataclass(frozen=True)
class Standing:
    """A standing is one bot's figures, in points a hole.

    An error is a 95% half-width. None marks what the run cannot tell.
    """

    bot: str
    margin: float | None
    """The margin is the mean of the others' scores minus this bot's, with luck subtracted."""
    margin_error: float | None
    raw_margin: float | None
    raw_margin_error: float | None
    luck: float | None
    """Luck is the raw margin minus the margin. It tends to 0."""
    luck_error: float | None
    narrowing: float | None
    """The interval is this many times narrower with luck subtracted."""
    score: float | None
    hole_win_rate: float | None
    """A rate runs from 0 to 1. Players who tie share the win."""
    hole_win_rate_error: float | None
    match_win_rate: float | None
    match_win_rate_error: float | None

    @classmethod
    def of(cls, bot: int, schedule: Schedule, sums: DealSums) -> Standing:
        def estimate(measure: Measure, games: int | None = None) -> tuple[float | None, float | None]:
            return sums.mean(bot, measure), sums.error(bot, measure, games)

        adjusted, raw = estimate(Measure.MARGIN), estimate(Measure.RAW_MARGIN)
        return cls(
            schedule.entrants[bot].name,
            *adjusted,
            *raw,
            *estimate(Measure.LUCK),
            raw[1] / adjusted[1] if raw[1] and adjusted[1] and adjusted[1] > _NO_SPREAD else None,
            sums.mean(bot, Measure.SCORE),
            *estimate(Measure.HOLE_WINS, schedule.holes_a_deal),
            *(estimate(Measure.MATCH_WINS, schedule.rotations) if schedule.match_holes else (None, None)),
        )


@dataclass(frozen=True, repr=False)
class ArenaResult:
    standings: tuple[Standing, ...]
    """The bots stand in the order that they were given."""
    holes: int
    """This many holes were played, counting every rotation."""
    deals: int
    """The independent deals are the sample behind each interval."""
    match_holes: int | None
    seed: int
    turn_limit_holes: int
    interrupted: bool
    rules: Rules
    _rows: DealRows | None = field(default=None, compare=False)

    @classmethod
    def of(cls, schedule: Schedule, sums: DealSums, interrupted: bool, rows: DealRows | None = None) -> ArenaResult:
        standings = tuple(Standing.of(bot, schedule, sums) for bot in range(len(schedule.entrants)))
        holes = sums.deals * schedule.holes_a_deal
        return cls(
            standings,
            holes,
            sums.deals,
            schedule.match_holes,
            schedule.seed,
            sums.turn_limit_holes,
            interrupted,
            schedule.rules,
            rows,
        )

    def to_rows(self, by: Literal["bot", "seat", "deal"] = "bot") -> list[dict[str, Any]]:
        """Return a plain dict for each bot, for each seat, or for each seat in each rotation of each deal."""
        if by == "bot":
            return [asdict(standing) for standing in self.standings]
        if by not in ("seat", "deal"):
            raise GolfError(f"by must be 'bot', 'seat' or 'deal', not {brief(by)}")
        if self._rows is None:
            raise GolfError(f"a run keeps its deals only up to {MAX_ROWS:,} rows: play shorter runs, a seed for each")
        return self._rows.by_seat() if by == "seat" else self._rows.by_deal()

    def to_dict(self) -> dict[str, Any]:
        """Return the whole result, ready for JSON."""
        facts = {each.name: getattr(self, each.name) for each in fields(self) if each.compare}
        return {"version": _VERSION, **facts, "standings": self.to_rows(), "rules": self.rules.house_rules}

    def to_text(self) -> str:
        return as_lines([self._title(), "", *aligned(self._cells()), "", *self._notes()])

    def __repr__(self) -> str:
        return self.to_text()

    def _repr_html_(self) -> str:
        return render("bots/arena/result.html.j2", title=self._title(), rows=self._cells(), notes=self._notes())

    def _title(self) -> str:
        form = f"in {self.match_holes}-hole matches" if self.match_holes else "played for margin alone"
        title = f"{_count(self.holes, 'hole')} {form}, on {_count(self.deals, 'duplicate deal')} (seed {self.seed})"
        return f"Interrupted after {title}" if self.interrupted else title

    def _cells(self) -> list[tuple[str, ...]]:
        rows = [
            (
                standing.bot,
                _figure(standing.margin, standing.margin_error, "+z.2f"),
                _figure(standing.raw_margin, standing.raw_margin_error, "+z.2f"),
                "-" if standing.narrowing is None else f"{standing.narrowing:.1f}x",
                _figure(standing.score, None, ".2f"),
                _figure(standing.hole_win_rate, standing.hole_win_rate_error, ".1%"),
                _figure(standing.match_win_rate, standing.match_win_rate_error, ".1%"),
            )
            for standing in self.standings
        ]
        return [row if self.match_holes else row[:-1] for row in (_HEADINGS, *rows)]

    def _notes(self) -> list[str]:
        notes = ["Margin is points a hole over the others, with luck subtracted; ± gives a 95% interval."]
        if self.match_holes:
            notes.append("Margins include each match's last hole, which a bot may play for the win, as Expert does.")
        if not self.rules.is_standard:
            notes.append(f"House rules: {self.rules.to_text()}.")
        return [*notes, f"Holes that reached the turn limit: {self.turn_limit_holes:,}."]


def _figure(value: float | None, error: float | None, form: str) -> str:
    if value is None:
        return "-"
    return format(value, form) + ("" if error is None else f" ± {error:{form.lstrip('+')}}")


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
