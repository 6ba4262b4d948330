"""No change to the words of a labelled line leaves the result the same in silence, unless it means the same."""

import re
from functools import partial

import pytest

from golf_widget import Assignment, DealCode, GolfError, Lesson, Match, Position, Rules
from golf_widget.game.skipped import gathering
from tests.games import random_match
from tests.teaching.lessons.samples import LAST_TURN

STRANGERS = ("zebra", "7", "not", "ёж")
"""None of these words means anything to a reader, or is in a sample where it could be said twice."""

POSITION = (
    "Ann: 9c Ks 4d / 9h ?? 8s\nBen: 6d 6s Ah / 6c ?? As\npile: 5h 8d Jc\nturn: Ben\ndrawn: 2c\nturns: 12\n"
    "hole: 3 of 9\ntotals: -4 55\nrules: jokers=2, last_turn=false"
)
PLAY = (
    "Seat: Ann\nMark: Ann 1 (Dear), pile\nQuestion: Which?\nHint: Look.\nRight: `pile` Good.\nWrong: stock. Bad.\n"
    "Move: stock (9d), swap 2\n> Instead: `discard` Oh."
)
WORKSHEET = (
    'Question: What?\nRight: 4 of 45\nWrong: 9 - 5 = 4\nWrong: 1 to 2 or 20 ± 3\nQuestion: Which?\nRight: "A"\n'
    'Wrong: "B" or "C"\nDiscuss: Why?'
)
ASSIGNMENT = "Help: hints, undo\nLesson: 4\nPuzzles: 2 easy\nDeal: 3 holes against easy and hard, rules: jokers=2"
CODE = DealCode(2**39 + 5)
RECORD = random_match(seed=3, holes=1, names=["Ann", "Ben"]).to_text()
SHORTER_FORMS = ("Mark: 1 (Dear), pile", 'Wrong: "B" "C"', f"Deal : {CODE}", f"code: {CODE}")
"""Each of these lacks a word of a sample's line, and says the same."""


def lesson(above, text):
    return Lesson.from_text(above + text).pages


SAMPLES = {
    "position": (Position.from_text, POSITION),
    "play": (partial(lesson, LAST_TURN), PLAY),
    "worksheet": (partial(lesson, ""), WORKSHEET),
    "assignment": (Assignment.from_text, ASSIGNMENT),
    "record": (lambda text: Match.from_text(text).to_text(), RECORD),
    "rules": (Rules.from_text, "jokers=2, four_of_a_kind=-20"),
    "deal code": (DealCode.from_text, f"Deal code: {CODE}"),
}


def changes(line):
    """Yields the line with each word left out, replaced, or given a neighbour, on that line or wrapped below it."""
    for word in re.finditer(r"\w+", line):
        before, after = line[: word.start()], line[word.end() :]
        yield before + after
        for other in STRANGERS:
            yield from (
                before + other + after,
                f"{before}{other} {word[0]}{after}",
                f"{before}{word[0]} {other}{after}",
            )
    for other in STRANGERS:
        yield from (f"{line}{gap}{other}" for gap in (" ", ", ", " or ", ". ", " - ", "\n", "\n  "))
        yield from (f"{line} ({other})", line.replace(":", f" ({other}):", 1))


def means_the_same(line, changed):
    """A label may be numbered, and a move may say who makes it."""
    bare = re.sub(r"^(\W*[A-Za-z ]+?) 7:", r"\1:", re.sub(r"(Move|Instead) \(\w+\):", r"\1:", changed))
    return bare == line or " ".join(changed.split()) in SHORTER_FORMS


@pytest.mark.slow
@pytest.mark.parametrize("sample", SAMPLES)
def test_every_word_of_a_labelled_line_counts(sample):
    read, text = SAMPLES[sample]
    with gathering() as skipped:
        original = read(text)
    assert not skipped
    lines, unnoticed = text.split("\n"), []
    # One line stands for the others of its shape.
    shapes = {re.sub(r"\d+[cdhs]?|[AJQK][cdhs]", "", line): at for at, line in enumerate(lines) if line}
    for at in shapes.values():
        for changed in set(changes(lines[at])):
            try:
                with gathering() as skipped:
                    result = read("\n".join([*lines[:at], changed, *lines[at + 1 :]]))
            except GolfError:
                continue
            if result == original and not skipped and not means_the_same(lines[at], changed):
                unnoticed.append(changed)
    assert sorted(unnoticed) == []
