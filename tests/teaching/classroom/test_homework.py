"""A student's way through an assignment, on the screen."""

import msgspec
import pytest

from golf_widget import ClassReport, GolfError, GolfWidget, Store
from golf_widget.screens.actions import SPECTATOR, FieldError
from golf_widget.teaching.classroom.work import read_hand_in
from tests.teaching.classroom.samples import ODDS, WEEK, Student, week


@pytest.fixture
def assignment(tmp_path):
    return week(tmp_path / "teacher")


def test_nothing_opens_before_a_name_is_given(assignment):
    student = Student(assignment)
    student.act("openpart", part=0)
    assert (student.page.student, student.page.study) == (None, None)
    with pytest.raises(FieldError, match="Type your name"):
        student.act("sign", name="  ", correct=False)


def test_a_student_comes_back_to_the_same_question_with_their_answers(assignment):
    first = Student(assignment, "Ann", store=True)
    first.answer(0, ["discard", "swap 4"], "4/52")
    again = Student(assignment, store=True)
    study = again.page.study
    assert (again.page.student, study.at, study.contents[0].outcome) == ("Ann", 1, "helped")
    assert "cannot see" in study.page.question.reply.html
    assert (again.page.parts[0].done, again.page.parts[0].steps) == (2, 4)


def test_a_half_played_deal_comes_back_and_joins_the_store_once_when_it_is_over(assignment):
    first = Student(assignment, "Ann", store=True)
    first.act("openpart", part=2)
    first.play(5)
    assert Store().matches() == []
    again = Student(assignment, store=True)
    assert (again.page, again.match.history) == (None, first.match.history)
    again.play()
    first.act("go", to="home")
    third = Student(assignment, store=True)
    third.act("openpart", part=2)
    assert third.view.review.report
    assert [match.finished for match in Store().matches()] == [True]


def test_two_tabs_lose_nothing_of_each_others(assignment):
    one = Student(assignment, "Ann", store=True)
    two = Student(assignment, store=True)
    one.answer(0, "discard")
    two.answer(0, "swap 4", "3/42")
    one.act("openpart", part=2)
    one.play(3)
    two.act("openpart", part=2)
    two.play(2)
    one.act("play", move="stock")  # It answers a decision that has passed.
    assert one.match.history == two.match.history
    attempts = read_hand_in(one.hand_in().text).work.parts[0].attempts
    assert [each.answers for each in attempts.values()] == [["discard", "swap 4"], ["3/42"]]


def test_each_name_on_one_computer_keeps_its_own_work(assignment):
    student = Student(assignment, "Ann", store=True)
    student.answer(0, "swap 4")
    student.act("sign", name="Bne", correct=False)
    student.act("sign", name="Ben", correct=True)
    assert (student.page.student, student.page.parts[0].done) == ("Ben", 0)
    with pytest.raises(FieldError, match="already begun"):
        student.act("sign", name="ann", correct=True)
    student.act("sign", name=" ann ", correct=False)
    page = Student(assignment, store=True).page
    assert (page.student, page.parts[0].done) == ("Ann", 1)


def test_work_outlasts_a_change_to_the_prose(assignment, tmp_path):
    Student(assignment, "Ann", store=True).answer(0, "swap 4")
    changed = week(
        tmp_path / "later", WEEK.replace("Friday", "Monday"), ODDS.replace("# Odds", "# Odds\n\nHello.\n\n---")
    )
    assert [entry.outcome for entry in Student(changed, store=True).page.study.contents[:2]] == [None, "right"]


@pytest.mark.parametrize(
    ("kind", "action", "fields"),
    [
        ("hints", "consult", {"name": "more"}),
        ("undo", "command", {"name": "undo"}),
        ("inspector", "inspect", {"name": "open"}),
        ("inspector", "recall", {"index": 0}),
        ("inspector", "startreview", {}),
        ("inspector", "analyse", {"source": "scorecard"}),
        ("inspector", "analyse", {"source": "home"}),
        ("inspector", "command", {"name": "replay"}),
    ],
)
def test_a_deal_gives_only_the_help_that_is_allowed(tmp_path, kind, action, fields):
    def dealt(help):
        student = Student(week(tmp_path, WEEK.replace("hints", help)), "Ann")
        student.act("openpart", part=2)
        student.play(2)
        return student

    dealt(kind).act(action, **fields)
    student = dealt("none")
    with pytest.raises(GolfError, match="does not allow"):
        student.act(action, **fields)
    student.act("shared", code=None)
    assert student.view.homework.withheld == []


@pytest.mark.parametrize(("help", "speaks"), [("none", False), ("tutor", True)])
def test_the_tutor_speaks_only_where_it_is_allowed(tmp_path, help, speaks):
    student = Student(week(tmp_path, WEEK.replace("hints", help)), "Ann", tutor=True)
    student.act("openpart", part=2)
    student.play(30, "easy")
    assert (student.view.aids.warning is not None) == speaks


def test_a_lesson_gives_only_the_help_that_is_allowed_and_notes_it(assignment):
    student = Student(assignment, "Ann")
    student.act("openpart", part=0)
    question = student.page.study.page.question
    assert (question.offers_hints, question.offers_answer, student.page.study.printable) == (True, False, False)
    with pytest.raises(GolfError, match="does not show answers"):
        student.step("help", kind="answer")
    with pytest.raises(GolfError, match="cannot be printed"):
        student.act("workon", step={"type": "print", "copy": "key"})
    student.step("help", kind="hint")
    student.step("choose", choice="swap 4")
    assert read_hand_in(student.hand_in().text).work.parts[0].attempts[1].helped


@pytest.mark.parametrize(
    ("steps", "outcome"),
    [
        (["swap 4"], "right"),
        (["swap 4", "hint", "discard"], "right"),
        (["hint", "swap 4"], "helped"),
        (["discard", "swap 4"], "helped"),
        (["answer", "swap 4"], "shown"),
    ],
)
def test_the_screen_and_the_report_count_only_a_first_try_with_no_hint(tmp_path, steps, outcome):
    assignment = week(tmp_path, WEEK.replace("hints", "all"))
    student = Student(assignment, "Ann", store=True)
    student.act("openpart", part=0)
    for step in steps:
        if step in ("hint", "answer"):
            student.step("help", kind=step)
        else:
            student.step("choose", choice=step)
    right = int(outcome == "right")
    for study in (student.page.study, Student(assignment, store=True).page.study):
        assert (study.page.question.outcome, study.score) == (outcome, f"{right} of 1 right first time")
    [row] = ClassReport.of(assignment, [read_hand_in(student.hand_in().text).work]).to_rows()
    assert row["right"] == right


def test_the_hand_in_is_small_and_leaves_the_view_at_the_next_action(assignment):
    student = Student(assignment, "Zoë / <b>")
    student.act("openpart", part=2)
    student.play()
    file = student.hand_in()
    assert file.name == "Zoë-b_Week-1.golf"
    assert len(file.text) < 5000
    assert student.screen.view(SPECTATOR).homework.page is None
    student.act("openpart", part=None)
    assert str(assignment.parts[2].code.seed) not in msgspec.json.encode(student.view).decode()


def test_work_goes_on_when_it_cannot_be_saved(assignment, golf_home):
    (golf_home / "homework").write_text("in the way")
    student = Student(assignment, "Ann", store=True)
    student.answer(0, "swap 4")
    assert "hand it in before you stop" in student.view.store.warning
    (golf_home / "homework").unlink()
    student.act("openpart", part=None)
    assert student.view.store.warning is None
    assert Student(assignment, store=True).page.parts[0].done == 1


def test_a_notebook_opens_an_assignment_or_its_file(assignment, tmp_path):
    for given in (assignment, tmp_path / "teacher" / "week.md"):
        assert GolfWidget.from_assignment(given).view["content"]["homework"]["page"]["title"] == "Week 1"
    assert "application/vnd.jupyter.widget-view+json" in assignment._repr_mimebundle_()[0]
