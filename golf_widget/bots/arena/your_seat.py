"""Expert in your seat: the same deals played again, and the two scorecards side by side."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ...game import GolfError, Match, margin
from ...game.errors import brief, whole_number
from ...support.markup import aligned, as_lines, render
from .. import Bot, Player, as_bot, make_bot, play_computers
from ..seating import seat_again


@dataclass(frozen=True, repr=False)
class Comparison:
    played: Match
    expert: Match
    """This match has the same deals, with Expert in `seat`."""
    seat: int

    @property
    def verdict(self) -> str:
        own, experts = (match.totals[self.seat] for match in (self.played, self.expert))
        margins = (margin(match.totals, self.seat) for match in (self.played, self.expert))
        own_lead, experts_lead = (f"{abs(lead):.3g} {'behind' if lead < 0 else 'ahead of'}" for lead in margins)
        return (
            f"{self.played.names[self.seat]} scored {own}, {own_lead} the field. "
            f"On the same deals Expert scored {experts}, {experts_lead} it."
        )

    def to_rows(self) -> list[dict[str, Any]]:
        """Return the seat's score in each hole, as it was played and as Expert played it."""
        return [
            {"hole": own.hole, "played": own.scores[self.seat], "expert": experts.scores[self.seat]}
            for own, experts in zip(self.played.results, self.expert.results, strict=True)
        ]

    def _scorecards(self) -> list[list[list[str]]]:
        """Return both scorecards, with a row for each hole."""
        names = list(self.played.names)
        heads = names, [*names[: self.seat], "Expert", *names[self.seat + 1 :]]
        return [
            [
                ["hole", *head],
                *([str(result.hole), *map(str, result.scores)] for result in match.results),
                ["total", *map(str, match.totals)],
            ]
            for head, match in zip(heads, (self.played, self.expert), strict=True)
        ]

    def __repr__(self) -> str:
        rows = [[*left, "|", *right[1:]] for left, right in zip(*self._scorecards(), strict=True)]
        return as_lines([*aligned(rows), self.verdict])

    def _repr_html_(self) -> str:
        return render("bots/arena/your_seat.html.j2", verdict=self.verdict, scorecards=self._scorecards())


def expert_in_your_seat(
    match: Match, seat: int | None = None, bots: Sequence[str | Bot | None] | None = None
) -> Comparison:
    """Expert plays a finished match's deals from `seat`, by default the first person's.

    Computer players keep their levels, and Expert plays for any other people too. `bots`, by seat, replaces them.
    """
    if not isinstance(match, Match):
        raise GolfError(f"expected a Match, such as table.match, not {brief(match)}")
    if not match.is_over:
        raise GolfError("Expert takes your seat once the match is over: before that, it would show cards to come")
    seats = len(match.names)
    if seat is None:
        seat = match.levels.index(None) if None in match.levels else 0
    seat = whole_number("seat", seat, 0, seats - 1)
    if bots is not None and (not isinstance(bots, list | tuple) or len(bots) != seats):
        raise GolfError(f"bots must be a list with a bot or None for each of the {seats} seats, not {brief(bots)}")
    expert = make_bot("expert")
    given: Sequence[str | Bot | None] = bots or [player.bot for player in seat_again(match)]
    seated = [expert if at == seat or bot is None else as_bot(bot, at) for at, bot in enumerate(given)]
    players = list(map(Player, match.names, seated))
    again = match.replay()
    again.levels = tuple(player.level for player in players)
    play_computers(again, players)
    return Comparison(match, again, seat)
