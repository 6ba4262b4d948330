"""`GolfWidget`: a thin adapter between a `Table` and the notebook."""

from collections.abc import Sequence
from typing import Any

import traitlets

from golf_widget.bots import Bot
from golf_widget.game import GolfError, Match, Move, Position, Rules
from golf_widget.lessons.authoring import save_hole
from golf_widget.widget.actions import Answer, Command, Configure, Play, Start, TableAction
from golf_widget.widget.outbox import STATIC, OutboxWidget
from golf_widget.widget.seating import Player, form_view, seat_form, seat_players
from golf_widget.widget.settings import SETTINGS, TableSettings, check_settings, setting_views
from golf_widget.widget.table import Table
from golf_widget.widget.views import SettingValue, TableView

_ARGUMENTS = ("humans", "bots", "holes", "seed", "rules")


class GolfWidget(OutboxWidget, TableSettings):
    """A table of six-card Golf.

    With neither `humans` nor `bots` it opens on the new-match form. `humans` are names, and sit first; `bots` are
    levels, or objects with a `choose(position)` method. `seed` fixes the first match's deals. The other keywords
    are table settings, and are traits too: `speed`, `card_size`, `four_colour`, `faces`, `sound` and `key_layout`.
    """

    _esm = STATIC / "table.js"
    _css = STATIC / "table.css"
    _action_type = TableAction

    position = traitlets.Instance(Position, allow_none=True, read_only=True, help="The live match's position.")

    def __init__(
        self,
        humans: Sequence[str] | None = None,
        bots: Sequence[str | Bot] | None = None,
        *,
        holes: int = 9,
        seed: int | None = None,
        rules: Rules | None = None,
        **settings: SettingValue,
    ) -> None:
        self._table: Table | None = None
        check_settings(settings, _ARGUMENTS)
        self._seed = seed
        self._rules = Rules() if rules is None else rules
        players = seat_players(humans, bots)
        # Made even for the form, so that a bad argument is refused now.
        match = self._new_match(players, holes)
        self._form = form_view(players, holes)
        if humans is not None or bots is not None:
            self._seat(match, players)
        super().__init__()
        with self._changing():
            for name, value in settings.items():
                setattr(self, name, value)

    @property
    def match(self) -> Match | None:
        """The live match, or None before the first deal."""
        return self._table.match if self._table else None

    def play(self, move: Move | str) -> None:
        """Play a move as a click would; computer players then move. On a scorecard, it starts the next hole."""
        with self._changing():
            self._live.play(move)

    def undo(self) -> None:
        """Return to the last decision that a person made in this hole."""
        with self._changing():
            self._live.undo()

    def next_hole(self) -> None:
        """Go on from a scorecard. With computer players alone, this plays the next hole."""
        with self._changing():
            self._live.go_on()

    def __repr__(self) -> str:
        return f"<GolfWidget\n{self.position.to_text().rstrip()}\n>" if self.position else "<GolfWidget: new match>"

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
        """Add a picture for readers with no kernel."""
        bundle = super()._repr_mimebundle_(**kwargs)
        if bundle and self.position:
            bundle[0]["image/svg+xml"] = self.position._repr_svg_()
        return bundle

    @property
    def _live(self) -> Table:
        if self._table is None:
            raise GolfError("no match has been dealt: start one on the form, or pass humans or bots to GolfWidget")
        return self._table

    @property
    def _decision(self) -> int:
        return self._table.decision if self._table else 0

    def _new_match(self, players: Sequence[Player], holes: int) -> Match:
        return Match([player.name for player in players], holes=holes, seed=self._seed, rules=self._rules)

    def _seat(self, match: Match, players: Sequence[Player]) -> None:
        self._table = Table(match, players, first_step=self._decision + 1)
        self._seed = None

    def _content(self) -> TableView:
        return TableView(self._form, setting_views(self), self._table.view() if self._table else None)

    def _changed(self) -> None:
        self.set_trait("position", self._table.match.position if self._table else None)

    def _apply(self, action: TableAction) -> None:
        if self._table:
            self._table.catch_up()
        if isinstance(action, Answer) and action.decision != self._decision:
            return
        match action:
            case Play():
                self._live.play(action.move)
            case Command(name="replay"):
                self._seat(self._live.match.replay(), self._live.players)
            case Command(name="save_lesson"):
                path = save_hole(self._live.match)
                self._notice = f'Saved as {path}\nEdit it as text, and show it with Lesson.load("{path.name}").'
            case Command():
                {"undo": self._live.undo, "hint": self._live.hint, "go_on": self._live.go_on}[action.name]()
            case Start():
                players = seat_form(action.seats)
                self._seat(self._new_match(players, action.holes), players)
                self._form = form_view(players, action.holes)
            case Configure():
                if action.name not in SETTINGS:
                    raise GolfError(f"unknown setting {action.name!r}; the choices are {', '.join(SETTINGS)}")
                setattr(self, action.name, action.value)

    @traitlets.observe(*SETTINGS)
    def _show_setting(self, change: traitlets.Bunch) -> None:
        with self._changing():
            pass
