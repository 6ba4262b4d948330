"""`GolfWidget`: a thin adapter between a `Table` and the notebook."""

from collections.abc import Sequence
from typing import Any

import traitlets

from ..analysis.review import Report
from ..bots import Bot
from ..game import GolfError, Match, Move, Position, Rules
from ..game.position import as_position
from ..lessons.authoring import save_hole
from .actions import Answer, Command, Configure, Play, Start, TableAction
from .bundles import STATIC, read_bundle
from .house_rules import rule_choices
from .inspecting.actions import Consult, Edit, Inspect, Recall, StudyAction
from .inspecting.seating import seat_position
from .keeping.keeper import Keeper, StoreChoice
from .keeping.views import KeptAction
from .keeping.widget import KeptWidget
from .reviewing.desk import TableDesk
from .reviewing.views import DeskAction, Open
from .seating import Player, form_view, seat_form, seat_players
from .settings import SETTINGS, check_settings, setting_views
from .table import Table
from .table_view import TableView
from .views import SettingValue

_ARGUMENTS = ("humans", "bots", "holes", "seed", "rules", "position", "inspector", "store")
_UNDEALT = STATIC.with_name("undealt.svg")


class GolfWidget(KeptWidget):
    """A table of six-card Golf.

    With neither `humans` nor `bots` it opens on the new-match form. `humans` are names, and sit first; `bots` are
    levels, or objects with a `choose(position)` method. `seed` fixes the first match's deals. The other keywords
    are table settings, and are traits too, such as `speed`, `card_size`, `faces`, `sound` and `tutor`.

    Given a `Position` or its text, first or as `position`, it opens there with the `inspector` showing and the unseen
    cards dealt afresh. `humans` then names the people among its players, and `bots` take the other seats.

    Every move and setting is saved in the `store`: the user's own, a folder, or with False none. See `resume`.
    """

    _esm, _css = read_bundle("table")
    _action_type = TableAction | StudyAction | DeskAction | Open | KeptAction

    position = traitlets.Instance(Position, allow_none=True, read_only=True, help="The live match's position.")

    def __init__(
        self,
        humans_or_position: Sequence[str] | Position | str | None = None,
        /,
        bots: Sequence[str | Bot] | None = None,
        *,
        humans: Sequence[str] | None = None,
        holes: int = 9,
        seed: int | None = None,
        rules: Rules | None = None,
        position: Position | str | None = None,
        inspector: bool | None = None,
        store: StoreChoice = True,
        **settings: SettingValue,
    ) -> None:
        self._table: Table | None = None
        self._keeper = Keeper(store)
        self._desk = TableDesk(lambda: self._table, lambda: setattr(self, "view", self._next_view()))
        check_settings(settings, _ARGUMENTS)
        self._seed = seed
        self._rules = Rules() if rules is None else rules
        humans, position = _humans_and_position(humans_or_position, humans, position)
        if position and (holes != 9 or rules is not None):
            raise GolfError("a position brings its own holes and rules: write them in its hole: and rules: lines")
        players = seat_position(position, humans, bots) if position else seat_players(humans, bots)
        # Made even for the form, so that a bad argument is refused now.
        match = self._new_match(players, holes, self._rules)
        self._form = form_view(players, holes, self._rules)
        if position and not position.is_over:
            self._seat(Match.from_position(position, seed), players)
        elif not position and (humans is not None or bots is not None):
            self._seat(match, players)
        super().__init__(players, finished=None if self._table else position)
        with self._changing():
            self.inspector = position is not None if inspector is None else inspector
            self._settle(settings)
            self._keeper.look_for_offer()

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

    def review(self) -> Report:
        """Review the match so far on the table, as the Review button does."""
        with self._changing():
            return self._desk.review()

    def __repr__(self) -> str:
        return f"<GolfWidget\n{self.position.to_text().rstrip()}\n>" if self.position else "<GolfWidget: new match>"

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
        """Add a picture for readers with no kernel."""
        bundle = super()._repr_mimebundle_(**kwargs)
        if bundle:
            position = self.position or self._inspector.draft
            bundle[0]["image/svg+xml"] = position.to_svg() if position else _UNDEALT.read_text("utf-8")
        return bundle

    @property
    def _live(self) -> Table:
        if self._table is None and self._inspector.draft:
            raise GolfError("the hole is over in this position, so there are no moves")
        if self._table is None:
            raise GolfError("no match has been dealt: start one on the form, or pass humans or bots to GolfWidget")
        return self._table

    @property
    def _decision(self) -> int:
        return self._table.decision if self._table else 0

    def _new_match(self, players: Sequence[Player], holes: int, rules: Rules) -> Match:
        return Match([player.name for player in players], holes=holes, seed=self._seed, rules=rules)

    def _seat(self, match: Match, players: Sequence[Player], *, replay: bool = False) -> None:
        self._table = Table(match, players, first_step=self._decision + 1)
        self._keeper.follow(match, replay=replay)
        self._seed, self._rules = None, match.rules
        self._form.rules = rule_choices(match.rules)

    def _content(self) -> TableView:
        study = self._study_view()
        return TableView(
            self._form,
            setting_views(self),
            self._table.view() if self._table else None,
            study=study,
            desk=self._desk.view_if_open(),
            kept=self._kept_view(),
        )

    def _changed(self) -> None:
        self.set_trait("position", self._table.match.position if self._table else None)
        super()._changed()

    def _apply(self, action: TableAction | StudyAction | DeskAction | Open | KeptAction) -> None:
        if self._table:
            self._table.catch_up()
        if isinstance(action, Answer) and action.decision != self._decision:
            return
        match action:
            case Play():
                if not self._tutor_objects(action.move):
                    self._live.play(action.move)
            case Inspect() | Recall() | Edit() | Consult():
                self._study(action)
            case Command(name="replay"):
                self._seat(self._live.match.replay(), self._live.players, replay=True)
            case Command(name="save_lesson"):
                path = save_hole(self._live.match)
                self._notice = f'Saved as {path}\nEdit it as text, and show it with Lesson.load("{path.name}").'
            case Command():
                {"undo": self._live.undo, "go_on": self._live.go_on}[action.name]()
            case Start():
                players = seat_form(action.seats)
                rules = self._rules if action.rules is None else Rules.from_text(action.rules)
                self._seat(self._new_match(players, action.holes, rules), players)
                self._form = form_view(players, action.holes, rules)
            case Configure():
                if action.name not in SETTINGS:
                    raise GolfError(f"unknown setting {action.name!r}; the choices are {', '.join(SETTINGS)}")
                setattr(self, action.name, action.value)
            case _ if isinstance(action, KeptAction):
                self._keep(action)
            case _:
                self._desk.apply(action)


def _humans_and_position(
    first: Sequence[str] | Position | None, humans: Sequence[str] | None, position: Position | str | None
) -> tuple[Sequence[str] | None, Position | None]:
    """The first argument may be either. Text with no colon is no position, but a name that should be in a list."""
    if isinstance(first, Position) or (isinstance(first, str) and ":" in first):
        if position is not None:
            raise GolfError("a table opens on one position, but two were given")
        position = first
    elif first is not None:
        if humans is not None:
            raise GolfError("humans are given twice: first, and by keyword")
        humans = first
    return humans, None if position is None else as_position(position)
