"""Where a network comes from: the shipped one that serves a position, or a weights file."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

import numpy as np

from ..game import GolfError, Position
from ..game.errors import brief
from .evaluator import Evaluator
from .match.chances import WIDEST_SWING
from .network.archives import Archive, model_name, open_archive, read_array, read_model_name, write_archive
from .network.kinds import NetworkKind
from .network.layers import Weights, rates_places
from .network.network import Network, Subnetworks, weight_shapes

FORMAT = 4
_FIRST_OF_THIS_DESIGN = 3
SHIPPED = Path(__file__).parent / "network" / "shipped"

_PREFIXES = Subnetworks(full="network", quick="quick", forecast="forecast")
"""A file stores each matrix as `PREFIX/NAME`."""
_REMEDY = "reinstall golf-widget, or remake them with `golf-widget train`"

before_use: list[Callable[[str], None]] = []
"""Each of these is called with a shipped network's name before it is used. The site fetches the file then."""


def evaluator_for(position: Position, given: Evaluator | None = None) -> Evaluator:
    """The evaluator is the given one, or else the shipped network for this number of players and these rules."""
    if given is None:
        kind = NetworkKind.of(position.rules, len(position.names))
        for prepare in before_use:
            prepare(kind.name)
        return shipped(*kind)
    if isinstance(given, type) or not isinstance(given, Evaluator):
        raise GolfError(
            f"an evaluator is an object with version, outlook, quick, forecast and match_chances, not {brief(given)}"
        )
    return given


@cache
def shipped(seats: int, house: bool = False, layout: str | None = None) -> Evaluator:
    """A shipped network is loaded at its first use, and then kept."""
    return load(seats, file_for(seats, SHIPPED, house, layout), house, layout)


def file_for(seats: int, folder: Path, house: bool = False, layout: str | None = None) -> Path:
    return folder / f"{NetworkKind(seats, house, layout).name}.npz"


def load(seats: int, path: Path, house: bool = False, layout: str | None = None) -> Evaluator:
    """A file of any version loads. One that is missing, damaged or for another table raises a `WeightsError`."""
    kind = NetworkKind(seats, house, layout)
    with open_archive(path, FORMAT, _REMEDY) as stored:
        if (str(stored["layout"]) if "layout" in stored else None) != layout:
            raise ValueError(f"they are not for {kind.rules_in_words}")
        if stored["version"] >= _FIRST_OF_THIS_DESIGN:
            return _read(stored, kind)
        # Few people have an older file, so nobody else waits for its reader to load.
        from .network.version1.network import read_network

        return read_network(stored, kind)


def save(network: Network, path: Path, *other_sizes: Network) -> None:
    """A layout's networks for other table sizes differ only in their swings, and share its file."""
    arrays = {
        f"{prefix}/{name}": weights[name].astype("<f2")
        for prefix, weights in zip(_PREFIXES, network.weights, strict=True)
        for name in sorted(weights)
    }
    arrays |= {_swings_name(each.kind): each.swings.astype("<f4") for each in (network, *other_sizes)}
    kind = network.kind
    model = model_name(kind, list(arrays.values()))
    layout = {"layout": kind.layout} if kind.layout else {}
    # Only a large network rates places.
    large_for = kind.seats if rates_places(network.weights.full) else 0
    write_archive(path, [], version=FORMAT, model=model, house=kind.house, large_for=large_for, **layout, **arrays)


def load_layers(path: Path) -> tuple[str, Subnetworks[Weights]]:
    """This gives a model's name and its layers. Training can go on from any classic network of today's design."""
    with open_archive(path, FORMAT, "name a file that `golf-widget train` made for the classic game") as stored:
        if stored["version"] < _FIRST_OF_THIS_DESIGN:
            raise ValueError("they are of an earlier design, which is no longer trained")
        return read_model_name(stored), _read_layers(stored, for_layout=False)


def _read_layers(stored: Archive, *, for_layout: bool) -> Subnetworks[Weights]:
    # In version 3 every network was small.
    expected = weight_shapes(for_layout=for_layout, large_for=int(stored.get("large_for", 0)))
    return Subnetworks._make(
        {name: read_array(stored, f"{prefix}/{name}", shape) for name, shape in shapes.items()}
        for prefix, shapes in zip(_PREFIXES, expected, strict=True)
    )


def _read(stored: Archive, kind: NetworkKind) -> Network:
    weights = _read_layers(stored, for_layout=bool(kind.layout))
    swings = read_array(stored, _swings_name(kind), (kind.seats, kind.seats, 2 * WIDEST_SWING + 1))
    if swings.min() < 0 or not np.allclose(swings.sum(-1), 1):
        raise ValueError("its swings are not chances")
    if stored["house"].item() != kind.house:
        raise ValueError(f"they are not for {kind.rules_in_words}")
    return Network(kind, weights, swings, read_model_name(stored))


def _swings_name(kind: NetworkKind) -> str:
    return f"swings/{kind.seats}" if kind.layout else "swings"
