"""Makes the references of `golf-widget bench accuracy`: `references.py [KIND]...`, by default every kind.

It saves after each position and keeps what is there, so it can be stopped and run again. Delete the file to start anew.
"""

from functools import partial
from typing import NamedTuple

import click
from tqdm import tqdm

from golf_widget import Analysis, analyze
from golf_widget.bench.accuracy import hunt, positions, references
from golf_widget.bench.accuracy.references import Reference


class Plan(NamedTuple):
    make: positions.Maker
    size: int
    playouts: int
    hunted_among: int = 0


PLANS = {
    "2 players": Plan(partial(positions.ordinary, 2), 40, 1000),
    "4 players": Plan(partial(positions.ordinary, 4), 24, 400),
    "House rules": Plan(positions.house_rules, 18, 300),
    "Odd layouts": Plan(positions.odd_layout, 20, 300, hunted_among=100),
    "Short stocks": Plan(positions.short_stock, 20, 0, hunted_among=100),
    "Last holes": Plan(positions.close_last_hole, 10, 400, hunted_among=50),
}
SEED = 1


def chosen(plan: Plan) -> list[Analysis]:
    quick = [analyze(plan.make(seed), depth=0) for seed in range(plan.hunted_among or plan.size)]
    return hunt.most_suspect(quick, plan.size) if plan.hunted_among else quick


def stored() -> dict[str, list[Reference]]:
    return references.load() if references.FROZEN.exists() else {}


@click.command()
@click.argument("kinds", nargs=-1, type=click.Choice(list(PLANS)))
def main(kinds: tuple[str, ...]) -> None:
    for kind in kinds or PLANS:
        plan, done = PLANS[kind], stored().get(kind, [])
        for quick in tqdm(chosen(plan)[len(done) :] if len(done) < plan.size else [], kind):
            done.append(Reference.of(hunt.long_look(quick, plan.playouts, SEED)))
            sets = stored() | {kind: done}
            references.save({name: sets[name] for name in PLANS if name in sets})


if __name__ == "__main__":
    main()
