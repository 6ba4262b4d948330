"""A network's file: its layers, its swings for the table of match chances, and its version."""

from functools import cache
from pathlib import Path

import numpy as np

from .archives import Archive, model_name, open_archive, read_array, read_model, write_archive
from .kinds import Kind
from .match_table import WIDEST_SWING
from .network import LAYOUT_SHAPES, SHAPES, Network, Parts
from .version1 import files as earlier
from .version1.network import Network as EarlierNetwork

FORMAT = 3
SHIPPED = Path(__file__).with_name("networks")


def file_for(seats: int, folder: Path, house: bool = False, layout: str | None = None) -> Path:
    return folder / f"{Kind(seats, house, layout).name}.npz"


@cache
def shipped(seats: int, house: bool = False, layout: str | None = None) -> Network | EarlierNetwork:
    return load(seats, file_for(seats, SHIPPED, house, layout), house, layout)


def save(network: Network | EarlierNetwork, path: Path, *other_sizes: Network) -> None:
    """A layout's networks differ only in their swings, and share one file."""
    if isinstance(network, EarlierNetwork):
        earlier.save(network, path)
        return
    arrays = {
        f"{part}/{name}": weights[name].astype("<f2")
        for part, weights in network.parts._asdict().items()
        for name in sorted(weights)
    }
    arrays |= {_swings_name(each.kind): each.swings.astype("<f4") for each in (network, *other_sizes)}
    model, layout = model_name(network.kind, list(arrays.values())), network.kind.layout
    named = {"layout": layout} if layout else {}
    write_archive(path, [], version=FORMAT, model=model, house=network.kind.house, **named, **arrays)


def load(seats: int, path: Path, house: bool = False, layout: str | None = None) -> Network | EarlierNetwork:
    kind = Kind(seats, house, layout)
    with open_archive(path, FORMAT, "reinstall golf-widget, or remake them with `golf-widget train`") as stored:
        if (str(stored["layout"]) if "layout" in stored else None) != layout:
            raise ValueError(f"they are not for {kind.rules_in_words}")
        return _read(stored, kind) if stored["version"] == FORMAT else earlier.read(stored, seats, house)


def _swings_name(kind: Kind) -> str:
    return f"swings/{kind.seats}" if kind.layout else "swings"


def _read(stored: Archive, kind: Kind) -> Network:
    parts = (
        {name: read_array(stored, f"{part}/{name}", shape) for name, shape in shapes.items()}
        for part, shapes in (LAYOUT_SHAPES if kind.layout else SHAPES)._asdict().items()
    )
    swings = read_array(stored, _swings_name(kind), (kind.seats, kind.seats, 2 * WIDEST_SWING + 1))
    if swings.min() < 0 or not np.allclose(swings.sum(-1), 1):
        raise ValueError("its swings are not chances")
    if stored["house"].item() != kind.house:
        raise ValueError(f"they are not for {kind.rules_in_words}")
    return Network(kind, Parts(*parts), swings, read_model(stored))
