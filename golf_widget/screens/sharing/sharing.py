"""What the host has asked to take away. A code and a record hold the seed, so neither lingers in the view."""

from ...arena import Comparison, expert_in_your_seat
from ...formats.codes import DealCode
from ...game import GolfError, Match
from ...storage.matches import to_csv
from ..drawing.views import Download
from ..store import GuardedStore
from ..table.table import Table
from .views import CardView, CodeView, ComparisonView, Fetch, UnsavedMatch


class Sharing:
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
                self.download = Download("golf-results.csv", to_csv(self._store.needed.matches()))

    def export(self, id: int) -> None:
        self.download = Download(f"match-{id}.golf", self._store.load(id).to_text())

    def unsaved(self) -> list[UnsavedMatch]:
        return [UnsavedMatch(number, _about(each.match)) for number, each in self._store.backlog.waiting.items()]

    def rescue(self, number: int) -> None:
        if not (autosave := self._store.backlog.ever.get(number)):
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
        return CardView(title, names, [list(result.scores) for result in match.results], list(match.totals))

    played = card("As played", comparison.played, comparison.played.names[comparison.seat])
    return ComparisonView(
        comparison.verdict, comparison.seat, [played, card("With Expert", comparison.expert, "Expert")]
    )
