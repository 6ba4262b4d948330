"""`golf-widget train`."""

from pathlib import Path

import click

from ...evaluation.weights import SHIPPED, load
from ...game import GolfError
from ...training.run import HOLES, HOUSE_HOLES, train, train_house_rules, train_rival


@click.command("train")
@click.option("--players", type=click.IntRange(2, 4), multiple=True, help="A table size; by default all three.")
@click.option("--holes", type=click.IntRange(min=1), help="Holes of self-play; by default as for the shipped weights.")
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), default="networks", show_default=True)
@click.option("--seed", type=click.IntRange(min=0), default=0, show_default=True)
@click.option("--rival", is_flag=True, help="Train a two-player network purely to beat the shipped one.")
def command(players: tuple[int, ...], holes: int | None, out: Path, seed: int, rival: bool) -> None:
    """Remake Expert's networks from nothing, by self-play.

    Each table size takes about a quarter of an hour on one core. A network whose training was stopped goes on from
    its checkpoint in the --out folder.
    """
    if rival and set(players) - {2}:
        raise GolfError("a rival is trained for two players only")
    try:
        out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise GolfError(f"cannot make the folder {out}: {error.strerror}") from error
    if rival:
        click.echo(f"Wrote {train_rival(holes or HOLES[2], out, seed)}")
        return
    for seats in players or HOLES:
        standard = train(seats, holes or HOLES[seats], out, seed)
        click.echo(f"Wrote {standard}")
        click.echo(f"Wrote {train_house_rules(load(seats, standard), holes or HOUSE_HOLES[seats], out, seed)}")
    click.echo(f"Expert uses them once they are copied into {SHIPPED}")
