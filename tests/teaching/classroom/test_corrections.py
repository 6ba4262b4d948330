"""Students' work outlasts a teacher's corrections, and a new release."""

import json
import os
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from golf_widget import Assignment, GolfError, GolfWidget, collect
from golf_widget.cli import main
from golf_widget.screens.actions import HOST
from golf_widget.screens.golf import GolfScreen
from golf_widget.teaching import puzzles
from golf_widget.teaching.classroom.editions import Changes
from golf_widget.teaching.classroom.work import read_hand_in
from tests.teaching.classroom.samples import ODDS, WEEK, Student, week
from tests.teaching.classroom.school import Site, hand_in, progress

FIXTURES = Path(__file__).parents[2] / "fixtures"
RELEASED = FIXTURES / "homework-v1"
UNTITLED = "- Puzzles: 2 easy\n- Deal: 1 hole\n"


@pytest.fixture
def site(tmp_path, monkeypatch):
    return Site(tmp_path, monkeypatch)


@pytest.fixture
def desk(tmp_path):
    week(tmp_path / "desk")
    return tmp_path / "desk"


def edit(path, old, new):
    assert old in path.read_text("utf-8")
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")


def written(path, text):
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, "utf-8")
    return path


def begin(student):
    student.answer(0, "swap 4", "3/42", "A two", "It is worth 0.")
    student.act("openpart", part=2)
    student.play(3)
    return student


def quiz(prompt, right='"nothing"', *wrong):
    lines = [f"**Question:** {prompt}", "", f"- **Right:** {right}", *(f"- **Wrong:** {each}" for each in wrong)]
    return Assignment.from_text("\n".join(["````lesson", *lines, "````"])).parts


@pytest.mark.parametrize(
    ("before", "after", "is_same"),
    [
        ("What is the chance of drawng a king?", "What is the chance of drawing a king?", True),
        ("What is the chance of drawing a kign?", "What is the chance of drawing a **king**?", True),
        ("What is the chance of drawing a king?", "How likely is a king?", True),
        ("What is a pair of 9s worth?", "What is a pair of nines worth?", True),
        ("What is a king worth?", "What is a king worth? Think before you type.", True),
        ("Kolik stoji kral?", "Kolik stojí král?", True),
        ("What is the chance of drawing a king?", "What is the chance of drawing a queen?", False),
        ("What is the chance of drawing a king?", "What is the chance of not drawing a king?", False),
        ("What is a column of 10 and 2 worth?", "What is a column of 10 and -2 worth?", False),
        ("What is the highest score?", "What is the lowest score?", False),
        ("How far is a king above a two?", "How far is a two above a king?", False),
        ("How many players are there?", "What does the dealer score?", False),
    ],
)
def test_only_a_question_that_asks_something_else_is_asked_again(before, after, is_same):
    assert bool(Changes(quiz(before, "4"), quiz(after, "4")).questions) == is_same


def test_a_new_word_with_a_new_answer_is_a_new_question():
    assert not Changes(quiz("What does Ann have in all?", "4"), quiz("What does Ben have in all?", "7")).questions
    assert Changes(quiz("What does Ann hvae in all?", "4"), quiz("What does Ann have in all?", "7")).questions


@pytest.mark.parametrize(
    ("right", "becomes"),
    [*((each, each) for each in ("Nothing", "nothing at all", "0 points")), ("ten", None), ("nothing or ten", None)],
)
def test_an_option_is_followed_through_its_spellings(right, becomes):
    changes = Changes(quiz("Worth?", '"nothing"', '"two"'), quiz("Worth?", f'"{right}"', '"2"'))
    assert (changes.answer((0, 1), "nothing") if changes.questions else None) == becomes


def test_another_card_in_a_position_asks_again_and_another_name_or_suit_does_not(desk):
    before = Assignment.load(desk / "week.md").parts
    assert len(Changes(before, week(desk, WEEK, ODDS.replace("Ben: 6d", "Bea: 6s")).parts).questions) == 6
    assert (0, 1) not in Changes(before, week(desk, WEEK, ODDS.replace("drawn: 9h", "drawn: 8h")).parts).questions


@pytest.mark.parametrize(
    ("file", "old", "new", "done"),
    [
        ("odds.md", "drawing", "drawng", [4, 0, 0]),
        ("odds.md", '"A two"', '"a Two."', [4, 0, 0]),
        ("odds.md", "drawing a king", "drawing a jack", [3, 0, 0]),
        ("odds.md", "**Discuss:**", "**Discuss:** What now?\n\n**Discuss:**", [4, 0, 0]),
        ("week.md", "Week 1", "Pairs and kings", [4, 0, 0]),
        ("week.md", "- **Lesson:**", "- **Deal:** 1 hole\n- **Puzzles:** 1 easy\n- **Lesson:**", [0, 0, 4, 0, 0]),
    ],
)
def test_work_in_a_notebook_outlasts_a_correction_and_goes_in_one_report(desk, tmp_path, file, old, new, done):
    before = Assignment.load(desk / "week.md")
    first = begin(Student(before, "Ann", store=True))
    hand_in(begin(Student(before, "Bo")), tmp_path / "in")
    edit(desk / file, old, new)
    after = Assignment.load(desk / "week.md")
    again = Student(after, store=True)
    assert (again.match.history, after.parts[-2:]) == (first.match.history, before.parts[-2:])
    assert progress(again) == done
    hand_in(again, tmp_path / "in")
    report = collect(tmp_path / "in")
    assert [(row["name"], row["right"]) for row in report.to_rows()] == [("Ann", sum(done) - 1), ("Bo", sum(done) - 1)]
    assert report.skipped == []


def test_a_part_that_is_taken_out_and_put_back_has_its_work_again(desk):
    first = begin(Student(Assignment.load(desk / "week.md"), "Ann", store=True))
    Student(week(desk, "# Pairs\n\nLesson: odds.md\n", ODDS.partition("**Discuss")[0]), store=True).answer(0, "swap 1")
    again = Student(week(desk, WEEK.replace("Week 1", "Pairs")), store=True)
    assert progress(again) == [4, 0, 0]
    again.act("openpart", part=2)
    assert again.match.history == first.match.history


def test_a_tab_on_the_old_edition_and_one_on_the_new_lose_nothing_of_each_others(desk):
    old = Student(Assignment.load(desk / "week.md"), "Ann", store=True)
    new = Student(week(desk, WEEK, ODDS.replace("**Discuss:**", "**Discuss:** What now?\n\n**Discuss:**")), store=True)
    new.answer(0, [], [], [], "Nothing.")
    old.answer(0, "swap 4")
    assert (progress(old)[0], progress(new)[0]) == (1, 2)


def test_more_puzzles_and_another_puzzle_file_keep_the_puzzles_that_were_set(desk, monkeypatch):
    before = list(Assignment.load(desk / "week.md").parts[1].questions.values())
    fewer = puzzles._shipped()[40:]
    monkeypatch.setattr(puzzles, "_shipped", lambda: fewer)
    assert list(Assignment.load(desk / "week.md").parts[1].questions.values()) == before
    after = list(week(desk, WEEK.replace("2 easy", "4 easy")).parts[1].questions.values())
    assert (after[:2], len({each.position for each in after})) == (before, 4)


@pytest.mark.parametrize("text", [UNTITLED, f"# Homework\n\n{UNTITLED}"])
@pytest.mark.parametrize("names", [("week-1.md", "week-2.md"), ("week-1.md", "week-10.md")])
def test_two_files_with_the_same_words_are_two_assignments(tmp_path, text, names):
    one, two = (Assignment.load(written(tmp_path / name, text)) for name in names)
    assert one.key != two.key
    assert not any(ours == theirs for ours, theirs in zip(one.parts, two.parts, strict=True))
    hand_in(Student(one, "Ann", store=True), tmp_path / "in")
    assert Student(two, store=True).page.student is None
    hand_in(Student(two, "Bo"), tmp_path / "in")
    assert [each.name for each in collect(tmp_path / "in", two).students] == ["Bo"]


@pytest.mark.parametrize("text", [UNTITLED, f"# Homework\n\n{UNTITLED}"])
def test_a_renamed_file_is_the_same_assignment(tmp_path, text):
    before = Assignment.load(written(tmp_path / "a.md", text))
    after = Assignment.load((tmp_path / "a.md").rename(tmp_path / "b.md"))
    assert (after.key, after.parts) == (before.key, before.parts)


def test_a_copy_is_the_same_assignment_until_it_is_retitled(desk):
    first, copy = Assignment.load(desk / "week.md"), written(desk / "week (1).md", WEEK)
    assert Assignment.load(copy).key == first.key
    assert not Assignment.load(written(copy, WEEK.replace("Week 1", "Week 2"))).is_edition_of(first)


def test_a_build_adds_to_the_site_and_remove_takes_off(site, desk):
    site.build(desk / "week.md")
    Student(site.assignments["week"], "Ann", store=True).answer(0, "swap 4")
    site.build(written(desk / "two.md", f"# Week 2\n\n{UNTITLED}"))
    assert "#assignment=week" in site.build().stdout
    assert list(site.assignments) == ["week", "two"]
    assert "they are week, two" in site.build("--remove", "three").stderr
    site.build("--remove", "week.md")
    assert list(site.assignments) == ["two"]
    site.build(desk / "week.md")
    assert progress(site.visit("week", True)) == [1, 0, 0]


def test_a_renamed_assignment_is_listed_once_and_its_old_link_works(site, desk):
    site.build(desk / "week.md")
    site.build(written((desk / "week.md").rename(desk / "pairs.md"), WEEK.replace("Week 1", "Pairs")))
    screen = GolfScreen(store=False, soon=lambda work: work(), assignments=site.assignments)
    screen.open_assignment("week")
    homework = screen.view(HOST).homework
    assert ([each.name for each in homework.listed], homework.page.title) == (["pairs"], "Pairs")


def test_the_site_keeps_the_cards_when_another_computer_corrects_it(site, desk, tmp_path, monkeypatch):
    site.build(desk / "week.md")
    before = site.assignments["week"]
    hand_in(begin(Student(before, "Ann")), tmp_path / "in")
    monkeypatch.setenv("GOLF_WIDGET_HOME", str(tmp_path / "laptop"))
    edit(desk / "week.md", "Week 1", "Pairs")
    assert site.build(desk / "week.md").exit_code == 0
    assert (site.assignments["week"].key, site.assignments["week"].parts) == (before.key, before.parts)
    assert collect(tmp_path / "in").title == "Pairs"


@pytest.mark.parametrize(
    ("file", "old", "new", "says"),
    [
        ("odds.md", "drawing a king", "drawing a jack", "week: question 1.2, 'What is the chance of drawing a king?'"),
        ("week.md", "2 holes", "3 holes", "week: part 3, '2 holes against Easy'"),
        ("week.md", WEEK, "# Week 2\n\nLesson: 4\n", "week: all of 'Week 1'"),
    ],
)
def test_a_build_that_would_set_work_aside_says_which_and_stops(site, desk, file, old, new, says):
    site.build(desk / "week.md")
    before = site.assignments
    edit(desk / file, old, new)
    stopped = site.build(desk / "week.md")
    assert (stopped.exit_code, stopped.stderr.count("\n- "), site.assignments) == (1, 1, before)
    assert says in stopped.stderr
    assert site.build(desk / "week.md", "--force").exit_code == 0
    assert site.assignments != before


@pytest.mark.parametrize("is_known_here", [True, False])
def test_collect_uses_a_corrected_key_with_no_flag_and_says_so(desk, tmp_path, monkeypatch, is_known_here):
    hand_in(begin(Student(Assignment.load(desk / "week.md"), "Ann")), tmp_path / "in")
    edit(desk / "odds.md", "3/42 Three", "3/41 Three")
    if not is_known_here:
        monkeypatch.setenv("GOLF_WIDGET_HOME", str(tmp_path / "laptop"))
        assert "Marked by the copy of the assignment in most of the hand-ins" in repr(collect(tmp_path / "in"))
        monkeypatch.chdir(desk)
    printed = json.loads(CliRunner().invoke(main, ["collect", str(tmp_path / "in"), "--json"]).stdout)
    assert (printed["students"][0]["right"], printed["marked_by"]) == (2, "week.md")
    assert "Marked by week.md." in collect(tmp_path / "in").to_html()


def test_a_correction_to_a_copy_that_was_opened_marks_the_class(desk, tmp_path):
    hand_in(begin(Student(week(tmp_path / "next year"), "Ann")), tmp_path / "in")
    for file in desk.iterdir():
        os.utime(file, (1e9, 1e9))
    edit(tmp_path / "next year" / "odds.md", "3/42 Three", "3/41 Three")
    assert collect(tmp_path / "in").students[0].right == 2


def test_a_table_with_no_store_leaves_nothing_behind(tmp_path, golf_home):
    GolfWidget.from_assignment(written(tmp_path / "a.md", UNTITLED), store=False)
    assert list(golf_home.iterdir()) == []


def test_a_file_among_the_hand_ins_is_not_taken_for_the_teachers(desk, tmp_path):
    assignment = Assignment.load(desk / "week.md")
    hand_in(begin(Student(assignment, "Ann")), tmp_path / "in")
    written(tmp_path / "in" / "week.md", assignment.to_text().replace("3/42", "3/41"))
    assert collect(tmp_path / "in").students[0].right == 3


def test_work_from_two_devices_counts_as_one_students(desk, tmp_path):
    assignment = Assignment.load(desk / "week.md")
    for file, answers in {"a": ["swap 4"], "b": [[], "3/42"]}.items():
        student = Student(assignment, "Ann Lee")
        student.answer(0, *answers)
        hand_in(student, tmp_path / "in", file)
    report = collect(tmp_path / "in")
    assert ([each.right for each in report.students], len(report.skipped)) == ([2], 1)
    student = Student(assignment, "Ann Lee")
    student.answer(0, "discard", [], "A two")
    hand_in(student, tmp_path / "in", "c")
    assert len(collect(tmp_path / "in").students) == 2
    assert [each.right for each in collect(tmp_path / "in", roster=["Ann Lee", "Bo Wu"]).students] == [3]


def test_a_student_goes_on_from_their_hand_in(desk, tmp_path):
    assignment = Assignment.load(desk / "week.md")
    text = hand_in(begin(Student(assignment, "Ann")), tmp_path / "in", "first")
    student = Student(assignment, "ann", store=True)
    student.answer(1, next(iter(assignment.parts[1].questions.values())).choices[0])
    hand_in(student, tmp_path / "in", "second")
    other = Student(Assignment.from_text(f"# Week 2\n\n{UNTITLED}"), "Ann").hand_in().text
    for wrong, says in (("Hello", "not a hand-in"), (text[:200], "cut short"), (other, "another assignment")):
        with pytest.raises(GolfError, match=says):
            student.act("goonfrom", text=wrong)
    student.act("goonfrom", text=text)
    assert progress(student) == progress(Student(assignment, store=True)) == [4, 1, 0]
    hand_in(student, tmp_path / "in", "third")
    assert [each.file for each in collect(tmp_path / "in").students] == ["third"]


@pytest.fixture
def released(tmp_path, golf_home):
    """The last release built this site, and Ann began on it. One of her puzzles has been retired since."""
    shutil.copytree(RELEASED, tmp_path, dirs_exist_ok=True)
    shutil.copytree(RELEASED / "homework", golf_home / "homework")
    return read_hand_in(next(RELEASED.glob("homework/*/*.golf")).read_text("utf-8"))


@pytest.mark.parametrize("where", ["notebook", "site", "new site"])
@pytest.mark.parametrize("title", ["Week 1", "Pairs"])
@pytest.mark.slow
def test_work_from_the_last_release_goes_on_with_its_cards_and_puzzles(released, site, tmp_path, where, title):
    path = tmp_path / "teacher" / "week.md"
    edit(path, "Week 1", title)
    edit(path.with_name("odds.md"), "drawing", "drawng")
    if where == "new site":
        shutil.rmtree(site.folder)
    if where != "notebook":
        assert site.build(path).exit_code == 0
    assignment = Assignment.load(path) if where == "notebook" else site.assignments["week"]
    assert (assignment.parts[1:] == released.assignment.parts[1:]) == (where == "site")
    ann = Student(assignment, store=True)
    assert (ann.match.to_text(), progress(ann)) == (released.work.parts[2].record, [4, 2, 0])
    shutil.copytree(next(RELEASED.glob("homework/*")), tmp_path / "in")
    assert [(each.name, each.right) for each in collect(tmp_path / "in", path).students] == [("Ann", 4)]
    hand_in(ann, tmp_path / "in")
    for name in ("Bo", "Cy"):
        student = Student(assignment, name)
        student.answer(1, *(each.solution[0].choice for each in assignment.parts[1].questions.values()))
        hand_in(student, tmp_path / "in")
    report = collect(tmp_path / "in")
    assert {each.name: each.right for each in report.students} == {"Ann": 4, "Bo": 3, "Cy": 3}
    assert (report.marked_by, len(report.skipped)) == ("week.md", 1)


def test_a_site_from_the_last_release_keeps_its_assignments(released, site, tmp_path):
    site.build(written(tmp_path / "two.md", UNTITLED))
    assert (list(site.assignments), progress(site.visit("week", True))) == (["week", "two"], [4, 2, 0])


def test_version_2_of_the_assignment_and_the_hand_in_and_the_register_are_read(tmp_path, golf_home):
    saved = Assignment.load(FIXTURES / "assignment-v2.md")
    assert (saved.key, saved.parts[2].is_drawn) == ("100d7da75dd819d6", True)
    assert [(each.name, each.right) for each in collect(FIXTURES / "hand-in-v2.golf", saved).students] == [("Zoë", 3)]
    shutil.copy(FIXTURES / "register-v1.json", golf_home / "assignments" / f"{saved.key}.json")
    assert week(tmp_path, WEEK.replace("Week 1", "Pairs")) == saved
