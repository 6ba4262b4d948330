"""A student copy holds no answer, and the teacher is told of all that it leaves out or gives away."""

import pytest
from click.testing import CliRunner

from golf_widget import (
    PRINCIPLES,
    GameNode,
    Lesson,
    LessonWidget,
    Match,
    Move,
    MoveQuestion,
    SkippedLineWarning,
    add_expert_notes,
    make_bot,
)
from golf_widget.cli import main
from golf_widget.game.skipped import gathering
from golf_widget.teaching.course import course_lesson, course_names
from golf_widget.teaching.drills import retry
from golf_widget.teaching.results.principles import ClassLeak, Example, lesson_on

TABLE = "```golf\nAnn: 9c Ks 4d / 5h ?? ??\nBen: 6d Qs Ah / 6c ?? ??\npile: 9h\n```\n\n"
OTHER = TABLE.replace("9h", "Jc")
HOLDING = f"{TABLE}Move: `pile`\n\n"
ASKED = f"{HOLDING}Question: Where does it go?\nRight: `swap 4`\n\n"
PLAYED = f"{ASKED}Move: `swap 4`\n\n"
COUNT = 'Question: What are two nines?\nRight: "pairs"\nWrong: "18"\n\n'


def printed(text, copy="student"):
    with gathering() as notes:
        return Lesson.from_text(text).to_html(copy), "\n".join(map(str, notes))


def kinds(text):
    return [note.kind for note in Lesson.from_text(text).student_notes()]


@pytest.mark.parametrize(
    "text",
    [
        f"{PLAYED}Secret words.",
        f"{PLAYED}## Afterwards\n\nSecret words.",
        f"{PLAYED}## Afterwards\n\nSecret words.\n\n## Next\n\n{OTHER}{COUNT}",
        f"{PLAYED}## Ben replies\n\nMove: `stock (3h)` Secret words.",
        f"{PLAYED}> Instead: `swap 1` Secret words.",
        f"{ASKED}## Answers\n\nSecret words.",
        f"{ASKED}Secret words: `swap 4`.",
        f"{TABLE}Question: How likely?\nRight: 3/43\n\nSecret words make it 3/43.",
    ],
)
def test_what_follows_an_answer_is_left_out_and_the_teacher_is_told(text):
    student, notes = printed(text)
    assert ("Secret" in student, "is left out" in notes, "Secret" in printed(text, "key")[0]) == (False, True, True)


@pytest.mark.parametrize(
    "text",
    [
        f"{TABLE}{COUNT}Own words: for question 3, work in pairs.\n\n{COUNT.replace('nines', 'sixes')}",
        f"{TABLE}{COUNT}Own words: for homework, play three holes in pairs.",
        f"{ASKED}## Why pairs matter\n\nOwn words.",
        f"{ASKED}---\n\nOwn words.\n\n---\n\n{COUNT}",
        f"{PLAYED}---\n\nOwn words.\n\n---\n\n{COUNT}",
        f"{PLAYED}## Next\n\nOwn words.\n\n---\n\n{OTHER}{COUNT}",
        f"{PLAYED}---\n\n## Homework\n\nOwn words.",
        f"{PLAYED}{OTHER}Move: `stock (3h)` Own words.\n\nQuestion: And now?",
    ],
)
def test_the_teacher_s_own_text_stays(text):
    assert "Own words" in printed(text)[0]


@pytest.mark.parametrize(
    ("text", "secret"),
    [
        (f"{TABLE}Move: `pile` It pairs hers.\n\nQuestion: Where?", "pairs hers"),
        (f"{HOLDING}Here `swap 4` is best.\n\nQuestion: Where?", "is best"),
        (f"{HOLDING}Arrow: hand -> Ann 4\n\nQuestion: Where?", "to Ann 4"),
        (f"{HOLDING}Mark: Ann 4 (Hither)\n\nQuestion: Where?", "Hither"),
        (f"{TABLE}Map: pile\n\n---\n\nQuestion: Which?", "golf-map-picture"),
        (f"{TABLE}Move: `pile` Gladly.\n\n{TABLE}Question: Which?", "Gladly"),
    ],
)
def test_an_answer_that_comes_before_its_question_is_left_out(text, secret):
    assert kinds(text) == ["told early"]
    assert [secret in printed(text, copy)[0] for copy in ("student", "key")] == [False, True]


@pytest.mark.parametrize(("move", "gives_away"), [("swap 4", True), ("swap 2", False)])
def test_a_board_that_shows_an_earlier_answer_is_reported(move, gives_away):
    student, notes = printed(f"{ASKED}Move: `{move}`\n\nQuestion: And Ben?")
    assert ("Answer question 1 before you go on" in student) == gives_away
    assert ("the board of question 2 shows the answer to question 1" in notes) == gives_away


def test_python_the_command_and_the_screen_all_tell_the_teacher(tmp_path):
    text, told = f"{PLAYED}## Afterwards\n\nThe pair saved 14 points.", "he section 'Afterwards' is left out"
    with pytest.warns(SkippedLineWarning) as warned:
        Lesson.from_text(text).to_html("student")
    assert told in str(warned[-1].message)
    (path := tmp_path / "a.md").write_text(text, "utf-8")
    assert told in CliRunner().invoke(main, ["lesson", "export", str(path), "--student"]).stderr
    checked = CliRunner().invoke(main, ["lesson", "check", str(path)])
    assert (checked.exit_code, told in checked.output) == (0, True)
    assert "could not check: line 16: 14\n" in checked.output
    widget = LessonWidget(Lesson.from_text(text))
    for copy in ("student", "key"):
        action = {"type": "print", "copy": copy}
        widget.actions = [{"client": "a", "number": widget.view["receipt"]["revision"], "action": action}]
        assert (told in "".join(widget.view["content"]["study"]["copy_notes"])) == (copy == "student")


def told_early(lesson):
    return [str(note) for note in lesson.student_notes() if note.kind == "told early"]


@pytest.mark.parametrize("name", course_names())
def test_no_lesson_of_the_course_tells_an_answer_before_it_asks(name):
    assert told_early(course_lesson(name)) == []


def played(seed):
    match, bot = Match(["Ann", "Ben"], holes=2, seed=seed), make_bot("easy", seed=seed)
    while not match.results:
        match.play(bot.choose(match.position))
    return match


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_no_lesson_made_from_a_hole_tells_an_answer_before_it_asks(seed):
    match = played(seed)
    saved, root = Lesson.from_match(match), GameNode.from_match(match)
    for node in root.main_line():
        if node.move == "pile":
            node.question = MoveQuestion(None, "Where does it go?")
    add_expert_notes(root)
    for lesson in (saved, Lesson.from_hands(root)):
        asked = [node for node in lesson.hands[0].main_line() if node.question]
        lead_up = [*asked, *(node.parent for node in asked if node.move == "pile")]
        assert (bool(asked), told_early(lesson), [node for node in lead_up if node.comment]) == (True, [], [])
    assert told_early(retry(match)) == []


def test_a_class_s_next_lesson_names_each_principle_after_its_positions():
    position, principle = Lesson.from_text(TABLE).pages[0].position, PRINCIPLES["take-the-pair"]
    leak = ClassLeak(principle, 5.0, 1, 1, (Example(position, Move("stock"), 1),))
    lesson = lesson_on([leak], "Week 1")
    assert [principle.name in page.heading + page.text for page in lesson.pages] == [False, False, True]
    assert lesson.pages[1].question
    assert principle.name not in printed(lesson.to_text())[0]
