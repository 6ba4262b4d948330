"""The analysis board in a real JupyterLab."""

from playwright.sync_api import expect

from golf_widget import Lesson
from tests.browser.board_page import BoardPage
from tests.browser.lesson_page import LessonPage
from tests.browser.pages import LAPTOP
from tests.screens.board.boards import START


def test_by_mouse_a_played_hole_becomes_a_lesson_that_a_student_takes(notebook):
    notebook.page.set_viewport_size(LAPTOP)
    table = notebook.open_table('humans=["Ann"], bots=["standard"], holes=2, seed=3, speed="instant"')
    table.finish_hole()
    board = BoardPage(table.root)
    board.push("Analyse")
    board.wait_for_grades()
    board.push("Worst move")
    assert board.out_of_view(".golf-toolbar, .golf-status, .golf-analysis-steps, .golf-inspector-controls") == []
    board.play(board.best_move())
    board.pick("9")
    board.play("stock")
    board.pick("J")
    board.push("Discard it")
    board.root.get_by_role("radio", name="Notes").click()
    for rank, words in (("K", "A **king** is welcome."), ("Q", "A queen is not.")):
        board.play("stock")
        board.pick(rank)
        board.comment.click()
        notebook.page.keyboard.type(words)
        if rank == "K":
            board.push("Previous move")
    board.drag("hand", "pile")
    board.push("Mark")
    board.act(board.place("slot-0-1").click)
    notebook.page.keyboard.type("look here")
    board.push("A good move")
    board.push("Ask here")
    board.dialog.get_by_label("The question", exact=True).fill("Where does the queen go?")
    board.push("Done")
    expect(board.dialog).to_have_count(0)
    board.root.get_by_role("radio", name="Scores").click()
    best = board.best_move()
    board.push("Save")
    board.dialog.get_by_label("File").fill("by-mouse")
    board.push("Save the lesson")
    expect(board.alert).to_contain_text("by-mouse.md")
    board.push("Preview")
    board.push("Back to the board")
    board.push("Back to the scorecard")
    expect(table.button("Next hole").last).to_be_visible()

    name = "by-mouse.md"
    [hand] = Lesson.load(notebook.lab.notebooks / name).hands
    king, queen = (node for node in hand.walk() if node.comment)
    assert (king.comment, queen.comment, king.parent) == ("A **king** is welcome.", "A queen is not.", queen.parent)
    assert (queen.arrows, dict(queen.marks), queen.is_main_line) == ((("hand", "pile"),), {"Ann 1": "look here"}, False)
    lesson = LessonPage.load(notebook, name)
    lesson.to_question()
    expect(lesson.question).to_contain_text("Where does the queen go?")
    lesson.play(best)
    expect(lesson.score).to_contain_text("1 of 1")


def test_keys_play_and_annotate_and_the_words_are_kept_as_they_are_typed(notebook):
    board = BoardPage.open(notebook, repr(START))
    board.root.focus()
    board.press("s", "9", "4", "ArrowRight", "Enter", "ArrowLeft", "a", "h", "4", "c")
    notebook.page.keyboard.type("dd, as typed")
    expect(board.rows.nth(1)).to_contain_text("dd, as typed")
    drawn = "board.lesson.hands[0].children[0]"
    assert notebook.evaluate(f"[{drawn}.arrows, {drawn}.children[0].card.rank]") == [[["hand", "Ann 4"]], "A"]
    board.press("Escape", "u")
    expect(board.comment).to_have_value("")
    assert len(notebook.sources()) == 1
