"""Checkpoints of version 1 become weights files. Their design is no longer trained, but their networks still play."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from ...evaluation.network.archives import open_archive, read_arrays, write_archive
from ...evaluation.network.kinds import NetworkKind
from .plan import CLASSIC_KINDS

_OTHER_ARRAYS = 2
"""Beside its layers, a checkpoint holds its version and the number of rounds done."""


def convert_old_checkpoints(folder: Path) -> Iterator[tuple[Path, Path]]:
    """Each old checkpoint in the folder is replaced by a weights file. This gives both paths."""
    for kind in CLASSIC_KINDS:
        checkpoint, unfinished = folder / f"{kind.name}.checkpoint.npz", folder / f"{kind.name}.unfinished.npz"
        if checkpoint.exists():
            _convert(kind, checkpoint, unfinished)
            checkpoint.unlink()
            yield checkpoint, unfinished


def _convert(kind: NetworkKind, checkpoint: Path, weights_file: Path) -> None:
    # The old design is imported only when one of its files turns up.
    from ...evaluation.network.version1.network import layer_shapes

    shapes = layer_shapes(kind)
    with open_archive(checkpoint, 1, "delete that file") as stored:
        # A rival's checkpoint holds two networks, and the last is the one that plays.
        layers = read_arrays(stored, shapes, first=len(stored) - _OTHER_ARRAYS - len(shapes))
    # A weights file of version 1 is nothing but those layers.
    write_archive(weights_file, [layer.astype(np.float16) for layer in layers], version=1)
