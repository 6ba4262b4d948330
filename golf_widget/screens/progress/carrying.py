"""Progress as a file, on its way to and from the browser."""

import base64
import re
import zlib
from collections.abc import Iterator

from ...formats.files import decode
from ...game import GolfError
from ...storage import Store, transfer
from ...storage.progress_file import MAX_PROGRESS_FILE
from ..drawing.wording import counted


def export(store: Store, player: str) -> tuple[str, str]:
    """The file's name and its text."""
    stem = "-".join(["golf-progress", *re.findall(r"\w+", player)])
    return f"{stem}.json", store._database.read(lambda db: transfer.exported(db, player)).decode()


def importing(store: Store, packed: str) -> Iterator[float | transfer.Imported]:
    """`packed` is the file, gzipped and in base64, as a kernel takes only so much in one message."""
    try:
        data = zlib.decompressobj(wbits=31).decompress(base64.b64decode(packed), MAX_PROGRESS_FILE + 1)
    except (ValueError, zlib.error):
        raise GolfError("the file did not arrive whole, so nothing was imported") from None
    return transfer.importing(store._database, decode(data, "that file", "progress file", MAX_PROGRESS_FILE))


def in_words(imported: transfer.Imported) -> str:
    counts = [
        counted(imported.matches, "match", "matches"),
        counted(imported.lessons, "lesson"),
        counted(imported.puzzles, "puzzle"),
    ]
    new = [words for words, count in zip(counts, imported[1:], strict=True) if count]
    whose = f" for {', '.join(imported.players)}" if imported.players else ""
    return f"Imported{whose}: {', '.join(new) or 'no new matches, lessons or puzzles'}."
