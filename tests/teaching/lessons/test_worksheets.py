"""Questions with a number or words for an answer, odds, formulas, and the copies for paper."""

import html
import re

import pytest
from click.testing import CliRunner

from golf_widget import GolfError, Lesson, Match, make_bot
from golf_widget.cli import main
from golf_widget.teaching.course import course_lesson, course_titles
from golf_widget.teaching.lessons.check import corrected
from golf_widget.teaching.lessons.prose import to_html

pytestmark = pytest.mark.filterwarnings("ignore:the student copy")

TABLE = "```golf\nAnn: 9c Ks 4d / 5h ?? ??\nBen: 6d Qs Ah / 6c ?? ??\npile: Jc\n```\n\n"


def question(text):
    [asked] = [page.question for page in Lesson.from_text(TABLE + text).pages if page.question]
    return asked


def words(page):
    return " ".join(html.unescape(re.sub("<[^>]*>", "", page)).split())


@pytest.mark.parametrize(
    ("stated", "right", "wrong"),
    [
        ("5.9", ["5.9", "5,9", "5.93", "59/10", "5.9 points"], ["6", "5.8", "-5.9"]),
        ("5.9 ± 0.2 About six.", ["6", "5.7"], ["6.2"]),
        ("1/4", ["0.25", "25%", "2/8", "1 in 4", "¼", ".25"], ["0.3", "26%", "4"]),
        ("3/43", ["7.0%", "0.07", "0.0698"], ["0.1", "4/52"]),
        ("9% +/- 1", ["0.095", "4/45", "8 %"], ["11%"]),
        ("−2", ["-2", "−2.0"], ["2"]),
    ],
)
def test_a_number_is_judged_in_any_form(stated, right, wrong):
    asked = question(f"Question: How much?\nRight: {stated}")
    assert [asked.judge(each).right for each in right + wrong] == [True] * len(right) + [False] * len(wrong)


@pytest.mark.parametrize("typed", ["", "about half", "1/0", "1,000", "9" * 3000])
def test_what_is_no_number_is_refused_and_is_not_a_wrong_answer(typed):
    with pytest.raises(GolfError):
        question("Question: How much?\nRight: 5.9").judge(typed)


@pytest.mark.parametrize(
    ("text", "is_scored"),
    [
        ("Question: why is a king good? Discuss", False),
        ("**Discuss:** Kings.", False),
        ("Question: Explain the pile.\nAnswer: It is known.", False),
        ("Question: What is your move? Explain.", True),
    ],
)
def test_a_question_that_asks_for_words_is_not_scored(text, is_scored):
    assert question(text).is_scored == is_scored


@pytest.mark.parametrize(
    ("text", "mended"),
    [
        ("The chance of drawing a king is 4/52.", "is 3/43."),
        ("The probability of drawing a 9 or a 4 is 20%.", "is 14.0%."),
        ("Question: What is the chance of drawing a six?\nRight: 0.1", "Right: 0.047"),
    ],
)
def test_check_counts_the_odds_of_a_draw(text, mended):
    fixed = corrected(TABLE + text, Lesson.from_text(TABLE + text).check())
    assert fixed.endswith(mended)
    assert Lesson.from_text(fixed).check() == []


def test_a_formula_is_typeset_and_a_price_is_not():
    assert "<mfrac>" in to_html(r"So $E[X] = \frac{1}{2}$.")
    assert "<math" not in to_html("It costs $5 or $10.")
    assert not re.search("<a |<b>|href=", to_html(r"$\href{https://example.invalid}{x}$ $\text{<b>}$"))
    [finding] = Lesson.from_text("Fine.\n\n$\\nosuch x$").check()
    assert (finding.line, "cannot be typeset" in finding.message) == (3, True)


def saved_hole():
    match, bot = Match(["Ann", "Ben"], holes=1, seed=3), make_bot("easy")
    while not match.is_over:
        match.play(bot.choose(match.position))
    return Lesson.from_match(match)


@pytest.mark.parametrize("name", [None, *list(course_titles())[::4]])
def test_a_student_copy_has_every_question_and_no_hint_or_answer(name):
    lesson = course_lesson(name) if name else saved_hole()
    student, key = (words(lesson.to_html(copy)) for copy in ("student", "key"))
    for page, asked in ((page, page.question) for page in lesson.pages if page.question):
        assert words(to_html(page.shown(asked.prompt))) in student
        secrets = (*asked.hints, *(each.reply for each in asked.answers))
        for secret in (words(to_html(page.shown(each))) for each in secrets):
            assert secret in key
            assert len(secret) < 20 or secret not in student


def test_on_paper_the_play_that_answers_a_question_is_not_under_it():
    lesson = saved_hole()
    handout = lesson.to_html()
    printed = re.sub("<details.*?</details>", "", handout.partition('<section class="key">')[0], flags=re.DOTALL)
    for copy in (printed, lesson.to_html("student")):
        sheets = copy.split("<section")[1:]
        assert all("<figure" in each for each in sheets if 'class="question"' in each)
        assert 'class="moves"' not in copy.partition('class="question"')[2]
    assert re.search(r"Put it (under|above) \S+, throwing away \S+", words(handout))


def test_the_command_writes_a_student_copy_and_a_key(tmp_path):
    (tmp_path / "a.md").write_text(f"{TABLE}Question: How many?\nHint: Count slowly.\nRight: 4711 Of course.", "utf-8")
    for flag in ("student", "key"):
        assert CliRunner().invoke(main, ["lesson", "export", str(tmp_path / "a.md"), f"--{flag}"]).exit_code == 0
        page = (tmp_path / f"a-{flag}.html").read_text("utf-8")
        assert [each in page for each in ("4711", "Count slowly", "Of course")] == [flag == "key"] * 3


@pytest.mark.parametrize("move", ["pile", "knock"])
def test_a_verdict_after_a_question_is_left_out_of_a_student_copy(move):
    lesson = Lesson.from_text(
        f"{TABLE}Question: How many?\nRight: 4711\n\n## Afterwards\n\nThere `{move}` loses 9.9 points."
    )
    assert ["9.9 points" in lesson.to_html(copy) for copy in ("student", "key")] == [False, True]
