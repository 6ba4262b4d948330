"""Annotating on the analysis board, saving the lesson, and losing nothing on the way."""

import shutil
from pathlib import Path

import pytest

from golf_widget import GolfError, Lesson
from golf_widget.screens.actions import FieldError
from golf_widget.screens.board.work import Work
from tests.screens.board.boards import START, Board, outline

FIXTURES = Path(__file__).parents[2] / "fixtures"
TYPED = f"# Nines\n\n*As*   typed.\n\n<!-- a note to self -->\n\n```golf\n{START}\n```\n\n**Move:** `pile` Hm.\n"


def annotated(board):
    board.play("stock:9")
    board.press("ask")
    board.act("setmark", place="slot-0-1", label="a lone nine")
    board.act("setarrow", start="hand", end="slot-0-4")
    board.play("swap 4:3")
    board.act("setglyph", glyph="!")
    board.act("setcomment", text="**Move:** <script>x</script>\n\n# Just the card")
    board.walk("start")
    board.play("stock:Q")
    return board


def question(kind, *answers, prompt="Well?"):
    rows = [{"choice": choice, "right": right, "reply": reply} for choice, right, reply in answers]
    return {"kind": kind, "prompt": prompt, "hints": ["Count.", " "], "answers": rows}


def test_the_saved_lesson_has_the_hands_as_they_stand_and_comments_stay_text(tmp_path):
    board = annotated(Board())
    board.save(tmp_path / "nines", title="A pair of nines")
    lesson = Lesson.load(tmp_path / "nines.md")
    assert (lesson.title, outline(lesson.hands)) == ("A pair of nines", outline(board.work.hands))
    assert board.view.file.is_saved
    board.walk("start", "down", "down", "down")
    assert "&lt;script&gt;" in board.view.notes.html


def test_the_preview_asks_the_question_as_a_student_gets_it():
    board = annotated(Board())
    board.command("preview")
    page = next(at for at, entry in enumerate(board.view.preview.contents) if entry.asks)
    for step in [
        {"type": "turn", "page": page, "relative": False},
        {"type": "choose", "page": page, "choice": "swap 4"},
    ]:
        board.act("previewstep", step={"type": "exercisestep", "step": step})
    assert board.view.preview.page.question.outcome == "right"
    board.act("previewstep", step={"type": "leaveexercise"})
    assert board.view.preview is None


@pytest.mark.parametrize(
    ("form", "answer"),
    [
        (question("move", ("pile", True, "Yes.")), "pile"),
        (question("options", ("Three", True, ""), ('"Four"', False, "No.")), "Three"),
        (question("number", ("3/43", True, "Three nines."), ("", False, "")), "0.07"),
        (question("open", ("", True, "A sample.")), "Because."),
    ],
)
def test_each_kind_of_question_is_saved_and_answers_back(form, answer):
    board = Board()
    board.act("setquestion", question=form)
    [asked] = [page.question for page in Lesson.from_text(board.work.lesson.to_text()).pages if page.question]
    assert (asked.judge(answer).right, asked.hints, board.view.notes.question.kind) == (True, ("Count.",), form["kind"])


@pytest.mark.parametrize(
    ("form", "cause"),
    [
        (question("move", ("swap 1", True, "")), "illegal here"),
        (question("move", ("pile", True, ""), ("pile", False, "")), "already answered$"),
        (question("options", ("One", True, "")), "two options"),
        (question("number", ("many", True, "")), "number"),
        (question("number", ("3", False, "")), "right answer"),
        (question("open", prompt=" "), "what is asked"),
    ],
)
def test_a_question_that_cannot_be_asked_is_refused(form, cause):
    board = Board()
    with pytest.raises(FieldError, match=cause):
        board.act("setquestion", question=form)
    assert board.node.question is None


def test_experts_notes_add_the_better_move_and_leave_a_persons_words():
    board = Board()
    board.play("stock:9", "discard")
    board.act("setcomment", text="Mine.")
    board.press("add_notes")
    mine, better = board.node.parent.children
    assert (mine.comment, better.move) == ("Mine.", "swap 4")
    assert board.press("add_notes") == "Expert has nothing to add."


def test_unsaved_work_comes_back_after_a_restart_and_undo_cannot_lose_it(tmp_path):
    first = annotated(Board(store=tmp_path))
    first.press("play_out")
    second = Board(store=tmp_path)
    assert outline(second.work.hands) == outline(first.work.hands)
    assert second.screen.notice
    assert not second.view.can_undo
    assert (len(second.work.dealt), second.node.children[1].end().result) == (len(first.work.dealt), first.node.result)
    second.command("revert")
    assert (second.node.root.size, list(tmp_path.glob("drafts/*"))) == (1, [])


def test_two_boards_on_one_position_each_keep_their_draft(tmp_path):
    one, other = Board(store=tmp_path), Board(store=tmp_path)
    one.act("setcomment", text="One.")
    other.act("setcomment", text="Other.")
    other.command("list_drafts")
    [entry] = other.view.drafts
    other.act("usedraft", name=entry.name, discard=False)
    assert (other.node.comment, len(list(tmp_path.glob("drafts/*")))) == ("One.", 2)


def test_a_draft_of_a_file_keeps_the_authors_text_and_goes_once_it_is_saved(tmp_path):
    (path := tmp_path / "nines.md").write_text(TYPED)
    Board(path, tmp_path).play("stock:9")
    board = Board(path, tmp_path)
    board.save(path)
    assert TYPED in path.read_text()
    assert (len(Lesson.load(path).hands[0].children), list(tmp_path.glob("drafts/*"))) == (2, [])


@pytest.mark.parametrize("restarts", [False, True])
def test_a_file_that_changed_on_disk_is_replaced_only_when_asked(tmp_path, restarts):
    (path := tmp_path / "nines.md").write_text(TYPED)
    board = Board(path, tmp_path)
    board.act("setcomment", text="From the board.")
    path.write_text(changed := TYPED.replace("Hm.", "From an editor."))
    board = Board(path, tmp_path) if restarts else board
    board.save(path)
    assert "has changed on disk" in board.view.file.clash
    assert (path.read_text(), board.view.file.has_changes) == (changed, True)
    board.save(path, overwrite=True)
    assert "From the board." in path.read_text()


def test_another_lessons_file_is_not_replaced_unasked(tmp_path):
    (path := tmp_path / "other.md").write_text(TYPED)
    with pytest.raises(GolfError, match="exists already"):
        annotated(Board()).work.save(path)
    assert path.read_text() == TYPED


def test_the_board_says_when_its_drafts_cannot_be_kept(tmp_path):
    (tmp_path / "drafts").write_text("in the way")
    board = Board(store=tmp_path)
    board.play("pile")
    assert "not being kept" in board.view.file.warning
    board.screen.board.open(Work.of(START))
    assert board.node.size == 2


def test_discarding_a_draft_leaves_nothing_that_could_replace_its_file_unasked(tmp_path):
    first = annotated(Board(store=tmp_path))
    first.save(path := tmp_path / "nines.md")
    first.play("discard")
    board = Board(START.replace("5h", "8h"), tmp_path)
    board.screen.board.open_latest()
    board.command("revert")
    board.save(path)
    assert (board.view.file.clash, Lesson.load(path).hands[0].size) == (f"{path} exists already.", 4)


@pytest.mark.parametrize("undos", [0, 1, 3])
def test_discarding_changes_returns_to_the_saved_lesson_however_much_was_undone(tmp_path, undos):
    board = annotated(Board(store=tmp_path))
    board.save(path := tmp_path / "nines.md")
    for _ in range(undos):
        board.command("undo")
    board.act("setcomment", text="A second thought.")
    board.command("revert")
    assert board.work.lesson.to_text() == path.read_text("utf-8")
    assert (board.view.file.is_saved, list(tmp_path.glob("drafts/*"))) == (True, [])


def test_a_draft_of_version_1_opens_and_a_later_or_damaged_one_is_left_alone(tmp_path):
    (folder := tmp_path / "drafts").mkdir()
    shutil.copy(FIXTURES / "board-draft-v1.json", folder / "a-0-1.json")
    text = (folder / "a-0-1.json").read_text()
    (folder / "a-0-2.json").write_text(text.replace('"version":1', '"version":2'))
    (folder / "a-0-3.json").write_text(text[:200])
    board = Board(store=tmp_path)
    assert board.screen.board.open_latest()
    drawn = board.node.children[0]
    assert (dict(drawn.marks), drawn.arrows) == ({"Ann 1": "a lone nine"}, (("hand", "Ann 4"),))
    assert (drawn.question.judge("swap 4").right, drawn.children[0].glyph, board.node.size) == (True, "!", 4)
    board.play("pile")
    assert {"a-0-2.json", "a-0-3.json"} < {path.name for path in folder.iterdir()}


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("setcomment", {"text": "\ud83d"}),
        ("setmark", {"place": "pile", "label": "\ud83d"}),
        ("saveboard", {"title": "\ud83d", "name": "a.md", "overwrite": False}),
    ],
)
def test_half_of_a_character_is_refused_as_no_draft_could_hold_it(kind, fields):
    board = Board()
    with pytest.raises(GolfError, match="half of a character"):
        board.act(kind, **fields)
    assert not board.view.file.has_changes
