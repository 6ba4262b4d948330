"""`golf-widget train` remakes Expert's networks."""

from pathlib import Path

import click

from ...evaluation.weights import SHIPPED
from ...game import GolfError
from ...game.files import is_taken
from ...game.shapes import SHAPES
from ...tools.training.old_checkpoints import convert_old_checkpoints
from ..output import ask_to_replace, force_option


@click.command("train")
@click.option("--players", type=click.IntRange(2, 4), multiple=True, help="A table size of classic six-card Golf.")
@click.option("--layout", type=click.Choice(list(SHAPES)), multiple=True, help="A layout, for the other ways to play.")
@click.option(
    "--holes", type=click.IntRange(min=1), help="Holes for each network; by default as for the shipped weights."
)
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), default="networks", show_default=True)
@click.option("--seed", type=click.IntRange(min=0), default=0, show_default=True)
@click.option("--rival", is_flag=True, help="Train a two-player network purely to beat the shipped one.")
@force_option
def command(
    players: tuple[int, ...], layout: tuple[str, ...], holes: int | None, out: Path, seed: int, rival: bool, force: bool
) -> None:
    """Remake Expert's networks from nothing, by self-play.

    With no --players or --layout it makes them all, which takes about two and a half hours on one core. A run that
    was stopped goes on from its checkpoints in the --out folder, when it is given the same options again. It needs
    the `train` extra.
    """
    if rival and (set(players) - {2} or layout):
        raise GolfError("a rival is trained for two players only")
    try:
        from ...tools.training.run import files_made, train, train_rival
    except ModuleNotFoundError as error:
        raise GolfError(
            f"training needs {error.name}: in a clone of golf-widget, run pip install '.[train]'"
        ) from error
    try:
        out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise GolfError(f"cannot make the folder {out}: {error.strerror}") from error
    if not players and not layout:
        players, layout = (2, 3, 4), tuple(SHAPES)
    if not any(out.glob("rival.checkpoint.npz" if rival else "together.checkpoint.npz")):  # A stopped run goes on.
        ask_to_replace([path for path in files_made(players, layout, out, rival=rival) if is_taken(path)], force)
    for checkpoint, network in convert_old_checkpoints(out):
        click.echo(f"{checkpoint} was of an earlier design, which is no longer trained. Its network is now {network}")
    if rival:
        click.echo(f"Wrote {train_rival(holes, out, seed)}")
        return
    for path in train(players, holes, out, seed, layouts=layout):
        click.echo(f"Wrote {path}")
    click.echo(f"Expert uses them once they are copied into {SHIPPED}")
