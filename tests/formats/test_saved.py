"""A position, a record and a lesson, saved as Windows, word processors and spreadsheets save them."""

import csv
import io
import random
import re

import pytest

from golf_widget import GolfError, Lesson, Match, Position
from tests.games import random_match
from tests.lessons.samples import TEXT
from tests.lessons.test_reading import outline

pytestmark = pytest.mark.filterwarnings("error::golf_widget.SkippedLineWarning")

POSITION = """\
"Zoë: 1": 9c Ks 10d / 9h ?? 7s
O'Neil: 6d 6s Ah / 6c ?? As
pile: 5h 8d Jc
turn: "Zoë: 1"
hole: 9 of 9
totals: -4 55
rules: jokers=2, last_turn=false
"""
RECORD = random_match(seed=3, holes=1, names=["Zoë: 1", "O'Neil"]).to_text()
LESSON = re.sub("[“”]", '"', TEXT).replace("−", "less").replace("Ben", "Zoë")
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")


def sheet(cells=lambda line: [line], **dialect):
    def saved(text):
        out = io.StringIO()
        csv.writer(out, **dialect).writerows(cells(line) for line in text.splitlines())
        return out.getvalue()

    return saved


def two_columns(line):
    return re.split(r"(?<=:) (?!1\")", line, maxsplit=1)


WAYS = {
    **{name: lambda text, name=name: text.replace("\n", "\r\n").encode(name) for name in ENCODINGS},
    "Unicode big endian": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "CR": lambda text: text.replace("\n", "\r"),
    "end-of-file mark": lambda text: text + "\x1a",
    "no last line end": str.rstrip,
    "manual line breaks": lambda text: text.replace("\n", "\v"),
    "paragraph separators": lambda text: text.replace("\n", "\u2029"),
    "hard spaces": lambda text: re.sub(' (?!1")', "\u00a0", text).encode("cp1252"),
    "autocorrect": lambda text: re.sub(r'"(.*?)"', "“\\1”", text).replace("--", "\u2014").encode("cp1252"),
    "bullets": lambda text: re.sub(r"(?m)^- |^(?=pile|player)", "•\t", text).encode("cp1252"),
    "symbol bullets": lambda text: re.sub(r"(?m)^- |^(?=pile|player)", "\uf0b7\t", text),
    "CSV": sheet(),
    "CSV with semicolons": sheet(delimiter=";"),
    "CSV with empty cells": sheet(lambda line: [line, "", ""]),
    "CSV with every cell quoted": sheet(quoting=csv.QUOTE_ALL),
    "Unicode text": lambda text: sheet(delimiter="\t")(text).encode("utf-16"),
}
IN_COLUMNS = {
    "two columns": sheet(two_columns),
    "two columns and tabs": sheet(two_columns, delimiter="\t"),
    "two quoted columns": sheet(two_columns, quoting=csv.QUOTE_ALL, delimiter=";"),
}


@pytest.fixture
def saved(tmp_path):
    def save(content):
        (tmp_path / "file").write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / "file"

    return save


@pytest.mark.parametrize("way", WAYS | IN_COLUMNS)
def test_a_position_and_a_record_read_as_the_clean_ones(saved, way):
    change = (WAYS | IN_COLUMNS)[way]
    assert Position.load(saved(change(POSITION))) == Position.from_text(POSITION)
    assert Match.load(saved(change(RECORD))).to_text() == RECORD


@pytest.mark.parametrize("way", WAYS)
def test_a_lesson_reads_as_the_clean_one(saved, way):
    assert outline(Lesson.load(saved(WAYS[way](LESSON)))) == outline(Lesson.from_text(LESSON))


WESTERN = "Zoë,José,François,Müller,Søren,Åsa,Þórður,Iñaki,João,Éloïse,Šárka,Žofie,Groß,Ægir,Väinö,Määttä,Seán,RENÉ,Öö"
OTHERS = "Иван,Γιώργος,李明,さくら,민준,محمد,דוד,Łukasz,Dvořák,Nguyễn Thị Đức,Şükrü,प्रिया,สมชาย,Żółć,Trần,Ann 🎉"


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_short_files_keep_their_names(saved, encoding):
    names, chance = (WESTERN if encoding == "cp1252" else f"{WESTERN},{OTHERS}").split(","), random.Random(1)
    for name in names:
        pair = (name, chance.choice([other for other in names if other != name]))
        for end in ("", "\n"):
            text = "{}: 9 K 4 / ? ? 7\n{}: 6 6 A / ? ? ?\npile: 5".format(*pair) + end
            assert Position.load(saved(text.encode(encoding))).names == pair
            assert Match.load(saved((Match(pair, seed=1).to_text() + end).encode(encoding))).names == pair


@pytest.mark.parametrize("data", [b"PK\3\4\x14\0\0\0\0\0" * 9, POSITION.encode("utf-32"), b"\x81\x8d\x90"])
def test_what_is_not_text_is_refused(saved, data):
    with pytest.raises(GolfError, match="is not text in UTF-8, UTF-16 or Windows-1252"):
        Lesson.load(saved(data))
