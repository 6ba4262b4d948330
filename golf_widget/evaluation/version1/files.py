"""Weights of versions 1 and 2, and checkpoints of version 1."""

from pathlib import Path

import numpy as np

from ..archives import Archive, model_name, open_archive, read_arrays, read_model, write_archive
from ..kinds import Kind
from ..ranks import Floats
from .calibration import Calibration, usual_calibration
from .network import Network, shapes

_FORMAT = 2


def save(network: Network, path: Path) -> None:
    layers = [array.astype(np.float16) for array in network.parameters]
    model = _version_of(network.seats, network.house, network.parameters, network.calibration)
    write_archive(path, layers, version=_FORMAT, model=model, **network.calibration._asdict())


def read(stored: Archive, seats: int, house: bool) -> Network:
    layers = read_arrays(stored, shapes(seats, house))
    if stored["version"] == 1:
        return _uncalibrated(seats, house, layers)
    return Network(seats, layers, _read_calibration(stored), read_model(stored))


def load_checkpoint(seats: int, path: Path, house: bool) -> Network:
    """The network as far as it had learned. A rival's checkpoint has two, and the last is the one that plays."""
    with open_archive(path, 1, "delete that file") as stored:
        expected = shapes(seats, house)
        version_and_rounds = 2
        return _uncalibrated(
            seats, house, read_arrays(stored, expected, len(stored) - version_and_rounds - len(expected))
        )


def _uncalibrated(seats: int, house: bool, layers: list[Floats]) -> Network:
    calibration = usual_calibration(seats, house)
    return Network(seats, layers, calibration, _version_of(seats, house, layers, calibration))


def _read_calibration(stored: Archive) -> Calibration:
    figures = {name: stored[name].item() for name in Calibration._fields}
    for name, figure in figures.items():
        if not isinstance(figure, int | float) or not 0 < figure < np.inf:
            raise ValueError(f"its {name} is not a number above 0")
    return Calibration(**figures)


def _version_of(seats: int, house: bool, layers: list[Floats], calibration: Calibration) -> str:
    return model_name(Kind(seats, house), [np.array(calibration, "<f8"), *(layer.astype("<f2") for layer in layers)])
