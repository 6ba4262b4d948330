"""Everybody in a class is counted once, named as missing, or listed with a reason, and has a mark for each question."""

import csv
import io
import json

import pytest
from click.testing import CliRunner

from golf_widget import ClassReport, GolfError, Lesson, Match, Move, collect, make_bot, review
from golf_widget.analysis.vocabulary import in_sentence
from golf_widget.cli import main
from golf_widget.teaching.results.principles import Example
from golf_widget.teaching.results.roster import call_roll, read_roster
from tests.teaching.classroom.samples import Student, week
from tests.teaching.results.test_collect import QUIZ, answering
from tests.teaching.results.test_messy import hand_in, written, zipped


def counted(report):
    return sorted((row["name"], row["file"]) for row in report.to_rows())


def gradebook(report):
    return list(csv.DictReader(io.StringIO(report.to_csv())))


def test_each_person_in_a_record_is_graded_for_their_own_seat(tmp_path):
    match = Match(["Ann", "Dale", "Ben"], 1, 4)
    match.levels = (None, "easy", None)
    while not match.is_over:
        match.play(make_bot("easy" if match.position.turn else "hard").choose(match.position))
    report = collect(written(tmp_path, dict.fromkeys(["a", "b"], match.to_text().encode())), progress=False)
    assert (counted(report), report.skipped) == ([("Ann", "a"), ("Ben", "a")], [("b", "it is a copy of a")])
    players = {each.name: each for each in review(match, progress=False).players}
    for row in report.to_rows():
        own = players[row["name"]]
        assert (row["score"], row["handicap"]) == pytest.approx((own.total, own.handicap), abs=0.05)


def test_linked_folders_are_read_once_and_an_empty_zip_is_listed(tmp_path):
    written(tmp_path, {"in/own/ann": hand_in("Ann"), "late/bo": hand_in("Bo"), "in/cy.zip": zipped({})})
    for link, target in {"in/late": "late", "in/more": "late", "in/alias": "in/own", "in/up": "."}.items():
        (tmp_path / link).symlink_to(tmp_path / target)
    report = collect(tmp_path / "in")
    assert counted(report) == [("Ann", "own/ann"), ("Bo", "late/bo")]
    assert report.skipped == [("cy.zip", "the zip is empty"), ("up", "it is a link to a folder that holds this one")]


def test_a_file_that_is_named_twice_is_not_a_copy_of_itself(tmp_path):
    report = collect([written(tmp_path, {"ann": hand_in("Ann")}), tmp_path / "ann", tmp_path])
    assert (len(report.students), report.skipped) == (1, [])


@pytest.mark.parametrize(
    ("own", "other"),
    [
        ("Zoë Lee_12345/Zoë-Lee_Odds.golf", "Bo_1/Zoë-Lee_Odds.golf"),
        ("leezoe_77_Zoë-Lee_Odds.golf", "wubo_7_Zoë-Lee_Odds.golf"),
        ("zoe_odds.golf", "bo.golf"),
    ],
)
def test_of_two_copies_the_authors_own_counts(tmp_path, own, other):
    report = collect(written(tmp_path, dict.fromkeys([own, other], hand_in("Zoë Lee"))))
    assert (counted(report), report.skipped) == ([("Zoë Lee", own)], [(other, f"it is a copy of {own}")])


@pytest.mark.parametrize(
    ("earlier", "later", "roster", "people"),
    [
        ("Ann", "Bo", None, 2),
        ("Ann Richardson", "Bo Richardson", None, 2),
        ("Anna", "Anne", ["Anna", "Anne"], 2),
        ("Ann", "Ann Lee", ["Ann Lee"], 1),
        ("Jonh Wu", "John Wu", None, 1),
    ],
)
def test_work_that_goes_on_under_another_name_does_not_displace_its_author(tmp_path, earlier, later, roster, people):
    contents = {"1": hand_in(earlier, id="a", revision=3), "2": hand_in(later, id="a", revision=4)}
    report = collect(written(tmp_path, contents), roster=roster)
    assert (len(report.students), len(report.skipped)) == (people, 2 - people)


@pytest.mark.parametrize(
    "saved",
    [
        "Ann Lee\nZoë Wu\n".encode(),
        "\ufeffName\r\nAnn Lee\r\n\r\nZoë Wu".encode(),
        "Ann Lee\rZoë Wu\r".encode("utf-16"),
        "1. Ann Lee\n2. Zoë Wu\n".encode("cp1252"),
        "- Ann Lee <ann@school.example>\n- Zoë Wu\n".encode(),
        "Ann Lee, Zoë Wu".encode(),
        "17,Ann Lee,ann@school.example\n18,Zoë Wu,zoe@school.example\n".encode(),
        "sep=;\nID;Surname;First name;Group\n1;Lee;Ann;Red\n2;Wu;Zoë;Red\n;;;\n".encode(),
        "Class 7B\n\nStudent ID\tStudent Name\n1\tAnn Lee\n2\tZoë Wu\n".encode("utf-16"),
        "Student,ID\n    Points Possible,\nAnn Lee,1\nZoë Wu,2\n".encode(),
    ],
)
def test_a_roster_is_read_as_people_save_one(tmp_path, saved):
    assert read_roster(written(tmp_path, {"class.csv": saved}) / "class.csv") == ["Ann Lee", "Zoë Wu"]


@pytest.mark.parametrize("saved", [b"Lee, Ann\nWu, Bo\n", b"Name\nLee, Ann\nWu, Bo\n", b'"Lee, Ann",1\n"Wu, Bo",2\n'])
def test_a_family_name_may_come_first(tmp_path, saved):
    assert read_roster(written(tmp_path, {"class": saved}) / "class") == ["Lee, Ann", "Wu, Bo"]


@pytest.mark.parametrize(
    ("name", "saved", "says"),
    [
        ("class.xlsx", b"PK\3\4", "save it as CSV"),
        ("class.csv", b"Name\n", "no names"),
        ("class.csv", b"Ann,Lee,Red\nBo,Wu,Blue\n", "line 1 does not show which is the name"),
        ("class.csv", b"Name,ID\nAnn,1\n,2\n", "line 3 has no name"),
        ("class.csv", b"Name,ID\nLee, Ann,1\n", "line 2 has more cells"),
    ],
)
def test_a_roster_that_cannot_be_read_is_refused(tmp_path, name, saved, says):
    with pytest.raises(GolfError, match=says):
        collect(tmp_path, roster=written(tmp_path, {name: saved}) / name)


@pytest.mark.parametrize("roster", [3, [], ["Ann", None], b"Ann", "nowhere.csv", ["Ann"] * 2001])
def test_a_roster_is_names_or_a_file(tmp_path, roster):
    with pytest.raises(GolfError):
        collect(tmp_path, roster=roster)


@pytest.mark.parametrize(
    ("roster", "students", "missing"),
    [
        (["Lee, Ann", "Zoë O'Neil", "Bo"], ["ann  lee", "ZOE ONEIL"], ["Bo"]),
        (["Ann Lee", "Bo Wu", "Cy"], ["Ann", "Bo W.", "Cy Young"], []),
        (["Sam Lee", "Sam Wu"], ["Sam"], ["Sam Lee", "Sam Wu"]),
        (["Sam Lee", "Sam Wu"], ["Sam Lee", "Sam"], ["Sam Wu"]),
        (["Sam", "Sam"], ["Sam"], ["Sam"]),
        (["Ann", "Ann Lee", "Anna"], ["Ann", "Ann"], ["Ann Lee", "Anna"]),
        (["Zoe", "Zoë"], ["Zoë"], ["Zoe"]),
    ],
)
def test_nobody_is_taken_for_somebody_else(roster, students, missing):
    assert call_roll(roster, students).missing == missing


def test_who_is_missing_is_in_every_form_of_the_report(tmp_path):
    written(tmp_path, {"in/a": hand_in("Ann"), "in/e": hand_in("Eve")})
    report = collect(tmp_path / "in", roster=["Ann Lee", "Bo Wu", "007"])
    assert report.missing == ["Bo Wu", "007"]
    assert all("Missing: Bo Wu, 007." in text for text in (repr(report), report.to_html()))
    assert [(row["name"], row["right"], row["notes"]) for row in gradebook(report)] == [
        ("Ann", "1", "on the roster as Ann Lee"),
        ("Eve", "1", "not found on the roster"),
        ("Bo Wu", "", "missing: no work counted"),
        ("'007", "", "missing: no work counted"),
    ]
    report.to_csv(tmp_path / "grades.csv")
    assert read_roster(tmp_path / "grades.csv") == ["Ann", "Eve", "Bo Wu", "007"]


def test_the_command_takes_a_roster_and_does_not_write_over_it(tmp_path):
    written(tmp_path, {"in/a": hand_in("Ann"), "class.csv": b"Name\nAnn Lee\nBo Wu\n"})
    command = ["collect", str(tmp_path / "in"), f"--roster={tmp_path / 'class.csv'}"]
    assert json.loads(CliRunner().invoke(main, [*command, "--json"]).stdout)["missing"] == ["Bo Wu"]
    assert CliRunner().invoke(main, [*command, f"--csv={tmp_path / 'class.csv'}", "--force"]).exit_code == 1
    assert read_roster(tmp_path / "class.csv") == ["Ann Lee", "Bo Wu"]


def test_the_marks_for_the_questions_add_up_to_the_right_answers():
    works = [answering("A", "swap 4", "3/42", "A two"), answering("B", "swap 1", None, "A two", "Words.")]
    works[0].parts[0].attempts[2].helped = True
    rows = gradebook(ClassReport.of(QUIZ, works))
    marks = [[row["right"], *(cell for heading, cell in row.items() if heading.endswith("mark"))] for row in rows]
    assert marks == [["2", "1", "0", "1"], ["1", "0", "0", "1"]]


CHANGED = ["007", "1e5", "Mar 3", "3 March", "SEPT2", "1,000", "12:30 pm", "(5)", "$5", "50%", "TRUE", "#N/A", "1.2.3"]


@pytest.mark.parametrize("name", [*CHANGED, "May", "Mark 3", "R2D2", "O'Neil", "Zoë", "Simulated 01"])
def test_only_a_name_that_a_spreadsheet_would_change_is_guarded(name):
    report = ClassReport.of(QUIZ, [answering(name)])
    assert (gradebook(report)[0]["name"], report.to_rows()[0]["name"]) == ("'" * (name in CHANGED) + name, name)


@pytest.mark.parametrize(
    ("layout", "rows", "names"),
    [
        ("2x3", "9 K 4 / 5 ? ?", {4: "Replace 5♣", 6: "Put it under 4♣"}),
        ("2x4", "9 K 4 3 / 5 ? ? ?", {4: "Replace 3♣", 6: "Put it under K♣", 8: "Put it under 3♣"}),
        (
            "3x3",
            "9 K 4 / 5 ? ? / 3 ? ?",
            {4: "Replace 5♣", 5: "Put it under K♣ (centre)", 9: "Put it under 4♣ (bottom right)"},
        ),
    ],
)
def test_a_move_is_named_by_its_cards_in_any_layout(layout, rows, names):
    position = f"Ann: {rows}\nBen: {rows}\npile: J\ndrawn: 9\nrules: layout={layout}"
    text = f"```golf\n{position}\n```\n\n**Question:** Where?\n"
    question = Lesson.from_text(text).pages[-1].question
    for slot, name in names.items():
        assert question.describe(f"swap {slot}") == name
        assert (
            f"{in_sentence(name.partition(' (')[0])}."
            in Example(question.position, Move.from_text(f"swap {slot}"), 2).text
        )


def test_a_hinted_right_answer_counts_in_the_report_as_on_the_students_screen(tmp_path):
    student = Student(week(tmp_path), "Ann")
    student.act("openpart", part=0)
    student.step("help", kind="hint")
    student.answer(0, "swap 4", "3/42", "A two")
    assert student.page.study.score == "2 of 3 right first time"
    [row] = collect(written(tmp_path / "in", {"ann": student.hand_in().text.encode()}), progress=False).to_rows()
    assert (row["right"], row["helped"]) == (2, 1)
