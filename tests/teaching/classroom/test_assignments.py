"""Reading an assignment."""

import pytest

from golf_widget import Assignment, DealCode, GolfError, Lesson, Rules, SkippedLineWarning
from golf_widget.teaching.course import course_lesson, course_titles
from tests.teaching.classroom.samples import WEEK, week


def part(line):
    return Assignment.from_text(f"# T\n\n{line}\n").parts[0]


def test_an_assignment_written_out_needs_no_other_file(tmp_path):
    assignment = week(tmp_path)
    assert [each.title for each in assignment.parts] == ["Odds", "Puzzles: easy", "2 holes against Easy"]
    assert (assignment.title, assignment.instructions, assignment.help) == ("Week 1", "Due on **Friday**.", {"hints"})
    again = Assignment.from_text(assignment.to_text())
    assert (again, again.key, again.to_text()) == (assignment, assignment.key, assignment.to_text())


def test_a_first_title_fixes_the_puzzles_and_the_cards(tmp_path):
    assert week(tmp_path).key == week(tmp_path, WEEK.replace("Friday", "Monday").replace("hints", "all")).key
    assert week(tmp_path).parts[2] != week(tmp_path / "next", WEEK.replace("Week 1", "Week 2")).parts[2]
    first, second = Assignment.from_text("Deal: 1 hole\nDeal: 1 hole").parts
    assert first.code.seed != second.code.seed


def test_a_lesson_of_the_course_goes_by_its_number_its_name_or_its_title():
    stem, title = list(course_titles().items())[3]
    for name in ("4", "04", stem, f"course/{stem}.md", title.upper(), f"[this one](course/{stem}.md)"):
        assert part(f"Lesson: {name}").lesson == course_lesson(stem)


@pytest.mark.parametrize(
    ("text", "levels", "holes", "rules"),
    [
        ("9 holes", (None, "standard"), 9, Rules()),
        ("One hole against Easy and Hard.", (None, "easy", "hard"), 1, Rules()),
        ("3 holes vs two experts, rules: four_of_a_kind=-20", (None, "expert", "expert"), 3, Rules(four_of_a_kind=-20)),
        (f"`{DealCode(77, ('hard', None), 5)}`", ("hard", None), 5, Rules()),
    ],
)
def test_a_deal_is_words_or_a_code(text, levels, holes, rules):
    code = part(f"1. Deal: {text}").code
    assert (code.levels, code.holes, code.rules) == (levels, holes, rules)


def test_a_position_is_a_puzzle_of_the_teachers_own():
    [question] = part("```golf\nA: 9 K 4 / 5 ? ?\nB: 6 Q A / 6 ? ?\npile: 9\n```").questions.values()
    assert question.judge("pile").right


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Lesson: nines.md", "line 3: 'nines.md' is not in the course"),
        ("Puzzles: some", "line 3: cannot read 'some': write how many"),
        ("Puzzles: 5 about bridge", "line 3: cannot read"),
        ("Puzzles: 51", "from 1 to 50"),
        ("Deal: 3 holes against me", "'me' is not a level"),
        ("Deal: 3 holes against 6 easy", "1 to 5 computer players, not 6"),
        ("Deal: 100 holes", "from 1 to 99"),
        (f"Deal: {DealCode(1, (None, None))}", "one seat for the student"),
        ("Deal: a short one", "write a deal code, or such as"),
        ("Deal: 3 holes\n  against hrad", "line 3: 'hrad' is not a level"),
        (f"Deal: {DealCode(1)} rules: jokers=2", "line 3: a deal code holds its own rules"),
        ("Lesson: [a](4) and [b](5)", "line 3: give each lesson"),
        ("Puzzles: 5 лёгких", "line 3: cannot read"),
        ("Puzzles: 5+", "line 3: cannot read"),
        ("Puzzles: -5", "line 3: cannot read"),
        ("Help: a calculator", "'a calculator' is no kind of help"),
        ("Help: none\nHelp: all", "line 4: `Help:` is given twice"),
        ("Question: Why?", "belong in a lesson"),
        ("Just prose.", "lists nothing to do"),
        ("Deal: 1 hole\n" * 51, "at most 50 parts"),
        ("<!-- golf assignment 3 -->", "from a newer golf-widget"),
        ("````lesson\nText\n\nMove: stock\n````", "^line 6: `Move:` needs a position"),
        ("```golf\nA: 9 K 4 / 5 ? ?\nB: 6 Q A / 6 ? Z\npile: 8\n```", "^line 5: "),
    ],
)
def test_a_mistake_names_its_line_and_cause(line, cause):
    with pytest.raises(GolfError, match=cause):
        part(line)


@pytest.mark.parametrize(
    "line",
    [
        *("Puzles: 5", "- Puzzles 5", "## Deal: 3 holes", "Then do **Puzzles** 3 easy", "Then __Deal__ 3 holes"),
        *("Puzzles - 3 easy", "| Puzzles | 3 easy |", "Then some puzzles: 3 easy", "Part two: Puzzles: 3 esay"),
        *("Rules: jokers=2", "Hint: go slowly. **Puzzles:** 3", "Deal (for Friday): 3 holes"),
        "Lesson: [this](course/4) and then 5",
    ],
)
def test_a_part_is_never_dropped_in_silence(line):
    with pytest.warns(SkippedLineWarning, match="line 3"):
        part(f"{line}\n\nDeal: 1 hole")


@pytest.mark.filterwarnings("error::golf_widget.SkippedLineWarning")
@pytest.mark.parametrize(
    ("written", "meant", "prose"),
    [
        ("- **Deal:** 3 holes\n  against hard", "Deal: 3 holes against hard", ""),
        ("Deal: 3 holes\n\nagainst hard\nand easy\nHave fun!", "Deal: 3 holes against hard and easy", "Have fun!"),
        ("- Deal: 3 holes\n  - Against: hard\n  - Rules: jokers=2", "Deal: 3 holes vs hard, rules: jokers=2", ""),
        ("Deal (against hard): 3 holes", "Deal: 3 holes against hard", ""),
        ("Puzzles:\n3\neasy", "Puzzles: 3 easy", ""),
        ("Help: hints,\nundo\nLesson: 4", "Help: hints, undo\nLesson: 4", ""),
        ("Second, **Puzzles:** 3 easy", "Puzzles: 3 easy", "Second,"),
        ("Part two: Puzzles: 3 easy", "Puzzles: 3 easy", "Part two:"),
        ("Then Deal: 3 holes\nagainst hard", "Deal: 3 holes against hard", "Then"),
        ("# Due soon\nThis lesson is a big deal: enjoy.\nLesson: 4", "Lesson: 4", None),
    ],
)
def test_a_part_is_read_whole_wherever_it_starts_and_ends(written, meant, prose):
    read, expected = (Assignment.from_text(f"# T\n\n{text}\n") for text in (written, meant))
    assert (read.parts, read.help) == (expected.parts, expected.help)
    assert read.instructions == (written.rpartition("\n")[0] if prose is None else prose)
    assert Assignment.from_text(read.to_text()) == read


def test_a_line_that_runs_on_and_cannot_be_read_is_reported():
    with pytest.warns(SkippedLineWarning, match="line 4: 'esay' is read as prose"):
        part("- Puzzles: 3\n  esay")


def test_the_instructions_of_a_saved_assignment_never_gain_a_part():
    saved = Assignment("T", (part("Deal: 1 hole"),), instructions="Part two: Puzzles: 3 easy")
    with pytest.warns(SkippedLineWarning, match="line 5"):
        assert Assignment.from_text(saved.to_text()) == saved


@pytest.mark.parametrize("line", ["do the puzzles: 5", "do the puzzles: {} easy", "read the lesson: 4"])
def test_prose_that_only_looks_like_parts_costs_no_lesson_for_each_line(line, monkeypatch):
    made, make = [], Lesson.__init__
    monkeypatch.setattr(Lesson, "__init__", lambda *given, **named: made.append(make(*given, **named)))
    lines = "\n".join(line.format(1 + number % 20) for number in range(2000))
    with pytest.warns(SkippedLineWarning, match="looks like a label|and 1,980 more"):
        assert part(f"{lines}\n\nDeal: 1 hole").kind == "deal"
    assert len(made) <= 1


def test_the_course_is_not_read_again_for_each_line_that_names_a_lesson(monkeypatch):
    course_titles()
    monkeypatch.setattr("golf_widget.teaching.course._path", lambda name: pytest.fail(f"{name} was read again"))
    assert part("read the lesson: slowly\n\nDeal: 1 hole").kind == "deal"
