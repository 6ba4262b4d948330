"""Reading and writing the files of weights and checkpoints. Each holds plain arrays and a version, never a pickle."""

import hashlib
import io
import zipfile
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from ...game import GolfError
from ...game.files import write_file
from ..batch.arrays import Floats
from .kinds import NetworkKind

_LONGEST_VERSION = 100
_UNREADABLE = (OSError, ValueError, TypeError, KeyError, EOFError, NotImplementedError, zipfile.BadZipFile, zlib.error)

Archive = Mapping[str, Any]


class WeightsError(GolfError):
    """A network's file is missing or damaged."""


def write_archive(path: Path, arrays: Sequence[Floats], **named: Any) -> None:
    """NumPy stores the `arrays` that have no name as `arr_0`, `arr_1` and so on."""
    content = io.BytesIO()
    np.savez_compressed(content, *arrays, **named)
    write_file(path, content.getvalue())


@contextmanager
def open_archive(path: Path, newest: int, remedy: str) -> Iterator[Archive]:
    """Whatever goes wrong inside the `with` block becomes a `WeightsError`, whose message ends with the remedy."""
    try:
        with path.open("rb") as file, np.lib.npyio.NpzFile(file, allow_pickle=False) as stored:
            if stored["version"].item() not in range(1, newest + 1):
                raise ValueError(f"it is version {stored['version']}, and this release reads up to version {newest}")
            yield stored
    except _UNREADABLE as error:
        state = "missing" if isinstance(error, FileNotFoundError) else f"damaged ({error})"
        raise WeightsError(f"the weights in {path} are {state}: {remedy}") from error


def read_array(stored: Archive, name: str, shape: tuple[int, ...]) -> Floats:
    array: Floats = stored[name].astype(np.float32)
    if array.shape != shape or not np.isfinite(array).all():
        raise ValueError("its numbers do not fit the network")
    return array


def read_arrays(stored: Archive, expected: Sequence[tuple[int, ...]], first: int = 0) -> list[Floats]:
    """This reads arrays that were written with no name, one for each expected shape."""
    return [read_array(stored, f"arr_{index}", shape) for index, shape in enumerate(expected, first)]


def read_model_name(stored: Archive) -> str:
    version = stored["model"].item()
    if not isinstance(version, str) or not version.isprintable() or not 0 < len(version) <= _LONGEST_VERSION:
        raise ValueError(f"its model is not a name of 1 to {_LONGEST_VERSION} characters")
    return version


def model_name(kind: NetworkKind, arrays: Sequence[Floats]) -> str:
    """The name is a digest of all that the answers depend on, so two models never share one."""
    digest = hashlib.sha256(b"".join(array.tobytes() for array in arrays))
    return f"{kind.name}-{digest.hexdigest()[:12]}"
