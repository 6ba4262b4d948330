"""A lesson reads the same however it was saved, and a broken one names its line."""

import random
import re
import textwrap
import time
from dataclasses import replace

import pytest

from golf_widget import GolfError, Lesson, LessonError, SkippedLineWarning
from golf_widget.teaching.lessons.prose import to_html
from tests.teaching.lessons.samples import FIXTURE, LAST_TURN, TEXT


def outline(lesson):
    """Returns all that a reader would notice."""
    return lesson.title, [
        (
            replace(page, text=to_html(page.text).split(), question=None, line=0),
            page.question
            and (page.question.prompt, page.question.hints, [answer[:3] for answer in page.question.answers]),
        )
        for page in lesson.pages
    ]


def test_the_first_format_reads():
    lesson = Lesson.load(FIXTURE)
    intro, start, draw, question, swap, side, reply, inner, back, *_, end = lesson.pages
    assert (lesson.title, intro.position, start.heading) == ("A pair of nines", None, "The chance")
    assert start.marks == (((0, 1), "Dear"), ("pile", ""))
    assert (str(draw.position.drawn), draw.text) == ("9h", "Just the card.")
    assert len(question.question.hints) == 2
    assert [answer[:2] for answer in question.question.answers] == [
        ("swap 4", True),
        ("swap 1", False),
        ("discard", False),
    ]
    assert [page.depth for page in (swap, side, reply, inner, back)] == [0, 1, 1, 2, 0]
    assert side.moves[0].position == draw.position
    assert inner.moves[0].position == reply.moves[1].position
    assert back.position == swap.position
    assert (end.position.showing, end.seat) == ((9, 4), 1)
    assert lesson.to_text() == TEXT


SAVED = {
    "crlf": TEXT.replace("\n", "\r\n").encode(),
    "cr": TEXT.replace("\n", "\r").encode(),
    "bom": TEXT.encode("utf-8-sig"),
    "utf-16": TEXT.encode("utf-16"),
    "straight quotes": re.sub("[“”]", '"', TEXT).encode(),
    "dashes": TEXT.replace("-2 11", "–2 11").replace("\n- ", "\n– ").encode(),
    "upper case": re.sub(r"\*\*\w+:|```golf|pile:|turn:", lambda word: word[0].upper(), TEXT).encode(),
    "no bold": re.sub(r"\*\*([^*]+:)\*\*", r"\1", TEXT).encode(),
    "colon outside": TEXT.replace(":**", "**:").encode(),
    "no backticks": re.sub(r"\*\* `(stock \(9h\)|swap 4)`", r"** \1:", TEXT).encode(),
    "tabs": TEXT.replace(":   ", ":\t").replace("** ", "**\t").replace("- **", "-\t**").encode(),
    "non-breaking spaces": TEXT.replace(" ", "\u00a0").encode(),
    "indented": textwrap.indent(TEXT, "\t").encode(),
    "trailing space": TEXT.replace("\n", " \n").encode(),
    "suit signs": TEXT.replace("(9h)", "(9♥\ufe0f)").encode(),
    "no header": TEXT.partition("\n")[2].encode(),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_lesson_reads_the_same_however_it_was_saved(way, tmp_path):
    (tmp_path / "saved.md").write_bytes(SAVED[way])
    assert outline(Lesson.load(tmp_path / "saved.md")) == outline(Lesson.from_text(TEXT))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "line 1: the lesson is empty"),
        ("<!-- golf lesson 3 -->", "line 1: this lesson is in format 3"),
        ("Hello\n<!-- and", "line 2: this comment is never closed"),
        ("> ```text\n> Hello\n\nBye", "line 1: this fence is never closed"),
        ("Hello\n\n```golf\nAnn:", "line 3: this fence is never closed"),
        ("Hello\n\n" + LAST_TURN.replace("Qs", "Zs"), "line 5: 'Zs' is not a card"),
        ("Hello\n\n" + LAST_TURN.replace("turn:", "pile:"), "line 7: `pile:` is already given on line 6"),
        ("\n```golf\n```", "line 2: "),
        ("**Move:** `stock (7h)`", "line 1: `Move:` needs a position"),
        ("**Moev:** `swap 3`", "line 1: write `..Move:..` here"),
        ("**Move** `stock (7h)`", "line 1: write `..Move:..` here"),
        ("**Question:** Which?\n- **Right** `pile`", "line 2: write `..Right:..` here"),
        ("**Question:** Which?\n- Rihgt: `pile`", "line 2: write `..Right:..` here"),
        (LAST_TURN + "**Move:** `swap 1`", "line 7: 'swap 1' is illegal here"),
        (LAST_TURN + "**Move:** `dance`", "line 7: 'dance' is not a move"),
        (LAST_TURN + "**Move:** `stock`", "line 7: say which card 'stock' shows"),
        (LAST_TURN + "**Move:** `stock (9c)`", "line 7: 'stock' cannot show 9c"),
        (LAST_TURN + "**Move:** `pile (5c)`", "line 7: 'pile' shows no hidden card"),
        (LAST_TURN + "**Move:** `pile, swap 2, stock (5c)`", "line 7: the hole is over"),
        (LAST_TURN + "**Instead:** `pile`", "line 7: a side line stands in a block quote"),
        (LAST_TURN + "> **Move:** `pile`", "line 7: a side line starts with `Instead:`"),
        (LAST_TURN + "**Mark:** Cleo 1", "line 7: no player is named 'Cleo'"),
        (LAST_TURN + "**Mark:** Ben 7", "line 7: cannot mark 'Ben 7'"),
        (LAST_TURN + "- **Hint:** Look.", "line 7: `Hint:` belongs in the list"),
        (LAST_TURN + "**Question:** ?\n- **Rihgt:** `pile`", "line 8: .* does not start with"),
        (LAST_TURN + "**Question:** ?\n- **Right:** `discard`", "line 8: 'discard' is illegal"),
        (LAST_TURN + "**Question:** ?\n- Right: `pile`\n- Wrong: `pile`", "line 9: 'pile' is already answered"),
        (LAST_TURN + '**Question:** ?\n- Right: `pile`\n- Wrong: "9"', "line 9: .* all moves or all quoted"),
        (LAST_TURN + "**Question:** ?\n- Wrong: `pile` or `stock`", "line 7: every answer .* is wrong"),
        ("**Question:** Your move?", "line 1: there is no move to make here"),
        ("## Again\n" * 2001, "line 2001: a lesson may have at most 2,000 pages"),
        ("é" * 500_001, "the lesson is too large"),
        ("Links\n" + "[" * 900_000, "line 2: a lesson may hold at most 20,000 of the signs"),
        (b"bytes", "a lesson is text"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_broken_lesson_names_its_line_and_the_cause(text, message):
    with pytest.raises(LessonError, match=f"^{message}"):
        Lesson.from_text(text)


def test_a_file_over_the_limit_is_refused(tmp_path):
    (tmp_path / "long.md").write_text("a" * 1_000_001)
    with pytest.raises(GolfError, match="at most 1,000,000 bytes"):
        Lesson.load(tmp_path / "long.md")


def test_keywords_in_a_sentence_a_code_block_or_a_comment_are_not_obeyed():
    with pytest.warns(SkippedLineWarning, match="line 2: 'right: yes.' looks like a label, but is read as prose"):
        lesson = Lesson.from_text("This is\nright: yes.\n\n```text\n**Move:** x\n```\n<!--\nHint: x\n-->\nEnd.")
    [page] = lesson.pages
    assert to_html(page.text).count("Move") == 1
    assert "Hint" not in page.text


def test_a_label_with_no_quote_mark_ends_a_side_line():
    text = f"{LAST_TURN}**Move:** `pile`\n> **Instead:** `stock (7h)` Bold.\n**Move:** `swap 2`"
    assert [page.depth for page in Lesson.from_text(text).pages] == [0, 0, 1, 0]


def test_html_hides_no_label_and_a_title_may_follow_a_comment():
    lesson = Lesson.from_text(f"<!-- one\ntwo --> # Nines\n{LAST_TURN}<div>\n**Move:** `pile`")
    assert (lesson.title, [str(each.move) for each in lesson.main_line]) == ("Nines", ["pile"])


def test_prose_is_kept_however_deeply_it_is_quoted():
    [page] = Lesson.from_text(">" * 5000 + " Deep.").pages
    assert page.text == "> " * 5000 + "Deep."


def test_many_short_quotes_are_read_in_linear_time():
    """If each quote looked ahead to the end of the text, this would take minutes."""
    start = time.process_time()
    Lesson.from_text("> a\nb\n" * 10_000)
    assert time.process_time() - start < 5


@pytest.mark.filterwarnings("ignore::golf_widget.SkippedLineWarning")
def test_a_damaged_lesson_raises_only_golf_errors():
    rng, pieces = random.Random(5), re.findall(r"\w+|\W", TEXT)
    noise = [*pieces, "\0", "\ud800", "```", "> > ", "<!--", "9" * 5000, "²", '"', "\n**Seat:** ", "\n**Instead:** "]
    read = 0
    for _ in range(400):
        damaged = list(pieces)
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(damaged))
            damaged[at : at + rng.choice([0, 1, 1, 20])] = rng.choices(noise, k=rng.randint(0, 2))
        try:
            lesson = Lesson.from_text("".join(damaged))
        except GolfError:
            continue
        read += 1
        if read % 20 == 0:
            lesson.to_html().encode()
            lesson.check()
    assert 40 < read < 360


def test_moves_with_only_a_space_between_are_all_played():
    spaced, listed = (Lesson.from_text(f"{LAST_TURN}**Move:** `stock (7h)`{gap}`discard`") for gap in (" ", ", "))
    assert [str(each.move) for each in spaced.pages[-1].moves] == ["stock", "discard"]
    assert spaced.pages == listed.pages


def test_a_long_lesson_is_not_searched_for_a_spreadsheets_labels_line_by_line(monkeypatch):
    searched = []
    monkeypatch.setattr("golf_widget.teaching.lessons.sheets._is_markup", lambda cell, keywords: searched.append(cell))
    [page] = Lesson.from_text("Some words, and more.\nA line with no comma.\n" * 1000).pages
    assert (page.text.count("\n"), searched) == (1999, [])
