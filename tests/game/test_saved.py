"""A position, a record and a lesson read alike as Windows, word processors and spreadsheets save them."""

import csv
import io
import random
import re

import pytest

from golf_widget import Assignment, GolfError, Lesson, Match, Position
from tests.games import random_match
from tests.teaching.lessons.samples import TEXT
from tests.teaching.lessons.test_reading import outline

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


def padded(split, **dialect):
    """A spreadsheet gives every row as many cells as its longest."""
    return sheet(lambda line: (split(line) + [""] * 6)[:6], **dialect)


def after_label(line):
    return re.split(r"(?:(?<=:)|(?<=:\*\*)) +", line, maxsplit=1)


SPREAD = {
    "a label and its text": padded(after_label),
    "with semicolons": padded(after_label, delimiter=";"),
    "with tabs": padded(after_label, delimiter="\t"),
    "all quoted": padded(after_label, quoting=csv.QUOTE_ALL),
    "rows of any length": sheet(after_label),
    "an empty first column": padded(lambda line: ["", *after_label(line)]),
    "a line that names the separator": lambda text: "sep=;\n" + padded(after_label, delimiter=";")(text),
    "copied with a fence round it": lambda text: f"```markdown\n{text}```\n",
    "opened and cut at its commas": padded(lambda line: line.split(",")),
}
ASSIGNMENT = (
    "# Zoë's week\n\nGo slowly, please.\n\n- **Help:** hints, undo\n- Lesson: 4\n- Deal: 2 holes vs easy, hard\n"
)


@pytest.mark.parametrize("way", WAYS | SPREAD)
def test_a_lesson_and_an_assignment_read_as_the_clean_ones(saved, way):
    change = (WAYS | SPREAD)[way]
    assert outline(Lesson.load(saved(change(LESSON)))) == outline(Lesson.from_text(LESSON))
    assert Assignment.load(saved(change(ASSIGNMENT))) == Assignment.from_text(ASSIGNMENT)


def test_a_sheet_may_have_a_column_for_labels_one_for_answers_and_one_for_replies():
    [page] = Lesson.from_text('Question,"How many, in all?",\nRight,4,5 are gone.\nWrong,"5,5",Count.\n').pages
    assert page.question.prompt == "How many, in all?"
    assert [each[:3] for each in page.question.answers] == [("4", True, "5 are gone."), ("5,5", False, "Count.")]


def test_a_label_stands_first_in_its_row_or_after_the_rows_number():
    assert Lesson.from_text("1,Question:,How many?\n2,Right:,4\n").pages[0].question.judge("4").right
    with pytest.raises(GolfError, match="line 1: put the label 'Question:' in the first cell"):
        Lesson.from_text("How many?,Question:\n4,Right:\n")


def test_a_typed_tab_after_a_label_makes_no_sheet():
    [page] = Lesson.from_text('Question:\tWhich?\nRight:\t"9"\nWrong:\t"8"\n').pages
    assert page.question.options == ("9", "8")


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


def test_utf_8_with_many_accents_is_not_taken_for_utf_16(saved):
    for names in [("Zoë", "Määttä"), ("Öö", "Määttä"), ("Määttä", "Иван")]:
        assert Match.load(saved(Match(names, seed=1).to_text())).names == names


TITLES = [
    ("cp1252", "Deux neuf à côté"),
    ("cp1252", "Zwei Neunen für Jürgen"),
    ("cp1250", "Dvě devítky"),
    ("cp1250", "Dwie dziewiątki"),
    ("cp1251", "Две девятки"),
    ("gbk", "两个九"),
]
FILES = {
    "short lesson": ("# {}\n\nHello.\n", lambda path: Lesson.load(path).title),
    "long lesson": ("# {}\n" + LESSON.replace("Zoë", "Ben") * 3, lambda path: Lesson.load(path).title),
    "position": ("{}: 9 K 4 / ? ? 7\nBen: 6 6 A / ? ? ?\npile: 5", lambda path: Position.load(path).names[0]),
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("file", FILES)
def test_any_language_reads_rightly_in_unicode(saved, file, encoding):
    text, read = FILES[file]
    for _, title in TITLES:
        assert read(saved(text.format(title).encode(encoding))) == title


@pytest.mark.parametrize(("encoding", "title"), TITLES)
@pytest.mark.parametrize("file", FILES)
def test_a_code_page_is_read_rightly_or_refused(saved, file, encoding, title):
    text, read = FILES[file]
    path = saved(text.format(title).encode(encoding))
    if encoding == "cp1252":
        assert read(path) == title
    else:
        with pytest.raises(GolfError, match="save it as UTF-8"):
            read(path)


@pytest.mark.parametrize("data", [b"PK\3\4\x14\0\0\0\0\0" * 9, POSITION.encode("utf-32"), b"\x81\x8d\x90"])
def test_what_is_not_text_is_refused(saved, data):
    with pytest.raises(GolfError, match="is not text in UTF-8, UTF-16 or Windows-1252: save it as UTF-8"):
        Lesson.load(saved(data))
