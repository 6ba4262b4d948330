"""A network's file: its layers, its calibration and its version, as plain arrays and never a pickle."""

import hashlib
import io
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from ..formats.files import write_file
from ..game import GolfError
from .calibration import Calibration, usual_calibration
from .network import Network, shapes
from .ranks import Floats

FORMAT = 2
SHIPPED = Path(__file__).with_name("networks")
_LONGEST_VERSION = 100
_UNREADABLE = (OSError, ValueError, TypeError, KeyError, EOFError, NotImplementedError, zipfile.BadZipFile, zlib.error)

Archive = Mapping[str, Any]


class WeightsError(GolfError):
    """A network's file is missing or damaged."""


def file_for(seats: int, folder: Path, house: bool = False) -> Path:
    return folder / f"{_table_name(seats, house)}.npz"


@cache
def shipped(seats: int, house: bool = False) -> Network:
    return load(seats, file_for(seats, SHIPPED, house), house)


def save(network: Network, path: Path) -> None:
    layers = [array.astype(np.float16) for array in network.parameters]
    model = _version_of(network.seats, network.house, network.parameters, network.calibration)
    write_archive(path, layers, version=FORMAT, model=model, **network.calibration._asdict())


def load(seats: int, path: Path, house: bool = False) -> Network:
    with open_archive(path, FORMAT, "reinstall golf-widget, or remake them with `golf-widget train`") as stored:
        layers = read_arrays(stored, shapes(seats, house))
        if stored["version"] == 1:
            calibration = usual_calibration(seats, house)
            version = _version_of(seats, house, layers, calibration)
        else:
            calibration, version = _read_calibration(stored), _read_version(stored)
    return Network(seats, layers, calibration, version)


def write_archive(path: Path, arrays: list[Floats], **named: Any) -> None:
    content = io.BytesIO()
    np.savez_compressed(content, *arrays, **named)
    write_file(path, content.getvalue())


@contextmanager
def open_archive(path: Path, newest: int, remedy: str) -> Iterator[Archive]:
    """Whatever goes wrong in reading it becomes a `WeightsError`."""
    try:
        with path.open("rb") as file, np.lib.npyio.NpzFile(file, allow_pickle=False) as stored:
            if stored["version"].item() not in range(1, newest + 1):
                raise ValueError(f"it is version {stored['version']}, and this release reads up to version {newest}")
            yield stored
    except _UNREADABLE as error:
        state = "missing" if isinstance(error, FileNotFoundError) else f"damaged ({error})"
        raise WeightsError(f"the weights in {path} are {state}: {remedy}") from error


def read_arrays(stored: Archive, expected: list[tuple[int, ...]]) -> list[Floats]:
    arrays = [stored[f"arr_{index}"].astype(np.float32) for index in range(len(expected))]
    if [array.shape for array in arrays] != expected or not all(np.isfinite(array).all() for array in arrays):
        raise ValueError("its numbers do not fit the network")
    return arrays


def _read_calibration(stored: Archive) -> Calibration:
    figures = {name: stored[name].item() for name in Calibration._fields}
    for name, figure in figures.items():
        if not isinstance(figure, int | float) or not 0 < figure < np.inf:
            raise ValueError(f"its {name} is not a number above 0")
    return Calibration(**figures)


def _read_version(stored: Archive) -> str:
    version = stored["model"].item()
    if not isinstance(version, str) or not version.isprintable() or not 0 < len(version) <= _LONGEST_VERSION:
        raise ValueError(f"its model is not a name of 1 to {_LONGEST_VERSION} characters")
    return version


def _table_name(seats: int, house: bool) -> str:
    return f"{seats}-players-house-rules" if house else f"{seats}-players"


def _version_of(seats: int, house: bool, layers: list[Floats], calibration: Calibration) -> str:
    """Made from all that the answers depend on, so that two models never share one."""
    digest = hashlib.sha256(np.array(calibration, "<f8").tobytes())
    for layer in layers:
        digest.update(layer.astype("<f2").tobytes())
    return f"{_table_name(seats, house)}-{digest.hexdigest()[:12]}"
