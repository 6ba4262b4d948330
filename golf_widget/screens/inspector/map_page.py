"""The inspector's map follows the position on show, and varies the places that the player picks."""

from msgspec import Struct

from ...analysis import Sweep
from ...analysis.sweep_picture import place_words
from ...analysis.vocabulary import card_name
from ...game import GolfError, Position
from ...game.errors import brief
from ...game.places import Place
from ...game.varying import card_at, checked_varied, variable_places
from ..actions import Action, Viewer
from ..drawing.board import place_name
from ..drawing.maps import MapView, OpenMap
from ..drawing.views import SettingOption
from ..scheduler import Job, Scheduler
from ..table.table import Table

_ON_OFFER = "offer"
"""This stands for the card in hand, or for the pile's while none is held, so that a pick outlasts the turn."""


class MapPage(Struct):
    """The inspector's page has the map of the `places` that were picked from the `options`, unless the hole is over."""

    options: list[SettingOption]
    places: list[str]
    map: MapView | None


class ShowMap(Action):
    """Turn to the map of these places. With none, the last ones are kept, or else likely ones are picked."""

    places: list[str]


class CloseMap(Action):
    """Leave the map for another page of the inspector."""


class TableMap:
    """Only the host has a map. A screen calls `follow` at the end of each of its changes."""

    def __init__(self, table: Table, scheduler: Scheduler) -> None:
        self._table, self._scheduler = table, scheduler
        self._is_open = False
        self._picked: list[str] = []
        self._shown: tuple[Position, list[str]] | None = None
        self._options: dict[str, Place] = {}
        self._places: list[str] = []
        self._map: OpenMap | None = None
        self._job: Job | None = None

    def show(self, position: Position | None, places: list[str]) -> None:
        if position is None:
            return
        if places:
            options = _options(position)
            if unknown := [name for name in places if name not in options]:
                raise GolfError(f"there is no card to vary at {brief(unknown[0])}")
            checked_varied([options[name] for name in places], position, position.turn)
            self._picked = list(places)
        self._is_open = True

    def close(self) -> None:
        self._is_open = False

    def choose(self, ranks: list[str]) -> Position:
        if self._map is None:
            raise GolfError("no map is on show")
        return self._map.choose(ranks)

    def follow(self, viewer: Viewer, position: Position | None) -> None:
        """Map the inspector's position. With None the inspector is closed, and so is its map."""
        self._is_open &= position is not None
        wanted = (position, self._picked) if position and self._is_open else None
        if wanted != self._shown:
            if self._job:
                self._job.stop()
            self._shown, self._map, self._options, self._places = wanted, None, {}, []
            if wanted and wanted[0].legal_moves():
                self._start(wanted[0])
        if self._map:
            self._table.note_help(viewer, self._map.chart.cases.values())

    def view(self) -> MapPage | None:
        if not self._shown:
            return None
        position = self._shown[0]
        options = [SettingOption(name, _label(position, place)) for name, place in self._options.items()]
        return MapPage(options, self._places, self._map.view() if self._map else None)

    def _start(self, position: Position) -> None:
        self._options = options = _options(position)
        for names in (self._picked, _likely(position), [_ON_OFFER]):
            try:
                places = checked_varied([options[name] for name in names if name in options], position, position.turn)
            except GolfError:
                continue
            self._places, self._map = [name for name in names if name in options], OpenMap(Sweep(position, places))
            self._job = self._scheduler.start(self._map.slices(), lambda _: None)
            return


def _options(position: Position) -> dict[str, Place]:
    if not position.legal_moves():
        return {}
    offer = "hand" if position.held else "pile"
    return {_ON_OFFER if place == offer else place_name(place): place for place in variable_places(position)}


def _likely(position: Position) -> list[str]:
    """Players ask most about the card on offer, against a card of their own that it could pair."""
    layout, shape = position.layouts[position.turn], position.rules.shape
    shown = [at for at, card in enumerate(layout) if card]
    shown.sort(key=lambda at: all(layout[mate] for mate in shape.column_of(at)))
    return [_ON_OFFER, *(place_name((position.turn, at + 1)) for at in shown[:1])]


def _label(position: Position, place: Place) -> str:
    card = card_at(position, place)
    return f"{place_words(position, place)} ({card_name(card) if card else 'face down'})"
