"""The part of `GolfWidget` that saves, resumes and shares."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, Self

from msgspec.structs import replace

from ...arena import Comparison, expert_in_your_seat
from ...bots import Bot
from ...formats.codes import DealCode
from ...game import Match
from ...lessons.study import Study
from ...storage import Autosave, MovedOnError, Store, StoreError
from ...storage.matches import to_csv
from ..inspecting.widget import StudyWidget
from ..reviewing.desk import TableDesk
from ..seating import Player
from ..settings import check_settings
from ..table import Table
from .archive import archive_view, code_view, comparison_view, past_match
from .keeper import Keeper, StoreChoice
from .practice import Practice
from .seating import seat_code, seat_stored
from .views import Browse, Download, Fetch, Handle, KeptAction, KeptView, Practise, Shared

_NOTHING_ASKED = KeptView(False, None, None)


class KeptWidget(StudyWidget):
    """A table that loses nothing. The subclass makes `_keeper` first, and has it follow each match that it seats."""

    _desk: TableDesk
    _asked = _NOTHING_ASKED
    _asked_at = 0
    _browsing: Browse | None = None
    _practice: tuple[Practice, Study] | None = None
    _overtaken: MovedOnError | None = None

    @classmethod
    def resume(
        cls,
        id: int | None = None,
        *,
        bots: Sequence[str | Bot] | None = None,
        store: StoreChoice = True,
        **settings: Any,
    ) -> Self:
        """A table at the very decision where a stored match stopped; by default the unfinished one played last.

        A bot of your own cannot be stored, so Standard takes its seat unless `bots` lists the computer players again.
        """
        check_settings(settings, ("id", "bots", "store"))
        found = Keeper(store).needed_store
        autosave = found.resume(id)
        players = seat_stored(autosave.match, bots)
        table = cls(**{"store": found, **settings})
        with table._changing():
            table._take_up(autosave, players)
        return table

    @classmethod
    def from_code(
        cls, code: DealCode | str, humans: Sequence[str] | None = None, *, store: StoreChoice = True, **settings: Any
    ) -> Self:
        """A table with a shared deal, such as `DealCode.today()`. `humans` name its people."""
        check_settings(settings, ("code", "humans", "store"))
        deal = DealCode.from_text(code)
        players = seat_code(deal, humans)
        table = cls(**{"store": store, **settings})
        with table._changing():
            table._deal_code(deal, players)
        return table

    @property
    def store(self) -> Store | None:
        return self._keeper.store

    @property
    def store_warning(self) -> str | None:
        """What the table says about a store that is locked, full, read-only, newer or damaged."""
        return self._keeper.warning

    @property
    def deal_code(self) -> DealCode:
        """Recreates this match's deals, seats, holes and rules on any machine."""
        return DealCode.from_match(self._live.match)

    def expert_in_your_seat(self, seat: int | None = None) -> Comparison:
        """Once the match is over, Expert plays the same deals against the same computer players."""
        with self._lock:
            return expert_in_your_seat(self._live.match, seat, [player.bot for player in self._live.players])

    def practise(self, theme: str | None = None, player: str | None = None) -> None:
        """Show a drill of your own mistakes, from all finished matches, in one theme or in all."""
        with self._changing():
            self._practise(theme, player, grade=True)

    @property
    def _live(self) -> Table:
        raise NotImplementedError

    def _next_view(self) -> Any:
        """A view is what acknowledges a move, so the match is saved before any goes out."""
        view, warning = super()._next_view(), self._keeper.warning
        try:
            self._keeper.save()
        except MovedOnError as error:
            self._overtaken = error
            self._catch_up()
            return self._next_view()
        return view if warning == self._keeper.warning else super()._next_view()

    @contextmanager
    def _changing(self) -> Iterator[None]:
        with self._lock:
            try:
                with super()._changing():
                    yield
                    self._note_answers()
            finally:
                overtaken, self._overtaken = self._overtaken, None
            if overtaken:
                raise overtaken

    def _catch_up(self) -> None:
        """Take the match as another table has left it; failing that, go on with this one as a match of its own."""
        keeper, table = self._keeper, self._live
        assert keeper.autosave
        try:
            self._take_up(keeper.needed_store.resume(keeper.autosave.id), table.players)
        except ValueError:
            keeper.autosave = self._overtaken = None
            keeper.follow(table.match, replay=True)

    def _take_up(self, autosave: Autosave, players: Sequence[Player]) -> None:
        changed = [
            f"{player.name}'s bot, {level}, could not be stored, so {player.level} plays that seat."
            for player, level in zip(players, autosave.match.levels, strict=True)
            if level and player.level != level and player.level == "standard"
        ]
        self._keeper.autosave = autosave
        self._seat(autosave.match, players)
        self._notice = "\n".join(changed) or None

    def _deal_code(self, code: DealCode, players: Sequence[Player]) -> None:
        self._seat(Match([player.name for player in players], code.holes, code.seed, code.rules), players)

    def _practise(self, theme: str | None, player: str | None, *, grade: bool) -> None:
        store = self._keeper.needed_store
        practice = Practice(store, store.mistakes(theme, player, grade=grade))
        self._practice = practice, self._desk.drill(practice.lesson)

    def _note_answers(self) -> None:
        if self._practice:
            with suppress(StoreError):  # The drill goes on, and the mistake stays due.
                self._practice[0].note(self._practice[1])

    def _kept_view(self) -> KeptView:
        keeper = self._keeper
        if self._asked_at != self._moment[1]:
            self._asked, self._asked_at = _NOTHING_ASKED, self._moment[1]
        resume = past_match(keeper.offer) if keeper.offer else None
        return replace(self._asked, storing=bool(keeper.store), warning=keeper.warning, resume=resume)

    def _keep(self, action: KeptAction) -> None:
        self._asked = replace(self._asked, download=None)
        match action:
            case Browse():
                self._browsing = action
                if action.grade:
                    self._keeper.needed_store.grade_next()
                self._browse()
            case Handle():
                self._handle(action)
            case Practise():
                self._practise(action.theme, action.player, grade=False)
            case Shared():
                code = DealCode.today() if action.code is None else DealCode.from_text(action.code)
                players = self._table.players if self._table else self._first_players
                people = [player.name for player in players if player.bot is None]
                self._deal_code(code, seat_code(code, people if len(people) == code.levels.count(None) else None))
            case Fetch(what="code"):
                self._asked = replace(self._asked, code=code_view(self.deal_code))
            case Fetch(what="comparison"):
                self._asked = replace(self._asked, comparison=comparison_view(self.expert_in_your_seat()))
            case Fetch(what="results"):
                results = Download("golf-results.csv", to_csv(self._keeper.needed_store.matches()))
                self._asked = replace(self._asked, download=results)
            case Fetch():
                self._asked, self._browsing = _NOTHING_ASKED, None

    def _browse(self) -> None:
        if self._browsing:
            self._asked = replace(self._asked, archive=archive_view(self._keeper.needed_store, self._browsing))

    def _handle(self, action: Handle) -> None:
        store = self._keeper.needed_store
        match action.verb:
            case "resume":
                autosave, live = store.resume(action.id), self._keeper.autosave
                same = live is not None and live.id == action.id
                self._take_up(autosave, self._live.players if same else seat_stored(autosave.match))
            case "review":
                self._desk.review(store.load(action.id))
            case "export":
                record = Download(f"match-{action.id}.golf", store.load(action.id).to_text())
                self._asked = replace(self._asked, download=record)
            case "delete":
                store.delete(action.id)
                self._keeper.look_for_offer()
                self._browse()
