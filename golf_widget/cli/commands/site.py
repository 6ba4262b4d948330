"""`golf-widget site`."""

from contextlib import nullcontext, suppress
from pathlib import Path
from urllib.parse import quote

import click

from ...site.build import INDEX, build_site, named_assignments
from ...site.serving import file_server


@click.command("site")
@click.argument("out", type=click.Path(path_type=Path))
@click.argument("files", nargs=-1, type=click.Path(path_type=Path, readable=False), metavar="[ASSIGNMENT.md]...")
@click.option("--serve", is_flag=True, help="Then serve the folder, until Ctrl+C.")
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to serve at.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 picks a free one.")
def command(out: Path, files: tuple[Path, ...], serve: bool, host: str, port: int) -> None:
    """Write Golf as a static site into the folder OUT, with these assignments on its home screen.

    Any web host can serve it, from any path, and visitors install nothing. The first run fetches Pyodide and its
    libraries, 12 MB in all.
    """
    assignments = named_assignments(files)
    with file_server(out.expanduser(), host, port) if serve else nullcontext() as server:
        build_site(out, assignments)
        click.echo(f"Wrote {out / INDEX}. Copy the whole folder to a web host.")
        for name, assignment in assignments.items():
            click.echo(f"The link to {assignment.title!r} is the site's address and then #assignment={quote(name)}")
        if server:
            with suppress(KeyboardInterrupt):
                click.echo(f"Open http://{host}:{server.server_port}/ and press Ctrl+C to stop.")
                server.serve_forever()
