"""Makes the references of `golf-widget bench accuracy`: `references.py [KIND]...`, by default every kind.

With `--fitting` it makes those that `errors.py` fits to, from other seeds and with half the play-outs. It saves
after each position and keeps what is there, so it can be stopped and run again. `--anew` first drops those kinds.
"""

from functools import partial
from pathlib import Path
from typing import NamedTuple

import click
from tqdm import tqdm

from golf_widget import Analysis, analyze_many
from golf_widget.bench.accuracy import hunt, positions, references
from golf_widget.bench.accuracy.references import Reference

FITTING = Path(__file__).with_name("fitting.json")


class Plan(NamedTuple):
    make: positions.Maker
    size: int
    playouts: int
    hunted_among: int = 0


PLANS = {
    "2 players": Plan(partial(positions.ordinary, 2), 60, 1500),
    "3 players": Plan(partial(positions.ordinary, 3), 40, 600),
    "4 players": Plan(partial(positions.ordinary, 4), 40, 600),
    "House rules": Plan(positions.house_rules, 27, 400),
    "Odd layouts": Plan(positions.odd_layout, 24, 500, hunted_among=120),
    "Short stocks": Plan(positions.short_stock, 40, 1000, hunted_among=200),
    "Last holes": Plan(positions.close_last_hole, 24, 400, hunted_among=72),
    **{
        name: Plan(partial(positions.ordinary, seats, rules=rules), 40, 200)
        for name, (seats, rules) in positions.GAME_TABLES.items()
    },
    "Rare mixes": Plan(positions.rare_mix, 18, 200),
}
SEED, FIRST_FITTING_SEED = 1, 100_000


def chosen(plan: Plan, first: int) -> list[Analysis]:
    made = [plan.make(first + number) for number in range(plan.hunted_among or plan.size)]
    quick = analyze_many(made, depth=0, progress=False)
    return hunt.most_suspect(quick, plan.size) if plan.hunted_among else quick


@click.command()
@click.argument("kinds", nargs=-1, type=click.Choice(list(PLANS)))
@click.option("--fitting", is_flag=True)
@click.option("--anew", is_flag=True)
def main(kinds: tuple[str, ...], fitting: bool, anew: bool) -> None:
    path, first = (FITTING, FIRST_FITTING_SEED) if fitting else (references.FROZEN, 0)
    sets = references.load(path) if path.exists() else {}
    for kind in kinds or PLANS:
        plan, done = PLANS[kind], [] if anew else sets.get(kind, [])
        sets[kind] = done
        for quick in tqdm(chosen(plan, first)[len(done) :] if len(done) < plan.size else [], kind):
            done.append(Reference.of(hunt.long_look(quick, plan.playouts // (2 if fitting else 1), SEED)))
            references.save({name: sets[name] for name in PLANS if name in sets}, path)


if __name__ == "__main__":
    main()
