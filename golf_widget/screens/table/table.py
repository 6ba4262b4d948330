"""The table, which outlasts its matches. It works with none of the other features."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager

from ...bots import Player, make_bot
from ...bots.seating import seat_levels
from ...game import Card, GolfError, Match, Move, Position, RealMatch, Rules
from ...game.codes import DealCode
from ...game.errors import brief
from ...teaching.lessons.authoring import save_hole
from ..actions import NotAllowedError, Viewer, for_field
from ..steps import StepLog
from .dealer import Dealer
from .form import form_view, help_view, players_on_form
from .match_view import is_to_play, match_view, may_go_on, may_undo
from .views import Command, FormView, HelpView, MatchView, Play, Shared, Start


class Table:
    """A table starts with its form filled in from these arguments. `seed` fixes the first match's deals."""

    def __init__(self, steps: StepLog, players: Sequence[Player], holes: int, seed: int | None, rules: Rules) -> None:
        self.dealer: Dealer | None = None
        self.watchers: list[Callable[[], None]] = []
        """Each watcher is called whenever the cards have moved."""
        self.dealers: dict[type[Match], type[Dealer]] = {}
        """A feature lists here any kind of match that needs a dealer of its own."""
        self._steps = steps
        self._form_players, self._holes, self._seed, self._rules = players, holes, seed, rules
        self._new_match(players, holes, rules)  # This refuses a bad argument now.

    @property
    def live(self) -> Dealer:
        if self.dealer is None:
            raise GolfError("no match has been dealt: press Play, or pass humans or bots to GolfWidget")
        return self.dealer

    @property
    def decision(self) -> int:
        """This number names the waiting decision. It changes whenever the cards do, and never comes round again."""
        return self._steps.last

    @property
    def players(self) -> Sequence[Player]:
        return self.dealer.players if self.dealer else self._form_players

    def act(self, viewer: Viewer, action: Play | Command | Start | Shared) -> str | None:
        match action:
            case Play():
                self.play(viewer, action.move)
            case Command(name="undo"):
                self.undo(viewer)
            case Command(name="go_on"):
                self.go_on(viewer)
            case Command() if not viewer.is_host:
                raise NotAllowedError("only the host of this table can do that")
            case Command(name="replay"):
                self.seat(self.live.match.replay(), self.live.players, is_replay=True)
            case Command(name="save_lesson"):
                path = save_hole(self.live.match)
                line = f'from golf_widget import Lesson; Lesson.load("{path.name}")'
                return f"Saved as {path}\nEdit it as text. To show it, run this in a cell:\n{line}"
            case Start():
                rules = self._rules if action.rules is None else Rules.from_text(action.rules)
                self.deal(players_on_form(action.seats), action.holes, rules)
            case Shared():
                with for_field("code"):
                    code = DealCode.today() if action.code is None else DealCode.from_text(action.code)
                tables = ([one.name for one in each if one.bot is None] for each in (self._form_players, self.players))
                self.deal_code(
                    code, next((people for people in tables if len(people) == code.levels.count(None)), None)
                )
        return None

    def view(self, viewer: Viewer) -> MatchView | None:
        return match_view(self.dealer, self._steps, viewer) if self.dealer else None

    def form(self, saved: Mapping[str, Rules] | None = None, others: Sequence[Rules] = ()) -> FormView:
        """The form offers the `saved` games, and every value that the `others` give a rule."""
        return form_view(self._form_players, self._holes, self._rules, saved or {}, others)

    def how_to_play(self) -> HelpView:
        return help_view(self.dealer.match.rules if self.dealer else self._rules)

    def set_up(self, players: Sequence[Player], holes: int, rules: Rules) -> None:
        """Fill the form in."""
        self._form_players, self._holes, self._rules = players, holes, rules

    def seat_person(self, name: str) -> None:
        """Where the form has one person, give them this name, unless it is taken."""
        players = self._form_players
        if sum(player.bot is None for player in players) == 1 and all(player.name != name for player in players):
            self._form_players = [player if player.bot else Player(name, None) for player in players]

    def deal_again(self) -> None:
        """Deal a match as the form stands."""
        self.deal(self._form_players, self._holes, self._rules)

    def deal(self, players: Sequence[Player], holes: int, rules: Rules) -> None:
        self.seat(self._new_match(players, holes, rules), players)
        self.set_up(players, holes, rules)

    def deal_code(self, code: DealCode, humans: Sequence[str] | None) -> None:
        players = seat_levels(code.levels, humans)
        self.seat(Match([player.name for player in players], code.holes, code.seed, code.rules), players)

    def seat(self, match: Match, players: Sequence[Player], *, is_replay: bool = False, dealt: bool = True) -> None:
        """Put a match on the table in place of the last. Unless it is `dealt`, its cards appear where they lie."""
        with self.moving():
            self.dealer = self.dealers.get(type(match), Dealer)(match, players, self._steps, is_replay=is_replay)
            if not isinstance(match, RealMatch):
                self._seed, self._rules = None, match.rules
            self.dealer.join("deal")
            if not dealt:
                self.dealer.lay_out()

    def hand_over(self, name: str, level: str = "standard") -> None:
        """A computer player takes a person's seat for the rest of the match."""
        dealer = self.live
        if Player(name) not in dealer.players:
            raise GolfError(f"no person named {brief(name)} has a seat at this table")
        if dealer.match.is_over:
            raise GolfError("the match is over, so there is nothing to hand over")
        players = [Player(name, make_bot(level)) if each == Player(name) else each for each in dealer.players]
        self.seat(dealer.match, players, is_replay=dealer.is_replay)

    def is_to_play(self, viewer: Viewer) -> bool:
        return self.dealer is not None and is_to_play(self.dealer, viewer)

    def check_seat(self, viewer: Viewer) -> None:
        """Refuse a viewer that does not hold the seat to play."""
        position = self.live.match.position
        if not viewer.holds(position.turn):
            raise NotAllowedError(f"it is the turn of {position.names[position.turn]}, whose seat is not yours")

    def play(self, viewer: Viewer, move: Move | str, card: Card | str | None = None) -> None:
        self.check_seat(viewer)
        with self.moving():
            self.live.play(move, card)

    def undo(self, viewer: Viewer) -> None:
        if not may_undo(self.live, viewer):
            raise NotAllowedError("only the host of this table can take a move back")
        with self.moving():
            self.live.undo()

    def go_on(self, viewer: Viewer) -> None:
        if not may_go_on(self.live, viewer):
            raise NotAllowedError("only a player or the host can go on")
        with self.moving():
            self.live.go_on()

    def catch_up(self) -> None:
        if self.dealer:
            with self.moving():
                self.dealer.catch_up()

    def note_help(self, viewer: Viewer, positions: Iterable[Position]) -> None:
        """The viewer has been shown scores for these positions, which is help wherever the move is theirs."""
        if self.dealer:
            self.dealer.note_help(position for position in positions if viewer.holds(position.turn))

    def _new_match(self, players: Sequence[Player], holes: int, rules: Rules) -> Match:
        return Match([player.name for player in players], holes=holes, seed=self._seed, rules=rules)

    @contextmanager
    def moving(self) -> Iterator[None]:
        """The watchers are told if the cards move inside this."""
        before = self.decision
        try:
            yield
        finally:
            if self.decision != before:
                for watcher in self.watchers:
                    watcher()
