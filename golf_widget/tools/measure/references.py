"""Making the references of `golf-widget bench accuracy`, and fitting the analysis's errors to more of the same kinds.

A reference is a position whose moves have been valued by long play-outs.
"""

from collections.abc import Iterator
from functools import partial
from itertools import product
from pathlib import Path
from typing import NamedTuple

import click
import numpy as np
from tqdm import tqdm

from ... import Analysis, Position, analyze_many
from ...analysis.rows import ErrorWeights, doubt_and_surprise, error_of_gap
from ...evaluation.batch.arrays import Floats
from ...evaluation.search.values import move_values
from ...evaluation.weights import evaluator_for
from ..bench import positions, references
from ..bench.references import Reference

FITTING = Path(__file__).with_name("fitting.json")
"""The errors are fitted to these references, so that the benchmark's own remain a fair test of them."""

_PLAYOUT_SEED, _FIRST_FITTING_SEED = 1, 100_000
_WANTED_COVERAGE = 0.945


class Plan(NamedTuple):
    """A plan says how one kind of reference is made."""

    make: positions.Maker
    size: int
    playouts: int
    suspects_among: int = 0
    """Where this is not 0, the positions are the most suspect among this many."""


PLANS = {
    "2 players": Plan(partial(positions.ordinary, 2), 60, 1500),
    "3 players": Plan(partial(positions.ordinary, 3), 40, 1500),
    "4 players": Plan(partial(positions.ordinary, 4), 40, 1500),
    "House rules": Plan(positions.house_rules, 27, 400),
    "Odd layouts": Plan(positions.odd_layout, 24, 1000, suspects_among=120),
    "Short stocks": Plan(positions.short_stock, 60, 0, suspects_among=300),
    "Last holes": Plan(positions.close_last_hole, 24, 400, suspects_among=72),
    **{
        name: Plan(partial(positions.ordinary, seats, rules=rules), 40, 200)
        for name, (seats, rules) in positions.GAME_TABLES.items()
    },
    "Rare mixes": Plan(positions.rare_mix, 18, 200),
}


class _Miss(NamedTuple):
    """A miss compares one figure of the analysis with its reference."""

    gap: float
    reference_error: float
    doubt: float
    surprise: float
    loss: float = 0
    """The doubt, the surprise and the loss are the signs of error that the multiples weigh."""


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@click.argument("kinds", nargs=-1, type=click.Choice(list(PLANS)))
@click.option("--fitting", is_flag=True, help="Make those for `fit`, from other seeds and with half the play-outs.")
@click.option("--anew", is_flag=True, help="First drop the references of these kinds.")
def make(kinds: tuple[str, ...], fitting: bool, anew: bool) -> None:
    """Make the references of these kinds, or of every kind.

    It saves after each position and keeps what is there, so it can be stopped and run again.
    """
    path, first_seed = (FITTING, _FIRST_FITTING_SEED) if fitting else (references.FROZEN, 0)
    sets = references.load(path) if path.exists() else {}
    for kind in kinds or PLANS:
        plan, done = PLANS[kind], [] if anew else sets.get(kind, [])
        sets[kind], playouts = done, plan.playouts // 2 if fitting else plan.playouts
        for quick in tqdm(_quick_analyses(plan, first_seed)[len(done) :] if len(done) < plan.size else [], kind):
            done.append(references.long_look(quick, playouts, _PLAYOUT_SEED))
            references.save({name: sets[name] for name in PLANS if name in sets}, path)


@main.command()
def fit() -> None:
    """Print the best multiples for the errors in analysis/rows.py.

    For each choice of multiples it finds the share of figures that are within their error, in each kind of position,
    and apart for the plainly bad moves. The best choices are those whose furthest kind is nearest to 94.5%.
    """
    steps = np.arange(0, 3, 0.05), np.arange(0, 4, 0.25), np.arange(0, 0.05, 0.01), np.array([1, 2])
    grid = [ErrorWeights(*choice) for choice in product(*(each.round(2).tolist() for each in steps))]
    by_figure: dict[str, dict[str, list[_Miss]]] = {}
    for kind, of_kind in references.load(FITTING).items():
        for figure, miss in (each for reference in of_kind for each in _misses(reference)):
            group = kind if miss.loss < references.NEAR else f"{kind} (bad moves)"
            by_figure.setdefault(figure, {}).setdefault(group, []).append(miss)
    for figure, by_kind in by_figure.items():
        arrays = [np.array(misses).T for misses in by_kind.values()]
        shares = {choice: np.array([_coverage(misses, choice) for misses in arrays]) for choice in grid}
        print(figure, *by_kind, sep=", ")
        for choice in sorted(grid, key=lambda choice: ((shares[choice] - _WANTED_COVERAGE) ** 4).sum())[:5]:
            print(f"  {choice}:", *(f"{share:.0%}" for share in shares[choice]))


def _quick_analyses(plan: Plan, first_seed: int) -> list[Analysis]:
    made = [plan.make(first_seed + number) for number in range(plan.suspects_among or plan.size)]
    quick = analyze_many(made, depth=0, progress=False)
    return references.most_suspect(quick, plan.size) if plan.suspects_among else quick


def _misses(reference: Reference) -> Iterator[tuple[str, _Miss]]:
    """There is a miss for the best move's margin, and for each move's loss, unless that figure is exact."""
    position = Position.from_text(reference.position)
    values = move_values(position, evaluator_for(position))
    best, (doubt, surprise) = int(values.margins.argmax()), doubt_and_surprise(values)
    if not values.exact[best]:
        gap = values.margins[best] - reference.margin
        yield "MARGIN", _Miss(gap, reference.margin_error, doubt[best], surprise[best])
    for index, move in enumerate(position.legal_moves()):
        if not values.exact[[index, best]].all():
            true, loss = reference.moves[str(move)], values.margins[best] - values.margins[index]
            signs = error_of_gap(best, doubt)[index], error_of_gap(best, surprise)[index], loss
            yield "RATED_LOSS" if values.rated else "LOSS", _Miss(loss - true.loss, true.error, *signs)


def _coverage(misses: Floats, multiples: ErrorWeights) -> float:
    """`misses` has a row for each field of a `_Miss`."""
    gap, reference_error, doubt, surprise, loss = misses
    return float(np.mean(abs(gap) <= np.hypot(multiples.of(doubt, surprise, loss), reference_error)))


if __name__ == "__main__":
    main()
