"""Sharing: deal codes, downloads, and the comparison with Expert."""

from typing import Literal

from msgspec import Struct

from ..bots.arena.your_seat import Comparison, expert_in_your_seat
from ..game import GolfError, Match
from ..game.codes import DealCode
from .actions import Action
from .drawing.views import Download
from .store import GuardedStore
from .table.table import Table


class UnsavedMatch(Struct):
    """An unsaved match is waiting for the store. `about` has its names and totals."""

    number: int
    about: str


class CodeView(Struct):
    """`about` says in words what the deal code carries."""

    code: str
    about: str


class CardView(Struct):
    """A finished scorecard has its scores by hole, from `first_hole`, and the totals of any holes `before`."""

    title: str
    names: list[str]
    scores: list[list[int]]
    totals: list[int]
    first_hole: int
    before: list[int]


class ComparisonView(Struct):
    """The cards show the match as it was played, and with Expert in `seat`."""

    verdict: str
    seat: int
    cards: list[CardView]


class Fetch(Action):
    """Ask for something to show, or for nothing, which takes it all back out of the view."""

    what: Literal["code", "comparison", "results", "nothing"]


class Rescue(Action):
    """Ask for the record of a match that is waiting for the store."""

    number: int


class Sharing:
    """Sharing holds what the host has asked for. A code and a record hold the seed, so neither lingers in the view."""

    def __init__(self, table: Table, store: GuardedStore) -> None:
        self._table, self._store = table, store
        self.code: CodeView | None = None
        self.comparison: ComparisonView | None = None
        self.download: Download | None = None
        table.watchers.append(self.clear)

    def fetch(self, action: Fetch) -> None:
        match action.what:
            case "code":
                self.code = _code_view(DealCode.from_match(self._table.live.match))
            case "comparison":
                self.comparison = _comparison_view(self.compare())
            case "results":
                self.download = Download("golf-results.csv", self._store.needed.results_csv())

    def export(self, id: int) -> None:
        self.download = Download(f"match-{id}.golf", self._store.load(id).to_text())

    def unsaved(self) -> list[UnsavedMatch]:
        return [UnsavedMatch(number, _about(each.match)) for number, each in self._store.backlog.waiting.items()]

    def rescue(self, number: int) -> None:
        if not (autosave := self._store.backlog.ever_waiting.get(number)):
            raise GolfError(f"there is no unsaved match {number}")
        self.download = Download(f"unsaved-match-{number}.golf", autosave.match.to_text())

    def compare(self, seat: int | None = None) -> Comparison:
        dealer = self._table.live
        return expert_in_your_seat(dealer.match, seat, [player.bot for player in dealer.players])

    def clear(self) -> None:
        self.code = self.comparison = self.download = None


def _about(match: Match) -> str:
    return ", ".join(f"{name} {total}" for name, total in zip(match.names, match.totals, strict=True))


def _code_view(code: DealCode) -> CodeView:
    seats = ", ".join(level.capitalize() if level else "a person" for level in code.levels)
    rules = "" if code.rules.is_standard else f" House rules: {code.rules.to_text()}."
    return CodeView(str(code), f"{code.holes} {'hole' if code.holes == 1 else 'holes'}. Seats: {seats}.{rules}")


def _comparison_view(comparison: Comparison) -> ComparisonView:
    def card(title: str, match: Match, name: str) -> CardView:
        names = [name if seat == comparison.seat else other for seat, other in enumerate(match.names)]
        scores, before = [list(result.scores) for result in match.results], match.start and match.start.totals
        return CardView(title, names, scores, list(match.totals), match.results[0].hole, list(before or ()))

    played = card("As played", comparison.played, comparison.played.names[comparison.seat])
    return ComparisonView(
        comparison.verdict, comparison.seat, [played, card("With Expert", comparison.expert, "Expert")]
    )
