"""Positions, records and lessons read the same however they were typed or saved; noise raises only GolfError."""

import contextlib
import random
import re
import textwrap
from pathlib import Path

import pytest

from golf_widget import DealCode, GolfError, Lesson, Match, Position
from tests.games import random_match

POSITION = """\
"Zoë: 1": 9c Ks 10d / 9h ?? 7s
O'Neil:   6d 6s Ah / 6c 4h As
pile:  5h 8d Jc
turn:  "Zoë: 1"
drawn: 2c
out:   O'Neil
hole:  9 of 9
totals: -4 55
"""
_match = random_match(seed=3, holes=2, names=["Zoë: 1", "O'Neil"])
_match.levels = (None, "hard")
RECORD = _match.to_text()
LESSON = f"# A pair\n\n```golf\n{POSITION}```\n\n**Question:** Where?\n\n- **Right:** `swap 5` Go out.\n"
SIGNS = dict(zip("cdhs", "♣♦♥♠", strict=True))


def cards(change):
    return lambda text: re.sub(r"\b(10|[2-9AJQK])([cdhs])\b", lambda card: change(*card.groups()), text)


def outside_names(change):
    return lambda text: "".join(
        part if at % 2 else change(part) for at, part in enumerate(re.split(r"(\"Zoë: 1\"|O'Neil|```golf)", text))
    )


def by_line(change):
    return lambda text: "".join(change(line) + "\n" for line in text.splitlines())


FORMS = {
    "upper case": outside_names(str.upper),
    "lower case": outside_names(str.lower),
    "T": cards(lambda rank, suit: rank.replace("10", "T") + suit),
    "signs": cards(lambda rank, suit: rank + SIGNS[suit]),
    "emoji": cards(lambda rank, suit: f"{rank}{SIGNS[suit]}\ufe0f"),
    "spaced signs": cards(lambda rank, suit: f"{rank} {SIGNS[suit]}"),
    "?": lambda text: text.replace("??", "?"),
    "X": lambda text: text.replace("??", "X"),
    "commas": cards(lambda rank, suit: f"{rank}{suit},"),
    "empty cells": by_line(lambda line: f"{line},,"),
    "tabs": outside_names(lambda text: text.replace(" ", "\t")),
    "repeated spaces": outside_names(lambda text: text.replace(" ", "   ")),
    "non-breaking spaces": outside_names(lambda text: text.replace(" ", "\u00a0")),
    "indentation": lambda text: textwrap.indent(text, " \t "),
    "blank lines": lambda text: text.replace("\n", "\n \n"),
    "comments": lambda text: "# golf record: 9\n" + by_line(lambda line: f"{line} # it's a \"note: 9c")(text),
    "title": lambda text: f"Problem 7\n=========\n{text}",
    "title that asks": lambda text: f"Stock or pile?\n{text}",
    "title with a colon": lambda text: f"Lesson 3: when to go out\n{text}",
    "two lines": lambda text: text.replace(" / ", "\n       "),
    "two lines and a stroke": lambda text: text.replace(" / ", " /\n"),
    "rows under the name": lambda text: text.replace(": 9c", ":\n9c").replace(" / ", "\n"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "curly": lambda text: re.sub(r'"(.*?)"', "\u201c\\1\u201d", text).replace("'", "\u2019").replace("-4", "\u20134"),
    "minus": lambda text: text.replace(" -", " \u2212"),
}


@pytest.mark.filterwarnings("ignore:.*skipped as a title")
@pytest.mark.parametrize("form", FORMS)
def test_every_form_reads_as_the_clean_one(form):
    change = FORMS[form]
    assert change(POSITION) != POSITION
    assert Position.from_text(change(POSITION)) == Position.from_text(POSITION)
    assert Match.from_text(change(RECORD)).to_text() == RECORD
    assert Lesson.from_text(LESSON.replace(POSITION, change(POSITION))).pages[0].position == Position.from_text(
        POSITION
    )


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_every_encoding_reads_as_the_clean_one(tmp_path, encoding):
    def saved(text):
        (tmp_path / "file").write_bytes(FORMS["CRLF"](FORMS["curly"](text)).encode(encoding))
        return tmp_path / "file"

    assert Position.load(saved(POSITION)) == Position.from_text(POSITION)
    assert Match.load(saved(RECORD)).to_text() == RECORD
    assert Lesson.load(saved(LESSON)) == Lesson.from_text(LESSON)


def test_keys_come_in_any_order_and_suits_may_be_left_out():
    lines, moves = POSITION.splitlines(), RECORD.splitlines()
    assert Position.from_text("\n".join([*lines[:1:-1], *lines[:2]])) == Position.from_text(POSITION)
    assert Match.from_text("\n".join([moves[5], moves[4], *moves[1:4], moves[0], *moves[6:]])).to_text() == RECORD
    no_suits = cards(lambda rank, _: rank)
    assert no_suits(Position.from_text(no_suits(POSITION)).to_text()) == no_suits(
        Position.from_text(POSITION).to_text()
    )
    assert Match.from_text(no_suits(RECORD)).to_text() == RECORD


def test_a_record_cut_anywhere_is_refused_and_the_bad_move_named():
    for end in range(0, len(RECORD) - 1, 17):
        with pytest.raises(GolfError):
            Match.from_text(RECORD[:end])
    for left, cause in ((3, "no colon"), (10, "not a move")):
        with pytest.raises(GolfError, match=f"line 11: bad move 3, .*{cause}"):
            Match.from_text(RECORD[: RECORD.index("O'Neil: flip") + left])


@pytest.mark.parametrize(
    ("read", "text", "message"),
    [
        (Position.from_text, "♣" * 30_000, "at most 64,000 bytes"),
        (Position.from_text, "[" * 60_000, "no colon|players"),
        (Match.from_text, RECORD + " " * 5_000_000, "at most 5,000,000"),
        (Match.from_text, RECORD + "\n" * 200_000, "at most 100,000 lines"),
        (Match.from_text, "[" * 1_000_000, "not a match record"),
        (Match.from_text, RECORD.replace("O'Neil", '"' + "[" * 100_000, 1), "quotes"),
        (Match.from_text, "start: " * 100_000 + "\n" + RECORD, "2 to 6 players"),
    ],
    ids=range(7),
)
def test_huge_and_deeply_nested_input_is_refused(read, text, message):
    with pytest.raises(GolfError, match=message):
        read(text)


STARTED = Match.from_position(POSITION, seed=1).to_text()
STORED_CODE = (Path(__file__).parents[1] / "fixtures" / "deal-codes-v1.txt").read_text().split()[0]
NOISE = [
    *'\n\r\t :/#",;?X-\\()=`*>♣\ufe0f\u201c\u2019\u00a0\0\ud800ß٣²İ',
    "10",
    "9" * 30,
    "start: ",
    "pile:",
    "rules: ",
]


@pytest.mark.filterwarnings("ignore::golf_widget.SkippedLineWarning")
@pytest.mark.parametrize(
    ("read", "clean"),
    [
        (Position.from_text, POSITION),
        (Match.from_text, random_match(moves=12).to_text()),
        (Match.from_text, STARTED),
        (Lesson.from_text, LESSON),
        (DealCode.from_text, STORED_CODE),
    ],
    ids=["position", "record", "record from a position", "lesson", "code"],
)
def test_fuzzing_raises_only_golf_errors(read, clean):
    chance, readable = random.Random(0), 0
    for _ in range(1000):
        text = clean
        for _ in range(chance.randint(1, 4)):
            at, source = chance.randrange(len(text) + 1), chance.randrange(len(clean))
            new = chance.choice([*NOISE, "", clean[source : source + 30]])
            text = text[:at] + new + text[at + chance.choice([0, 0, 1, 5, 40]) :]
        with contextlib.suppress(GolfError):
            read(text)
            readable += 1
    assert 0 < readable < 1000
