"""`collect`: its figures, its report and its command."""

import base64
import csv
import io
import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from golf_widget import Assignment, ClassReport, GolfError, Lesson, Match, collect, make_bot, review, simulate_class
from golf_widget.bots import Player, play_computers
from golf_widget.cli import main
from golf_widget.teaching.classroom.work import Work, read_hand_in, write_hand_in
from golf_widget.teaching.lessons.study import Attempt
from golf_widget.teaching.results import play
from tests.teaching.classroom.samples import ODDS, Student, played, week

FIXTURES = Path(__file__).parents[2] / "fixtures"
QUIZ = Assignment.of_lesson(Lesson.from_text(ODDS))


def answering(name, *answers):
    work = Work.begin(QUIZ, name)
    work.parts[0].attempts = {number: Attempt([each]) for number, each in enumerate(answers, 1) if each}
    return work


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Two students who did it all at a screen, and one who stopped."""
    folder = tmp_path_factory.mktemp("class")
    assignment = week(folder)
    (folder / "in").mkdir()
    for name, level, first in (("Bo", "easy", "swap 1"), ("Zoë", "hard", "swap 4"), ("Cy", None, "swap 1")):
        student = Student(assignment, name)
        student.answer(0, [first, "swap 4"], "7.1%" if name == "Bo" else "3/42", "A two", f"{name} thinks so.")
        if level:
            student.answer(1, *(each.solution[0].choice for each in assignment.parts[1].questions.values()))
            student.act("openpart", part=2)
            student.play(level=level)
        file = student.hand_in()
        (folder / "in" / file.name).write_text(file.text, "utf-8")
    return folder


@pytest.fixture(scope="module")
def results(folder):
    return collect(folder / "in", progress=False)


def test_students_are_ranked_by_the_figures_of_their_own_reviews(folder, results):
    rows = results.to_rows()
    assert [(row["name"], row["rank"], row["finished"], row["right"]) for row in rows] == [
        ("Zoë", 1, True, 5),
        ("Bo", 2, True, 4),
        ("Cy", 3, False, 2),
    ]
    assert (rows[2]["handicap"], rows[2]["parts_done"], results.skipped) == (None, 1, [])
    for row in rows[:2]:
        work = read_hand_in((folder / "in" / row["file"]).read_text("utf-8")).work
        player = review(Match.from_text(work.parts[2].record), progress=False).players[0]
        figures = [row[name] for name in ("handicap", "handicap_error", "luck", "score")]
        assert figures == pytest.approx([player.handicap, player.handicap_error, player.luck, player.total], abs=0.05)
        assert row["notes"] == ""


def test_first_answers_are_counted_and_written_ones_are_kept(results):
    move, _, option, written = results.questions[:4]
    assert move.shares == (("swap 1", False, ("Bo", "Cy")), ("swap 4", True, ("Zoë",)))
    assert (option.right, option.answered) == (3, 3)
    assert [share.answer for share in written.shares] == ["Bo thinks so.", "Cy thinks so.", "Zoë thinks so."]
    assert [row["right"] for row in results.answer_rows() if row["name"] == "Cy"] == [False, True, True, None]


def test_the_next_lesson_asks_about_the_costliest_principles_and_names_nobody(results):
    lesson, leaks = results.next_lesson(), results.principles
    assert [leak.cost for leak in leaks] == sorted((leak.cost for leak in leaks), reverse=True)
    asked = [page.question for page in lesson.pages if page.question]
    examples = [example for leak in leaks[:3] for example in leak.examples]
    assert [each.position for each in asked] == [each.position for each in examples]
    assert not any(each.judge(example.played).right for each, example in zip(asked, examples, strict=True))
    assert lesson.check() == []
    assert not re.search(r"\b(Zoë|Bo|Cy|Ann)\b", lesson.to_text())


def test_a_report_is_made_from_answers_in_memory():
    works = [answering("A", "swap 1", "1/14"), answering("B", "nonsense", "3/42"), answering("C", "swap 1", "0.5")]
    report = ClassReport.of(QUIZ, works)
    move, number, *_ = report.questions
    assert move.shares == (("swap 1", False, ("A", "C")), ("nonsense", False, ("B",)), ("swap 4", True, ()))
    assert number.shares == (("1/14", True, ("A", "B")), ("0.5", False, ("C",)))
    assert [row["rank"] for row in report.to_rows()] == [1, 1, 3]
    assert [(leak.principle.key, leak.students) for leak in report.principles] == [("take-the-pair", 2)]
    with pytest.raises(GolfError, match="no lesson to make"):
        ClassReport.of(QUIZ, [answering("A", "swap 4")]).next_lesson()


@pytest.mark.parametrize("text", ["=1+1", "+1", "-2+3", "@SUM(A1)", " =cmd|x", "3/4", '<img src=x> $a$ "b",\x1b[2J'])
def test_names_and_answers_stay_text(text):
    work = answering(text, text, None, None, text)
    report = ClassReport.of(QUIZ, [work])
    [row] = csv.DictReader(io.StringIO(report.to_csv()))
    guard = "'" * (text[0] != "<")
    assert (row["name"], row["Q1.4"]) == (guard + work.name, guard + text)
    assert "<img" not in report.to_html()
    assert "\x1b" not in repr(report)


def test_plain_records_count_for_their_first_person(tmp_path, monkeypatch):
    """Here they are graded in other processes, if there is more than one core."""
    monkeypatch.setattr(play, "_WORTH_PROCESSES", 0)
    played("Ann", "easy", seed=1).save(tmp_path / "a.golf")
    (tmp_path / "b.txt").write_text(played("Ben", "expert", seed=2, seat=1).to_text(), "utf-16")
    results = collect([tmp_path / "a.golf", str(tmp_path / "b.txt"), tmp_path / "gone.golf"], progress=False)
    assert [(row["name"], row["finished"]) for row in results.to_rows()] == [("Ben", True), ("Ann", True)]
    assert results.to_rows()[0]["handicap"] == pytest.approx(0, abs=0.2)
    assert results.skipped == [(str(tmp_path / "gone.golf"), "there is no such file")]
    assert "The deals differ" in repr(results)


@pytest.mark.parametrize("level", ["standard", "expert"])
def test_computer_players_made_to_lose_are_noticed(level):
    assignment = Assignment.from_text(f"Deal: 1 hole against {level}")
    [part], works = assignment.parts, []
    for name, rival in (("Fair", part.players()[1]), ("Foul", Player("Dale", make_bot("easy")))):
        match = part.deal()
        play_computers(match, [Player("You", make_bot("hard")), rival])
        works.append(Work.begin(assignment, name))
        works[-1].parts[0].record = match.to_text()
    notes = {row["name"]: row["notes"] for row in ClassReport.of(assignment, works).to_rows()}
    assert notes["Fair"] == ""
    assert "in doubt" in notes["Foul"]


def test_the_command_writes_json_a_gradebook_a_page_and_a_lesson(folder, results, tmp_path):
    files = {name: tmp_path / f"out.{name}" for name in ("csv", "html", "lesson")}
    options = [f"--{name}={path}" for name, path in files.items()]
    printed = CliRunner().invoke(main, ["collect", str(folder / "in"), "--json", *options])
    assert json.loads(printed.stdout)["students"] == results.to_rows()
    assert next(row["name"] for row in csv.DictReader(io.StringIO(files["csv"].read_text("utf-8-sig")))) == "Zoë"
    [lesson] = re.findall('next-lesson.md" href="[^,]*,([^"]*)', files["html"].read_text("utf-8"))
    assert base64.b64decode(lesson) == files["lesson"].read_bytes()
    missing = CliRunner().invoke(main, ["collect", str(tmp_path / "nowhere")])
    assert (missing.exit_code, "no such folder" in missing.stderr) == (1, True)


def test_a_simulated_class_says_so_and_is_the_same_each_time(tmp_path):
    first, second = (simulate_class(QUIZ, tmp_path / name, 6, seed=2) for name in "ab")
    assert [path.read_bytes() for path in first] == [path.read_bytes() for path in second]
    rows = collect(tmp_path / "a").to_rows()
    assert sorted(row["name"] for row in rows) == [f"Simulated 0{number}" for number in range(1, 7)]
    assert len({row["right"] for row in rows}) > 1


def test_a_hand_in_is_written_with_the_fields_of_version_2():
    text = (FIXTURES / "hand-in-v2.golf").read_text("utf-8")
    assert json.loads(write_hand_in(*read_hand_in(text)))["work"] == json.loads(text)["work"]


def test_version_1_of_the_assignment_and_the_hand_in_are_read():
    [row] = collect(FIXTURES / "hand-in-v1.golf", FIXTURES / "assignment-v1.md").to_rows()
    assert (row["name"], row["finished"], row["holes"], row["questions"]) == ("Zoë", True, 2, 5)
