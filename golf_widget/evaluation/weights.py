"""A network's file: its layers, its swings for the table of match chances, and its version."""

from functools import cache
from pathlib import Path

import numpy as np

from .archives import Archive, model_name, open_archive, read_array, read_model, table_name, write_archive
from .match_table import WIDEST_SWING
from .network import SHAPES, Network, Parts
from .version1 import files as earlier
from .version1.network import Network as EarlierNetwork

FORMAT = 3
SHIPPED = Path(__file__).with_name("networks")


def file_for(seats: int, folder: Path, house: bool = False) -> Path:
    return folder / f"{table_name(seats, house)}.npz"


@cache
def shipped(seats: int, house: bool = False) -> Network | EarlierNetwork:
    return load(seats, file_for(seats, SHIPPED, house), house)


def save(network: Network | EarlierNetwork, path: Path) -> None:
    if isinstance(network, EarlierNetwork):
        earlier.save(network, path)
        return
    arrays = {
        f"{part}/{name}": weights[name].astype("<f2")
        for part, weights in network.parts._asdict().items()
        for name in sorted(weights)
    }
    arrays["swings"] = network.swings.astype("<f4")
    model = model_name(network.seats, network.house, list(arrays.values()))
    write_archive(path, [], version=FORMAT, model=model, house=network.house, **arrays)


def load(seats: int, path: Path, house: bool = False) -> Network | EarlierNetwork:
    with open_archive(path, FORMAT, "reinstall golf-widget, or remake them with `golf-widget train`") as stored:
        return (_read if stored["version"] == FORMAT else earlier.read)(stored, seats, house)


def _read(stored: Archive, seats: int, house: bool) -> Network:
    parts = (
        {name: read_array(stored, f"{part}/{name}", shape) for name, shape in shapes.items()}
        for part, shapes in SHAPES._asdict().items()
    )
    swings = read_array(stored, "swings", (seats, seats, 2 * WIDEST_SWING + 1))
    if swings.min() < 0 or not np.allclose(swings.sum(-1), 1):
        raise ValueError("its swings are not chances")
    if stored["house"].item() != house:
        raise ValueError(f"they are not for {'house rules' if house else 'the standard rules'}")
    return Network(seats, house, Parts(*parts), swings, read_model(stored))
