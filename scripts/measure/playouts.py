"""Play-outs a second on one core and on two, by turns with another checkout: `playouts.py [ITS_FOLDER]`.

Each figure is the best of three runs by the clock, so run it on an idle machine.
"""

import subprocess
import sys
from pathlib import Path

import click

TIMING = """
import sys, time
from loky import ProcessPoolExecutor
from golf_widget import Match, analyze

seats, cores, count = map(int, sys.argv[1:])
match = Match(list("ABCD"[:seats]), seed=1)
for move in ("flip 1", "flip 2") * seats + ("stock",):
    match.play(move)
where = {"executor": ProcessPoolExecutor(cores)} if cores else {}
analyze(match.position, count // 2, **where)
began = time.perf_counter()
rows = analyze(match.position, count, **where).moves
print(count * len({row.margin for row in rows}) / (time.perf_counter() - began))
"""
COUNTS = {2: 1000, 4: 400}


def speed(checkout: Path, seats: int, cores: int) -> float:
    """With no cores named, the checkout plays where it does by default."""
    command = [sys.executable, "-c", TIMING, str(seats), str(cores), str(COUNTS[seats])]
    return float(subprocess.run(command, cwd=checkout, capture_output=True, check=True).stdout)


@click.command()
@click.argument("other", required=False, type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(other: Path | None) -> None:
    runs = {"one core": (Path(), 1), "two cores": (Path(), 2)}
    if other:
        runs["the other checkout"] = (other, 0)
    for seats in COUNTS:
        rounds = [{name: speed(folder, seats, cores) for name, (folder, cores) in runs.items()} for _ in range(3)]
        for name in runs:
            print(f"{seats} players, {name}: {max(each[name] for each in rounds):,.0f} a second", flush=True)


if __name__ == "__main__":
    main()
