"""Fits the multiples in `analysis/errors.py` to the references that `references.py --fitting` makes.

For each pair of multiples it finds the share of rows within their error in each kind of position. It prints the pairs
whose furthest kind is nearest to 94.5%.
"""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np
from references import FITTING

from golf_widget import Position
from golf_widget.analysis.errors import Multiples, against, signs
from golf_widget.bench.accuracy import references
from golf_widget.evaluation.default import evaluator_for
from golf_widget.evaluation.moves import move_values

AIM = 0.945
GRID = list(map(Multiples._make, product(np.arange(0, 3, 0.05).round(2).tolist(), np.arange(0, 4, 0.25).tolist())))


class Miss(NamedTuple):
    gap: float
    noise: float
    """The reference's own error."""
    doubt: float
    surprise: float


def misses(reference: references.Reference) -> Iterator[tuple[str, Miss]]:
    position = Position.from_text(reference.position)
    found = move_values(position, evaluator_for(position))
    best, (doubt, surprise) = int(found.margins.argmax()), signs(found)
    if not found.exact[best]:
        gap = found.margins[best] - reference.margin
        yield "MARGIN", Miss(gap, reference.margin_error, doubt[best], surprise[best])
    for index, move in enumerate(position.legal_moves()):
        if not found.exact[[index, best]].all():
            true, loss = reference.moves[str(move)], found.margins[best] - found.margins[index]
            yield (
                "LOSS",
                Miss(loss - true.loss, true.error, *(against(best, each)[index] for each in (doubt, surprise))),
            )


def covered(some: list[Miss], multiples: Multiples) -> float:
    gap, noise, doubt, surprise = np.array(some).T
    return float(np.mean(abs(gap) <= np.hypot(multiples.of(doubt, surprise), noise)))


def main() -> None:
    found: dict[str, dict[str, list[Miss]]] = {"LOSS": {}, "MARGIN": {}}
    for kind, some in references.load(FITTING).items():
        for name, miss in (each for reference in some for each in misses(reference)):
            found[name].setdefault(kind, []).append(miss)
    for name, by_kind in found.items():
        shares = {each: np.array([covered(some, each) for some in by_kind.values()]) for each in GRID}
        print(name, *by_kind, sep=", ")
        for each in sorted(GRID, key=lambda each: ((shares[each] - AIM) ** 4).sum())[:5]:
            print(f"  {each}:", *(f"{share:.0%}" for share in shares[each]))


if __name__ == "__main__":
    main()
