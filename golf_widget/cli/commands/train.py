"""`golf-widget train` remakes Expert's networks."""

import shlex
from pathlib import Path

import click

from ...evaluation.weights import SHIPPED, file_for
from ...game import GolfError
from ...game.files import is_same_file, is_taken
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
@click.option(
    "--from",
    "start",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Grow this network large and train it further, for one table size and the standard rules.",
)
@click.option("--rival", is_flag=True, help="Train a network purely to beat the shipped one, by default for two.")
@force_option
def command(
    players: tuple[int, ...],
    layout: tuple[str, ...],
    holes: int | None,
    out: Path,
    seed: int,
    start: Path | None,
    rival: bool,
    force: bool,
) -> None:
    """Remake Expert's networks by self-play, from nothing or from a network that is already made.

    With no --players or --layout it makes every small network, which takes about two and a half hours on one core.
    Those for the standard rules are as exact as the shipped ones only once --from has grown them large. A run that
    was stopped goes on from its checkpoints in the --out folder, when it is given the same options again. It needs
    the `train` extra.
    """
    if rival and start:
        raise GolfError("a rival learns from nothing, so give --rival or --from, not both")
    one_network, players = bool(rival or start), players or ((2,) if rival else ())
    if one_network and (len(set(players)) != 1 or layout):
        raise GolfError(f"{'--rival' if rival else '--from'} trains one network: give one --players, and no --layout")
    try:
        from ...tools.training.run import files_made, train, train_further, train_rival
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
    made = files_made(players, layout, out, house_rules=not one_network)
    if start and is_same_file(start, made[0]):
        raise GolfError(f"{start} is the network to start from, so it is left as it is: choose another --out")
    first_stage = "rival" if rival else f"further-{players[0]}-players" if start else "together"
    if not (out / f"{first_stage}.checkpoint.npz").exists():  # A stopped run goes on.
        ask_to_replace([path for path in made if is_taken(path)], force)
    for checkpoint, network in convert_old_checkpoints(out):
        click.echo(f"{checkpoint} was of an earlier design, which is no longer trained. Its network is now {network}")
    if rival:
        click.echo(f"Wrote {train_rival(players[0], holes, out, seed)}")
        return
    if start:
        click.echo(f"Wrote {train_further(players[0], start, holes, out, seed)}")
    else:
        for path in train(players, holes, out, seed, layouts=layout):
            click.echo(f"Wrote {path}")
        for seats in sorted(set(players)):
            grow = ["golf-widget", "train", "--players", seats, "--from", file_for(seats, out), "--out", out / "large"]
            click.echo(f"The shipped network for {seats} is large. To grow yours: {shlex.join(map(str, grow))}")
    click.echo(f"Expert uses them once they are copied into {SHIPPED}")
