"""What looks like a label is one, or is reported, and no answer reaches a prompt."""

import pytest

from golf_widget import Lesson, LessonWidget, SkippedLineWarning
from tests.teaching.lessons.samples import LAST_TURN

pytestmark = pytest.mark.filterwarnings("error::golf_widget.SkippedLineWarning")

ASKED = f"{LAST_TURN}**Question:** Which?"


def question(text):
    [asked] = [page.question for page in Lesson.from_text(text).pages if page.question]
    return asked


@pytest.mark.parametrize("label", ["Question:", "**Question 1:**", "Question 2:", "question:", "***Question:***"])
def test_a_question_may_stand_under_a_sentence(label):
    asked = question(f"{LAST_TURN}Ben is last.\n{label} Which?\nRight: pile")
    assert (asked.prompt, [answer[:2] for answer in asked.answers]) == ("Which?", [("pile", True)])


@pytest.mark.parametrize(
    "answer",
    [
        *("\n- **Right answer:** `pile`", "\n\n- **Correct:** pile", "\nThink.\nAnswer: pile", "\nThink\nanswer: pile"),
        *("\nSolution: pile", "\n- Answer - pile", "\n- **Answer** pile", "\n- [x] Right: `pile`", "\na) Right: pile"),
        *("\n\\- \\*\\*Right:\\*\\* pile", "\n- <b>Right:</b> pile", "\n- Right\uff1apile", "\n<!-- x --> Right: pile"),
        *(" **Answer:** `pile`", " Answer: pile"),
    ],
)
def test_an_answer_is_read_however_its_label_is_written(answer):
    asked = question(ASKED + answer)
    assert [each[:2] for each in asked.answers] == [("pile", True)]
    assert "pile" not in asked.prompt


def test_hints_may_be_numbered():
    asked = question(f"{ASKED}\n- **Hint 1:** Look.\n- **Hint #2:** Count.\n- **Wrong answer:** `stock`")
    assert (asked.prompt, asked.hints, asked.answers[0][:2]) == ("Which?", ("Look.", "Count."), ("stock", False))


@pytest.mark.parametrize(
    "lines",
    [
        "- **Right answer:** take the two\n  from the pile",
        "- **Best play here:** the pile",
        "Réponse: `pile`",
        "**Why:** the two is low,\nso take the pile",
        "- ✓ pile",
        "Solution: take the pile",
    ],
)
def test_what_may_be_an_answer_is_kept_from_the_learner_and_reported(lines):
    with pytest.warns(SkippedLineWarning, match="may give an answer away"):
        lesson = Lesson.from_text(f"{ASKED}\n{lines}\n- Hint: Look.")
    [page] = lesson.pages
    assert (page.text, page.question.prompt, page.question.hints) == ("", "Which?", ("Look.",))
    assert [finding.line for finding in lesson.check()] == [8 + at for at in range(lines.count("\n") + 1)]


def test_a_paragraph_after_a_question_stays_on_the_next_page():
    with pytest.warns(SkippedLineWarning, match="line 9: .*is read as prose"):
        asked, after = Lesson.from_text(f"{ASKED}\n\nSolution: take the two.").pages
    assert (asked.question.prompt, after.text) == ("Which?", "Solution: take the two.")


def test_a_comment_in_a_prompt_is_hidden():
    assert question(f"{ASKED} <!-- the pile --> Not `<!-- this -->`.").prompt == "Which?  Not `<!-- this -->`."


@pytest.mark.parametrize(
    "line",
    [
        "**Move 1:** Ann thinks.",
        "**Qestion:** Why?",
        "Question 1: what is your move?",
        "Solution: none",
        "## Answer: no\nSo.",
    ],
)
def test_a_label_that_cannot_be_obeyed_stays_in_the_prose_and_is_reported(line):
    with pytest.warns(SkippedLineWarning, match="line 3: .*looks like a"):
        lesson = Lesson.from_text(f"Hello.\n\n{line}")
    assert line.splitlines()[0].strip("# ") in "".join(page.heading + page.text for page in lesson.pages)
    assert [finding.line for finding in lesson.check()] == [3]


@pytest.mark.parametrize(
    "line",
    [
        *(f"Move: stock (7h){joiner}discard" for joiner in ("; ", " / ", " → ", " -> ", ". ", "; then ", " & ")),
        *(f"**Move:** `stock (7h)`{joiner}`discard`" for joiner in ("; ", ", and then ", " - ")),
        "**Move:** `stock (7h)`, discard",
        "Ben thinks.\nMove: stock (7h), discard",
    ],
)
def test_every_move_on_a_line_is_played(line):
    page = Lesson.from_text(LAST_TURN + line).pages[-1]
    assert ([str(each.move) for each in page.moves], page.text) == (["stock", "discard"], "")


@pytest.mark.parametrize("line", ["pile; stock is worse", "`pile`; `stock` loses more", "pile. Stock, they say, loses"])
def test_a_sentence_about_another_move_is_a_comment(line):
    page = Lesson.from_text(f"{LAST_TURN}Move: {line}").pages[-1]
    assert ([str(each.move) for each in page.moves], "stock" in page.text.lower()) == (["pile"], True)


@pytest.mark.parametrize("options", ['"27" or "18"', "“27”, “18”", '"27"; "18"', "«27» / «18»"])
def test_every_option_on_a_line_is_offered(options):
    asked = question(f'Question: How many?\n- Wrong: {options} Count again.\n- Right: "9"')
    assert [each[:3] for each in asked.answers] == [
        ("27", False, "Count again."),
        ("18", False, "Count again."),
        ("9", True, ""),
    ]


def test_a_relative_link_starts_from_the_lessons_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "week 1").mkdir()
    (tmp_path / "week 1/l.md").write_text("[a](next.md) [b](https://example.org/) [c](#top) [d](/files/x.md)")
    lesson = Lesson.load(tmp_path / "week 1/l.md")
    shown = str(LessonWidget(lesson).view)
    assert all(f'href="{to}"' in shown for to in ("week%201/next.md", "https://example.org/", "#top", "/files/x.md"))
    assert 'href="next.md"' in lesson.to_html()
