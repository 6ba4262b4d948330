"""`golf-widget site` writes Golf as a static site."""

from contextlib import nullcontext, suppress
from pathlib import Path
from urllib.parse import quote

import click

from ...game import GolfError
from ...hosts.site.build import INDEX, build_site, file_server
from ...hosts.site.shelf import Shelf, named_assignments
from ..output import agrees


@click.command("site")
@click.argument("out", type=click.Path(path_type=Path))
@click.argument("files", nargs=-1, type=click.Path(path_type=Path, readable=False), metavar="[ASSIGNMENT.md]...")
@click.option("--remove", multiple=True, metavar="NAME", help="Take this assignment off the site. May be repeated.")
@click.option("--force", is_flag=True, help="Go on without asking, even if students' work is set aside.")
@click.option("--serve", is_flag=True, help="Then serve the folder, until Ctrl+C.")
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to serve at.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 picks a free one.")
def command(
    out: Path, files: tuple[Path, ...], remove: tuple[str, ...], force: bool, serve: bool, host: str, port: int
) -> None:
    """Write Golf as a static site into the folder OUT, and add these assignments to its home screen, or correct them.

    Any web host can serve it, from any path, and visitors install nothing. The first run fetches Pyodide and its
    libraries, 12 MB in all.
    """
    given, shelf = named_assignments(files), Shelf(out.expanduser() / INDEX)
    for name in dict.fromkeys(remove):
        shelf.remove(name)
    shelf.add(given)
    if shelf.set_aside:
        click.echo("\n- ".join(["This sets aside any work that students have done on:", *shelf.set_aside]), err=True)
        if not (force or agrees("Go on?")):
            raise GolfError(
                "the site is left as it was: add --force to go on, or give a new assignment a file name of its own"
            )
    with file_server(out.expanduser(), host, port) if serve else nullcontext() as server:
        build_site(out, shelf.assignments)
        click.echo(f"Wrote {out / INDEX}. Copy the whole folder to a web host.")
        for name in given:
            shelf.assignments[name].remembered(is_published=True)
        for name, title in shelf.corrected.items():
            if title != shelf.assignments[name].title:
                click.echo(f"{name} is still the assignment that was called {title!r}, with the same cards and work.")
        for name, assignment in {each.key: (name, each) for name, each in shelf.assignments.items()}.values():
            click.echo(f"The link to {assignment.title!r} is the site's address and then #assignment={quote(name)}")
        if server:
            with suppress(KeyboardInterrupt):
                click.echo(f"Open http://{host}:{server.server_port}/ and press Ctrl+C to stop.")
                server.serve_forever()
