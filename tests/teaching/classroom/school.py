"""A teacher's site, built by the real command but with no Python in it, and the students who visit it."""

import gzip
import json
import re
from functools import cache

from click.testing import CliRunner

from golf_widget import Assignment
from golf_widget.cli import main
from golf_widget.hosts.site import build, packs
from tests.teaching.classroom.samples import Student

_read = cache(Assignment.from_text)


class Site:
    def __init__(self, folder, monkeypatch):
        self.folder = folder / "site"
        (folder / "pyodide-lock.json").write_text("{}")
        monkeypatch.setattr(build, "fetch_runtime", lambda _: folder)
        monkeypatch.setattr(build, "_first_view", lambda _: {})
        monkeypatch.setattr(build, "_contents", _contents)

    def build(self, *arguments):
        return CliRunner().invoke(main, ["site", str(self.folder), *map(str, arguments)], catch_exceptions=False)

    @property
    def assignments(self):
        path = re.search(r"golf-files/assignments-\w+\.bin", (self.folder / "index.html").read_text("utf-8"))[0]
        texts = json.loads(gzip.decompress((self.folder / path).read_bytes()))
        return {name: _read(text) for name, text in texts.items()}

    def visit(self, link, device, name=None):
        return Student(self.assignments[link], name, store=device)


def _contents(assignments):
    return dict.fromkeys(["table.js", "table.css", "page.js", "page.css"], b"") | {
        "assignments.bin": packs.compress(assignments.encode())
    }


def hand_in(student, folder, name=None):
    file = student.hand_in()
    folder.mkdir(exist_ok=True)
    (folder / (name or file.name)).write_text(file.text, "utf-8")
    return file.text


def progress(student):
    student.act("assigned", name="a", parts=True)
    return [part.done for part in student.page.parts]
