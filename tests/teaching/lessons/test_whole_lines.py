"""A teacher's number, position and formula are each read whole, or else refused or reported."""

import re

import pytest

from golf_widget import GolfError, Lesson, Position, SkippedLineWarning
from golf_widget.teaching.lessons.mathml import to_mathml
from tests.teaching.lessons.samples import LAST_TURN

pytestmark = pytest.mark.filterwarnings("error::golf_widget.SkippedLineWarning")

OTHER = "Cy: 9c Ks 4d / 5h ?? ??\nDi: 6d Qs Ah / 6c ?? ??\npile: Jc\n"


def asked(lines, prompt="What is it?"):
    return Lesson.from_text(f"{LAST_TURN}Question: {prompt}\n{lines}").pages[-1].question


@pytest.mark.parametrize(
    ("stated", "right", "wrong"),
    [
        *((each, "4/45|0.089|8.9e-2|8.9E−2|8.9 x 10^-2|4 of 45|4 ÷ 45", "4|45") for each in ("4 of 45", "4 ÷ 45")),
        *(
            (each, "4/45|8.9%", "0.4")
            for each in ("4 of the 45 cards", "**4/45**", "4/45 = 8.9%", "8.9e-2", "4\nof 45")
        ),
        *(
            (each, "4|4.0", "9|5|4.03")
            for each in ("9 – 5 = 4", "9-5=4. Count.", "9 − 5", "9 minus 5", "2^2", "-2 + 6")
        ),
        *((each, "12", "4|3") for each in ("4 x 3 = 12", "4 × 3", "4*3 Well done.", "$4 \\times 3$", "2 + 2 * 5")),
        *((each, "5|6|6.5|7", "4.9|7.1|-2") for each in ("5–7", "5-7 points", "5 to 7", "between 5 and 7", "5..7")),
        ("(4 - 1) / (52 - 9)", "3/43|7%", "3|4"),
        ("$\\frac{4 - 1}{43} \\approx 0.07$", "3/43|0.07", "4"),
        ("5–7%", "6%|0.05", "8%"),
        ("-2 to 1", "-2|0", "2"),
        ("12 / 4.8", "2.5", "3"),
        ("1 1/2", "1.5", "1"),
        ("4, 5 or 6", "4|5|6", "7"),
        ("5 +- 1", "4|6", "7"),
        ("4/45 (about 9%)", "4/45", "4"),
        ("4. 5 are gone.", "4", "5"),
        ("4 – the kings", "4", "5"),
    ],
)
def test_a_number_may_be_a_sum_a_range_or_a_share(stated, right, wrong):
    question = asked(f"- **Right:** {stated}")
    assert [each for each in f"{right}|{wrong}".split("|") if question.judge(each).right] == right.split("|")


@pytest.mark.parametrize("line", ["- **Right** -2", "- **Right** –2", "- **Right** - -2", "Right -2", "Right:\n-2"])
def test_a_minus_sign_is_not_taken_for_a_missing_colon(line):
    assert [asked(line).judge(each).right for each in ("-2", "2")] == [True, False]


@pytest.mark.parametrize(
    "stated",
    [
        *("9 - 5 = 3", "5 – 7", "7–5", "4 to 1", "4 or more", "4 at most", "2 thirds", "4 and a half", "4 45", "1 000"),
        *("4 over 45", "4:45", "4 +", "(4 + 1", "(4 + 1 x 2", "4 / (2 - 2)", "9^9^9", "$4 \\sqrt 2$", "4 < 5", "4k"),
    ],
)
def test_a_number_that_cannot_be_read_whole_is_refused(stated):
    with pytest.raises(GolfError, match=r"^line 8: "):
        asked(f"- **Right:** {stated}")


@pytest.mark.parametrize(
    ("prompt", "line"),
    [
        *(("What?", f"Right: {each}") for each in ("4 cards of the 45 left", "3/43 - 3 kings are unseen")),
        *(("What?", f"Right: {each}") for each in ("`swap 1` or `swpa 2`", "`pile` or 2", '"A" or B', '"A", "B')),
        ("How many?", "Right: 4 of 45"),
        ("What are the odds?", "Right: 1 to 4"),
        ("What?", "Hint (if stuck): Look."),
        ("What?", "Mark: pile (a), pile (b)"),
    ],
)
def test_what_could_be_taken_in_two_ways_is_reported(prompt, line):
    with pytest.warns(SkippedLineWarning, match="^line 8: "):
        asked(line.replace("`swap 1`", "`pile`"), prompt)


@pytest.mark.parametrize(
    "line",
    [
        "Move: stock (7h),|discard",
        "Move: stock (7h)|then discard",
        "Mark: Ann 1,|Ben 2",
        'Question:\nWrong: "A" or|"B"\nRight: "C"',
    ],
)
def test_a_list_may_wrap_on_to_the_next_line(line):
    wrapped, whole = (Lesson.from_text(LAST_TURN + line.replace("|", gap)).pages[-1] for gap in ("\n  ", " "))
    assert (wrapped.text, wrapped.moves, wrapped.marks) == (whole.text, whole.moves, whole.marks)
    assert not whole.question or wrapped.question.options == ("A", "B", "C")


@pytest.mark.parametrize("mark", ["", "glof", "golf position", "{golf}"])
def test_a_position_is_read_in_a_fence_that_lacks_its_mark(mark):
    page = Lesson.from_text(f"{LAST_TURN}\n```{mark}\n{OTHER}```\nQuestion: Your move?").pages[-1]
    assert page.question.position == Position.from_text(OTHER)


@pytest.mark.parametrize("stray", [f"```text\n{OTHER}```", OTHER, re.sub("(?m)^", "    ", OTHER)])
def test_no_question_under_a_stray_position_is_asked_of_the_one_before(stray):
    with pytest.raises(GolfError, match=r"^line 8: this position is not in a ```golf fence"):
        Lesson.from_text(f"{LAST_TURN}\n{stray}\nQuestion: Your move?")
    assert "Cy:" in Lesson.from_text(f"{LAST_TURN}\n{stray}\n").pages[-1].text


@pytest.mark.parametrize("name", ["Discards", "discard pile", "Deck", "Piles", "stok", "Scores", "Cards seen"])
def test_a_pile_under_another_name_is_no_player(name):
    with pytest.raises(GolfError, match=f"^line 4: '{name}' is not a keyword"):
        Position.from_text(f"{OTHER}{name}: 3 4 5 6 7 8")
    assert Position.from_text(f'{OTHER}"{name}": 3 4 5 6 7 8').names[2] == name


def test_a_list_of_cards_among_layouts_is_questioned():
    with pytest.warns(SkippedLineWarning, match="line 4: 'Ablage' is read as a player"):
        Position.from_text(f"{OTHER}Ablage: 3 4 5 6 7 8")
    assert Position.from_text(f"{OTHER}Miles: 3 4 5 6 ? ?").names[2] == "Miles"


@pytest.mark.parametrize(
    ("tex", "drawn"),
    [
        (r"\phantom{14}", "<mphantom><mrow><mn>14"),
        (r"\cancel{4}", "linear-gradient"),
        (r"\boxed{4}", "border:1px solid"),
        (r"\begin{aligned} a &= b \\ &= c \end{aligned}", "</mtd></mtr><mtr>"),
        (r"\begin{array}{c|c} 1 & 2 \\ \hline 3 & 4 \end{array}", "border-top:1px solid;border-left:1px solid"),
        (r"\mathbf{12}", "font-weight:bold"),
        (r"\textcolor{red}{x}", 'mathcolor="red"'),
        (r"\text{5% of}", "5%"),
        (r"a \not= b", "≠"),
        (r"a \not\in b", "∉"),
    ],
)
def test_mathematics_is_drawn_as_tex_draws_it(tex, drawn):
    assert drawn in to_mathml(tex)
    assert not re.search(r"&amp;|\\|menclose", to_mathml(tex))


@pytest.mark.parametrize(
    ("tex", "named"),
    [
        *((r"\begin{gathered} a \end{gathered}", "gathered"), ("a & b", "&"), (r"a \\ b", "aligned")),
        *((r"\frac{1}", "lacks one of its parts"), ("{a", "braces"), (r"\text{a \nosuch}", r"\nosuch")),
        *((r"\frac12 \href{a}{b}", r"\href"), (r"\style{color:red}{b}", r"\style"), (r"\mathbb{12}", r"\mathbb")),
    ],
)
def test_mathematics_that_would_be_drawn_wrongly_is_refused_by_name(tex, named):
    with pytest.raises(GolfError) as refusal:
        to_mathml(tex)
    assert named in str(refusal.value).partition("cannot be typeset")[2]
