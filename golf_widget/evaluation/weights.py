"""The network's files: plain arrays with a version, never a pickle."""

import io
import zipfile
import zlib
from functools import cache
from pathlib import Path

import numpy as np

from ..formats.files import write_file
from ..game import GolfError, Rules
from .network import Network, shapes
from .ranks import Floats

VERSION = 1
SHIPPED = Path(__file__).with_name("networks")


class WeightsError(GolfError):
    """A network's file is missing or damaged."""


def file_for(seats: int, folder: Path, house: bool = False) -> Path:
    return folder / f"{seats}-players{'-house-rules' * house}.npz"


def write_arrays(path: Path, arrays: list[Floats]) -> None:
    content = io.BytesIO()
    np.savez_compressed(content, *arrays, version=VERSION)
    write_file(path, content.getvalue())


def read_arrays(path: Path, expected: list[tuple[int, ...]], remedy: str) -> list[Floats]:
    try:
        with path.open("rb") as file, np.lib.npyio.NpzFile(file, allow_pickle=False) as stored:
            if stored["version"] != VERSION:
                raise ValueError(f"it is version {stored['version']}, and this release reads version {VERSION}")
            arrays = [stored[f"arr_{index}"].astype(np.float32) for index in range(len(expected))]
        if [array.shape for array in arrays] != expected or not all(np.isfinite(array).all() for array in arrays):
            raise ValueError("its numbers do not fit the network")
    except (OSError, ValueError, KeyError, EOFError, NotImplementedError, zipfile.BadZipFile, zlib.error) as error:
        state = "missing" if isinstance(error, FileNotFoundError) else f"damaged ({error})"
        raise WeightsError(f"the weights in {path} are {state}: {remedy}") from error
    return arrays


def save(network: Network, path: Path) -> None:
    write_arrays(path, [array.astype(np.float16) for array in network.parameters])


def load(seats: int, path: Path, house: bool = False) -> Network:
    remedy = "reinstall golf-widget, or remake them with `golf-widget train`"
    return Network(seats, read_arrays(path, shapes(seats, house), remedy))


@cache
def shipped(seats: int, house: bool = False) -> Network:
    return load(seats, file_for(seats, SHIPPED, house), house)


def network_for(seats: int, rules: Rules) -> Network:
    """The standard network is never used under a house rule: another is trained for those."""
    return shipped(seats) if rules.is_standard else shipped(seats, house=True)
